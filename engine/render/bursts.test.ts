import { expect, onTestFinished, test, vi } from 'vitest';
import { add, createRandom, length, UP, ZERO } from '../math/index.ts';
import { burst } from './bursts.ts';

const velocitiesOf = (bursts, count, speed) => {
  const chance = vi.spyOn(Math, 'random').mockImplementation(createRandom(1));
  onTestFinished(() => chance.mockRestore());
  const velocities = [];
  const particles = { emit: (_spray, _position, velocity) => velocities.push(velocity) };
  while (bursts--) burst(particles, {}, UP, count, speed);
  return velocities;
};

test('a burst goes evenly every way, at up to its speed', () => {
  const velocities = velocitiesOf(1, 2000, 3);
  expect(velocities).toHaveLength(2000);
  expect(Math.max(...velocities.map(length))).toSatisfy(fastest => fastest > 2.9 && fastest <= 3);
  expect(length(velocities.reduce((sum, velocity) => add(sum, velocity, 1 / 2000), ZERO))).toBeLessThan(0.15);
});

test('a fraction of a particle is a chance', () => {
  expect(velocitiesOf(2000, 0.25, 1).length).toBeCloseTo(500, -2);
});
