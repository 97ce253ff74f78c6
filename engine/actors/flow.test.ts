import { describe, expect, it } from 'vitest';
import {
  add,
  addBox,
  type Box,
  createFlow,
  createRandom,
  createWalker,
  distance,
  flowAt,
  keepApart,
  removeCollider,
  rotateY,
  scale,
  stepFlow,
  stepWalker,
  times,
  type Vec,
  vec,
  type World,
  ZERO,
} from '../index.ts';
import { block, ground, strays, worldOf } from './chase.fixture.ts';

const SEEDS = 2;

const maze = (seed: number): Box[] => {
  const random = createRandom(seed);
  // Each room opens to the north or to the east, which joins them all by exactly one way.
  return times(25, room => {
    const [x, z] = [(room % 5) * 2 - 4, Math.floor(room / 5) * 2 - 4];
    const east = block(x + 1, z, 0.2, 2.2);
    const north = block(x, z + 1, 2.2, 0.2);
    return x === 4 && z === 4 ? [] : x === 4 ? [east] : z === 4 || random() < 0.5 ? [north] : [east];
  }).flat();
};
const storey = [block(0, -3, 10, 4, 0.2, 2.3)];

const SCENES: Record<string, (seed: number) => [boxes: Box[], starts: Vec[], goal: Vec]> = {
  'round a pillar': () => [[ground(12), block(0, 0, 3, 3)], [vec(0, 0, 4)], vec(0, 0, -4)],
  'out of a U': () => [
    [ground(14), block(0, -2, 6, 0.3), block(-3, 0, 0.3, 4), block(3, 0, 0.3, 4)],
    [ZERO, vec(2.4, 0, -1.4)],
    vec(0, 0, -4),
  ],
  'round a thin wall': () => [
    [ground(12), block(0, 0, 8, 0.02)],
    times(9, at => vec(at * 0.7 - 3, 0, 0.42)),
    vec(0, 0, -1),
  ],
  'through a doorway': () => [
    [ground(10), block(-2.3, 0, 7.4, 0.3), block(4.3, 0, 3.4, 0.3)],
    [vec(-4, 0, 1), vec(4, 0, 4)],
    vec(-3, 0, -2),
  ],
  'past a slit and a low gap': () => [
    [
      ground(12),
      block(-3.3, 0, 6, 0.3),
      block(1.65, 0, 2.7, 0.3, 2, 1.5),
      block(0.5, 0, 0.4, 0.3),
      block(3.2, 0, 0.4, 0.3),
    ],
    [vec(0, 0, 2), vec(2, 0, 2)],
    vec(0, 0, -2),
  ],
  'through a maze': seed => [
    [ground(10), block(-5, 0, 0.2, 10), block(0, -5, 10, 0.2), ...maze(seed)],
    [vec(4, 0, -4), vec(-4, 0, 4), ZERO],
    vec(-4, 0, -4),
  ],
  'up stairs to the floor above': () => [
    [ground(14), ...storey, ...times(10, at => block(3, 2.8 - at * 0.4, 2, 0.4, at * 0.25 + 0.25))],
    [vec(-3, 0, -3), vec(5, 0, 0), vec(0, 0, 5)],
    vec(-3, 2.5, -3),
  ],
  'down a ramp to the floor below': () => [
    [ground(14), ...storey, { position: vec(3, 1.16, 1.1), size: vec(2, 0.2, 5), pitch: Math.PI / 6 }],
    [vec(-3, 2.5, -3)],
    vec(-3, 0, -3),
  ],
  'up a ramp': () => [
    [ground(14), ...storey, { position: vec(3, 1.16, 1.1), size: vec(2, 0.2, 5), pitch: Math.PI / 6 }],
    [vec(-3, 0, -3), vec(5, 0, 0)],
    vec(-3, 2.5, -3),
  ],
  'over a bent bridge': () => [
    [
      block(-4, 0, 3, 10, 1, -1),
      block(4, 0, 3, 10, 1, -1),
      block(-1, 4, 3.4, 1.4, 1, -1),
      block(0, 0, 1.4, 9, 1, -1),
      block(1, -4, 3.4, 1.4, 1, -1),
    ],
    [vec(-4, 0, -4), vec(-3, 0, 0)],
    vec(4, 0, 4),
  ],
};

