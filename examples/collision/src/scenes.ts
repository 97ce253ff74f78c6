// The cases that collision most often gets wrong. Each is built around the origin, and is entered from +Z.

import { cube, type Shape, times } from 'pinch3d';

const standing = (width: number, height: number, depth: number): Shape =>
  cube(width, height, depth).move(0, height / 2, 0);

const ramp = (degrees: number): Shape =>
  standing(3, 3, 3)
    .select(vertex => vertex.y < 1 && vertex.z > 0)
    .move(0, 0, 3 / Math.tan((degrees * Math.PI) / 180))
    .all();

export const scenes = [
  { name: 'Paper wall: hold Shift to hit it at 100 m/s', shape: standing(8, 3, 0) },
  {
    name: 'Seams: slide along the wall, then push straight at a joint',
    shape: standing(1, 3, 1).merge(
      ...times(8, part =>
        standing(1, 3, 1)
          .tint(0.7 + (part % 2) / 5)
          .move(part - 4, 0, 0),
      ),
    ),
  },
  {
    name: 'Corner: push in, and orbit the camera',
    shape: standing(0.3, 4, 7)
      .move(0, 0, 3.5)
      .rotate(0, 0.5, 0)
      .merge(standing(0.3, 4, 7).move(0, 0, 3.5).rotate(0, -0.5, 0))
      .move(0, 0, -3),
  },
  {
    name: 'V: rest in it, walk along it, jump out',
    shape: ramp(60)
      .move(0, 0, -3)
      .rotate(0, Math.PI / 2, 0)
      .merge(
        ramp(60)
          .move(0, 0, -3)
          .rotate(0, -Math.PI / 2, 0),
      ),
  },
  {
    name: 'Slopes: stand still on 30 degrees, and fail to climb 60',
    shape: ramp(30)
      .move(-2, 0, -3)
      .merge(ramp(60).move(2, 0, -3)),
  },
  {
    name: 'Stacked floors: take the stairs, or jump under a ceiling',
    shape: cube(5, 0.2, 5)
      .move(-1.5, 2.3, -2)
      .merge(
        cube(5, 0.2, 5).move(-1.5, 4.7, -2),
        ...times(8, step => standing(2, 0.3 + step * 0.3, 0.6).move(2, 0, 3 - step * 0.6)),
      ),
  },
  { name: 'Lift and turntable: step on, and let go', shape: standing(0.3, 5, 0.3).move(-2.5, 0, -1.8) },
];
