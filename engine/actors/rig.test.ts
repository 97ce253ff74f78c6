import { expect, test } from 'vitest';
import { createWalker, distance, type Rig, rotationOf, stepRig, TAU, times, vec, worldPose, ZERO } from '../index.ts';
import { block, floor, sheet, worldOf } from '../physics/scenes.fixture.ts';

/** A player at x = 2 in the world, who stands away from the middle of the room. */
const createPlayer = (world = worldOf(floor())) => {
  const player = {
    rig: { position: ZERO, yaw: 0 } as Rig,
    walker: createWalker(vec(2, 0, 0), { radius: 0.2 }),
    head: { position: vec(1, 1.6, 0.5), orientation: rotationOf({}) },
    eye: () => worldPose(player.rig, player.head).position,
    step: (move = ZERO, turn = 0) => {
      const hands = [{ side: 'right' as const, grip: player.head, ray: player.head, stick: vec(turn, 0, 0) }];
      player.rig = stepRig(player.rig, player.walker, world, { move, head: player.head, hands });
    },
    /** Walks across the room, along its X. */
    pace: (metres, ticks) =>
      times(ticks, () => {
        player.head.position = { ...player.head.position, x: player.head.position.x + metres / ticks };
        player.step();
      }),
  };
  player.step();
  return player;
};

const expectAt = (point, x, y, z) => expect(distance(point, vec(x, y, z))).toBeLessThan(0.002);

test.each([0, -1.57, 1.2])('the stick walks where the head faces, at full speed, with its pitch at %f', pitch => {
  const player = createPlayer();
  player.head.orientation = rotationOf({ yaw: -TAU / 4, pitch });
  times(60, () => player.step(vec(0, 0, -1)));
  expectAt(player.eye(), 4, 1.6, 0);
});

test('steps in the room move the walker, and leave the rig still', () => {
  const player = createPlayer();
  player.rig.yaw = TAU / 4;
  player.step();
  const { position } = player.rig;
  player.pace(1, 60);
  expectAt(player.walker.position, 2, 0, -1);
  expect(distance(player.rig.position, position)).toBeLessThan(1e-6);
});

test('steps in the room stop at a wall, and climb a stair', () => {
  const player = createPlayer(worldOf(floor(), sheet(), block(0, 0, -5, 1, 0.25, 5)));
  player.pace(-4, 120);
  expectAt(player.eye(), 0.2, 1.85, 0);
});

test('a flick turns once, about the head, however the stick trembles', () => {
  const player = createPlayer();
  for (const push of [0.5, 0.7, 1, 0.55, 0.65, 1]) player.step(ZERO, push);
  expect(player.rig.yaw).toBeCloseTo(-TAU / 12);
  expectAt(player.eye(), 2, 1.6, 0);
  for (const push of [0, 1, -1, 0, -1, 0, -1]) player.step(ZERO, push);
  expect(player.rig.yaw).toBeCloseTo(TAU / 12);
  expectAt(player.eye(), 2, 1.6, 0);
});

test('the rig is a new one after a turn or a teleport, and only then', () => {
  const player = createPlayer();
  const rigs = new Set([player.rig]);
  const countAfter = (move, turn) => {
    player.step(move, turn);
    return rigs.add(player.rig).size;
  };
  expect(countAfter(vec(1, 0, 0), 0)).toBe(1);
  expect(countAfter(ZERO, 1)).toBe(2);
  player.walker.position = vec(9, 0, 9);
  expect(countAfter(ZERO, 1)).toBe(3);
  expectAt(player.eye(), 9, 1.6, 9);
});

test('recentring the room does not move the player', () => {
  const player = createPlayer();
  player.pace(-1, 1);
  expectAt(player.eye(), 2, 1.6, 0);
});

test("with no headset it walks along the rig's yaw", () => {
  const [walker, world] = [createWalker(ZERO), worldOf(floor())];
  let rig: Rig = { position: ZERO, yaw: TAU / 4 };
  times(30, () => (rig = stepRig(rig, walker, world, { move: vec(0, 0, -1) }, 4)));
  expectAt(rig.position, -2, 0, 0);
});
