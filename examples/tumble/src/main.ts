// A tower of rigid boxes. A click throws a heavy ball at it, or sets off a blast if it is on the ground.

import {
  add,
  addCollider,
  bake,
  ball,
  blast,
  createRenderer,
  createWorld,
  cube,
  type Geometry,
  lathe,
  type Rigid,
  raycast,
  render,
  rigidBall,
  rigidBox,
  rotateY,
  scale,
  screenRay,
  setScene,
  shadows,
  startLoop,
  stepRigids,
  TAU,
  times,
  UP,
  vec,
  withBodies,
  ZERO,
} from 'pinch3d';

const canvas = document.querySelector('canvas')!;
const renderer = createRenderer(canvas, [shadows(20)]);
renderer.light.sunDirection = vec(-3, 4, 2);
const camera = { position: vec(0, 6, 13), pitch: -0.33 };

const ground = bake(
  lathe([6.5, -0.4, 6.5, 0, 0, 0], 24)
    .tint(0.55, 0.75, 0.4)
    .merge(lathe([0, -6, 6.3, -0.4], 12).tint(0.7, 0.55, 0.45)),
);
const world = createWorld();
addCollider(world, ground);

const cannonball = bake(ball(0.5).tint(0.2, 0.2, 0.3));
const crates = times(7, row => bake(cube(1.3, 0.8, 0.8).tint(0.95, 0.3 + row * 0.09, 0.25)));
/** A body is a pose, so with a geometry it is a node. */
const drawnAs = (geometry: Geometry, rigid: Rigid) => Object.assign(rigid, { geometry });

const buildTower = () =>
  times(crates.length * 8, index => {
    const row = Math.floor(index / 8);
    const yaw = (((index % 8) + row / 2) / 8) * TAU;
    return drawnAs(crates[row], rigidBox(rotateY(vec(0, 0.4 + row * 0.8, 2.1), yaw), vec(1.3, 0.8, 0.8), { yaw }));
  });
let rigids = buildTower();

canvas.addEventListener('click', ({ clientX, clientY }) => {
  const aim = screenRay(camera, canvas, clientX, clientY);
  const hit = raycast(withBodies(world, rigids), camera.position, aim, 100);
  if (!hit) rigids = buildTower();
  else if (!hit.collider.body) blast(rigids, hit.point, 5, 12);
  else {
    const thrown = rigidBall(add(camera.position, aim, 2), 0.5, { mass: 8, bounce: 0.2 });
    // A little upward, to make up for its fall on the way.
    thrown.velocity = add(scale(aim, 24), UP, hit.distance / 6);
    rigids.push(drawnAs(cannonball, thrown));
  }
});
document.querySelector('p')!.textContent =
  'Click a crate to throw a ball,\nthe ground for a blast, or the sky to rebuild';

startLoop(
  () => {
    rigids = rigids.filter(({ position }) => position.y > -30);
    stepRigids(rigids, world);
    setScene(renderer, camera, [{ geometry: ground, position: ZERO }, ...rigids]);
  },
  blend => render(renderer, blend),
);
