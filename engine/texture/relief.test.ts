import { expect, test } from 'vitest';
import { relief } from './relief.ts';

test('a relief holds its shapes once, however often they are drawn', () => {
  expect(relief('#000', 4, 4, 0, 1, '<path />').split('<path />')).toHaveLength(2);
});

test('two reliefs with the same settings share no id, so they can be added together', () => {
  const recipe = relief('#000', 4, 4, 0, 1, '<path />') + relief('#000', 4, 4, 0, 1, '<rect />');
  expect(new Set(recipe.match(/ id="[^"]*"/g)).size).toBe(4);
});
