// Bots for the templates. Like those of the games they ask for a gamepad's sticks, and they read the game and never write.

import {
  clamp,
  distance,
  dot,
  findMarkers,
  findPath,
  length,
  mixAngle,
  normalize,
  poseAlong,
  rotate,
  rotateY,
  scale,
  subtract,
  UP,
  vec,
  ZERO,
} from 'pinch3d';
import { GARDEN_ROUTE, ISLAND_ROUTE, MARBLE_ROUTE } from './routes.ts';

const PATIENCE_TICKS = 900;

const wayTo = (from, to) => ({ ...subtract(to, from), y: 0 });
const turnTo = (yaw, way) => mixAngle(yaw, Math.atan2(-way.x, -way.z), 1) - yaw;
/** The first fifth of a stick's travel does nothing. */
const push = amount => Math.sign(amount) * 0.2 + clamp(amount, -1, 1) * 0.8;
const hold = async (player, ticks, axes, button = false) => {
  await player.input({ type: 'gamepad', axes, buttons: [Number(button)] });
  await player.step(ticks);
};
const runAlong = (player, ticks, way, button) => {
  const { x, z } = rotateY(normalize(way), -player.read('game.camera.yaw'));
  return hold(player, ticks, [x, z], button);
};
const walkTo = async (player, place, jumps) => {
  const game = player.read('game');
  for (let tick = 0; !game.cup?.on && game.state !== 'end'; tick++) {
    const way = wayTo(game.hero.position, place);
    if (length(way) < 0.3 && game.hero.grounded) return;
    if (tick > PATIENCE_TICKS) throw new Error(`Stuck at ${JSON.stringify(game.hero.position)}.`);
    await runAlong(player, 1, length(way) < 0.2 ? ZERO : way, jumps && tick > 2 && tick < 40);
  }
};

/** For the online template: get between the fire and the snowling nearest to it, and stomp. */
export const guardMove = ({ hero, shared }) => {
  const places = shared.state.snowlings.map(({ position }) => position).filter(({ y }) => y > -1);
  const [threat = vec(0, 0, 9)] = places.sort((a, b) => length(a) - length(b));
  const bearing = Math.atan2(-hero.position.x, -hero.position.z);
  // The straight way may lie through the fire.
  const turn = clamp(turnTo(bearing, threat), -1, 1);
  const way = wayTo(hero.position, rotateY(vec(0, 0, -clamp(length(threat) - 2, 2.2, 5)), bearing + turn));
  const stomps = Math.abs(turn) < 0.6 && distance(hero.position, threat) < 3.2;
  return { move: scale(way, 1 / Math.max(length(way), 1)), stomps };
};

