// A click becomes a ray that picks a crate, and the crate's place becomes a pixel for its label.

import {
  add,
  addCollider,
  bake,
  createRenderer,
  createWorld,
  cube,
  moveCollider,
  raycast,
  render,
  rotateY,
  screenPoint,
  screenRay,
  setScene,
  shadows,
  startLoop,
  times,
  UP,
  vec,
  ZERO,
} from 'pinch3d';

const canvas = document.querySelector('canvas')!;
const label = document.querySelector('p')!;
const renderer = createRenderer(canvas, [shadows()]);
const camera = { position: ZERO, yaw: 0, pitch: -0.5 };
const ground = { geometry: bake(cube(16, 1, 16).tint(0.4, 0.6, 0.35)), position: vec(0, -1.25, 0) };
const [plain, gold] = [bake(cube(1.5, 1.5, 1.5).tint(0.6, 0.45, 0.3)), bake(cube(1.5, 1.5, 1.5).tint(1, 0.85, 0.2))];

const world = createWorld();
const crates = times(9, index => {
  const crate = {
    geometry: plain,
    position: vec(((index % 3) - 1) * 4, 0, (Math.floor(index / 3) - 1) * 4),
    yaw: index,
  };
  // The surface tag leads from a hit back to its crate.
  moveCollider(addCollider(world, plain, { surface: index }), crate);
  return crate;
});
let picked = -1;

canvas.addEventListener('click', event => {
  const hit = raycast(world, camera.position, screenRay(camera, canvas, event.clientX, event.clientY), 100);
  picked = Number(hit?.surface ?? -1);
  crates.forEach((crate, index) => (crate.geometry = index === picked ? gold : plain));
});

startLoop(
  () => {
    camera.yaw += 0.002;
    camera.position = rotateY(vec(0, 6.5, 12), camera.yaw);
    setScene(renderer, camera, [ground, ...crates]);
  },
  blend => {
    render(renderer, blend);
    const pixel = crates[picked] && screenPoint(camera, canvas, add(crates[picked].position, UP));
    label.textContent = pixel ? `Crate ${picked + 1}` : 'Click a crate';
    label.style.translate = pixel ? `calc(${pixel.x}px - 50% - 1em) calc(${pixel.y}px - 100% - 1em)` : '';
  },
);
