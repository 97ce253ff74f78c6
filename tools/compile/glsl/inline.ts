// Moves the value of a local that is read once to where it is read, when that is not inside a loop and nothing on
// the way can change the value. Every operation keeps its operands, its order and its precision.

import type { Declarations } from './declarations.ts';
import { BUILTIN_FUNCTIONS, isBuiltinType } from './language.ts';
import { closerOf, type Piece, sweep, type Token } from './tokens.ts';
import { findVariables, isAssignment, isInert, mayAct, type Variable } from './variables.ts';

const BARRIER = /^(do|switch|case|default)$/;
const NOT_FLOAT = /^(bool|u?int|[biu]vec\d)$/;
/** These depend on where they run, or have a precision of their own. */
const ROOTED = /^(tex|dFd|fwidth|unpack|gl_)/;

const isMention = (tokens: Token[], index: number, name: string): boolean =>
  tokens[index].text === name && tokens[index - 1]?.text !== '.';

/** Whether the variable at `index`, or a part of it, is assigned to. */
export const isTarget = (tokens: Token[], index: number): boolean => {
  let next = index + 1;
  while (next > 0 && /^[.[)]$/.test(tokens[next]?.text ?? '')) {
    next = tokens[next].text === '[' ? closerOf(tokens, next) + 1 : next + (tokens[next].text === '.' ? 2 : 1);
  }
  const before = tokens.findLast((token, at) => at < index && token.text !== '(')?.text;
  return isAssignment(tokens[next]?.text) || before === '++' || before === '--';
};

/** The index of the variable's only reader, if the whole of its scope is known. */
const findOnlyUse = (tokens: Token[], { name, end }: Variable, mentions: number): number | undefined => {
  const uses: number[] = [];
  const word = new RegExp(`\\b${name.original}\\b`);
  let [index, depth] = [end, 0];
  for (; index < tokens.length && depth >= 0; index++) {
    const { text, fillings, directive } = tokens[index];
    if (directive || fillings?.some(filling => word.test(filling))) return;
    depth += Number(text === '{') - Number(text === '}');
    if (isMention(tokens, index, name.text)) uses.push(index);
  }
  // Where the block does not end in this piece, the variable may be global, or read by the pieces that follow.
  return uses.length === 1 && (depth < 0 || mentions === 2) ? uses[0] : undefined;
};

const endsBefore = (tokens: Token[], loop: number, use: number): boolean => {
  const body = closerOf(tokens, loop + 1) + 1;
  const isBlock = tokens[body].text === '{';
  const end = isBlock
    ? closerOf(tokens, body)
    : tokens.findIndex(({ text }, index) => index >= body && /^(;|if|for|while|do|switch)$/.test(text));
  return body > 0 && end > 0 && end < use && (isBlock || tokens[end].text === ';');
};

const canMove = (tokens: Token[], { value, end }: Variable, use: number, { macros, sites }: Declarations): boolean => {
  const inputs = new Set(value.flatMap(({ kind, text }) => (kind === 'word' ? text : [])));
  const steps = (from: number): boolean => tokens.slice(from, use).some(({ text }) => text === '++' || text === '--');
  const statement = tokens.findLastIndex((token, index) => index < use && /^[;{}]$/.test(token.text)) + 1;
  for (let index = end; index < use; index++) {
    const token = tokens[index];
    // A loop that ends before the use is passed like any other statements.
    const isLoop = /^(for|while)$/.test(token.text);
    if (isLoop ? !endsBefore(tokens, index, use) : BARRIER.test(token.text) || mayAct(tokens, index, macros))
      return false;
    if (!inputs.has(token.text) || tokens[index - 1].text === '.') continue;
    // The statement that holds the use assigns to its own first word last, unless a comma comes between.
    const assignsLast = index === statement && !hasLooseComma(tokens.slice(index, use)) && !steps(index);
    if (sites.has(token) || (isTarget(tokens, index) && !assignsLast)) return false;
  }
  const [after, glued] = [tokens[use + 1], tokens[use].glued];
  return !isTarget(tokens, use) && !sites.has(tokens[use]) && !glued && after?.kind === 'symbol' && after.text !== '(';
};

const hasLooseComma = (tokens: Token[]): boolean => {
  let depth = 0;
  return tokens.some(({ text }) => !(depth += Number(text === '(') - Number(text === ')')) && text === ',');
};

const inlineOne = (
  piece: Piece,
  declarations: Declarations,
  mentionsOf: (name: string) => number,
  narrow: Set<string>,
): boolean => {
  const { tokens } = piece;
  return findVariables(tokens).some(variable => {
    const { name, type, qualifiers, value } = variable;
    if (qualifiers.length || !/^(float|vec\d|mat[\dx]+)$/.test(type) || !isInert(value, declarations.macros))
      return false;
    // Constants alone would be worked out by the shader compiler, which may round differently from the GPU.
    const varies = value.some(
      ({ kind, text }) => kind === 'word' && !isBuiltinType(text) && !BUILTIN_FUNCTIONS.has(text),
    );
    if (!varies || value.some(token => ROOTED.test(token.text) || narrow.has(token.text)) || !mentionsOf(name.text))
      return false;
    const use = findOnlyUse(tokens, variable, mentionsOf(name.text));
    if (use === undefined || !canMove(tokens, variable, use, declarations)) return false;
    const { at, gap } = tokens[use];
    const bracket = (text: string): Token => ({ kind: 'symbol', text, original: text, at, gap });
    const moved = [bracket('('), ...value.map(token => ({ ...token, at })), bracket(')')];
    variable.remove();
    tokens.splice(use, 1, ...moved);
    sweep(piece);
    return true;
  });
};

/** A local of lower precision rounds its value, and one of higher precision widens what is done with it. */
export const hasLowPrecision = (pieces: Piece[]): boolean =>
  pieces.some(({ tokens }) => tokens.some(({ text }) => text === 'lowp' || text === 'mediump'));

export const inlineLocals = (
  pieces: Piece[],
  declarations: Declarations,
  isPinned: (name: string) => boolean,
): void => {
  const all = pieces.flatMap(piece => piece.tokens);
  if (hasLowPrecision(pieces) || isPinned('lowp') || isPinned('mediump')) return;
  const counts = new Map<string, number>();
  for (const { text } of all) counts.set(text, (counts.get(text) ?? 0) + 1);
  for (const { text, directive } of all) if (directive) counts.delete(text);
  const mentionsOf = (name: string): number => (isPinned(name) ? 0 : (counts.get(name) ?? 0));
  // Integers have medium precision by default, and so has a float made from one until it is stored.
  const narrow = new Set([
    ...all.flatMap(({ text }, index) =>
      NOT_FLOAT.test(text) && all[index + 1]?.kind === 'word' ? all[index + 1].text : [],
    ),
    ...pieces.flatMap(({ tokens }) =>
      findVariables(tokens).flatMap(({ name, type }) => (NOT_FLOAT.test(type) ? name.text : [])),
    ),
  ]);
  for (const piece of pieces) while (inlineOne(piece, declarations, mentionsOf, narrow));
};
