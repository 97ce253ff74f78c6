// Finds what the pieces declare. A piece is not a whole shader, so this reads patterns of tokens, not a grammar.
// A declaration that it misses is harmless: that name keeps its spelling.

import { isBuiltinType, isReserved, QUALIFIERS } from './language.ts';
import { closerOf, type Piece, type Token } from './tokens.ts';

export interface FunctionDefinition {
  name: Token;
  /** From the return type to the closing brace. */
  tokens: Token[];
  /** All of its text is here: no directive, and no hole that holds more than numbers. */
  closed: boolean;
}

export interface Declarations {
  macros: Set<string>;
  structs: Set<string>;
  /** Members of structs and of uniform blocks. */
  fields: Set<string>;
  /** The tokens at which a name is declared. */
  sites: Set<Token>;
  functions: FunctionDefinition[];
}

const isName = (token: Token | undefined): token is Token =>
  token?.kind === 'word' && !token.glued && !isReserved(token.text);

export const holdsOnlyNumbers = (hole: Token): boolean => hole.fillings!.every(text => /^[\d\s.,+-]*$/.test(text));

const findMacrosAndStructs = ({ tokens }: Piece, found: Declarations): void => {
  tokens.forEach((token, index) => {
    const name = tokens[index + 1];
    if (token.text === 'define' && token.directive === tokens[index - 1] && name?.kind === 'word') {
      const hasParameters = tokens[index + 2]?.text === '(' && !tokens[index + 2].gap;
      const parameters = hasParameters ? tokens.slice(index + 2, closerOf(tokens, index + 2)) : [];
      found.macros.add(name.text);
      for (const declared of [name, ...parameters]) if (isName(declared)) found.sites.add(declared);
    }
    if (token.text !== 'struct' && token.text !== 'uniform') return;
    const open = name?.text === '{' ? index + 1 : index + 2;
    if (tokens[open]?.text !== '{') return;
    if (isName(name)) found.sites.add(name);
    if (isName(name) && token.text === 'struct') found.structs.add(name.text);
    for (const member of tokens.slice(open, closerOf(tokens, open))) if (isName(member)) found.fields.add(member.text);
  });
};

export const findDeclarations = (pieces: Piece[]): Declarations => {
  const found: Declarations = {
    macros: new Set(),
    structs: new Set(),
    fields: new Set(),
    sites: new Set(),
    functions: [],
  };
  for (const piece of pieces) findMacrosAndStructs(piece, found);
  const isType = (word = ''): boolean => isBuiltinType(word) || found.structs.has(word);

  for (const { tokens } of pieces) {
    tokens.forEach((type, typeIndex) => {
      if (!isType(type.text)) return;
      const index = (tokens[typeIndex + 1]?.text === '[' ? closerOf(tokens, typeIndex + 1) : typeIndex) + 1;
      const name = tokens[index];
      if (!index || name?.kind !== 'word' || name.directive !== type.directive) return;
      if (isName(name)) found.sites.add(name);

      if (tokens[index + 1]?.text === '(') {
        const open = closerOf(tokens, index + 1) + 1;
        const close = open && tokens[open]?.text === '{' ? closerOf(tokens, open) : -1;
        if (close < 0) return;
        let start = typeIndex;
        while (QUALIFIERS.has(tokens[start - 1]?.text)) start--;
        const own = tokens.slice(start, close + 1);
        const closed = own.every(token => !token.directive && (token.kind !== 'hole' || holdsOnlyNumbers(token)));
        found.functions.push({ name, tokens: own, closed });
        return;
      }
      // The rest of `float a = 1., b, c;`
      for (let next = index + 1; next > 0 && next < tokens.length && !/^[;)\]{}]$/.test(tokens[next].text); next++) {
        if (/^[([]$/.test(tokens[next].text)) next = closerOf(tokens, next);
        else if (tokens[next].text === ',') {
          if (!isName(tokens[next + 1]) || !/^[=,;[]$/.test(tokens[next + 2]?.text ?? '')) break;
          found.sites.add(tokens[next + 1]);
        }
      }
    });
  }
  return found;
};
