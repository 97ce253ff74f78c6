import { bake, ball, cube, type Geometry, METAL, mixVec, TAU, toArray, vec } from 'pinch3d';

const cross = (span: number, length: number) => cube(span, 0.08, length).merge(cube(0.08, span, length));

export const hull = bake(
  ball(1, 1, 2.3)
    .merge(ball(0.45, 0.8, 0.75).move(0, 0.9, -0.2))
    .tint(1, 0.5, 0.15)
    .paint(METAL)
    .merge(cross(2.6, 0.6).move(0, 0, 1.7), ball(1.1, 0.25, 0.25).move(0, 0.2, -0.7).tint(0.5, 1.5, 2)),
);

export const screw = bake(
  cross(1.2, 0.25)
    .rotate(0, 0, TAU / 8)
    .tint(1, 0.8, 0.4)
    .paint(METAL),
);

export const pearl = bake(ball(0.7).tint(2, 0.9, 1.5));

/** Weed on the floors, and bare stone on the walls. */
export const paintRock = (geometry: Geometry): Geometry => {
  for (let at = 0; at < geometry.normals.length; at += 3) {
    const upward = Math.max(geometry.normals[at + 1], 0);
    geometry.colors.set(toArray(mixVec(vec(0.8, 0.6, 0.7), vec(0.4, 1, 0.7), upward ** 2)), at);
  }
  return geometry;
};
