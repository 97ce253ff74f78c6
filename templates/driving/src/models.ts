import { ball, cube, glsl, lathe, type Shape, TAU } from 'pinch3d';

export const meadow = glsl`color = vec3(0.45, 0.65, 0.25) + noise(vec3(uv * 8.0, 0.5), 4, 1, 8.0) * 0.15;`;
export const track = glsl`color = vec3(0.85, 0.7, 0.5) + noise(vec3(uv * 32.0, 0.5), 2, 2, 32.0) * 0.2;`;
export const clouds = glsl`
  color = mix(vec3(0.7, 0.85, 1), vec3(0.2, 0.5, 0.9), sqrt(abs(direction.y)));
  color += smoothstep(0.0, 0.4, noise(direction * vec3(3, 9, 3), 4, 3, 256.0)) * min(abs(direction.y) * 4.0, 0.7);`;

export const bush = (): Shape => ball(0.8, 0.8, 0.8, 2).tint(0.4, 0.6, 0.2);

export const tree = (): Shape =>
  lathe([0, 2, 2.4, 1.6, 1, 4.2, 1.8, 4, 0, 8], 7)
    .tint(0.2, 0.5, 0.3)
    .merge(lathe([0.4, -1, 0.3, 2], 5).tint(0.5, 0.3, 0.2));

export const balloon = (): Shape =>
  lathe([0.03, 0, 0.03, 2, 0.8, 2.8, 1, 3.5, 0.7, 4.2, 0, 4.5], 10).smooth().tint(1, 0.2, 0.4);

/** A car faces -Z. */
export const buggy = (): Shape =>
  cube(1.7, 0.6, 3.6)
    .select(vertex => vertex.y > 0 && vertex.z < 0)
    .move(0, -0.3, 0)
    .all()
    .move(0, 0.8, 0)
    .tint(1, 0.75, 0.1)
    .merge(
      ball(0.7, 0.56, 0.98).move(0, 1.1, 0.2).tint(0.1, 0.3, 0.5),
      cube(2, 0.1, 0.5).move(0, 1.4, 1.7).tint(1, 0.3, 0.1),
    );

export const wheel = (): Shape =>
  lathe([0, -0.2, 0.5, -0.2, 0.5, 0.2, 0, 0.2], 10)
    .tint(0.15)
    .merge(cube(0.6, 0.45, 0.15))
    .rotate(0, 0, TAU / 4);