const chase = (world: World, starts: Vec[]) => {
  const chasers = starts.map(start => createWalker(start));
  const flow = createFlow(chasers[0]);
  const run = (ticks: number, goal: (tick: number) => Vec): void => {
    for (let tick = 0; tick < ticks; tick++) {
      stepFlow(flow, world, goal(tick), starts.length > 1 && tick > 40 ? 0 : undefined);
      for (const chaser of chasers)
        stepWalker(chaser, world, keepApart(chaser, chasers, scale(flowAt(flow, chaser.position), 5)));
    }
  };
  return { chasers, run };
};

describe('a flow', () => {
  it.each(Object.keys(SCENES))('leads %s, however the scene lies on the lattice', name => {
    const failures = times(SEEDS, seed => {
      const random = createRandom(seed);
      const yaw = seed % 2 ? random(0, 7) : 0;
      const shift = vec(random(), random(), random());
      const place = (point: Vec): Vec => add(rotateY(point, yaw), shift);
      const [boxes, starts, goal] = SCENES[name](seed);
      const world = worldOf(boxes.map(box => ({ ...box, position: place(box.position), yaw })));
      return strays(world, starts.map(place), place(goal), 12).map(
        stray => `${seed}: ${Object.values(rotateY(add(stray, shift, -1), -yaw)).map(value => value.toFixed(2))}`,
      );
    });
    expect(failures.flat()).toEqual([]);
  });

  it('waits at an unreachable goal, and follows doors that open and shut', () => {
    const world = worldOf([ground(10), block(0, 0, 6, 0.4)]);
    const [west] = [-4, 4].map(x => addBox(world, block(x, 0, 3, 0.4)));
    const east = world.at(-1)!;
    const goal = vec(-2, 0, -3);
    const {
      chasers: [chaser],
      run,
    } = chase(world, [vec(-2, 0, 3)]);
    run(40, () => goal);
    expect(distance(chaser.position, vec(-2, 0, 3))).toBeLessThan(0.01);
    removeCollider(world, west);
    run(30, () => goal);
    expect(chaser.position.x).toBeLessThan(-2.3);
    expect(chaser.position.z).toBeGreaterThan(0.6);
    world.push(west);
    removeCollider(world, east);
    run(260, () => goal);
    expect(distance(chaser.position, goal)).toBeLessThan(0.5);
  });

  it('does not follow a goal over a chasm', () => {
    const {
      chasers: [chaser],
      run,
    } = chase(worldOf([ground(6), block(8, 0, 6, 6, 1, -1)]), [vec(-2, 0, 0)]);
    run(200, tick => vec(Math.min(tick / 10, 8), 1, 0));
    expect(chaser.position.x).toBeGreaterThan(2);
    expect(chaser.position.y).toBeGreaterThan(-0.1);
  });

  it('keeps up with a goal that runs, in a world too big to search at once', () => {
    const goal = (tick: number): Vec => rotateY(vec(6, 0, 0), tick / 100);
    const {
      chasers: [chaser],
      run,
    } = chase(worldOf([ground(200)]), [ZERO]);
    run(240, goal);
    expect(distance(chaser.position, goal(240))).toBeLessThan(1.2);
  });

  it('takes a crowd through one doorway', () => {
    const world = worldOf([ground(14), block(-4.3, 0, 7.4, 0.3), block(4.3, 0, 7.4, 0.3)]);
    const { chasers, run } = chase(
      world,
      times(12, at => vec((at % 6) - 2.5, 0, 2 + Math.floor(at / 6))),
    );
    run(420, () => vec(0, 0, -6));
    expect(chasers.filter(({ position }) => position.z > 0 || position.y < -0.1).length).toBe(0);
  });
});
