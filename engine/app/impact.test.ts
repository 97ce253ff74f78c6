import { afterAll, beforeEach, expect, test, vi } from 'vitest';
import { readInput } from '../input/input.ts';
import { rotationOf } from '../math/rotation.ts';
import { distance, vec, ZERO } from '../math/vec.ts';
import { setScene, toWorld } from '../render/scene.ts';
import { cameraShake, createHitStop } from './impact.ts';

let isReduced;
vi.stubGlobal('matchMedia', query => ({ matches: isReduced && query === '(prefers-reduced-motion)' }));
beforeEach(() => void (isReduced = false));
afterAll(() => vi.unstubAllGlobals());

/** How far the view is turned on each tick after a blow, in radians. */
const swings = camera => {
  const shake = Object.assign(cameraShake(), { strength: 0.05 });
  const renderer = { features: [shake], current: new Map() };
  return Array.from({ length: 40 }, () => {
    setScene(renderer, Object.freeze(camera), []);
    return distance(toWorld(renderer.current.get(camera), vec(0, 0, -1)), vec(0, 0, -1));
  });
};

test.each([{}, { orientation: rotationOf({}) }])('a shake swings the view, not the camera, and dies away: %#', pose => {
  const seen = swings({ position: ZERO, ...pose });
  expect(Math.max(...seen)).toBeGreaterThan(0.025);
  expect(Math.max(...seen)).toBeLessThan(0.075);
  expect(Math.max(...seen.slice(30))).toBeLessThan(0.002);
  isReduced = true;
  expect(Math.max(...swings({ position: ZERO, ...pose }))).toBe(0);
});

/** The inputs that reach the rules in six ticks, of which the first three are stopped. */
const passed = () => {
  const stop = Object.assign(createHitStop(), { ticks: 3 });
  const presses = [{ Space: true }, { Space: false, KeyE: false }, {}, { KeyF: true }, {}, {}];
  return presses.map(pressed => ({ ...readInput([]), pressed, lookYaw: 1, lookPitch: 2 })).filter(stop.passes);
};

test('a stop skips its ticks, and hands on their presses and turns once', () => {
  const [first, ...rest] = passed();
  expect(first).toEqual({
    move: ZERO,
    pressed: { Space: true, KeyF: true },
    held: { Space: true },
    lookYaw: 4,
    lookPitch: 8,
  });
  expect(rest.map(({ pressed, lookYaw }) => [pressed, lookYaw])).toEqual([
    [{}, 1],
    [{}, 1],
  ]);
});

test('with reduced motion nothing stops', () => {
  isReduced = true;
  expect(passed()).toHaveLength(6);
});
