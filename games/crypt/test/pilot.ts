// Decides what a careful player would press: fight what is near, roll through blows, and fetch the key.

import { distance, findMarkers, findPath, inSight, normalize, rotateY, subtract, ZERO } from 'pinch3d';
import { ATTACK_TICKS, CHEST, KEY, KING, WRAITH } from '../src/state.ts';

export const pilot = (game, dodges = true) => {
  const { knight, grid, bodies, bolts, loot } = game;
  const gap = ({ position }) => distance(position, knight.position);
  const nearest = things => things.sort((a, b) => gap(a) - gap(b))[0];
  const isPrey = body =>
    body.kind === CHEST ? gap(body) < 9 : body.searching || (body.kind === KING && grid === game.plan);
  const prey = nearest(bodies.filter(body => isPrey(body) && findPath(grid, knight.position, body.position)));
  const key = loot.find(({ kind }) => kind === KEY);
  const gate = { ...game.gate, z: game.gate.z + 2.5 };
  const goal =
    (prey ?? key ?? bodies.find(body => body.isWarden))?.position ??
    (grid === game.plan ? findMarkers(grid, 'X')[0] : gate) ??
    gate;
  const next = findPath(grid, knight.position, goal)?.[0] ?? goal;
  // Veering a little gets round an urn that stands squarely in the way.
  const heading = rotateY(normalize(subtract(next, knight.position)), 0.1);
  const isAboutToLand = foe => Math.abs(foe.attacking - ATTACK_TICKS[foe.kind] / 2 - 6) < 5;
  const inDanger =
    bodies.some(
      foe => foe.kind && foe.kind !== WRAITH && isAboutToLand(foe) && gap(foe) < (foe.kind === KING ? 6 : 3.5),
    ) || bolts.some(bolt => !bolt.isFriendly && gap(bolt) < 1.5);
  const strike = !!prey && gap(prey) < 3.2 && inSight(grid, knight.position, prey.position);
  const dodge = dodges && inDanger && !game.dodging;
  return { move: strike && !dodge ? ZERO : rotateY(heading, -game.camera.yaw), strike, dodge };
};
