// Removes functions that nothing calls, and variables that nothing reads: uniforms, constants, attributes,
// varyings and locals. Names are told apart by spelling alone, so one reader anywhere keeps all of that name.

import { type Declarations, findDeclarations } from './declarations.ts';
import { BUILTIN_FUNCTIONS } from './language.ts';
import { erase, type Piece, sweep, type Token } from './tokens.ts';
import { endOfExpression, findVariables, isInert, startsStatement } from './variables.ts';

/** A definition, a declaration or an assignment: a mention of `name` that does not read it. */
interface Candidate {
  name: Token;
  declares: boolean;
  /** Stands for its statement, in which only one thing may be removed at a time. */
  statement: Token;
  /** What would go with it. */
  contents: Token[];
  remove: () => void;
}

/** A fragment shader's `out` is never read, yet is the picture. Only a vertex shader has these two things. */
const isVertexShader = (tokens: Token[]): boolean =>
  tokens.every((token, index) => token.text !== '#' || tokens[index + 1]?.text === 'version') &&
  tokens.some(({ text }, index) => text === 'gl_Position' || (text === 'in' && tokens[index - 1]?.text === ')'));

const findCandidates = ({ tokens }: Piece, { fields, macros }: Declarations): Candidate[] => {
  const keepsOutputs = !isVertexShader(tokens);
  const declarations = findVariables(tokens).flatMap(({ name, qualifiers, value, end, remove }) => {
    if (fields.has(name.text) || !isInert(value, macros) || (keepsOutputs && qualifiers.includes('out'))) return [];
    // A hole or another piece may put a qualifier before the first declaration.
    if (!qualifiers.length && !tokens.slice(0, end).some(({ text }) => text === ';' || text === '{')) return [];
    return {
      name,
      declares: true,
      statement: tokens.slice(end).find(({ text }) => text === ';')!,
      contents: [name, ...value],
      remove,
    };
  });
  const assignments = tokens.flatMap((name, start) => {
    if (tokens[start + 1]?.text !== '=' || !start || !startsStatement(tokens, start) || tokens[start - 1].directive)
      return [];
    const end = endOfExpression(tokens, start);
    if (tokens[end]?.text !== ';' || !isInert(tokens.slice(start + 2, end), macros) || isInForHeader(tokens, start))
      return [];
    const contents = tokens.slice(start, end + 1);
    return { name, declares: false, statement: name, contents, remove: () => erase(contents) };
  });
  return [...declarations, ...assignments];
};

const isInForHeader = (tokens: Token[], index: number): boolean =>
  tokens.slice(0, index).reduce((depth, { text }) => depth + Number(text === '(') - Number(text === ')'), 0) !== 0;

const removeOnce = (
  pieces: Piece[],
  declarations: Declarations,
  isPinned: (name: string) => boolean,
  inputs: Set<string>,
): boolean => {
  const functions = declarations.functions
    .filter(({ name }) => declarations.sites.has(name) && !BUILTIN_FUNCTIONS.has(name.text))
    .filter(({ tokens }) => tokens.every(token => token.kind !== 'hole' && !token.directive))
    .map(
      ({ name, tokens }): Candidate => ({
        name,
        declares: true,
        statement: name,
        contents: tokens,
        remove: () => erase(tokens),
      }),
    );
  const candidates = [...functions, ...pieces.flatMap(piece => findCandidates(piece, declarations))].filter(
    ({ contents }) => !contents.some(({ text }) => inputs.has(text)),
  );
  const names = new Set(candidates.map(({ name }) => name));
  const read = new Set(pieces.flatMap(({ tokens }) => tokens.flatMap(token => (names.has(token) ? [] : token.text))));
  const declared = new Set(candidates.flatMap(({ name, declares }) => (declares ? name.text : [])));
  const unused = candidates.filter(({ name: { text } }) => declared.has(text) && !read.has(text) && !isPinned(text));
  const touched = new Set<Token>();
  for (const { statement, remove } of unused) {
    if (!touched.has(statement)) remove();
    touched.add(statement);
  }
  pieces.forEach(sweep);
  return unused.length > 0;
};

/** Whatever mentions one of `inputs` stays. */
export const removeUnused = (pieces: Piece[], isPinned: (name: string) => boolean, inputs: Set<string>): void => {
  while (removeOnce(pieces, findDeclarations(pieces), isPinned, inputs));
};
