// What the model knows before each symbol: histories that follow JavaScript's syntax, and a few single values.
// A selector picks some of their entries, and the hash of those is a context. The histories know nothing of strings
// or comments, so they follow GLSL, CSS and SVG just as well, and text that is not code only packs worse.

import { COMMA, closesBracket, EQUALS, FIRST_CAPITAL, isQuote, isWordPart, opensBracket } from './alphabet.ts';

/** docs/packer.md says what each letter stands for. A history has entries to a depth, and a single has one value. */
export const HISTORY_LETTERS = 'cwpebfsa';
export const SINGLE_LETTERS = 'quy';
export const DEEPEST = 6;
export const MULTIPLIER = 997;

export interface Pick {
  /** 0 is the singles, and the histories follow. */
  list: number;
  /** How far from the end of that list. */
  depth: number;
}

export const listOf = (letter: string): number => HISTORY_LETTERS.indexOf(letter) + 1;

/** The singles' list ends in a hole, since list 0 at depth 0 is the digit that ends a selector. */
export const parseSelector = (selector: string): Pick[] =>
  (selector.match(/../g) ?? []).map(([letter, depth]) => ({
    list: listOf(letter),
    depth: listOf(letter) ? Number(depth) : SINGLE_LETTERS.indexOf(letter) + 1,
  }));

export interface Contexts {
  /** One for each selector, of 30 bits, which engines keep as small integers. */
  hashes: Int32Array;
  advance: (symbol: number) => void;
}

const extend = (hash: number | undefined, value: number): number => ((hash ?? 0) * MULTIPLIER) ^ value;

export const createContexts = (selectors: string[], pieces: string[]): Contexts => {
  const picks = selectors.map(parseSelector);
  const hashes = new Int32Array(selectors.length);
  const last = selectors.length - 1;
  const followersOf = new Map<number, number[]>();
  const outerEnclosings: number[][] = [];
  const newList = (): number[] => [];
  const [characters, words, punctuation, shape, calls] = Array.from({ length: 5 }, newList);
  let [enclosing, collapsed, followers] = Array.from({ length: 3 }, newList);
  let [quotes, syllable, assigned] = [0, 0, 0];

  const hashAll = (): void => {
    const singles = [assigned, syllable, quotes, 0];
    const lists = [singles, characters, words, punctuation, enclosing, collapsed, followers, shape, calls];
    for (let index = last; index >= 0; index--) {
      let hash = index * MULTIPLIER;
      for (const { list, depth } of picks[index]) hash = ((hash ^ (lists[list].at(~depth) ?? 0)) * MULTIPLIER) >>> 2;
      hashes[index] = hash;
      if (index < last) continue;
      followersOf.set(hash, (followers = followersOf.get(hash) ?? []));
      lists[listOf('f')] = followers;
    }
  };

  const followBrackets = (symbol: number, word: number): void => {
    if (closesBracket(symbol)) {
      [collapsed, enclosing] = [enclosing, outerEnclosings.pop() ?? []];
      calls.pop();
    }
    collapsed.push(symbol);
    if (opensBracket(symbol)) {
      outerEnclosings.push(enclosing);
      [enclosing, collapsed] = [collapsed, collapsed.slice(~DEEPEST)];
      calls.push(word);
    }
    if (symbol === COMMA) calls.push(extend(calls.pop(), symbol));
  };

  const advance = (symbol: number): void => {
    const word = words.pop() ?? 0;
    characters.push(symbol);
    followers.push(symbol);
    if (isWordPart(symbol)) {
      shape.push(symbol | 31);
      words.push(extend(word, symbol));
      syllable = extend(symbol < FIRST_CAPITAL ? syllable : 0, pieces[symbol].charCodeAt(0) & 31);
    } else {
      shape.push(symbol);
      punctuation.push(symbol);
      if (word) words.push(word);
      words.push(0);
      syllable = 0;
    }
    if (isQuote(symbol)) quotes ^= symbol;
    if (symbol === EQUALS) assigned = word;
    followBrackets(symbol, word);
    hashAll();
  };

  hashAll();
  return { hashes, advance };
};
