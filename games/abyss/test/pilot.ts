// Decides what a player would press. A skilled one takes the clearest way, strays for pearls and air, and fires when a shot
// will count. A careless one heads for the beacon, fires at everything, and buys nothing.

import {
  add,
  addCollider,
  clamp,
  createWorld,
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
import { chambers, rockNear } from '../src/caves.ts';
import { landmarks } from '../src/landmarks.ts';
import { WARES } from '../src/shop.ts';

const LOOK_AHEAD = 20;
const [TORPEDOES, HULL] = WARES;

const built = createWorld();
for (const { geometry, position } of landmarks) {
  const positions = geometry.positions.map((value, at) => value + [position.x, position.y, position.z][at % 3]);
  addCollider(built, { positions, indices: geometry.indices });
}

/** What a skilled player buys next, if anything. */
export const nextPurchase = ({ pearls, hull, ammo, found }) =>
  [hull < 0.65 && HULL, ammo < (found < 7 ? 22 : 30) && TORPEDOES].find(ware => ware && ware.price <= pearls);

export const createPilot = ({ isSkilled = true, strays = isSkilled } = {}) => {
  let ticks = 0;
  let lastShot = 0;
  let course = { yaw: 0, pitch: 0 };
  let goal = null;
  return game => {
    const { sub } = game;
    const rock = rockNear(game.hollows, sub.position);
    const gapTo = ({ position }) => distance(position, sub.position);
    const toward = target => normalize(subtract(target, sub.position));
    const isOpen = ({ x, y, z }) => rock(x, y, z) < -1.7;
    const isInSight = thing =>
      times(gapTo(thing), along => add(sub.position, toward(thing.position), along))
        .slice(3)
        .every(isOpen);
    const isAhead = (thing, cosine) => dot(toward(thing.position), forwardOf(sub)) > cosine;
    const clearance = pose => {
      const reach = Math.min(LOOK_AHEAD, distance(goal, sub.position));
      for (let along = 3; along < reach; along += 2) {
        const place = add(sub.position, forwardOf(pose), along);
        if (!isOpen(place)) return along;
        // What is built cannot be dug through.
        if (sphereContacts(built, place, 1.8).length) return along - 40;
      }
      return LOOK_AHEAD;
    };
    const hunter = game.eels
      .filter(eel => eel.isHunting && game.found < 7 && gapTo(eel.body[0]) < 32)
      .sort((a, b) => gapTo(a.body[0]) - gapTo(b.body[0]))[0];
    const fights = isSkilled && hunter && game.ammo >= 1 && (hunter.kind === 'leviathan' || isInSight(hunter.body[0]));

    if (ticks++ % 15 === 0) {
      const isWanted = ({ kind }) =>
        (kind === 'pearl' && strays && game.air > 0.4) || (kind === 'air' && isSkilled && game.air < 0.6);
      const [prize] = game.drifters
        .filter(drifter => isWanted(drifter) && game.found < 7 && gapTo(drifter) < 34 && isInSight(drifter))
        .sort((a, b) => gapTo(a) - gapTo(b));
      // In the whirlpool, it aims ahead of the beacon.
      const lead = game.found === 5 && isSkilled && subtract(game.goal, chambers[5].position);
      const beacon = lead ? add(chambers[5].position, { x: lead.z, y: 0, z: -lead.x }) : game.goal;
      goal = fights ? hunter.body[0].position : (prize?.position ?? beacon);
      const hazards = isSkilled ? game.drifters.filter(each => /mine|jelly/.test(each.kind) && gapTo(each) < 18) : [];
      const threat = pose =>
        hazards.filter(each => distance(add(sub.position, forwardOf(pose), gapTo(each)), each.position) < 5).length;
      const score = pose =>
        dot(forwardOf(pose), toward(goal)) * 30 +
        dot(forwardOf(pose), forwardOf(sub)) * 3 +
        clearance(pose) * 0.5 -
        threat(pose) * 5;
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
    const isBuiltAhead = clearance(sub) < 0;
    const room = (clearance(sub) + 40) % 40;
    const isWinching = game.found === 4 && distance(game.goal, sub.position) < 6;
    const hasTarget = game.eels.some(
      ({ kind, gape, body: [head] }) =>
        gapTo(head) < 32 &&
        isAhead(head, 0.8) &&
        (!isSkilled || (kind === 'leviathan' ? gape > 0.3 && game.found < 7 : isInSight(head))),
    );
    const isBlocked = !isBuiltAhead && room < (isSkilled ? 10 : 16) && Math.abs(turn) < 0.4 && !fights;
    const isPinned = game.found === 7 && length(sub.velocity) < 3;
    const fire = ticks - lastShot > 25 && !game.torpedoes.length && (hasTarget || isBlocked || isPinned);
    if (fire) lastShot = ticks;
    return {
      throttle: isWinching || fights ? 0 : clamp((room - 2) / 14, 0.1, 1) * (Math.abs(turn) > 0.8 ? 0.3 : 1),
      rudder: clamp(turn * 3, -1, 1),
      planes: Math.abs(course.pitch - sub.pitch) > 0.03 ? Math.sign(course.pitch - sub.pitch) : 0,
      boost: room === LOOK_AHEAD && Math.abs(turn) < 0.15 && game.air > 0.7 && distance(goal, sub.position) > 35,
      fire,
    };
  };
};
