// Reads declarations of variables as far as the passes that delete them need: one declarator at a time.

import { BUILTIN_FUNCTIONS, isBuiltinType, QUALIFIERS } from './language.ts';
import { closerOf, erase, type Token } from './tokens.ts';

/** One `name` or `name = value` in a declaration of a built-in type. */
export interface Variable {
  name: Token;
  type: string;
  /** Its qualifiers, with `layout` as one. */
  qualifiers: string[];
  value: Token[];
  /** The index of the `,` or `;` after it. */
  end: number;
  /** Deletes it, and the declaration if it was the only one. Read the piece again before deleting a neighbour. */
  remove: () => void;
}

/** The index of the `,` or `;` that ends the expression at `start`, or -1. */
export const endOfExpression = (tokens: Token[], start: number): number => {
  for (let index = start; index < tokens.length && !/^[)\]{}]$/.test(tokens[index].text); index++) {
    if (/^[,;]$/.test(tokens[index].text)) return index;
    if (/^[([]$/.test(tokens[index].text) && (index = closerOf(tokens, index)) < 0) break;
  }
  return -1;
};

export const isAssignment = (text = ''): boolean => /^([-+*/%&|^]|<<|>>)?=$|^\+\+$|^--$/.test(text);

/** Whether the token at `index` may change something, or hide text that does. */
export const mayAct = (tokens: Token[], index: number, macros: Set<string>): boolean => {
  const { kind, text, directive } = tokens[index];
  if (kind === 'hole' || directive || macros.has(text)) return true;
  const isCall = kind === 'word' && !/^(return|if|else)$/.test(text) && tokens[index + 1]?.text === '(';
  return isCall && !isBuiltinType(text) && (!BUILTIN_FUNCTIONS.has(text) || text === 'modf');
};

export const isInert = (value: Token[], macros: Set<string>): boolean =>
  value.every((token, index) => !mayAct(value, index, macros) && !isAssignment(token.text));

/** Whether a whole statement starts here. The first part of a `for`, and the only statement under an `if`, do not count. */
export const startsStatement = (tokens: Token[], index: number): boolean => {
  const before = tokens[index - 1];
  return !tokens[index].directive && (!before || /^[;{}]$/.test(before.text) || !!before.directive);
};

export const findVariables = (tokens: Token[]): Variable[] =>
  tokens.flatMap((first, start) => {
    if (!startsStatement(tokens, start)) return [];
    const qualifiers = first.text === 'layout' ? ['layout'] : [];
    let index = qualifiers.length ? closerOf(tokens, start + 1) + 1 : start;
    while (QUALIFIERS.has(tokens[index]?.text)) qualifiers.push(tokens[index++].text);
    const type = tokens[index]?.text ?? '';
    if (!isBuiltinType(type)) return [];
    const found: Variable[] = [];
    for (let at = index + 1; tokens[at - 1].text !== ';'; at = found.at(-1)!.end + 1) {
      const [name, end] = [tokens[at], endOfExpression(tokens, at)];
      if (end < 0 || name.kind !== 'word' || !/^[=,;[]$/.test(tokens[at + 1].text)) return [];
      const [from, to] = found.length ? [at - 1, end] : tokens[end].text === ',' ? [at, end + 1] : [start, end + 1];
      const value = tokens.slice(at + (tokens[at + 1].text === '=' ? 2 : 1), end);
      const remove = (): void => erase(tokens.slice(from, to));
      found.push({ name, type: tokens[at + 1].text === '[' ? `${type}[]` : type, qualifiers, value, end, remove });
    }
    return tokens.slice(start, found.at(-1)!.end).some(token => token.directive) ? [] : found;
  });
