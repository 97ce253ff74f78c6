import { expect, test } from 'vitest';
import { CHARACTERS, cutText, joinAlphabet, splitAlphabet } from './alphabet.ts';

const PIECES = [...CHARACTERS, 'let ', 'le', '=>'];
const ALPHABET = joinAlphabet(PIECES);
const cut = text => {
  const { symbols, pieces } = cutText(text, ALPHABET);
  return Array.from(symbols, symbol => pieces[symbol]);
};

test('an alphabet gives back its pieces', () => expect(splitAlphabet(ALPHABET)).toEqual(PIECES));

test('a text is cut into the longest pieces that fit', () =>
  expect(cut('let left'.repeat(16))).toEqual(Array(16).fill(['let ', 'le', 'f', 't']).flat()));

test('a rare phrase is spelled out, and left out of the pieces', () => {
  expect(cut('a=>a')).toEqual(['a', '=', '>', 'a']);
  expect(cutText('a=>a', ALPHABET).pieces.filter(Boolean)).toEqual(['=', '>', 'a']);
});
