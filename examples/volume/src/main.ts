// One function gives a mesh to draw, and a distance field that marbles bounce on.

import {
  add,
  bake,
  ball,
  createRandom,
  createRenderer,
  type Density,
  DOWN,
  densityProbe,
  distanceField,
  METAL,
  marchingCubes,
  metallic,
  noise3,
  rasterize,
  render,
  respond,
  rock,
  rotateY,
  setScene,
  shadows,
  startLoop,
  TICK,
  textures,
  times,
  triplanar,
  vec,
  ZERO,
} from 'pinch3d';

/** A weathered arch on a round island. */
const density: Density = (x, y, z) =>
  Math.max(1.3 - Math.hypot(Math.hypot(x, y) - 4.5, z), Math.min(-y, 8 - Math.hypot(x, y * 1.5, z))) +
  noise3(x / 3, y / 2, z / 3, 3) * 1.6;

const origin = vec(-10, -8, -10);
const cells = vec(50, 40, 50);
const island = { geometry: marchingCubes(density, origin, cells, 0.4), position: ZERO };
const probe = densityProbe(distanceField(density, origin, cells, 0.4));

const RADIUS = 0.4;
const random = createRandom(1);
const overhead = () => vec(random(-5, 5), random(7, 20), random(-2, 2));
const geometry = bake(ball(RADIUS).tint(1, 0.8, 0.4).paint(METAL));
const marbles = times(40, () => ({ geometry, position: overhead(), velocity: ZERO, bounce: 0.6 }));

const renderer = createRenderer(document.querySelector('canvas')!, [
  textures(await rasterize([rock('#c97')])),
  triplanar(5),
  shadows(20),
  metallic(),
]);
const camera = { position: ZERO, yaw: 0.4, pitch: -0.3 };

startLoop(
  () => {
    marbles.forEach((marble, index) => {
      marble.velocity = add(marble.velocity, DOWN, 9 * TICK);
      marble.position = add(marble.position, marble.velocity, TICK);
      const overlap = probe(marble.position, marble.position, RADIUS);
      if (overlap) respond(marble, overlap);
      // A new node, so that it is not seen to fly back up.
      if (marble.position.y < -15) marbles[index] = { ...marble, position: overhead(), velocity: ZERO };
    });
    camera.yaw += 0.2 * TICK;
    camera.position = rotateY(vec(0, 7, 19), camera.yaw);
    setScene(renderer, camera, [island, ...marbles]);
  },
  blend => render(renderer, blend),
);
