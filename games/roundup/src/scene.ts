// What the game looks like on each tick. It only reads the game.

import {
  add,
  ahead,
  bake,
  burst,
  clamp,
  type FrontState,
  type Instance,
  jitter,
  length,
  mixAngle,
  mixVec,
  type Pose,
  paintTrails,
  poseMatrix,
  poseWheels,
  render,
  rotateY,
  type SceneNode,
  type Shape,
  scale,
  setScene,
  subtract,
  terrainShape,
  times,
  transformPoint,
  UP,
  type Vec,
  vec,
  ZERO,
} from 'pinch3d';
import { CHARGE_SECONDS } from './driving.ts';
import { type Game, isWon } from './game.ts';
import { nextRider, nextStray, SEATS } from './herding.ts';
import { KINDS, type Kind } from './kinds.ts';
import { driveHeight, FOOTHILLS, type Land, VALLEY_RADIUS } from './land.ts';
import { boat, cottage, farm, planks, sails } from './landmarks.ts';
import { weather } from './look.ts';
import { GRAVEL, PUFF, TURF } from './materials.ts';
import { color, dye } from './parts.ts';
import { bird, rock, star, tuft } from './scenery.ts';
import { type Crowd, crowd, random, renderer, shake, show, sprays, time } from './stage.ts';
import { pointer, truck, wheel } from './truck.ts';
import { showWeather } from './weather.ts';

const BIRDS = 30;

const wheelPoses = times(4, index => ({ position: vec(index % 2 ? 1.05 : -1.05, 0.6, index < 2 ? 1.4 : -1.4) }));
const wheels = crowd(wheel(), wheelPoses);
const body = { geometry: bake(truck()), position: ZERO as Vec, roll: 0 };
const arrow = crowd(pointer(), [body]);
// The arrow turns on a dial that leans toward the camera, since it would be seen edge on.
const dial = { position: ZERO as Vec, yaw: 0, pitch: 0.8, children: [arrow] };
const birds = crowd(
  bird(),
  times(BIRDS, () => body),
);

let shown: Game;
let scenery: SceneNode[];
let grass: Crowd;
let stars: Crowd;
let mills: Crowd;
let props: Crowd;
let herds: Crowd[];
/** Where each stray is drawn, and where it was a tick ago. */
let places: (Pose & { before: Vec })[];
let jolt = 0;

/** No two plants are quite the same colour. */
const varied = (poses: Pose[]): Instance[] =>
  poses.map(pose => ({ ...pose, tint: vec(random(0.7, 1), random(0.85, 1), 0.9) }));

const put = (shape: Shape, { position: { x, y, z }, yaw = 0, scale = 1 }: Pose): Shape =>
  shape.scale(scale).rotate(0, yaw, 0).move(x, y, z);

const farmColor = (kind: Kind): Vec => scale(color(kind.color), 1.5);

const buildScenery = (land: Land): void => {
  const { terrain, region } = land;
  const ground = terrainShape(terrain)
    .apply(paintTrails, terrain, TURF, GRAVEL)
    .each(vertex => {
      // Woods darken the ground, beyond the reach of real shadows too.
      vertex.color = scale(vertex.color, clamp(1.1 - land.growth(vertex.x, vertex.z) * 1.5, 0.8, 1));
      // Mountains that cannot be reached are pushed far off, into the haze.
      const stretch = Math.max((length(vec(vertex.x, 0, vertex.z)) - VALLEY_RADIUS - FOOTHILLS) / 110, 0) + 1;
      vertex.x *= stretch;
      vertex.z *= stretch;
    })
    .merge(
      ...land.farms.map((position, index) => put(farm(KINDS[index]), { position })),
      ...land.landmarks.map(pose => put(region.landmark(), pose)),
      ...land.cottages.map(pose => put(cottage(), pose)),
      ...land.boats.map(pose => put(boat(), pose)),
      ...land.rocks.map(pose => put(dye(rock(), region.palette[2]), pose)),
      ...land.ramps.map(pose =>
        put(planks(), pose).each(
          vertex => (vertex.y = driveHeight(land, vertex) - (vertex.y < pose.position.y ? 3 : 0)),
        ),
      ),
    );
  grass = crowd(tuft(region.palette[9]), varied(land.grass));
  stars = crowd(star(), land.stars);
  mills = crowd(sails(), land.hideouts);
  props = crowd(region.prop(), land.props);
  herds = KINDS.map(kind => crowd(kind.model(), land.hideouts));
  scenery = [
    ...region.trees.map((tree, kind) => crowd(tree(), varied(land.trees.filter((_, index) => index % 2 === kind)))),
    { geometry: bake(ground), position: ZERO },
  ];
};

const showTruck = ({ truck, boost, driftTime, airTime }: Game): void => {
  const slip = Math.abs(Math.sin(truck.yaw - truck.travel));
  poseWheels(truck, wheelPoses);
  show(wheels, wheelPoses);
  // The body leans out of a turn, and bounces on its springs after a knock or a jump.
  jolt = Math.max(jolt * 0.93, Math.min(airTime, 1));
  body.roll = (truck.steering * truck.speed) / 250;
  body.position = vec(0, airTime ? 0.15 : Math.sin(time.seconds * 20) * (jolt / 4 + 0.01), 0);
  for (const x of [-1, 1]) {
    const tail = transformPoint(poseMatrix(truck), vec(x, 0.4, 2));
    if (boost > 0)
      burst(sprays, { color: vec(1.5, 0.7, 0.2), size: 0.35, seconds: 0.2, gravity: -9, layer: PUFF }, tail, 3, 2);
    if (driftTime > CHARGE_SECONDS)
      burst(sprays, { color: vec(1, 2, 3), size: 0.2, seconds: 0.4, gravity: 9 }, tail, 3, 6);
    if (truck.grounded && random(0, 25) < Math.abs(truck.speed)) {
      const dust = mixVec(weather.palette[1], vec(1, 1, 1), tail.y < 0.4 ? 1 : 0.3);
      burst(
        sprays,
        { color: dust, size: random(0.2, 0.7) + slip / 2, seconds: 0.5, gravity: -3, layer: PUFF },
        tail,
        1,
        2.5,
      );
    }
  }
};

