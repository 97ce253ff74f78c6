// An endless world is a grid of boxes, of which only those near the player exist. The game says how to make and drop
// what is in one. Each call makes at most one, so the work in a tick is fixed by the chunk's size, never by a clock.

import { check, DEV } from '../dev.ts';
import { times } from '../math/scalar.ts';
import { add, distance, length, subtract, toArray, type Vec, vec } from '../math/vec.ts';

/** One box of the grid. */
export interface Chunk<Content> {
  /** Its lowest corner. */
  origin: Vec;
  content: Content;
  /** It waits to be made again, and stays as it is until then. */
  stale?: boolean;
}

/** Made by `createChunks`. */
export interface Chunks<Content> {
  loaded: Map<string, Chunk<Content>>;
  size: Vec;
  reach: number;
  /** @internal From the player's chunk to each one in reach, in chunks, nearest first. */
  offsets: Vec[];
  make: (origin: Vec) => Content;
  drop?: (content: Content) => void;
}

const stretch = (a: Vec, b: Vec): Vec => vec(a.x * b.x, a.y * b.y, a.z * b.z);

/** Chunks of `size` metres, kept up to `reach` metres from the player's own. `drop` frees what `make` made. */
export const createChunks = <Content>(
  size: Vec,
  reach: number,
  make: (origin: Vec) => Content,
  drop?: (content: Content) => void,
): Chunks<Content> => {
  const most = (reach / Math.min(size.x, size.y, size.z)) | 0;
  if (DEV) {
    check(
      toArray(size).every(side => side > 0 && side < Infinity),
      'createChunks needs a size in metres on each axis, such as vec(16, 16, 16).',
    );
    check(
      reach >= 0 && reach <= Math.min(size.x, size.y, size.z) * 20,
      `createChunks got a reach of ${reach} m. Give from 0 to 20 chunks, in metres.`,
    );
  }
  const side = most * 2 + 1;
  const offsets = times(side ** 3, at =>
    vec((at % side) - most, (((at / side) | 0) % side) - most, ((at / side / side) | 0) - most),
  )
    .filter(offset => length(stretch(offset, size)) <= reach)
    .sort((a, b) => length(stretch(a, size)) - length(stretch(b, size)));
  return { loaded: new Map(), size, reach, offsets, make, drop };
};

/** Call once a tick. Drops far chunks, and makes the nearest that is missing or stale. False when there was none. */
export const streamChunks = <Content>(
  { loaded, size, reach, offsets, make, drop }: Chunks<Content>,
  position: Vec,
): boolean => {
  if (DEV) check(Number.isFinite(length(position)), 'streamChunks got a position that is not finite. Look for a NaN.');
  const home = vec(Math.floor(position.x / size.x), Math.floor(position.y / size.y), Math.floor(position.z / size.z));
  loaded.forEach((chunk, key) => {
    // The slack keeps a player on a border from dropping and making the same chunks in turn.
    if (distance(chunk.origin, stretch(home, size)) > reach + Math.max(size.x, size.y, size.z)) {
      loaded.delete(key);
      drop?.(chunk.content);
    }
  });
  return offsets.some(offset => {
    const cell = add(home, offset);
    const key = `${cell.x} ${cell.y} ${cell.z}`;
    const chunk = loaded.get(key);
    if (chunk && !chunk.stale) return false;
    const origin = stretch(cell, size);
    loaded.set(key, { origin, content: make(origin) });
    if (chunk) drop?.(chunk.content);
    return true;
  });
};

/** After an edit, marks the chunks that a ball touches as stale. Add a cell to `radius`, since normals reach that far. */
export const touchChunks = <Content>({ loaded, size }: Chunks<Content>, center: Vec, radius: number): void => {
  if (DEV) check(radius >= 0 && Number.isFinite(length(center)), 'touchChunks needs a finite centre and a radius.');
  loaded.forEach(chunk => {
    const { x, y, z } = subtract(center, chunk.origin);
    const gap = vec(Math.max(-x, 0, x - size.x), Math.max(-y, 0, y - size.y), Math.max(-z, 0, z - size.z));
    if (length(gap) <= radius) chunk.stale = true;
  });
};