const bots = {
  findGems: async player => {
    for (const { place, jumps } of ISLAND_ROUTE) await walkTo(player, place, jumps);
  },

  findCup: async player => {
    const game = player.read('game');
    for (const { place, uses } of GARDEN_ROUTE) {
      await walkTo(player, place);
      for (let tries = 0; uses && !game[uses].on; tries++) {
        if (tries > 100) throw new Error(`The ${uses} cannot be used.`);
        const way = subtract(game[uses].position, game.camera.position);
        const [turn, tilt] = [turnTo(game.camera.yaw, way), Math.asin(normalize(way).y) - game.camera.pitch];
        await hold(player, 4, [0, 0, push(-turn * 4), push(-tilt * 4)], Math.hypot(turn, tilt) < 0.1 && tries % 2);
      }
    }
  },

  meetGhost: async player => {
    const [game, grid] = player.read('[game, grid]');
    for (let tick = 0; !game.ending && tick < PATIENCE_TICKS; tick += 4) {
      const [next] = findPath(grid, game.hero.position, game.ghost.position);
      await runAlong(player, 4, wayTo(game.hero.position, next));
    }
  },

  escapeDungeon: async player => {
    const [game, grid] = player.read('[game, grid]');
    const { hero, ghost } = game;
    for (let tick = 0; !game.ending && tick < 6000; tick += 3) {
      const risk = place => distance(place, hero.position) - distance(place, ghost.position) / 2;
      const [goal = findMarkers(grid, 'X')[0]] = game.gems.map(gem => gem.position).sort((a, b) => risk(a) - risk(b));
      const way = normalize(wayTo(hero.position, findPath(grid, hero.position, goal)[0]));
      // Near the ghost, it swerves to the side that it is already on.
      const toGhost = wayTo(hero.position, ghost.position);
      const bearing = turnTo(Math.atan2(-way.x, -way.z), toGhost);
      const swerve = length(toGhost) < 3.5 ? Math.max(1.6 - Math.abs(bearing), 0) : 0;
      await runAlong(player, 3, rotateY(way, bearing > 0 ? -swerve : swerve));
    }
  },

  popBalloons: async player => {
    const game = player.read('game');
    const { car } = game;
    let stalled = 0;
    let lastPop = { left: Infinity, seconds: 0 };
    while (game.left.length && game.seconds) {
      if (game.left.length < lastPop.left) lastPop = { left: game.left.length, seconds: game.seconds };
      const [way] = game.left
        .map(({ position }) => wayTo(car.position, position))
        .sort((a, b) => length(a) - length(b));
      // It may be circling the balloon, or stuck behind a tree, so now and then it backs off to come another way.
      if (lastPop.seconds - game.seconds > 9) {
        await hold(player, 100, [0.3, 0.9]);
        lastPop.seconds = game.seconds;
      }
      const turn = turnTo(car.yaw, way);
      const isTooFast = Math.abs(turn) > 0.4 && car.speed > 8;
      stalled = Math.abs(car.speed) < 2 ? stalled + 1 : 0;
      if (stalled && stalled % 12 === 0) await hold(player, 50, [0.6, 0.8]);
      else await hold(player, 5, [clamp(-turn * 2, -0.75, 0.75), isTooFast ? 0.3 : -0.7]);
    }
  },

  /** Aims up the road, and drifts through the bends. */
  winRace: async player => {
    const [{ car }, circuit] = player.read('[game, circuit]');
    let isDrifting = false;
    while (player.read('state') === 'play') {
      const way = normalize(subtract(poseAlong(circuit, car.progress + 30).position, car.position));
      const aside = dot(way, rotate(vec(1, 0, 0), car.orientation));
      const isUpright = rotate(UP, car.orientation).y > 0.7;
      isDrifting = isUpright && car.charge < 1 && Math.abs(aside) > (isDrifting ? 0.02 : 0.1);
      await hold(player, 4, [push(aside * 3), 0], isDrifting);
    }
  },

  guardFire: async player => {
    while (player.read('state') === 'play') {
      const { move, stomps } = guardMove(player.read('game'));
      await hold(player, 4, [move.x, move.z], stomps);
    }
  },

  /** Rolls from place to place, and flips when it is on a flipper. After a fall it goes on from where it comes back. */
  rollHome: async (player, stopAt = Infinity) => {
    const game = player.read('game');
    const nearest = () => {
      const gaps = MARBLE_ROUTE.map(place => length(wayTo(game.marble.position, place)));
      return gaps.indexOf(Math.min(...gaps));
    };
    let [{ marble }, next] = [game, nearest()];
    while (player.read('state') === 'play' && marble.position.x < stopAt) {
      if (marble !== game.marble) [marble, next] = [game.marble, nearest()];
      const way = wayTo(marble.position, MARBLE_ROUTE[next]);
      if (length(way) < 1) next = Math.min(next + 1, MARBLE_ROUTE.length - 1);
      const lacking = wayTo(marble.velocity, scale(normalize(way), 6));
      const flips = game.flippers.some(({ rigid }) => Math.abs(marble.position.x - rigid.position.x) < 0.8);
      await runAlong(player, 4, lacking, flips);
    }
  },
};

export default (player, name, ...args) => bots[name](player, ...args);