/** It points to the nearest rider's farm, or, with no rider or after the horn, to the nearest stray. */
const showPointer = (game: Game, state: FrontState): void => {
  const { truck, camera } = game;
  const stray = game.horn > 0 || !game.riders.length ? nextStray(game) : undefined;
  const subject = stray ?? nextRider(game);
  const way = subtract(stray?.position ?? subject?.home ?? ZERO, truck.position);
  dial.position = add(truck.position, UP, 5.5);
  dial.yaw = camera.yaw;
  arrow.yaw = mixAngle(arrow.yaw ?? 0, Math.atan2(-way.x, -way.z) - camera.yaw, 0.2);
  show(
    arrow,
    subject && state === 'play' ? [{ position: ZERO, tint: stray ? vec(2, 2, 2) : farmColor(subject.kind) }] : [],
  );
};

const showStrays = ({ strays, riders, truck }: Game, state: FrontState): void =>
  strays.forEach((stray, index) => {
    const place = places[index];
    // On the title, the truck poses with a full load.
    const seat = state === 'title' && index < SEATS ? index : riders.indexOf(stray);
    const hop = Math.abs(Math.sin(time.seconds * 5 + index));
    place.before = place.position;
    if (seat < 0) {
      place.yaw = stray.isFound ? time.seconds / 2 + index : stray.yaw;
      place.scale = 1.6;
      const home = add(stray.home, rotateY(vec(8, 0, 0), place.yaw));
      place.position = mixVec(place.position, add(stray.isFound ? home : stray.position, UP, hop * 1.5), 0.12);
    } else {
      // Riders stand on each other's backs, and the tower sways.
      place.yaw = truck.yaw + 2.2 + seat;
      place.scale = 0.9;
      place.position = transformPoint(
        poseMatrix(truck),
        vec(-body.roll * seat * 4, 1.3 + seat * (1 + jolt * 0.4) + hop * seat * 0.1, 1.3),
      );
    }
    // A call is seen as well as heard: a plume in the colour of the stray's farm.
    if (!stray.isFound && hop > 0.7) {
      burst(
        sprays,
        { color: farmColor(stray.kind), size: 1.4, seconds: 4, gravity: -9, layer: PUFF },
        add(stray.position, UP, 4),
        1,
        0.3,
      );
    }
  });

const showEvents = (game: Game): void => {
  const above = add(game.truck.position, UP, 2);
  for (const event of game.events) {
    const isKnock = event === 'bump' || event === 'toss';
    if (isKnock) {
      jolt = 1;
      shake.strength = 0.03;
    }
    if (event === 'honk') {
      times(200, index =>
        sprays.emit({ color: vec(1, 1, 1), size: 0.4, seconds: 1, gravity: 0 }, above, rotateY(vec(50, 0, 0), index)),
      );
    } else if (event !== 'warning') {
      times(event === 'deliver' ? 150 : 15, index =>
        sprays.emit(
          {
            color: isKnock || event === 'smash' ? color(0x753) : farmColor(KINDS[index % 3]),
            size: 0.25,
            seconds: 1.5,
            gravity: 12,
          },
          above,
          ahead(jitter(7), game.truck.travel, game.truck.speed * 0.8, 9),
        ),
      );
    }
  }
  if (isWon(game) && random() < 0.06) {
    const high = ahead(add(above, jitter(14)), game.camera.yaw, 20, 6);
    burst(sprays, { color: farmColor(KINDS[random(0, 3) | 0]), size: 0.7, seconds: 1.5, gravity: 5 }, high, 150, 9);
  }
};

export const showGame = (game: Game, state: FrontState): void => {
  const { land, truck, camera } = game;
  if (game !== shown) {
    buildScenery(land);
    places = game.strays.map(({ position }) => ({ position, before: position }));
  }
  shown = game;
  showWeather(game);
  showTruck(game);
  showPointer(game, state);
  showStrays(game, state);
  showEvents(game);
  show(props, game.props);
  show(
    stars,
    game.stars.map(({ position }) => ({ position, yaw: time.seconds * 3 })),
  );
  show(
    mills,
    land.farms.map(yard => ({ position: add(yard, vec(13, 12, -17)), roll: time.seconds })),
  );
  show(
    birds,
    times(BIRDS, index => {
      const yaw = time.seconds / 3 + index;
      const position = add(land.farms[index % 3], rotateY(vec(20 + index, 20 + (index % 7) * 2, 0), yaw));
      return { position, yaw, roll: 0.3 + Math.sin(yaw * 9) / 3 };
    }),
  );
  camera.roll = -body.roll / 4;
  (truck as SceneNode).children = [body, wheels];
  setScene(renderer, camera, [grass, stars, dial, birds, mills, truck, props, ...herds, ...scenery]);
};

/** Instances are not smoothed between ticks, and riders must keep up with the truck, which is. */
export const drawGame = (blend: number): void => {
  herds.forEach((herd, order) =>
    show(
      herd,
      places
        .filter((_, index) => shown.strays[index].kind === KINDS[order])
        .map(place => ({ ...place, position: mixVec(place.before, place.position, blend) })),
    ),
  );
  render(renderer, blend);
};
