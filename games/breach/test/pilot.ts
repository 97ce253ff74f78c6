// Decides what a player would do: where to aim, where to go, and what to press. It is no quicker than a gamepad.
// A 'wrecker' brings the level down on foes, a 'gunner' shoots only at them, and a 'careless' one does not even dodge.
// In the browser it has its own copy of the kinds, so it knows them by what they are made of.

import {
  add,
  clamp,
  DOWN,
  distance,
  length,
  mixAngle,
  normalize,
  raycast,
  rotateY,
  subtract,
  vec,
  withBodies,
  ZERO,
} from 'pinch3d';
import { SPACING } from '../src/arenas.ts';
import { world } from '../src/game.ts';

const TOP_TURN = 0.05;

const level = ({ x, z }) => vec(x, 0, z);
const gapBetween = (a, b) => length(level(subtract(a, b)));
const isFoe = piece => piece.kind.attack && piece.health > 0;
const isBoss = piece => piece.mass > 800 && isFoe(piece);
const isClay = piece => !piece.kind.pace && piece.kind.health === 30 && piece.health > 0;
const isPier = piece => isClay(piece) && piece.size.y === 4 && piece.position.y > 1.8;
const isBarrel = piece => !piece.kind.pace && piece.kind.points && piece.health > 0;
const isGateFoot = piece => isClay(piece) && piece.size.x === 4;

/** Where the stones over a pier will land: outward from the pier beside it, if it stands at an end. */
const fallOf = (pier, pieces) => {
  const beside = pieces.filter(
    other => other !== pier && isPier(other) && distance(other.position, pier.position) < 6.5,
  );
  return beside.length === 1 ? add(pier.position, subtract(pier.position, beside[0].position), 0.7) : pier.position;
};

export const pilot = (game, style) => {
  const { hero, camera, pieces } = game;
  const everything = withBodies(world, pieces);
  const gap = piece => distance(piece.position, hero.position);
  const sees = piece =>
    raycast(everything, camera.position, normalize(subtract(piece.position, camera.position)), 200)?.collider.body ===
    piece;
  const nearest = list => list.sort((a, b) => gap(a) - gap(b));
  const foes = nearest(pieces.filter(isFoe));
  const boss = foes.find(isBoss);
  const middle = vec(0, 0, -game.arena * SPACING);
  const isCrossing = hero.position.z > middle.z + 22;

  /** How many foes shooting this would bring something down on. */
  const worth = piece => {
    const [spot, reach] = isPier(piece) ? [fallOf(piece, pieces), 6] : [piece.position, 4.5];
    return gapBetween(spot, hero.position) < 8 ? 0 : foes.filter(foe => gapBetween(foe.position, spot) < reach).length;
  };
  const traps = style === 'wrecker' ? pieces.filter(piece => (isPier(piece) || isBarrel(piece)) && worth(piece)) : [];
  const trap = traps.sort((a, b) => worth(b) - worth(a)).find(sees);
  const prey = foes.find(foe => !isBoss(foe) && sees(foe));
  const gate = isCrossing && pieces.find(piece => isGateFoot(piece) && piece.position.z > middle.z);
  const stone =
    style === 'wrecker' &&
    boss &&
    !game.carried &&
    nearest(
      pieces.filter(
        piece =>
          piece.health === Infinity && !piece.radius && piece.mass < 40 && piece.position.y < 1.5 && gap(piece) < 17,
      ),
    ).find(sees);
  const isWaiting = style === 'wrecker' && game.calmTicks > 0 && game.calmTicks < Infinity && !trap;
  const target = game.carried ? (boss ?? prey) : gate || (prey && gap(prey) < 6 ? prey : (trap ?? prey ?? stone));

  // It lines up on the bridge, circles the middle of the quay, or dodges to and fro where no tower falls.
  const round = level(subtract(hero.position, middle));
  const isBridgeDown = !pieces.some(
    piece => piece.size.y === 17 && piece.position.z > middle.z && piece.position.y > 4,
  );
  const bridgehead = isBridgeDown ? vec(0, 0, middle.z + 45) : vec(6, 0, middle.z + 38);
  const isOnBridge = isBridgeDown && Math.abs(round.x) < 2;
  const goal = isCrossing
    ? isOnBridge
      ? vec(0, 0, hero.position.z - 9)
      : bridgehead
    : game.calmTicks > 0 && (trap || prey)
      ? hero.position
      : boss
        ? add(middle, vec(Math.sin(game.ticks / 40) * 7, 0, 19))
        : add(middle, rotateY(normalize(round), 0.5), 17);
  const stands = style === 'careless' && !isCrossing && prey;
  let heading = stands || gapBetween(goal, hero.position) < 1 ? ZERO : normalize(level(subtract(goal, hero.position)));
  const isOpen = way =>
    raycast(everything, add(hero.position, way, 2.5), DOWN, 9) && !raycast(everything, camera.position, way, 2.5);
  if (length(heading) && !(isCrossing && isOnBridge))
    heading = [0, 0.7, -0.7, 1.4, -1.4, 2.2].map(turn => rotateY(heading, turn)).find(isOpen) ?? ZERO;

  const toward = target
    ? subtract(target.position, camera.position)
    : level(subtract(foes[0]?.position ?? middle, hero.position));
  const yawError = mixAngle(camera.yaw, Math.atan2(-toward.x, -toward.z), 1) - camera.yaw;
  const loft = game.carried ? length(toward) / 90 : 0;
  const pitchError = Math.atan2(toward.y, length(level(toward))) + loft - camera.pitch;
  const error = Math.hypot(yawError, pitchError);
  const ease = clamp(TOP_TURN / error, 0, 1);
  const isAimed = !!target && error < 0.06;
  const isEven = game.ticks % 2 === 0;
  return {
    move: rotateY(heading, -camera.yaw),
    lookYaw: yawError * ease,
    lookPitch: pitchError * ease,
    fire: isAimed && target !== stone && !game.carried && !(isWaiting && target === prey),
    bomb: isAimed && isEven && style === 'wrecker' && target === prey && !isWaiting && Math.abs(gap(prey) - 17) < 6,
    claw: isAimed && game.ticks % 30 === 0 && (target === stone || !!game.carried),
    jump: length(heading) > 0 && length(level(hero.velocity)) < 2 && game.ticks % 30 > 24,
  };
};
