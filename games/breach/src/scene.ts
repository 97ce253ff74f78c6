// What is drawn: the harbour, the pieces, and the weapon in the hand.

import { bake, length, mix, type SceneNode, toArray, vec, ZERO } from 'pinch3d';
import { WINDUP_TICKS } from './foes.ts';
import { ground } from './game.ts';
import { bay } from './harbour.ts';
import { canGrab } from './hero.ts';
import { alarm, claw, gun, mortar } from './models.ts';
import { describePuffs } from './puffs.ts';
import type { Game, Piece } from './state.ts';

const scenery = [ground, bake(bay())].map(geometry => ({ position: ZERO, geometry }));
const weapons = { gun: bake(gun()), bomb: bake(mortar()), claw: bake(claw()) };
const mark = bake(alarm());
export const hand: SceneNode = { position: ZERO, yaw: 0.1 };

/** A piece is its own node. Its poses are baked as they are needed, and shown in turn, as in stop motion. */
const dress = (piece: Piece & SceneNode, game: Game): SceneNode => {
  const { kind, size, health, wait } = piece;
  const pose = kind.pace && health > 0 && length(piece.velocity) > 0.5 ? (game.ticks >> 2) % 8 : 0;
  const isWindingUp = wait < WINDUP_TICKS && health > 0;
  // What the claw could take lights up, and the worn and the dead go dark.
  const wear =
    piece === game.sighted && canGrab(game, piece) ? 1.25 : health > 0 ? 0.6 + (health / kind.health || 1) * 0.4 : 0.5;
  kind.baked ??= {};
  piece.geometry =
    kind.model && (kind.baked[`${toArray(size)} ${pose}`] ??= bake(kind.model(size, Math.sin(pose * 0.8))));
  piece.tint = piece.stung > 0 ? vec(3, 3, 3) : isWindingUp && wait & 4 ? vec(6, 1, 0.5) : vec(wear, wear, wear);
  piece.children = isWindingUp ? [{ geometry: mark, position: vec(0, size.y / 2 + 0.8, 0) }] : [];
  // It pops into being, and swells before it attacks.
  piece.scale = mix(piece.scale ?? 0.1, isWindingUp ? 1.25 : 1, 0.2);
  return piece;
};

export const describeScene = (game: Game): SceneNode[] => {
  const kick = Math.max(game.reload, 0) ** 2 / 500;
  const sway = Math.sin(game.ticks / 5) * length(game.hero.velocity) * 0.001;
  hand.geometry = weapons[game.weapon];
  hand.position = vec(0.42, sway - 0.36, kick / 2 - 0.8);
  hand.pitch = kick;
  return [...scenery, ...game.pieces.map(piece => dress(piece, game)), ...describePuffs(game)];
};
