// What the analysis is told before it starts, and keeps from one round to the next.

import type { Variables } from '../syntax/variables.ts';

/** The page's code that is not part of the program, such as handlers in markup. */
export interface Outside {
  /** Each word of it. A global of such a name may be used there. */
  words: Set<string>;
  /** Some of it cannot be read or builds names, so it may use any global. */
  isUnknown: boolean;
  /** What it may do to built-in prototypes, as `Array.prototype.last` or `Array.prototype.*`. */
  patches: string[];
  /** It has classic scripts whose words are not listed. A `let` of theirs may hide a global of the browser's. */
  mayHideGlobals?: boolean;
}

export interface Precision {
  /** How many calls in a row may get a frame of their own. */
  helperDepth: number;
  /** How many things one cell tells apart. */
  mostThings: number;
  /** Even a small program may take this many steps before the next precision is tried. */
  leastSteps: number;
}

/** From the finest. With the last, the work is bounded by the size of the program. */
export const PRECISIONS: Precision[] = [
  { helperDepth: 3, mostThings: Infinity, leastSteps: 4e6 },
  { helperDepth: 1, mostThings: 200, leastSteps: 1.5e6 },
  { helperDepth: 0, mostThings: 100, leastSteps: 1e6 },
  { helperDepth: 0, mostThings: 12, leastSteps: Infinity },
];

export interface World extends Variables {
  outside: Outside;
  precision: Precision;
  /** Open only because it may be used before it exists. No other code can reach it, so what it holds is still followed. */
  unborn: Set<string>;
  /** Until the passes begin, the analysis adds to `open`. After that it could find only what is not so. */
  isOpening: boolean;
  /** Names that unseen code may use for globals of its own, which no variable must hide. */
  spoken: Set<string>;
  /** Unseen code may use any name so. */
  isBlind: boolean;
}

const BUILDS_NAMES = /\b(eval|Function)\b|\b(window|self|globalThis|top|parent)\s*(\?\.\s*)?\[|\bin\s+(window|self)\b/;
const PATCH = /\b([A-Z]\w*\.prototype)(?:\.([\w$]+)\s*(?:\|\||\?\?)?=(?!=)|\s*[,[])/g;

export const wordsOf = (text: string): string[] => text.match(/[\p{ID_Continue}$]+/gu) ?? [];

export const readOutside = (code: string, isUnknown = false): Outside => ({
  words: new Set(wordsOf(code)),
  isUnknown: isUnknown || BUILDS_NAMES.test(code),
  patches: [...code.matchAll(PATCH)].map(([, prototype, name = '*']) => `${prototype}.${name}`),
});
