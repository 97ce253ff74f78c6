// Cuts one piece of GLSL into tokens. Passes edit `text` in place; an empty text deletes the token.

import { HOLE, type Template } from '../markup/template.ts';

export interface Token {
  kind: 'word' | 'number' | 'symbol' | 'hole';
  text: string;
  /** The text as typed. */
  original: string;
  /** Index in the template's text. */
  at: number;
  /** The white space or comment before it, reduced to its meaning. */
  gap: '' | ' ' | '\n';
  /** The `#` that starts its line, if it is part of a directive. */
  directive?: Token;
  /** It touches a hole, so it may be only part of a word or number. */
  glued?: boolean;
  /** For a hole: every text that it may hold. Numbers are not listed. */
  fillings?: string[];
}

export interface Piece {
  template: Template;
  tokens: Token[];
  endGap: Token['gap'];
}

const TOKEN =
  /(\s+|\/\/.*|\/\*[\s\S]*?\*\/)|([a-z_]\w*)|(0x[\da-f]+u?|(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?\w*)|(<<=|>>=|\+\+|--|&&|\|\||\^\^|<<|>>|##|[-+*/%<>=!&|^]=|[\s\S])/gi;

/** Undefined for a piece that cannot be read alone, such as one with a continued line or half a comment. */
export const readPiece = (
  template: Template,
  fillingsAt: (index: number) => string[],
  canDrop: (index: number) => boolean,
): Piece | undefined => {
  const tokens: Token[] = [];
  let gap: Token['gap'] = '';
  let directive: Token | undefined;
  if (/\\\r?\n/.test(template.text)) return;
  for (const { 0: text, 1: blank, 2: word, 3: number, index: at } of template.text.matchAll(TOKEN)) {
    if (blank) {
      for (const { index } of blank.matchAll(/\uE000/g)) if (!canDrop(at + index)) return;
      if (/^\s*[\r\n]/.test(blank)) [gap, directive] = ['\n', undefined];
      gap ||= ' ';
      continue;
    }
    if (/^(\/\*|\*\/|##)/.test(template.text.slice(at, at + 2))) return;
    const token: Token = {
      kind: word ? 'word' : number ? 'number' : text === HOLE ? 'hole' : 'symbol',
      text,
      original: text,
      at,
      gap,
    };
    if (text === '#') directive = token;
    token.directive = directive;
    if (token.kind === 'hole') token.fillings = fillingsAt(at);
    const previous = tokens.at(-1);
    if (previous && !gap && previous.kind !== 'symbol' && token.kind !== 'symbol') previous.glued = token.glued = true;
    tokens.push(token);
    gap = '';
  }
  return { template, tokens, endGap: gap };
};

/** The index of the bracket that closes the one at `open`, or -1. */
export const closerOf = (tokens: Token[], open: number): number => {
  let depth = 0;
  for (let index = open; index < tokens.length; index++) {
    const { text, directive } = tokens[index];
    if (directive !== tokens[open].directive) continue;
    if (/^[([{]$/.test(text)) depth++;
    if (/^[)\]}]$/.test(text) && !--depth) return index;
  }
  return -1;
};

export const erase = (tokens: Token[]): void => {
  for (const token of tokens) token.text = '';
};

/** Drops deleted tokens. Each one's gap passes to the next, so a directive still starts its line. */
export const sweep = (piece: Piece): void => {
  let carried: Token['gap'] = '';
  const widen = (gap: Token['gap']): Token['gap'] => (carried === '\n' || !gap ? carried : gap);
  piece.tokens = piece.tokens.filter(token => {
    token.gap = widen(token.gap);
    carried = token.text ? '' : token.gap || ' ';
    return token.text;
  });
  piece.endGap = widen(piece.endGap);
};
