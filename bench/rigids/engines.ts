// The scene in pinch3d, cannon-es and Rapier. All three may sleep, and each has its own default solver settings.

import RAPIER from '@dimforge/rapier3d-compat';
import { Body, Box, Plane, Quaternion, SAPBroadphase, Vec3, World } from 'cannon-es';
import { rotateY, scale, TAU, TICK, times, vec } from '../../engine/index.ts';
import { engine } from '../physics/engine.ts';
import { FRICTION, GRAVITY, type Scene, type Simulation } from './scene.ts';

const WALL_HEIGHT = 20;
const WALL_YAWS = times(4, index => (index * TAU) / 4);

const ours = ({ halfWidth, boxes }: Scene): Simulation => {
  const { addCollider, bake, cube, rigidBox, stepRigids } = engine;
  const world = engine.createWorld();
  const pit = cube(-halfWidth * 2, -WALL_HEIGHT, -halfWidth * 2);
  addCollider(world, bake(pit.move(0, WALL_HEIGHT / 2, 0)));
  const rigids = boxes.map(({ position, orientation }) =>
    Object.assign(rigidBox(position, vec(1, 1, 1), { friction: FRICTION, gravity: GRAVITY }), { orientation }),
  );
  return { step: () => stepRigids(rigids, world), positions: () => rigids.map(({ position }) => position) };
};

const cannon = ({ halfWidth, boxes }: Scene): Simulation => {
  const world = new World({ gravity: new Vec3(0, -GRAVITY, 0), allowSleep: true });
  // Its default tests every pair, and is slower.
  world.broadphase = new SAPBroadphase(world);
  world.defaultContactMaterial.friction = FRICTION;
  world.addBody(new Body({ shape: new Plane(), quaternion: new Quaternion().setFromEuler(-TAU / 4, 0, 0) }));
  for (const yaw of WALL_YAWS) {
    const { x, z } = rotateY(vec(0, 0, -halfWidth), yaw);
    const quaternion = new Quaternion().setFromEuler(0, yaw, 0);
    world.addBody(new Body({ shape: new Plane(), position: new Vec3(x, 0, z), quaternion }));
  }
  const bodies = boxes.map(
    ({ position, orientation: { x, y, z, w } }) =>
      new Body({
        mass: 1,
        shape: new Box(new Vec3(0.5, 0.5, 0.5)),
        position: new Vec3(position.x, position.y, position.z),
        quaternion: new Quaternion(x, y, z, w),
      }),
  );
  for (const body of bodies) world.addBody(body);
  return { step: () => world.step(TICK), positions: () => bodies.map(({ position }) => position) };
};

const rapier = ({ halfWidth, boxes }: Scene): Simulation => {
  const { ColliderDesc, RigidBodyDesc } = RAPIER;
  const world = new RAPIER.World(vec(0, -GRAVITY, 0));
  // Five cubes as large as the pit stand for its floor and walls.
  for (const direction of [vec(0, -1, 0), ...WALL_YAWS.map(yaw => rotateY(vec(0, 0, -1), yaw))]) {
    const half = Math.max(halfWidth, WALL_HEIGHT);
    const { x, y, z } = scale(direction, direction.y ? half : half + halfWidth);
    world.createCollider(ColliderDesc.cuboid(half, half, half).setTranslation(x, y, z).setFriction(FRICTION));
  }
  const bodies = boxes.map(({ position: { x, y, z }, orientation }) => {
    const body = world.createRigidBody(RigidBodyDesc.dynamic().setTranslation(x, y, z).setRotation(orientation));
    world.createCollider(ColliderDesc.cuboid(0.5, 0.5, 0.5).setFriction(FRICTION), body);
    return body;
  });
  return { step: () => world.step(), positions: () => bodies.map(body => body.translation()) };
};

await RAPIER.init();

export const ENGINES = { pinch3d: ours, 'cannon-es': cannon, Rapier: rapier };
