// Decides, from what a player could see, where to steer and when to jump and dash.
// A `daring` pilot rescues the cubs and takes the short cuts. A plain one keeps to the path, and never dashes.

import {
  add,
  ahead,
  clamp,
  dot,
  floorBelow,
  length,
  normalize,
  rotateY,
  scale,
  subtract,
  UP,
  vec,
  ZERO,
} from 'pinch3d';
import { dens, path } from '../src/route.ts';

const flat = ({ x, z }) => vec(x, 0, z);
const apart = (a, b) => length(flat(subtract(a, b)));

/** The safe spot on a platform that is nearest to `point`. `soon` allows for a beam's turn. */
const nearestSpot = ({ kind, position, yaw, radius }, point, soon = 0) => {
  const offset = flat(subtract(point, position));
  if (kind !== 'aqueduct' && kind !== 'beam')
    return add(position, normalize(offset), Math.min(radius * 0.9 - (kind === 'lantern' ? 0.5 : 1.5), length(offset)));
  const axis = ahead(ZERO, yaw + (kind === 'beam' ? soon : 0), 1);
  return add(position, axis, clamp(dot(offset, axis), 1.3 - radius, radius - 1.3));
};

export const createPilot = ({ daring = false } = {}) => {
  let standing = 0;
  let held = false;
  let blocked = 0;
  let sidestep = 0;
  let lastFox = null;

  // Aims to arrive at rest, so that ice and momentum do not carry the fox past.
  const steerTo = (fox, point) => scale(flat(add(subtract(point, fox.position), fox.velocity, -0.15)), 1.5);

  const clearIsle = ({ fox, foes }, isle) => {
    const [beetle] = foes
      .filter(foe => foe.post === isle)
      .sort((a, b) => apart(a.position, fox.position) - apart(b.position, fox.position));
    const pounce =
      beetle && beetle.position.y < isle.position.y + 2 && apart(beetle.position, fox.position) < 3.5 && !held;
    return {
      steer: steerTo(fox, nearestSpot(isle, (beetle ?? isle).position)),
      jump: fox.grounded ? pounce : held && fox.velocity.y > 0,
    };
  };

  const cross = ({ fox, foes, world, canFlip }, here, next) => {
    const landing = nearestSpot(next, fox.position, fox.grounded ? 0.6 : 0.2);
    const gap = apart(landing, fox.position);
    const rise = landing.y - fox.position.y;
    if (!fox.grounded) {
      const bounceAgain = here.kind === 'mushroom' && (next.position.y - here.position.y > 5.5 || next.sunk > 0);
      const short = gap > 1.5 || rise > 0;
      return {
        steer: steerTo(fox, bounceAgain ? here.position : landing),
        jump: held ? fox.velocity.y > 0 : short && canFlip && fox.velocity.y < -2,
      };
    }
    const takeOff = nearestSpot(here, landing);
    const reachable = !next.sunk && rise < 2.6 && apart(landing, takeOff) < 10 - Math.max(rise, 0);
    const going = here.kind === 'crumble' || (reachable && gap < apart(takeOff, landing) + 1);
    const way = normalize(flat(subtract(landing, fox.position)));
    const atEdge = !floorBelow(world, add(add(fox.position, way, 0.7), UP), 2);
    const bat = foes.some(foe => length(subtract(foe.position, fox.position)) < 2);
    return {
      steer: steerTo(fox, going ? landing : takeOff),
      jump: !held && here.kind !== 'mushroom' && ((going && atEdge) || (bat && reachable && gap < 7)),
    };
  };

  /** A jump from the edge, a flip at the end of its arc, and a dash at the top of that. */
  const leap = ({ fox, world, canFlip, canDash }, here, next) => {
    const landing = nearestSpot(next, fox.position);
    const gap = apart(landing, fox.position);
    const steer = steerTo(fox, landing);
    if (next.sunk && here.kind !== 'shard' && fox.grounded) return { steer: ZERO };
    if (fox.grounded)
      return { steer, jump: !held && !floorBelow(world, add(add(fox.position, normalize(steer), 0.4), UP), 2) };
    const isLow = fox.position.y < Math.max(here.home.y, landing.y - 0.5) + 0.6 && fox.velocity.y < 0;
    return {
      steer,
      jump: held ? fox.velocity.y > 0 : canFlip && isLow && (gap > 1 || fox.position.y < landing.y),
      dash: canDash && !canFlip && fox.velocity.y < 1 && gap > 4.5,
    };
  };

  /** Where a daring pilot leaps to from here, if it leaves the path. */
  const detour = ({ platforms, cubs }, here) => {
    const lantern = platforms.find(({ kind, stretch }) => kind === 'lantern' && stretch === here.stretch);
    const shards = stretch => platforms.filter(each => each.kind === 'shard' && each.stretch === stretch);
    if (here.kind === 'shard') return shards(here.stretch)[shards(here.stretch).indexOf(here) + 1] ?? lantern;
    const area = dens.findIndex(den => den.stretch === here.stretch);
    const den = platforms[path.length + area];
    if (area < 0 || (here !== lantern && here !== den)) return;
    return cubs[area].rank === 0 ? den : here === den ? lantern : shards(here.stretch + 1)[0];
  };

  return game => {
    const { fox, platforms } = game;
    if (fox !== lastFox) standing = platforms.indexOf(game.refuge);
    lastFox = fox;
    standing = fox.ground?.surface ?? standing;
    const here = platforms[standing];
    const unlit = here.kind === 'lantern' && here.stretch === game.lit;
    const aside = daring && !unlit && detour(game, here);
    let { steer, jump, dash } = unlit
      ? clearIsle(game, here)
      : aside === here
        ? { steer: steerTo(fox, here.home) }
        : aside
          ? leap(game, here, aside)
          : cross(game, here, platforms[standing + 1]);
    // Something is in the way: step round it.
    blocked = fox.grounded && length(steer) > 1 && length(fox.velocity) < 1 ? blocked + 1 : 0;
    if (blocked > 15) sidestep = 15;
    if (sidestep-- > 0) steer = rotateY(steer, 1.6);
    held = !!jump;
    return { move: rotateY(length(steer) > 1 ? normalize(steer) : steer, -game.camera.yaw), jump: held, dash: !!dash };
  };
};
