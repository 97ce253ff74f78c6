// What the game looks like on each tick. It only reads the game.

import {
  add,
  bake,
  clamp,
  clock,
  createInstances,
  createRandom,
  createRenderer,
  emissive,
  flood,
  fog,
  type Instance,
  instancing,
  mixAngle,
  mixVec,
  type Pose,
  paintTrails,
  particles,
  poseMatrix,
  poseWheels,
  rasterize,
  render,
  rotateY,
  type SceneNode,
  type Shape,
  type Spray,
  scale,
  setInstance,
  setScene,
  shadeImages,
  shadows,
  subtract,
  terrainShape,
  textures,
  times,
  transformPoint,
  UP,
  type Vec,
  vec,
  ZERO,
} from 'pinch3d';
import { animals } from './animals.ts';
import { BUMP, type Game, nextRider } from './game.ts';
import type { Land } from './land.ts';
import { countryside, heavens, weather } from './look.ts';
import {
  GRAVEL,
  gravel,
  numberDoor,
  rearWindow,
  roof,
  starDoor,
  TEXTURE_SIZE,
  TURF,
  turf,
  windscreen,
} from './materials.ts';
import { color, FARM_COLORS } from './parts.ts';
import { farm, rock, sails, star, tuft } from './scenery.ts';
import { pointer, truck, wheel } from './truck.ts';

/** The sky starts to darken this many seconds before the storm. */
const WARNING_SECONDS = 25;

const time = clock();
const sprays = particles(time);
const water = flood(0);
export const renderer = createRenderer(document.querySelector('canvas')!, [
  time,
  textures([
    ...(await shadeImages([turf, gravel], TEXTURE_SIZE)),
    ...(await rasterize([starDoor, numberDoor, roof, rearWindow, windscreen], TEXTURE_SIZE)),
  ]),
  instancing(),
  countryside,
  shadows(70),
  emissive(),
  heavens,
  water,
  fog(430),
  sprays,
]);

const random = createRandom(1);
const jitter = (reach: number): Vec => vec(random(-reach, reach), random(-reach, reach), random(-reach, reach));
const burst = (spray: Spray, position: Vec, count: number, speed: number): void =>
  void times(count, () => sprays.emit(spray, position, jitter(speed)));

const crowd = (shape: Shape, copies: Instance[]) => ({
  geometry: bake(shape),
  position: ZERO as Vec,
  instances: createInstances(copies),
});
type Crowd = ReturnType<typeof crowd>;

const show = ({ instances }: Crowd, copies: Instance[]): void => {
  instances.count = copies.length;
  copies.forEach((copy, index) => setInstance(instances, index, copy));
};

/** No two plants are quite the same colour. */
const varied = (poses: Pose[], tint = vec(0.85, 0.85, 0.85)): Instance[] =>
  poses.map(pose => ({ ...pose, tint: add(tint, vec(random(-0.15, 0.15), random(0, 0.15), 0)) }));

const wheelPoses = times(4, index => ({ position: vec(index % 2 ? 1.05 : -1.05, 0.6, index < 2 ? 1.4 : -1.4) }));
const wheels = crowd(wheel(), wheelPoses);
const body = { geometry: bake(truck()), position: ZERO as Vec, roll: 0 };
const arrow = { ...crowd(pointer(), [body]), yaw: 0, pitch: 0.4 };

let shown: Game;
let scenery: SceneNode[];
let grass: Crowd;
let stars: Crowd;
let mills: Crowd;
let herds: Crowd[];
/** Where each stray is drawn, and where it was a tick ago. */
let places: (Pose & { before: Vec })[];

const buildScenery = (land: Land): void => {
  const { terrain, region } = land;
  const ground = terrainShape(terrain)
    .apply(paintTrails, terrain, TURF, GRAVEL)
    // Woods darken the ground, beyond the reach of real shadows too.
    .each(vertex => (vertex.color = scale(vertex.color, clamp(1.1 - land.growth(vertex.x, vertex.z) * 1.5, 0.8, 1))))
    .merge(
      ...land.farms.map(({ x, y, z }, kind) => farm(kind).move(x, y, z)),
      ...land.landmarks.map(({ x, y, z }) => region.landmark().move(x, y, z)),
    );
  grass = crowd(tuft(), varied(land.grass));
  stars = crowd(star(), land.stars);
  mills = crowd(sails(), land.hideouts);
  herds = animals.map(animal => crowd(animal(), land.hideouts));
  scenery = [
    ...region.trees.map((tree, kind) => crowd(tree(), varied(land.trees.filter((_, index) => index % 2 === kind)))),
    crowd(rock(), varied(land.rocks, color(region.palette[2]))),
    { geometry: bake(ground), position: ZERO },
  ];
};

