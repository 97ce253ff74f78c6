// Levels, collision, and the things that move in them.

import type { Priced } from './priced.ts';

export const WORLDS: Record<string, Priced> = {
  terrain: {
    on: 'noise',
    once: `const terrain = createTerrain(64, 3, (x, z) => noise2(x / 90, z / 90, 4, 2) * 9);
      const ground = { geometry: bake(terrainShape(terrain)), position: vec(0, 0, 0) };`,
    tick: 'hero.position.y = terrainHeight(terrain, hero.position.x, hero.position.z);',
    nodes: 'ground',
  },
  'trails and scatter': {
    on: 'terrain',
    once: `layTrails(terrain, winding(80, 7));
      ground.geometry = bake(terrainShape(terrain).apply(paintTrails, terrain, 0, 1));
      const wild = scatter(terrain, (x, z) => noise2(x / 40, z / 40, 2, 20), [[0.1, 1]], 9);`,
    nodes: '...wild.map(pose => ({ ...pose, geometry: pumpkinGeometry }))',
  },
  'marching cubes': {
    once: `const cave = (x: number, y: number, z: number) => Math.sin(x / 3) + Math.cos(z / 4) - y - 4;
      const mesh = (origin: typeof ZERO) => ({ geometry: marchingCubes(cave, origin, vec(16, 16, 16), 1), position: ZERO });
      const rocks = mesh(vec(-8, -8, -8));`,
    nodes: 'rocks',
  },
  chunks: {
    on: 'marching cubes',
    once: 'const chunks = createChunks(vec(16, 16, 16), 40, mesh);',
    features: 'recycling()',
    tick: 'streamChunks(chunks, hero.position);',
    nodes: '...[...chunks.loaded.values()].map(chunk => chunk.content)',
  },
  'distance field': {
    on: 'marching cubes',
    once: 'const depthAt = distanceField(cave, vec(-8, -8, -8), vec(16, 16, 16), 1);',
    tick: 'if (depthAt(hero.position.x, hero.position.y, hero.position.z) > 0) field.lost++;',
  },
  'grid map': {
    once: `const grid = createGrid(parseMap('#####\\n#.@.#\\n#...#\\n#####'));
      const maze = { geometry: gridGeometry(grid), position: vec(0, 0, 0) };
      hero.position = findMarkers(grid, '@')[0];`,
    tick: 'hero.position = slideOnGrid(grid, hero.position, scale(wish, TICK));',
    nodes: 'maze',
  },
  paths: {
    on: 'grid map',
    tick: `const goal = inSight(grid, cart.position, hero.position) ? hero.position : findPath(grid, cart.position, hero.position)?.[0];
      if (goal) cart.position = add(cart.position, subtract(goal, cart.position), TICK);`,
  },
  splines: {
    once: 'const spline = createSpline([ZERO, vec(9, 2, -9), vec(20, 0, 0), vec(9, 0, 9)], 5); let progress = 0;',
    tick: `progress = nearestAlong(spline, hero.position, progress);
      cart.position = poseAlong(spline, progress + 3, 1).position;`,
  },
  sweep: {
    on: 'splines',
    once: 'const road = { geometry: bake(sweep(spline, [-2, 0, 2, 0])), position: ZERO };',
    nodes: 'road',
  },

  rays: {
    once: 'const world = createWorld(); addCollider(world, land.geometry);',
    tick: 'cart.position = raycast(world, add(hero.position, UP), normalize(vec(1, -1, 0)), 9)?.point ?? cart.position;',
  },
  'rigid bodies': {
    on: 'rays',
    once: `const crate = { ...rigidBox(vec(0, 4, 0), vec(2, 1, 3), { mass: 9, yaw: 1 }), geometry: cart.geometry };
      const marble = { ...rigidBall(vec(0, 9, 0), 0.5, { bounce: 0.5 }), geometry: pumpkinGeometry };`,
    tick: 'stepRigids([crate, marble], world);',
    nodes: 'crate, marble',
  },
  joints: {
    on: 'rigid bodies',
    once: `const joints = [
      hingeJoint(crate, undefined, vec(1, 4, 0), vec(0, 0, 1), { min: -1, max: 1, speed: 2, torque: 90 }),
      ballJoint(marble, crate, vec(0, 6, 0)),
      ropeJoint(marble, undefined, vec(0, 9, 0), vec(0, 12, 0)),
    ];`,
    tick: 'stepRigids([crate, marble], world, joints);',
  },
  'blasts and impacts': {
    on: 'rigid bodies',
    tick: `if (picked) blast([crate, marble], hero.position, 6, 20);
      stepRigids([crate, marble], world, undefined, ({ speed }) => (field.score += speed));`,
  },
  'driven bodies': {
    on: 'rigid bodies',
    tick: 'driveRigid(crate, wish, hero.position.x);',
  },
  shoving: {
    on: 'rigid bodies',
    once: 'const walker = createWalker(hero.position);',
    tick: `shoveRigids(walker, [crate, marble], wish);
      stepWalker(walker, withBodies(world, [crate, marble]), wish);
      hero.position = walker.position;`,
  },
  walker: {
    once: 'const world = createWorld(); addCollider(world, land.geometry); const walker = createWalker(hero.position);',
    tick: 'stepWalker(walker, world, wish); hero.position = walker.position;',
  },
  jumping: { on: 'walker', tick: 'jumpWalker(walker, !!input.held.Space);' },
  platforms: {
    on: 'walker',
    once: 'const platform = addCollider(world, cart.geometry);',
    tick: 'movePlatform(platform, cart, walker);',
  },
  bodies: {
    on: 'walker',
    once: 'const marble = { position: vec(0, 5, 0), velocity: vec(3, 0, 0), radius: 0.3, bounce: 0.6, friction: 0.2 };',
    tick: 'marble.velocity.y -= 10 * TICK; stepBody(marble, world); cart.position = marble.position;',
  },
  'hitting things': {
    on: 'walker',
    tick: 'if (raycast(withBodies(world, [walker]), cart.position, vec(1, 0, 0), 9)?.collider.body) field.score++;',
  },
  'keeping apart': {
    on: 'walker',
    once: 'const rival = createWalker(cart.position);',
    tick: 'stepWalker(rival, world, keepApart(rival, [walker, rival], wish)); cart.position = rival.position;',
  },
  flow: {
    on: 'walker',
    once: 'const flow = createFlow(walker);',
    tick: 'stepFlow(flow, world, hero.position); cart.position = add(cart.position, flowAt(flow, cart.position), TICK);',
  },
  routes: {
    on: 'rays',
    once: 'const routes = createRoutes();',
    tick: 'stepRoutes(routes, world, hero.position); cart.position = add(cart.position, routeAt(routes, cart.position), TICK);',
  },
  'aim help': {
    tick: 'cart.position = add(cart.position, helpAim(cart.position, UP, [hero, land]), TICK);',
  },
  triggers: {
    once: 'const gate = { position: vec(0, 1, -10), size: vec(3, 3, 3) };',
    tick: 'if (stepTrigger(gate, hero.position)) field.score++;',
  },
  doors: {
    on: 'walker',
    once: `const door = createDoor(world, cart.geometry, { position: vec(0, 0, -5) }, { swing: 1.5 });
      const lever = { position: vec(1, 1.2, -5), prompt: 'Open', on: false };`,
    tick: `const focus = findUsable([lever], hero, world);
      if (focus && input.pressed.KeyE) use(focus);
      status.title = promptFor(focus);
      door.open = lever.on;
      stepDoor(door, world, walker);`,
    nodes: 'door',
  },
  'third person': {
    on: 'walker',
    once: 'const camera = createThirdPersonCamera(hero.position);',
    tick: `stepThirdPersonCamera(camera, hero.position, input.lookYaw, input.lookPitch);
      avoidWalls(camera, worldCast(world));`,
    camera: 'camera',
  },
  'first person': {
    on: 'mouse',
    once: 'const camera = createFirstPersonCamera(hero.position);',
    tick: 'stepFirstPersonCamera(camera, hero.position, input.lookYaw, input.lookPitch);',
    camera: 'camera',
  },
  orientation: {
    once: 'const kite = { geometry: crowGeometry, position: vec(0, 5, 0), orientation: rotationOf({}) };',
    tick: 'kite.orientation = turn(kite.orientation, rotate(input.move, kite.orientation), 0.05);',
    nodes: 'kite',
  },
  limbs: {
    on: 'orientation',
    once: 'const upper = { geometry: cart.geometry, position: vec(0, 5, 0) }, lower = { ...upper };',
    tick: 'poseLimb(upper, lower, hero.position, vec(0, 1, 0), 4);',
    nodes: 'upper, lower',
  },
  picking: {
    once: `const camera = { position: vec(0, 14, 20), pitch: -0.7 };
      canvas.onclick = event => (cart.position = add(camera.position, screenRay(camera, canvas, event.offsetX, event.offsetY), 20));`,
    tick: `status.style.left = (screenPoint(camera, canvas, hero.position)?.x ?? 0) + 'px';`,
    camera: 'camera',
  },
  car: {
    once: 'const car = createCar(hero.position), camera = createThirdPersonCamera(hero.position);',
    tick: `stepCar(car, (x, z) => Math.sin(x / 9) + Math.sin(z / 7), input.move.x, -input.move.z, input.move.z);
      bounceOffPost(car, cart.position, 2);
      stepChaseCamera(camera, car);`,
    nodes: '{ ...car, geometry: cart.geometry }',
    camera: 'camera',
  },
  'stunt car': {
    on: 'rays',
    once: 'const car = { ...createStuntCar(hero), geometry: cart.geometry };',
    tick: 'stepStuntCar(car, world, input.move.x, -input.move.z, input.move.z);',
    nodes: 'car',
  },
  submarine: {
    once: 'const sub = createSubmarine(vec(0, 9, 0)), probe = densityProbe((x, y, z) => Math.sin(x / 3) + Math.cos(z / 4) - y);',
    tick: 'if (stepSubmarine(sub, probe, input.held.Space ? 1 : 0, -input.move.x, input.move.z) > 5) field.lost++;',
    nodes: '{ ...sub, geometry: cart.geometry }',
  },
};
