// Reads the scopes of a function whose whole text is known, so that two locals of one spelling can be told apart.
// A declaration that it misses is harmless: its mentions count as those of whatever it hides, and change with them.

import type { Declarations, FunctionDefinition } from './declarations.ts';
import { closerOf, type Token } from './tokens.ts';
import { endOfExpression } from './variables.ts';

/** A parameter or a local variable. Its numbers are indexes into the function's tokens. */
export interface Local {
  /** The declaration comes first. */
  mentions: number[];
  /** Where its scope starts and ends. */
  start: number;
  end: number;
}

/** Thrown for a function whose statements do not start and end as expected. */
const UNREADABLE = new Error('unreadable');

export const isMention = (tokens: Token[], index: number): boolean =>
  tokens[index].kind === 'word' && tokens[index - 1]?.text !== '.';

/** In the order of their declarations. The text must hold no macro. */
export const findLocals = ({ tokens, name, closed }: FunctionDefinition, { sites }: Declarations): Local[] => {
  const locals: Local[] = [];
  const textAt = (index: number): string => tokens[index]?.text ?? '';
  const after = (open: number): number => {
    const close = /^[({]$/.test(textAt(open)) ? closerOf(tokens, open) : -1;
    if (close < 0) throw UNREADABLE;
    return close + 1;
  };
  /** Reads from `start`, and makes that the scope of what is declared on the way and has none yet. */
  const scope = (start: number, read: () => number): number => {
    const first = locals.length;
    const end = read();
    for (const local of locals.slice(first)) if (local.end > end) Object.assign(local, { start, end });
    return end;
  };
  const readWords = (start: number, end: number): number => {
    for (let index = start; index < end; index++) {
      if (!isMention(tokens, index)) continue;
      // In `float a = a`, the second is still the outer one.
      const isVisible = ({ mentions: [site], end }: Local): boolean =>
        textAt(site) === textAt(index) && index < end && index > endOfExpression(tokens, site);
      if (sites.has(tokens[index])) locals.push({ mentions: [index], start: 0, end: Infinity });
      else locals.findLast(isVisible)?.mentions.push(index);
    }
    return end;
  };
  const readBlock = (open: number): number => {
    const end = after(open);
    for (let index = open + 1; index < end - 1; ) index = readStatement(index);
    return end;
  };
  const readInner = (start: number): number => scope(start, () => readStatement(start));
  const readStatement = (start: number): number => {
    const word = textAt(start);
    if (word === '{') return scope(start, () => readBlock(start));
    if (word === 'do') return readStatement(readInner(start + 1));
    if (/^(if|for|while|switch)$/.test(word)) {
      return scope(start, () => {
        const body = readWords(start, after(start + 1));
        // A loop's body shares the scope of its head.
        const end = word === 'if' || textAt(body) !== '{' ? readInner(body) : readBlock(body);
        return word === 'if' && textAt(end) === 'else' ? readInner(end + 1) : end;
      });
    }
    const last = /^(case|default)$/.test(word) ? ':' : ';';
    let end = start;
    while (textAt(end) !== last) if (/^[{}]?$/.test(textAt(end++))) throw UNREADABLE;
    return readWords(start, end + 1);
  };

  const open = tokens.indexOf(name) + 1;
  try {
    if (closed) scope(open, () => readBlock(readWords(open, after(open))));
  } catch (error) {
    if (error === UNREADABLE) return [];
    throw error;
  }
  // A name that is called is a function's, or else hides one.
  const isOdd = (index: number): boolean => !!tokens[index].glued || textAt(index + 1) === '(';
  const odd = new Set(locals.flatMap(({ mentions }) => mentions.filter(isOdd).map(textAt)));
  return locals.filter(({ mentions }) => !odd.has(textAt(mentions[0])));
};
