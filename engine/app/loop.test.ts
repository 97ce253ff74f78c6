import { afterEach, expect, test, vi } from 'vitest';
import { immersion } from '../xr/immersion.ts';
import { startLoop } from './loop.ts';

afterEach(() => {
  vi.unstubAllGlobals();
  immersion.session = undefined;
});

const startCounting = () => {
  const loop = { ticks: 0, blends: [], frame: undefined };
  vi.stubGlobal('requestAnimationFrame', callback => (loop.frame = callback));
  startLoop(
    () => loop.ticks++,
    blend => loop.blends.push(blend),
  );
  return loop;
};

test.each([30, 60, 144, 360])('ten seconds at %i Hz are the same 600 ticks', rate => {
  const loop = startCounting();
  for (let frame = 0; frame <= rate * 10; frame++) loop.frame(5000 + (frame * 1000) / rate);
  // A millisecond more settles the tick that falls exactly on the last frame.
  loop.frame(15_001);
  expect(loop.ticks).toBe(1 + 600);
  expect(loop.blends.every(blend => blend >= 0 && blend < 1)).toBe(true);
});

test('the first frame has a tick to draw, and frames between ticks blend', () => {
  const loop = startCounting();
  for (const time of [900, 905, 910]) loop.frame(time);
  expect(loop.ticks).toBe(1);
  expect(loop.blends.map(blend => blend.toFixed(2))).toEqual(['0.00', '0.30', '0.60']);
});

test('a headset whose clock starts again from zero does not stop the game', () => {
  const loop = startCounting();
  loop.frame(60_000);
  immersion.session = {};
  for (const time of [5, 25, 45]) immersion.advance(time);
  expect(loop.ticks).toBe(1 + 2);
  expect(Math.min(...loop.blends)).toBe(0);
});

test('a hidden minute adds no burst', () => {
  const loop = startCounting();
  for (const time of [0, 60_000]) loop.frame(time);
  expect(loop.ticks).toBeLessThanOrEqual(1 + 6);
});
