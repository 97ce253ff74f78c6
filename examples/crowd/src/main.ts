// A horde finds its way to you round pillars and walls, keeps apart, and can be shot.

import {
  add,
  addCollider,
  ahead,
  bake,
  ball,
  createFlow,
  createRandom,
  createRenderer,
  createWalker,
  createWorld,
  cube,
  faceAlong,
  flowAt,
  isTouchScreen,
  keepApart,
  keyboard,
  mixVec,
  raycast,
  readInput,
  render,
  scale,
  setScene,
  shadows,
  startLoop,
  stepFlow,
  stepWalker,
  times,
  touch,
  UP,
  type Vec,
  vec,
  withBodies,
  ZERO,
} from 'pinch3d';

const canvas = document.querySelector('canvas')!;
const caption = document.querySelector('p')!;
const renderer = createRenderer(canvas, [shadows()]);
const devices = [keyboard(), touch([['Space', 'Fire']])];
const help = isTouchScreen() ? 'Left thumb walks' : 'WASD to walk, Space to fire';

const stone = (x: number, z: number, width: number, depth: number) =>
  cube(width, 1.6, depth).move(x, 0.8, z).tint(0.9, 0.8, 0.65);
const yard = {
  geometry: bake(
    cube(90, 1, 90)
      .move(0, -0.5, 0)
      .tint(0.35, 0.5, 0.4)
      .merge(
        ...[-1, 1].flatMap(side => [
          stone(side * 13, 0, 1, 27),
          stone(0, side * 13, 25, 1),
          stone(side * 8.5, -4, 8, 0.6),
          stone(side * 2.5, -5.2, 0.6, 3),
          stone(side * 4, 2, 1.6, 1.6),
          stone(side * 8, 7, 1.6, 1.6),
        ]),
        stone(0, -4, 4.4, 0.6),
      ),
  ),
  position: ZERO,
};
const world = createWorld();
addCollider(world, yard.geometry);

const figure = (red: number, green: number, blue: number) =>
  bake(
    ball(0.4, 0.7, 0.4)
      .move(0, 0.7, 0)
      .tint(red, green, blue)
      .merge(cube(0.5, 0.15, 0.3).move(0, 1, -0.25)),
  );
const monster = figure(0.9, 0.25, 0.2);
const beam = bake(cube(0.012, 0.012, 1).move(0, 0, -0.5).tint(4, 3, 1));

const random = createRandom(1);
const lair = (): Vec => vec(random(-12, 12), 0, random(-12, -7.5));
const hero = { ...createWalker(vec(0, 0, 6), { height: 1.4 }), geometry: figure(0.2, 0.5, 1), yaw: 0 };
const horde = times(60, () => ({ ...createWalker(lair(), hero), geometry: monster }));
// The first has the right of way, so the hero can push through.
const crowd = [hero, ...horde];
const flow = createFlow(horde[0]);
const camera = { position: vec(0, 18, 17), pitch: -1 };
let reload = 0;
let score = 0;

startLoop(
  () => {
    const input = readInput(devices);
    stepFlow(flow, world, hero.position);
    for (const walker of crowd) {
      const wish = walker === hero ? scale(input.move, 6) : scale(flowAt(flow, walker.position), 3);
      stepWalker(walker, world, keepApart(walker, crowd, wish));
      faceAlong(walker, wish);
    }

    const shots = [];
    if (--reload < 0 && input.held.Space) {
      reload = 5;
      const muzzle = add(hero.position, UP, 0.8);
      const hit = raycast(withBodies(world, horde), muzzle, ahead(ZERO, hero.yaw, 1), 40);
      if (hit) shots.push({ geometry: beam, position: muzzle, yaw: hero.yaw, scale: hit.distance });
      if (hit?.collider.body) {
        hit.collider.body.position = lair();
        score++;
      }
    }
    caption.textContent = `${help}\nShot: ${score}`;
    camera.position = mixVec(camera.position, add(hero.position, vec(0, 18, 9)), 0.1);
    setScene(renderer, camera, [yard, ...crowd, ...shots]);
  },
  blend => render(renderer, blend),
);
