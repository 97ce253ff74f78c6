// Plays Keep with a gamepad, along a route of places to walk to and things to use. It reads the game, and never writes.

import { clamp, mixAngle, rotateY, subtract, toArray, type Usable, type Vec, vec } from 'pinch3d';
import type { Player } from 'pinch3d/testing';
import type { Game } from '../src/game.ts';

/** Walk to x and z; use a thing; or wait until something is so. */
type Step = [x: number, z: number] | Usable | (() => boolean);

export interface Style {
  /** Which legs to play. By default, all. */
  legs?: string[];
  /** Goes out of its way for the diary. */
  reads?: boolean;
  /** Never looks behind it. */
  isCareless?: boolean;
  /** How long it takes to notice that the queen has risen. */
  reactionSeconds?: number;
}

/** Stands so far east and south of each thing, and uses it. */
const visit = (things: Usable[], east: number, south: number): Step[] =>
  things.flatMap((thing): Step[] => [[thing.position.x + east, thing.position.z + south], thing]);

const route = (game: Game, reads?: boolean): Record<string, Step[]> => {
  const { levers, pages, prizes, usables, hero } = game;
  const [bridge, eastTower, westTower] = levers;
  const lock = usables.find(thing => thing.prompt === 'Unlock')!;
  const toPull = (row: Game['hall']): Usable[] => row.filter(({ answer }) => answer).map(({ lever }) => lever);
  const detour = (...steps: Step[]): Step[] => (reads ? steps : []);
  const isOpen = (x: number, z: number) => () =>
    game.doors.some(([{ position, amount }]) => position.x === x && position.z === z && amount > 0.9);
  const seals = game.crypt.flatMap((seal): Step[] => {
    const { x, z } = seal.position;
    return [[x, -5], [x, z + (z < -4 ? 1.2 : -1.2)], seal, [x, -5]];
  });
  // biome-ignore format: a line to each errand
  return {
    bridge: [[1.5, 26.5], bridge, isOpen(0, 14.1), [0, 25], [0, 8]],
    towers: [
      [11, -5.6], [13.8, -5.6], [13.8, 6], [17, 6], [17, 11.7], [17.6, 12.4], eastTower,
      [16.5, 11.7], [-17.3, 11.7], westTower, ...detour([-17, 11.7], [-17, -4.5], pages[1], [-17, 11.7]),
      [-11, 11.7], [-11, 8], ...detour([-12.5, -2], pages[0]), [-11, -7],
    ],
    hall: [
      [-11, -11], ...visit(toPull(game.hall).reverse(), 1.5, 0.6),
      ...detour([-9, -26], [-12.5, -28], pages[2]), [-8, -28], [7.5, -28],
    ],
    chapel: [...visit(toPull(game.chapel), 0, 1.4), [10.5, -28], [16, -28], () => game.lift.amount === 1],
    key: [
      [13, -27.7], ...detour([-1.5, -28], pages[3], [13, -27.7]), game.timed,
      [0, -28], [0, -14], [7, -13.4], prizes[0], [10, -14], [13, -14], () => hero.position.y < 1,
    ],
    descent: [[10, -15.7], lock, isOpen(8.8, -17.7), [10, -29], ...detour([1.2, -29], pages[4]), [-4, -29], [-4, -2]],
    crown: [[-4, -1], game.treasure],
    escape: [[-4, -5], ...seals, [10, -5], [10, 7], [0, 8], [0, 30]],
  };
};

const PATIENCE_TICKS = 1200;
/** The game ignores the first fifth of a stick's travel. */
const push = (amount: number): number =>
  Math.abs(amount) < 0.02 ? 0 : Math.sign(amount) * 0.2 + clamp(amount, -1, 1) * 0.8;
const round = (value: number): number => Math.round(value * 100) / 100;

/** Plays until its legs are done, or the game reaches an ending. */
export default async (
  player: Player,
  { legs, reads, isCareless, reactionSeconds = 0.5 }: Style = {},
): Promise<void> => {
  const game = player.read<Game>('game');
  const { camera, hero, queen } = game;
  const hold = async (move: Vec, turn = 0, tilt = 0, buttons: number[] = []): Promise<void> => {
    await player.input({ type: 'gamepad', axes: [move.x, move.z, push(-turn), push(-tilt)].map(round), buttons });
    await player.step();
  };
  const turnTo = (offset: Vec): number => (mixAngle(camera.yaw, Math.atan2(-offset.x, -offset.z), 1) - camera.yaw) * 8;
  const tiltTo = (offset: Vec): number => (Math.atan2(offset.y, Math.hypot(offset.x, offset.z)) - camera.pitch) * 8;
  const still = vec(0, 0, 0);

  const perform = async (step: Step): Promise<void> => {
    for (let tick = 0; tick < PATIENCE_TICKS; tick++) {
      if (game.ending) return;
      const isHunted = !isCareless && (queen.restSeconds < -reactionSeconds || queen.stareSeconds > 0);
      const toQueen = subtract(queen.position, camera.position);
      if (Array.isArray(step)) {
        const offset = vec(step[0] - hero.position.x, 0, step[1] - hero.position.z);
        const away = Math.hypot(offset.x, offset.z);
        if (away < 0.25) return;
        const move = rotateY(vec(offset.x / away, 0, offset.z / away), -camera.yaw);
        // It stands its ground to stare, unless the gallery's gate is about to fall.
        if (isHunted)
          await hold(game.timed.on && hero.position.z < -20 ? move : still, turnTo(toQueen), tiltTo(toQueen));
        else await hold(move, turnTo(offset), -camera.pitch * 2);
      } else if (isHunted) await hold(still, turnTo(toQueen), tiltTo(toQueen));
      else if (typeof step === 'function') {
        if (step()) return;
        await hold(still);
      } else {
        if (step.on) return;
        const offset = subtract(step.position, camera.position);
        await hold(still, turnTo(offset), tiltTo(offset), [game.focus === step && tick % 2 ? 1 : 0]);
      }
    }
    throw new Error(`The bot is stuck at ${toArray(hero.position).map(round)}.`);
  };

  const steps = route(game, reads);
  for (const leg of legs ?? Object.keys(steps)) for (const step of steps[leg]) await perform(step);
  await hold(still);
};
