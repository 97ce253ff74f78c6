// Decides what a player would press: fight what is near, and go where the wisp leads. A careful one rolls through blows.
// In the browser it has its own copy of the kinds, so it knows them by their markers.

import { distance, findPath, inSight, normalize, rotateY, subtract, ZERO } from 'pinch3d';
import { destination } from '../src/game.ts';
import { CHEST, SOUL_URN, WRAITH } from '../src/kinds.ts';

export const pilot = (game, dodges = true) => {
  const { knight, grid, bodies, bolts } = game;
  const gap = ({ position }) => distance(position, knight.position);
  const is = (body, kind) => body.kind.marker === kind.marker;
  const isPrey = body => (is(body, CHEST) || is(body, SOUL_URN) ? gap(body) < 9 : body.searching > 0);
  const [prey] = bodies
    .filter(body => body.health > 0 && isPrey(body) && findPath(grid, knight.position, body.position))
    .sort((a, b) => gap(a) - gap(b));
  const goal = prey?.position ?? destination(game);
  const next = findPath(grid, knight.position, goal)?.[0] ?? goal;
  // Veering a little gets round an urn that stands squarely in the way.
  const heading = rotateY(normalize(subtract(next, knight.position)), 0.1);
  const isAboutToLand = foe => Math.abs(foe.attacking - foe.kind.attackTicks / 2 - 6) < 5;
  const inDanger = bodies.some(
    foe => foe.searching > 0 && !is(foe, WRAITH) && isAboutToLand(foe) && gap(foe) < foe.kind.range + 0.5,
  );
  const isBoltNear = bolts.some(bolt => !bolt.isFriendly && gap(bolt) < 2);
  const isInReach = !!prey && gap(prey) < 3.2 && inSight(grid, knight.position, prey.position);
  const dodge = dodges && inDanger && game.dodging === 0;
  const strike = isInReach || (dodges && isBoltNear);
  return { move: isInReach && !dodge ? ZERO : rotateY(heading, -game.camera.yaw), strike, dodge };
};
