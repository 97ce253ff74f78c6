// Removes functions, uniforms and constants that no piece and no string mentions.

import { type Declarations, findDeclarations } from './declarations.ts';
import { BUILTIN_FUNCTIONS, isBuiltinType, QUALIFIERS } from './language.ts';
import { erase, type Piece, sweep, type Token } from './tokens.ts';

/** Each `uniform type name;` and `const type name = value;` that declares one name. */
const findSingleDeclarations = ({ tokens }: Piece): { name: Token; tokens: Token[] }[] =>
  tokens.flatMap((token, start) => {
    if ((token.text !== 'uniform' && token.text !== 'const') || (start && !/^[;{}]$/.test(tokens[start - 1].text)))
      return [];
    let index = start;
    while (QUALIFIERS.has(tokens[index]?.text)) index++;
    let [end, depth] = [index, 0];
    for (; tokens[end]?.text !== ';'; end++) {
      const text = tokens[end]?.text;
      depth += Number(text === '(') - Number(text === ')');
      if (!text || depth < 0 || (text === ',' && !depth)) return [];
    }
    return isBuiltinType(tokens[index].text) ? { name: tokens[index + 1], tokens: tokens.slice(start, end + 1) } : [];
  });

const removeOnce = (
  pieces: Piece[],
  { functions, sites }: Declarations,
  isPinned: (name: string) => boolean,
): boolean => {
  const candidates = [...functions, ...pieces.flatMap(findSingleDeclarations)].filter(
    ({ name, tokens }) => sites.has(name) && tokens.every(token => token.kind !== 'hole' && !token.directive),
  );
  const names = new Set(candidates.map(({ name }) => name));
  const used = new Set(
    pieces.flatMap(({ tokens }) => tokens.filter(token => !names.has(token)).map(token => token.text)),
  );
  const unused = candidates.filter(
    ({ name: { text } }) => !used.has(text) && !isPinned(text) && !BUILTIN_FUNCTIONS.has(text),
  );
  for (const { tokens } of unused) erase(tokens);
  pieces.forEach(sweep);
  return unused.length > 0;
};

export const removeUnused = (pieces: Piece[], isPinned: (name: string) => boolean): void => {
  while (removeOnce(pieces, findDeclarations(pieces), isPinned));
};
