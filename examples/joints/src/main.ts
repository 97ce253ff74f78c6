// Hinges make a swinging bridge, a rope holds a wrecking ball, and ball joints make a rag doll. A click drops the doll again.

import {
  add,
  addCollider,
  bake,
  ball,
  ballJoint,
  createRenderer,
  createWorld,
  cube,
  hingeJoint,
  lookAlong,
  mirror,
  type Rigid,
  render,
  rigidBall,
  rigidBox,
  ropeJoint,
  type Shape,
  setScene,
  shadows,
  startLoop,
  stepRigids,
  subtract,
  times,
  type Vec,
  vec,
  ZERO,
} from 'pinch3d';

const canvas = document.querySelector('canvas')!;
const renderer = createRenderer(canvas, [shadows(14)]);
renderer.light.sunDirection = vec(-2, 4, 3);
const camera = { position: vec(3, 5, 10), yaw: 0.29, pitch: -0.36 };

const HOOK = vec(0, 5, 0);
const ROPE_LENGTH = 4.75;
const bank = cube(4, 0.4, 6)
  .move(6, -0.1, 0)
  .tint(0.5, 0.75, 0.35)
  .merge(
    cube(3.6, 4, 5.6).move(6, -2.3, 0).tint(0.8, 0.6, 0.45),
    cube(0.3, 5, 0.3).move(5, 2.5, 0).tint(0.5, 0.3, 0.2),
  );
const land = bake(
  mirror(bank).merge(
    cube(11, 0.3, 0.4)
      .move(0, HOOK.y + 0.15, 0)
      .tint(0.5, 0.3, 0.2),
    cube(900, 1, 900).move(0, -4, 0).tint(0.2, 0.6, 0.8),
  ),
);
const world = createWorld();
addCollider(world, land);

/** A body is a pose, so with a geometry it is a node. */
const drawnAs = (shape: Shape, color: Vec, rigid: Rigid) =>
  Object.assign(rigid, { geometry: bake(shape.tint(color.x, color.y, color.z)) });
const box = (position: Vec, size: Vec, color: Vec, roll = 0) =>
  drawnAs(cube(size.x, size.y, size.z), color, rigidBox(position, size, { mass: 2, roll }));

// Joints hold bodies as they lie when they are made, so a bridge that should sag is built sagging.
const pins = times(11, index => vec(index * 0.8 - 4, ((index - 5) ** 2 - 25) / 30, 0));
const planks = times(10, index => {
  const span = subtract(pins[index + 1], pins[index]);
  const color = vec(0.9, 0.6 + (index % 2) * 0.1, 0.35);
  return box(add(pins[index], span, 0.5), vec(0.72, 0.15, 2.4), color, Math.atan2(span.y, span.x));
});
// The first and last pins have a plank on one side only, and are fixed in place.
const hinges = pins.map((pin, index) =>
  hingeJoint(planks[index] ?? planks[index - 1], planks[index] && planks[index - 1], pin, vec(0, 0, 1)),
);

const weight = drawnAs(ball(0.6), vec(0.25, 0.25, 0.35), rigidBall(add(HOOK, vec(-3.8, -2.85, 0)), 0.6, { mass: 10 }));
const rope = ropeJoint(weight, undefined, weight.position, HOOK, ROPE_LENGTH);
const cord = {
  geometry: bake(cube(0.06, 0.06, ROPE_LENGTH).move(0, 0, -ROPE_LENGTH / 2)),
  position: HOOK,
  orientation: lookAlong(subtract(weight.position, HOOK)),
};

const createDoll = () => {
  const [SKIN, SHIRT, JEANS] = [vec(1, 0.8, 0.6), vec(0.95, 0.25, 0.25), vec(0.2, 0.35, 0.8)];
  const at = (x: number, y: number): Vec => vec(x + 1.2, y + 3.2, 0);
  const chest = box(at(0, 0), vec(0.65, 0.9, 0.35), SHIRT);
  const head = drawnAs(ball(0.3), SKIN, rigidBall(at(0, 0.78), 0.3));
  const parts = [chest, head];
  const joints = [hingeJoint(head, chest, at(0, 0.48), vec(1, 0, 0), { min: -0.6, max: 0.6 })];
  for (const side of [-1, 1]) {
    const arm = box(at(side * 0.6, 0.3), vec(0.5, 0.22, 0.22), SHIRT);
    const forearm = box(at(side * 1.1, 0.3), vec(0.5, 0.2, 0.2), SKIN);
    const thigh = box(at(side * 0.18, -0.75), vec(0.26, 0.55, 0.26), JEANS);
    const shin = box(at(side * 0.18, -1.3), vec(0.24, 0.55, 0.24), JEANS);
    parts.push(arm, forearm, thigh, shin);
    joints.push(
      ballJoint(arm, chest, at(side * 0.35, 0.3)),
      hingeJoint(forearm, arm, at(side * 0.85, 0.3), vec(0, -side, 0), { min: 0, max: 2 }),
      ballJoint(thigh, chest, at(side * 0.18, -0.47)),
      hingeJoint(shin, thigh, at(side * 0.18, -1.02), vec(1, 0, 0), { min: 0, max: 2 }),
    );
  }
  return { parts, joints };
};
let doll = createDoll();

canvas.addEventListener('click', () => (doll = createDoll()));
document.querySelector('p')!.textContent = 'Click to drop the doll again';

startLoop(
  () => {
    const rigids = [...planks, weight, ...doll.parts];
    stepRigids(rigids, world, [...hinges, rope, ...doll.joints]);
    cord.orientation = lookAlong(subtract(weight.position, HOOK));
    setScene(renderer, camera, [{ geometry: land, position: ZERO }, cord, ...rigids]);
  },
  blend => render(renderer, blend),
);
