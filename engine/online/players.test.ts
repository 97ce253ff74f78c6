import { expect, test } from 'vitest';
import { createRandom } from '../math/random.ts';
import { TAU } from '../math/scalar.ts';
import { vec } from '../math/vec.ts';
import { createNetwork } from './network.fixture.ts';
import { createPlayers, stepPlayers } from './players.ts';
import { leaveRoom } from './room.ts';

/** One player moves as `poseAt` its tick says, and another notes what it sees on each tick. */
const watch = (poseAt, delay = () => 9) => {
  const network = createNetwork({ delay, ids: ['__proto__'] });
  const join = () =>
    network.join(
      client => {
        client.others = stepPlayers(client.players, client.room, poseAt(client.room.tick), { at: client.room.tick });
        client.seen.push(...client.others.map(other => ({ ...other, x: other.position.x })));
      },
      { players: createPlayers({ at: 0 }), seen: [] },
    );
  const [mover, watcher] = [join(), join()];
  network.run(200);
  watcher.seen.length = 0;
  const steps = (key = 'x') => watcher.seen.slice(1).map((now, index) => now[key] - watcher.seen[index][key]);
  return { network, mover, watcher, steps };
};
const walk = tick => ({ position: vec(tick / 10, 0, 0) });

test('uneven arrival gives even motion, a third of a second late', () => {
  const random = createRandom(1);
  const { network, mover, watcher, steps } = watch(walk, () => Math.floor(random(7, 12)));
  network.run(600);
  for (const step of steps()) expect(Math.abs(step - 0.1)).toBeLessThan(0.02);
  const [other] = watcher.others;
  expect(mover.room.tick - other.position.x * 10).toBeLessThan(24);
  expect(other.data.at).toBe(Math.floor((other.position.x * 10) / 6) * 6);
  expect(other.updates.length).toBeLessThan(5);
});

test('in a gap a player stops, and then catches up with no jump and no step back', () => {
  let delay = 9;
  const { network, mover, watcher, steps } = watch(walk, () => delay);
  delay = 60;
  network.run(6);
  delay = 9;
  network.run(240);
  expect(Math.min(...steps())).toBe(0);
  expect(Math.max(...steps())).toBeLessThan(0.3);
  expect(mover.room.tick - watcher.others[0].position.x * 10).toBeLessThan(24);
});

test('a watcher that was hidden does not replay what it missed', () => {
  const { network, mover, watcher } = watch(walk);
  watcher.isHidden = true;
  network.run(6000);
  watcher.isHidden = false;
  network.run(1);
  expect(mover.room.tick - watcher.others[0].position.x * 10).toBeLessThan(90);
});

test('a teleport is a jump, with nothing shown in between', () => {
  const { network, watcher } = watch(tick => ({ position: vec(tick < 250 ? 0 : 40, 0, 0) }));
  network.run(100);
  expect([...new Set(watcher.seen.map(({ x }) => x))]).toEqual([0, 40]);
});

test.each(['yaw', 'pitch', 'roll'])('%s turns the short way through a wrap', angle => {
  const { network, steps } = watch(tick => ({ position: vec(0, 0, 0), [angle]: (tick / 10) % TAU }));
  network.run(200);
  for (const step of steps(angle)) expect(Math.abs(((step + TAU) % TAU) - 0.1)).toBeLessThan(0.02);
});

test('a player is one object until it leaves', () => {
  const { network, mover, watcher } = watch(walk);
  const [other] = watcher.others;
  network.run(50);
  expect([other.id, watcher.others.length, watcher.others[0] === other]).toEqual(['__proto__', 1, true]);
  leaveRoom(mover.room);
  network.run(10);
  expect(watcher.others).toEqual([]);
});

test('ticks that repeat, run backwards or leap never give a pose that is not finite', () => {
  const { network, watcher } = watch(walk);
  const random = createRandom(2);
  const odd = () => [0, 1, 1, 5e-324, -7, 6.5, 1e15, -1e15][Math.floor(random(0, 8))];
  for (let turn = 0; turn < 2000; turn++) {
    const update = { tick: odd(), position: vec(odd(), 0, 0), angles: [odd(), odd(), odd()], data: { at: 0 } };
    network.inject(JSON.stringify(['liar', 'player', update]));
    network.run(Math.floor(random(0, 3)));
  }
  expect(watcher.others).toHaveLength(2);
  expect(watcher.seen.filter(({ x, yaw, pitch, roll }) => !Number.isFinite(x + yaw + pitch + roll))).toEqual([]);
});
