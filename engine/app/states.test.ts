import { expect, test } from 'vitest';
import { formatTime } from './hud.ts';
import { nextState } from './states.ts';

test.each([
  ['title', 'Space', 'play'],
  ['title', 'Touch', 'play'],
  ['title', 'KeyW', 'title'],
  ['play', 'Space', 'play'],
  ['play', 'KeyP', 'pause'],
  ['play', 'Escape', 'pause'],
  ['pause', 'KeyP', 'play'],
  ['pause', 'Mouse0', 'play'],
  ['end', 'Space', 'end'],
  ['end', 'Touch', 'end'],
  ['end', 'Tap', 'title'],
  ['end', 'Enter', 'title'],
])('%s, on %s, becomes %s', (state, code, next) => {
  expect(nextState(state, { pressed: { [code]: true } })).toBe(next);
});

test('times read as minutes and seconds', () => {
  expect([0, 9.9, 59.99, 60, 3671].map(formatTime)).toEqual(['0:00', '0:09', '0:59', '1:00', '61:11']);
});
