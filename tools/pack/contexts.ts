// What the model knows before each symbol: eight histories that follow JavaScript's syntax, newest entry first.
// A selector picks some of their entries, and the hash of those is a context. The histories know nothing of strings
// or comments, so they follow GLSL, CSS and SVG just as well, and text that is not code only packs worse.

import { closesBracket, isQuote, isWordPart, opensBracket } from './alphabet.ts';

/**
 * Characters; words; punctuation; what led up to the enclosing bracket; characters with closed brackets collapsed;
 * open quotes; what followed the last selector's context before; and the shape of the text, with letters blurred.
 */
export const HISTORY_LETTERS = 'cwpebqfs';
export const MULTIPLIER = 997;

interface Entry {
  value: number;
  older: History;
  /** Only in the collapsed history: the bracket that was open here. */
  enclosing?: History;
}

type History = Entry | undefined;

export interface Pick {
  history: number;
  depth: number;
}

export const parseSelector = (selector: string): Pick[] =>
  (selector.match(/../g) ?? []).map(([letter, depth]) => ({
    history: HISTORY_LETTERS.indexOf(letter),
    depth: Number(depth),
  }));

export interface Contexts {
  /** One for each selector. Whole numbers of up to 42 bits. */
  hashes: Float64Array;
  advance: (symbol: number) => void;
}

export const createContexts = (selectors: string[]): Contexts => {
  const picks = selectors.map(parseSelector);
  const hashes = new Float64Array(selectors.length);
  const last = selectors.length - 1;
  const followers = new Map<number, History>();
  let characters: History, words: History, punctuation: History, enclosing: History, collapsed: History, shape: History;
  let word = 0;
  let quotes = 0;

  const hashAll = (): void => {
    const histories: History[] = [
      characters,
      { value: word, older: words },
      punctuation,
      enclosing,
      collapsed,
      { value: quotes, older: undefined },
      undefined,
      shape,
    ];
    for (let index = last; index >= 0; index--) {
      let hash = index * MULTIPLIER;
      for (const { history, depth } of picks[index]) {
        let entry = histories[history];
        for (let step = 0; step < depth; step++) entry = entry?.older;
        hash = (hash ^ (entry?.value ?? 0)) * MULTIPLIER;
      }
      hashes[index] = hash;
      if (index === last) histories[HISTORY_LETTERS.indexOf('f')] = followers.get(hash);
    }
  };

  const advance = (symbol: number): void => {
    characters = { value: symbol, older: characters };
    followers.set(hashes[last], { value: symbol, older: followers.get(hashes[last]) });
    shape = { value: isWordPart(symbol) ? symbol | 31 : symbol, older: shape };
    if (isWordPart(symbol)) word = (word * MULTIPLIER) ^ symbol;
    else {
      punctuation = { value: symbol, older: punctuation };
      if (word) words = { value: word, older: words };
      word = 0;
    }
    if (isQuote(symbol)) quotes ^= symbol;
    if (closesBracket(symbol)) [collapsed, enclosing] = [enclosing, enclosing?.enclosing];
    collapsed = { value: symbol, older: collapsed, enclosing };
    if (opensBracket(symbol)) enclosing = collapsed;
    hashAll();
  };

  hashAll();
  return { hashes, advance };
};
