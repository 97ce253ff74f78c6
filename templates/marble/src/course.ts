// The course, as numbers. It runs downhill toward the camera: +X is down and right on the screen, and +Z is down and left.
// The sea is at a height of 0.

import { hingeJoint, type Rigid, rigidBox, times, type Vec, vec } from 'pinch3d';

/** Twice the real thing, or toys this large would seem to fall slowly. */
export const GRAVITY = 20;

/** The x, height and z of each island's middle, then its width and depth. */
export const ISLANDS = [
  [0, 6, 0, 6, 6],
  [0, 5, 12, 8, 10],
  [15, 5, 14, 12, 10],
  [18, 4, 29, 10, 10],
  [31, 4, 31, 6, 6],
  [47, 3, 31, 12, 10],
  [50, 2, 47, 6, 6],
  [68, 1, 47, 16, 12],
];

/** The same for each bridge, and then how far it falls for each metre of +Z. */
export const BRIDGES = [
  [0, 5.5, 5, 3, 4, 1 / 4],
  [6.5, 5, 15, 5, 3, 0],
  [18, 4.5, 21.5, 3, 5, 1 / 5],
  [25.5, 4, 31, 5, 2, 0],
  [50, 2.5, 40, 2, 8, 1 / 8],
];

/** A marble that falls comes back at the last of these that it passed. The final one is the goal. */
export const CHECKPOINTS = [
  vec(0, 6, 0),
  vec(10.5, 5, 15),
  vec(30, 4, 31),
  vec(50, 3, 34),
  vec(49, 2, 47),
  vec(73, 1, 47),
];

/** Something to knock over. `hue` is an angle round the colour wheel. */
const piece = (x: number, floor: number, z: number, size: Vec, hue: number, yaw = 0) => ({
  rigid: rigidBox(vec(x, floor + size.y / 2, z), size, { mass: 0.3, friction: 0.4, gravity: GRAVITY, yaw }),
  hue,
});

/** Rows of one thing, then two, and so on. */
const triangle = <Thing>(rows: number, make: (row: number, across: number) => Thing): Thing[] =>
  times(rows, row => times(row + 1, place => make(row, place - row / 2))).flat();

const SKITTLE = vec(0.4, 1.4, 0.4);
const DOMINO = vec(0.9, 1.8, 0.25);
const BLOCK = vec(0.9, 0.9, 0.9);

export const createPieces = () => [
  ...triangle(4, (row, across) => piece(across * 0.9, 5, 10 + row * 0.9, SKITTLE, row)),
  ...times(14, index => {
    const angle = index * 0.32 - 2.2;
    return piece(16 + Math.cos(angle) * 3.3, 5, 14 + Math.sin(angle) * 3.3, DOMINO, index / 2, -angle);
  }),
  ...triangle(3, (row, across) => piece(48, 3 + (2 - row) * BLOCK.y, 31 + across, BLOCK, row + 3)),
  ...triangle(5, (row, across) => piece(67, 1 + (4 - row) * BLOCK.y, 47 + across, BLOCK, row)),
];

const paddle = (position: Vec, size: Vec): Rigid => rigidBox(position, size, { mass: 20 });

/** Each is a trapdoor in reverse: it is hinged at its far edge, and throws what is on it over the gap beyond. */
export const createFlippers = () =>
  [vec(37.6, 3.85, 31), vec(56.6, 1.85, 47)].map(hinge =>
    hingeJoint(paddle({ ...hinge, x: hinge.x - 1.8 }, vec(3.5, 0.3, 3)), undefined, hinge, vec(0, 0, -1), {
      min: 0,
      max: 0.6,
      speed: -3,
      torque: 6000,
    }),
  );

/** A bar that turns for ever, and sweeps an island. */
export const createSweeper = () => {
  const middle = vec(18, 4.5, 29);
  return hingeJoint(paddle(middle, vec(8, 0.7, 0.5)), undefined, middle, vec(0, 1, 0), { speed: 1.3, torque: 2000 });
};
