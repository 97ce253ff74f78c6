// An orthographic lens keeps every block the same size. A click becomes a ray with an origin of its own, and stacks a block.

import {
  add,
  addCollider,
  bake,
  createRenderer,
  createWorld,
  cube,
  lenses,
  moveCollider,
  noise2,
  orthographic,
  raycast,
  render,
  rotateY,
  type SceneNode,
  screenOrigin,
  screenRay,
  setScene,
  shadows,
  startLoop,
  times,
  type Vec,
  vec,
} from 'pinch3d';

const canvas = document.querySelector('canvas')!;
const renderer = createRenderer(canvas, [lenses(), shadows(10)]);
renderer.light.sunDirection = vec(-3, 4, 2);
// The camera stands 30 m from the island, at the angle that makes a cube's three faces equal.
const camera = { position: vec(0, 0, 0), yaw: Math.PI / 4, pitch: -0.615, lens: orthographic(13, 30) };

const block = (red: number, green: number, blue: number) => bake(cube(0.95, 0.95, 0.95).tint(red, green, blue));
const strata = [block(0.3, 0.6, 0.85), block(0.9, 0.8, 0.55), block(0.45, 0.7, 0.35), block(0.6, 0.6, 0.65)];
const brick = block(0.95, 0.4, 0.3);

const world = createWorld();
const blocks: SceneNode[] = [];
const place = (position: Vec, geometry = brick): void => {
  moveCollider(addCollider(world, geometry, { surface: blocks.length }), { position });
  blocks.push({ position, geometry });
};

times(81, cell => {
  const [x, z] = [(cell % 9) - 4, Math.floor(cell / 9) - 4];
  const height = 4.2 - Math.hypot(x + 1, z + 1) * 0.8 + noise2(x / 2, z / 2) * 1.5;
  strata.forEach((geometry, y) => (!y || y < height) && place(vec(x, y, z), geometry));
});
times(3, y => place(vec(3, y + 1, 3)));

canvas.addEventListener('click', ({ clientX, clientY }) => {
  const origin = screenOrigin(camera, canvas, clientX, clientY);
  const hit = raycast(world, origin, screenRay(camera, canvas, clientX, clientY), 100);
  if (hit) place(add(blocks[Number(hit.surface)].position, hit.normal));
});
document.querySelector('p')!.textContent = 'Click to stack a block';

startLoop(
  () => {
    camera.yaw += 0.001;
    camera.position = rotateY(vec(0, 18.3, 24.5), camera.yaw);
    setScene(renderer, camera, blocks);
  },
  blend => render(renderer, blend),
);
