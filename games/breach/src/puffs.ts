// Dust, fire, tracers and shards are all puffs: things that fly off, tumble and shrink away.

import {
  add,
  ahead,
  bake,
  DOWN,
  jitter,
  length,
  mixVec,
  type SceneNode,
  TICK,
  times,
  UP,
  type Vec,
  vec,
} from 'pinch3d';
import { BLACK, box, CLAY, FIRE, orb, round, WHITE } from './parts.ts';
import type { Game } from './state.ts';

interface Puff extends SceneNode {
  velocity: Vec;
  scale: number;
  pitch: number;
}

/** Each is a draw call. */
const MOST_PUFFS = 32;
const DUST = vec(1.3, 1.2, 1.1);
const FLASH = vec(3, 2, 0.4);

const cloud = bake(
  orb(WHITE, 0.8).merge(
    ...times(4, () =>
      orb(WHITE, 0.6)
        .move(0.6, 0, 0)
        .rotate(0, Math.random() * 6, Math.random() * 6),
    ),
  ),
);
const star = bake(
  orb(WHITE, 0.5).merge(
    ...times(24, () => round(WHITE, [0.3, 0, 0, 1.5]).rotate(Math.random() * 6, Math.random() * 6, 0)),
  ),
);
const shard = bake(box(WHITE, 1, 0.6, 0.8));
let puffs: Puff[] = [];

const addPuffs = (position: Vec, count: number, size: number, tint: Vec, geometry = cloud): void =>
  void times(count, pitch =>
    puffs.push({
      geometry,
      position: add(position, jitter(size)),
      velocity: add(jitter(geometry === shard ? 9 : size * 5), UP),
      scale: size * (0.5 + Math.random()),
      pitch,
      yaw: Math.random() * 6,
      tint,
    }),
  );

export const describePuffs = ({ events, camera, carried }: Game): SceneNode[] => {
  for (const { type, position, piece } of events) {
    if (type === 'blast') {
      addPuffs(position, 3, 2.2, vec(1.5, 0.3, 0.1));
      addPuffs(position, 1, 4, FLASH, star);
      addPuffs(add(position, UP, 3), 1, 1.2, BLACK);
    }
    if (type === 'break' || type === 'arrive') {
      addPuffs(position, 2, length(piece.size) / 4 + 0.2, DUST);
      addPuffs(position, length(piece.size), 0.7, piece.kind.pace ? BLACK : CLAY, shard);
    }
    if (type === 'impact') addPuffs(position, 1, Math.min(piece.rush * piece.mass, 500) / 280 + 0.2, DUST);
    if (type === 'chain') addPuffs(position, 1, 2, FIRE, star);
    if (type === 'hit') {
      const muzzle = ahead(camera.position, camera.yaw - 0.22, 1.7, camera.pitch * 1.7 - 0.36);
      addPuffs(position, 1, 0.5, FIRE, star);
      addPuffs(muzzle, 1, 0.1, FIRE, star);
      times(4, step => addPuffs(mixVec(muzzle, position, (step / 4) ** 2), 1, 0.06, FLASH));
    }
  }
  if (carried) addPuffs(add(carried.position, jitter(1.5)), 1, 0.1, vec(0.5, 2, 3), shard);
  for (const puff of puffs) {
    if (puff.geometry === shard) puff.velocity = add(puff.velocity, DOWN, 0.25);
    puff.position = add(puff.position, puff.velocity, TICK);
    puff.pitch += 0.05;
    puff.scale = puff.scale * (puff.geometry === star ? 0.93 : 0.98) - 0.012;
  }
  puffs = puffs.filter(puff => puff.scale > 0).slice(-MOST_PUFFS);
  return puffs;
};
