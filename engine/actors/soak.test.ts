import { expect, test } from 'vitest';
import { bake, createRandom, cube, noise2, times, vec } from '../index.ts';
import { block, soup } from '../physics/scenes.fixture.ts';
import { soak } from './soak.fixture.ts';

const room = (width, height) => cube(-width, -height, -width, 3, 3, 3).move(0, height / 2, 0);

const clutteredRooms = () => {
  const random = createRandom(1);
  return room(24, 6).merge(
    block(-12, 0, 0, 8, 6, 0),
    ...times(12, step => block(-12 + step * 0.4, 0, 8, -2, (step + 1) * 0.25, 12)),
    ...times(45, () =>
      cube(random(0, 4), random(0.1, 3), random(0, 4))
        .rotate(random() < 0.5 ? 0 : random(0, 3), random(0, 3), 0)
        .move(random(-12, 12), random(0, 2.5), random(-12, 12)),
    ),
  );
};

const roughTerrain = () =>
  room(40, 60)
    .move(0, -20, 0)
    .merge(cube(42, 1, 42, 60, 1, 60).each(vertex => (vertex.y += noise2(vertex.x / 7, vertex.z / 7, 4) * 6)));

const shards = () => {
  const { positions, indices } = soup(createRandom(2), 150);
  const walls = bake(room(14, 16).move(0, -6, 0));
  return {
    positions: new Float32Array([...positions, ...walls.positions]),
    indices: [...indices, ...walls.indices.map(index => index + positions.length / 3)],
  };
};

const within = (reach, low, high) => random => vec(random(-reach, reach), random(low, high), random(-reach, reach));

// `npm run test:soak` plays ten times as long.
const [LONG, SHORT] = import.meta.env.MODE === 'soak' ? [100_000, 30_000] : [10_000, 3000];

test.each([
  ['closed rooms', LONG, () => bake(clutteredRooms()), within(11, 0, 4)],
  ['rough terrain', LONG, () => bake(roughTerrain()), within(19, 7, 8)],
  ['a room of shards', SHORT, shards, within(6, -5, 7)],
  ['closed rooms, as a fox', SHORT, () => bake(clutteredRooms()), within(11, 0, 4), { radius: 0.3, height: 0.8 }],
])('a random walker in %s is never inside or beyond a surface, in %i ticks', (_, ticks, level, spawn, options) => {
  const { faults, travelled, groundedTicks, blockedTicks } = soak(level(), spawn, ticks, 7, options);
  expect(faults.slice(0, 3), `${faults.length} faults`).toEqual([]);
  // A walker that stood still, or met nothing, would prove nothing.
  expect(travelled / ticks).toBeGreaterThan(0.04);
  expect(groundedTicks / ticks).toBeGreaterThan(0.3);
  expect(blockedTicks / ticks).toBeGreaterThan(0.1);
});
