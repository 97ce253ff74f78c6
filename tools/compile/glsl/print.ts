// Writes tokens back with only the white space that GLSL needs, whatever fills the holes or joins the pieces.
// Two words meet only after a keyword, a type or a macro, which is what lets most gaps at an edge close.

import type { Piece, Token } from './tokens.ts';

export interface Surroundings {
  /** Whether another word can follow this one. */
  leadsWord: (word: string) => boolean;
  /** Some text ends in such a word with no space after it. */
  hasOpenEnds: boolean;
  /** Some directive or comment relies on a line break from another piece. */
  needsLineBreaks: boolean;
  /** Any piece may turn out to be part of a directive, where each space and line break counts. */
  keepsGaps: boolean;
}

export const lastWord = (text: string): string => text.match(/\w*$/)![0];

const FUSING = /^(\+\+|--|&&|\|\||\^\^|<<|>>|\/[/*]|[-+*/%<>=!&|^]=)/;

/** The gap to write between two tokens; either is undefined at an end of the piece. */
const separator = (
  left: Token | undefined,
  right: Token | undefined,
  gap: Token['gap'],
  around: Surroundings,
  beforeLeft?: Token,
): string => {
  if (!gap || around.keepsGaps) return gap;
  const startsDirective = right?.text === '#';
  if (gap === '\n' && (left?.directive || (startsDirective && left))) return '\n';
  const isFixed = (token: Token | undefined): token is Token => !!token && token.kind !== 'hole';
  if (startsDirective) return gap === '\n' ? gap : '';
  if (gap === '\n' && around.needsLineBreaks && !(isFixed(left) && isFixed(right))) return '\n';
  if (left?.directive) {
    // `#define A (1)` is not `#define A(1)`.
    if (!isFixed(left) || !isFixed(right) || beforeLeft?.text === 'define') return ' ';
  }
  if (isFixed(left) && isFixed(right)) {
    const words = left.kind !== 'symbol' && right.kind !== 'symbol' && !(left.kind === 'word' && right.text[0] === '.');
    // To some preprocessors `0x1e+1` is one token.
    const runsOn = left.kind === 'number' && /^.\.|^e[-+]/i.test(left.text.at(-1) + right.text);
    return words || runsOn || FUSING.test(left.text.at(-1)! + right.text) ? ' ' : '';
  }

  const leftTexts = left?.fillings;
  const signs = (token: Token | undefined): string =>
    isFixed(token) ? (token.text.match(/^[-+]+$/)?.[0][0] ?? '') : '';
  // A hole may hold a negative number.
  if (signs(left) === '-' || (signs(left) && (!right || right.fillings?.some(text => text.startsWith('+')))))
    return ' ';
  if (signs(right)) return !left || leftTexts?.some(text => text.endsWith(signs(right))) ? ' ' : '';
  if (leftTexts?.some(text => /[-+]$/.test(text)) && !isFixed(right)) return ' ';
  if (right?.kind === 'symbol' || left?.kind === 'symbol') return '';
  if (!left) return around.hasOpenEnds ? ' ' : '';
  if (!leftTexts) return left.glued || (left.kind === 'word' && around.leadsWord(left.original)) ? ' ' : '';
  return left.glued || leftTexts.some(text => around.leadsWord(lastWord(text))) ? ' ' : '';
};

export const printPiece = ({ template, tokens, endGap }: Piece, around: Surroundings): void => {
  const { output } = template;
  output.fill('');
  tokens.forEach((token, index) => {
    // Nothing may come before `#version`.
    const gap = tokens[index + 1]?.text === 'version' && !index ? '' : token.gap;
    // A hole stands alone. A gap or a deleted token was before it, so that character is free to hold the separator.
    const before = separator(tokens[index - 1], token, gap, around, tokens[index - 2]);
    if (before) output[token.kind === 'hole' ? token.at - 1 : token.at] += before;
    output[token.at] += token.text;
  });
  if (endGap) output[output.length - 1] += separator(tokens.at(-1), undefined, endGap, around, tokens.at(-2));
};