const showWeather = ({ land: { region }, seconds, camera }: Game): void => {
  const { light } = renderer;
  const storm = (weather.storm = clamp(1 - seconds / WARNING_SECONDS, 0, 1));
  weather.palette = region.palette.map((hex, index) => mixVec(color(hex), color(0x334), index > 2 ? storm * 0.8 : 0));
  const [ground, , , zenith, horizon, , sun, deep] = weather.palette;
  light.sunDirection = vec(-0.8, region.sunHeight, -0.2);
  light.sunColor = scale(sun, sun.x * 1.8);
  light.skyColor = add(scale(zenith, 0.3), horizon, 0.25);
  light.groundColor = scale(ground, 0.25);
  light.background = horizon;
  water.color = deep;
  water.waves = region.frozen ? 0 : 1;
  times(storm * 20, () =>
    sprays.emit(
      { color: color(0xabc), size: 0.1, seconds: 1, gravity: 9 },
      add(camera.position, jitter(20)),
      vec(6, -15, 0),
    ),
  );
};

const showTruck = (game: Game): void => {
  const { truck, land } = game;
  const matrix = poseMatrix(truck);
  const slip = Math.abs(truck.yaw - truck.travel);
  poseWheels(truck, wheelPoses);
  show(wheels, wheelPoses);
  // The body leans out of a turn.
  body.roll = (truck.steering * truck.speed) / 300;
  for (const x of [-1, 1]) {
    const tail = transformPoint(matrix, vec(x, 0.4, 2));
    if (game.boost > 0) burst({ color: vec(3, 1.2, 0.3), size: 0.6, seconds: 0.3, gravity: -9 }, tail, 3, 2);
    if (truck.grounded && random(0, 40) < Math.abs(truck.speed)) {
      const dust = tail.y < 0.4 ? vec(1, 1, 1) : mixVec(weather.palette[1], weather.palette[4], 0.3);
      burst({ color: dust, size: random(0.3, 0.8) + Math.min(slip, 1), seconds: 0.7, gravity: -3 }, tail, 1, 1.5);
    }
  }
  const rider = nextRider(game);
  const way = subtract(land.farms[rider?.kind ?? 0], truck.position);
  arrow.position = add(truck.position, UP, 6);
  arrow.yaw = mixAngle(arrow.yaw, Math.atan2(-way.x, -way.z), 0.2);
  show(arrow, rider ? [{ position: ZERO, tint: scale(color(FARM_COLORS[rider.kind]), 1.5) }] : []);
};

const showStrays = ({ strays, riders, truck, land }: Game): void =>
  strays.forEach((stray, index) => {
    const place = places[index];
    const seat = riders.indexOf(stray);
    const hop = Math.abs(Math.sin(time.seconds * 5 + index));
    place.before = place.position;
    if (seat < 0) {
      place.yaw = time.seconds / 2 + index;
      place.scale = 1.5;
      const home = add(land.farms[stray.kind], rotateY(vec(6, 0, 0), place.yaw));
      place.position = mixVec(place.position, add(stray.isFound ? home : stray.position, UP, hop), 0.15);
    } else {
      // Riders stand on each other's backs, and the tower sways.
      place.yaw = truck.yaw + 2.2 + seat;
      place.scale = 0.9;
      place.position = transformPoint(
        poseMatrix(truck),
        vec(-body.roll * seat * 4, 1.3 + seat + hop * seat * 0.1, 1.3),
      );
    }
    // A call is seen as well as heard: a plume in the colour of the stray's farm.
    if (!stray.isFound && hop > 0.8) {
      burst(
        { color: scale(color(FARM_COLORS[stray.kind]), 1.5), size: 2, seconds: 4, gravity: -9 },
        add(place.position, UP, 3),
        1,
        0.4,
      );
    }
  });

export const showGame = (game: Game): void => {
  const { land, truck } = game;
  if (land !== shown?.land) buildScenery(land);
  if (game !== shown) places = game.strays.map(({ position }) => ({ position, before: position }));
  shown = game;
  showWeather(game);
  showTruck(game);
  showStrays(game);
  show(
    stars,
    game.stars.map(({ position }) => ({ position, yaw: time.seconds * 3 })),
  );
  show(
    mills,
    land.farms.map(yard => ({ position: add(yard, vec(13, 12, -17)), roll: time.seconds })),
  );
  for (const event of game.events) {
    const sparks = { color: event === BUMP ? color(0x753) : vec(2, 1.6, 0.4), size: 0.3, seconds: 1, gravity: 9 };
    burst(sparks, add(truck.position, UP, 2), 20 + event * event * 10, 9);
  }
  (truck as SceneNode).children = [body, wheels];
  setScene(renderer, game.camera, [grass, stars, arrow, truck, mills, ...herds, ...scenery]);
};

/** Instances are not smoothed between ticks, and riders must keep up with the truck, which is. */
export const drawGame = (blend: number): void => {
  herds.forEach((herd, kind) =>
    show(
      herd,
      places
        .filter((_, index) => index % 3 === kind)
        .map(place => ({ ...place, position: mixVec(place.before, place.position, blend) })),
    ),
  );
  render(renderer, blend);
};
