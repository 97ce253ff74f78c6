// A grid as one geometry: a square of floor under each cell, and a profile swept round each wall. A wall ends in half an
// octagon, so walls meet flush at any of their angles, and a pillar is a whole one. Texture is laid by position, so
// where the faces of two walls overlap they show the same picture.

import { check, DEV } from '../dev.ts';
import type { Geometry } from '../math/geometry.ts';
import { TAU, times } from '../math/scalar.ts';
import { add, cross, dot, normalize, rotateY, subtract, toArray, UP, type Vec, vec } from '../math/vec.ts';
import type { Grid } from './grid.ts';
import { eachCell } from './map.ts';

/** A wall's outline from the floor up: how far out from its middle, how high, and the layer of the face below. */
export type WallProfile = [radius: number, height: number, layer: number][];

const MOST_FACES = 6e6;
/** How much further an octagon's corners reach than its sides. */
const TO_CORNER = 1.0823922;

/**
 * Floor and walls, to draw in one call. A texture repeats every `tile` metres, along diagonals too.
 * Without a `profile`, walls are plain, 3 metres high and painted with layer 0.
 */
export const gridGeometry = (
  grid: Grid,
  floorLayer = 1,
  tile = grid.cellSize,
  profile: WallProfile = [
    [grid.wallRadius, 0, 0],
    [grid.wallRadius, 3, 0],
    [0, 3, 0],
  ],
): Geometry => {
  const { map, cellSize, walls } = grid;
  let faces = walls.length * (profile.length - 1) * 8;
  eachCell(map, (_column, _row, cell) => cell !== ' ' && faces++);
  if (DEV) {
    check(tile > 0, `gridGeometry got a tile of ${tile} metres. Give a size above zero.`);
    check(
      profile.length > 1 && profile.every(point => point.length === 3 && point.every(Number.isFinite) && point[0] >= 0),
      'A wall profile needs two or more points, each [radius, height, layer], with no radius below 0.',
    );
    check(faces <= MOST_FACES, `This grid has ${faces} faces, and the limit is ${MOST_FACES}. Split the map.`);
  }
  const [positions, normals, uvs, colors] = times(4, () => new Float32Array(faces * 12).fill(1));
  let written = 0;
  /** Corners 0 and 1 are the lower edge, from left to right, and 2 and 3 the upper. `low` and `high` are metres up the profile. */
  const addFace = (corners: Vec[], layer: number, low = 0, high = 0): void => {
    // Either edge may have no length, but the diagonals always have some.
    const normal = normalize(cross(subtract(corners[3], corners[0]), subtract(corners[2], corners[1])));
    const isLevel = corners[0].y === corners[2].y;
    const across = isLevel ? vec(1, 0, 0) : normalize(cross(UP, normal));
    corners.forEach((position, corner) => {
      positions.set(toArray(position), written);
      normals.set(toArray(normal), written);
      uvs.set(
        [dot(position, across) / tile, (isLevel ? position.z : corner < 2 ? -low : -high) / tile, layer],
        written,
      );
      written += 3;
    });
  };

  eachCell(map, (x, z, cell) => {
    if (cell === ' ') return;
    const corners = times(4, corner =>
      vec((x + (corner % 2) - 0.5) * cellSize, 0, (z - (corner >> 1) + 0.5) * cellSize),
    );
    addFace(corners, floorLayer);
  });
  for (const wall of walls) {
    const { from, to } = wall;
    const heading = Math.atan2(to.x - from.x, to.z - from.z);
    let climbed = 0;
    for (let band = 0; band < profile.length - 1; band++) {
      const rise = Math.hypot(profile[band + 1][0] - profile[band][0], profile[band + 1][1] - profile[band][1]);
      for (let side = 0; side < 8; side++) {
        const yaw = heading + ((side - 2) * TAU) / 8;
        const corners = times(4, corner => {
          const point = profile[band + (corner >> 1)];
          // Sides 0 and 4 are the long ones, with a corner at each end of the wall.
          const end = (side + (corner % 2) + 7) % 8 < 4 ? to : from;
          return add(end, rotateY(vec(0, point[1], point[0] * TO_CORNER), yaw + (((corner % 2) - 0.5) * TAU) / 8));
        });
        addFace(corners, profile[band + 1][2], climbed, climbed + rise);
      }
      climbed += rise;
    }
  }
  const indices = new Uint32Array(faces * 6).map((_, at) => ((at / 6) | 0) * 4 + [0, 1, 2, 2, 1, 3][at % 6]);
  return { positions, normals, uvs, colors, indices };
};
