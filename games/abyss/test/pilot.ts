// Decides what a player would press: head for the goal by the clearest way, and shoot eels and rock that block it.

import {
  add,
  clamp,
  distance,
  dot,
  forwardOf,
  length,
  mixAngle,
  normalize,
  sphereContacts,
  subtract,
  times,
} from 'pinch3d';
import { rockNear } from '../src/caves.ts';
import { goalOf } from '../src/game.ts';
import { world } from '../src/landmarks.ts';

const LOOK_AHEAD = 20;

export const createPilot = () => {
  let ticks = 0;
  let course = { yaw: 0, pitch: 0 };
  return game => {
    const { sub } = game;
    const rock = rockNear(game.hollows, sub.position);
    const goal = goalOf(game);
    const clearance = pose => {
      const reach = Math.min(LOOK_AHEAD, distance(goal, sub.position));
      for (let along = 3; along < reach; along += 2) {
        const { x, y, z } = add(sub.position, forwardOf(pose), along);
        if (rock(x, y, z) > -1.7) return along;
        // What is built cannot be dug through.
        if (sphereContacts(world, { x, y, z }, 1.6).length) return along - 40;
      }
      return LOOK_AHEAD;
    };
    const toward = target => normalize(subtract(target, sub.position));
    if (ticks++ % 15 === 0) {
      const score = pose =>
        dot(forwardOf(pose), toward(goal)) * 30 + dot(forwardOf(pose), forwardOf(sub)) * 3 + clearance(pose) * 0.5;
      const { x, y, z } = toward(goal);
      const direct = { yaw: x || z ? Math.atan2(-x, -z) : sub.yaw, pitch: Math.asin(y) };
      course = times(49, at => ({
        yaw: direct.yaw + ((at % 7) - 3) * 0.3,
        pitch: clamp(direct.pitch + (Math.floor(at / 7) - 3) * 0.3, -1.1, 1.1),
      }))
        .map(pose => ({ ...pose, score: score(pose) }))
        .sort((a, b) => b.score - a.score)[0];
    }
    const turn = mixAngle(sub.yaw, course.yaw, 1) - sub.yaw;
    const room = (clearance(sub) + 40) % 40;
    const isEelAhead = game.eels.some(
      ({ body: [head] }) =>
        distance(head.position, sub.position) < 35 && dot(toward(head.position), forwardOf(sub)) > 0.8,
    );
    return {
      throttle: clamp((room - 2) / 14, 0.1, 1) * (Math.abs(turn) > 0.8 ? 0.3 : 1),
      rudder: clamp(turn * 3, -1, 1),
      planes: Math.abs(course.pitch - sub.pitch) > 0.03 ? Math.sign(course.pitch - sub.pitch) : 0,
      boost: room === LOOK_AHEAD && Math.abs(turn) < 0.15 && game.air > 0.6 && distance(goal, sub.position) > 35,
      fire: ticks % 25 === 0 && (isEelAhead || length(sub.velocity) < 1 || (room < 16 && Math.abs(turn) < 0.4)),
    };
  };
};
