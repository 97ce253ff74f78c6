// What the game looks like on each tick. It only reads the game.

import {
  add,
  bake,
  clamp,
  createChunks,
  distance,
  dot,
  forwardOf,
  type Geometry,
  length,
  normalize,
  rotateY,
  type SceneNode,
  scale,
  setScene,
  streamChunks,
  subtract,
  TAU,
  TICK,
  times,
  touchChunks,
  UP,
  vec,
  ZERO,
} from 'pinch3d';
import { BEACONS, type Hollow } from './caves.ts';
import { type Eel, pointAlong } from './eels.ts';
import { emitEffects, time } from './effects.ts';
import { type Game, isLost, isWon } from './game.ts';
import { landmarks } from './landmarks.ts';
import { beam, headlight, pulses, renderer, shake } from './look.ts';
import {
  airBubble,
  backdrop,
  ball,
  beacon,
  crown,
  eelLink,
  fin,
  geyser,
  hull,
  jaw,
  jellyfish,
  mine,
  needle,
  pearl,
  screw,
  torpedo,
} from './models.ts';
import { CHUNK_SIZE, createScenery } from './scenery.ts';
import { CRATER } from './torpedoes.ts';
import { whale } from './wildlife.ts';

const SIGHT = 92;

const hulls = bake(hull());
const fins = bake(fin());
const torpedoes = bake(torpedo());
const beacons = bake(beacon());
const links = bake(eelLink());
const jaws = bake(jaw());
const crowns = bake(crown());
const trophies = bake(ball(0.13).tint(0.2, 3, 0.5));
const eyeballs = bake(ball(0.17).tint(3, 2, 0.3));
const drifters = {
  air: bake(airBubble()),
  pearl: bake(pearl().scale(1.5)),
  jellyfish: bake(jellyfish()),
  mine: bake(mine()),
  geyser: bake(geyser()),
};

const propeller = { geometry: bake(screw()), position: vec(0, 0, 2.5), roll: 0 };
const rudder = { geometry: fins, position: vec(0, 0, 1.9), roll: TAU / 4, yaw: 0, scale: 0.85 };
const sternPlanes = { geometry: fins, position: vec(0, 0, 1.8), pitch: 0 };
const towerPlanes = { geometry: fins, position: vec(0, 1.15, -0.3), pitch: 0, scale: 0.7 };
const parts = [propeller, rudder, sternPlanes, towerPlanes, headlight, { position: vec(1, 3, 3), lamp: vec(7, 6, 5) }];
const lamps = times(BEACONS, index => ({
  geometry: trophies,
  position: vec(Math.sin(index * 0.9) * 0.8, Math.cos(index * 0.9) * 0.8, 2.7),
}));
const pointer = { geometry: bake(needle()), position: ZERO, scale: 1, yaw: 0, pitch: 0 };
const dome = { geometry: bake(backdrop()), position: ZERO };
const giant = { geometry: bake(whale()), position: ZERO, yaw: 0, scale: 2.6 };
const flash = { position: ZERO, lamp: ZERO };

let hollows: Hollow[];
const chunks = createChunks(CHUNK_SIZE, SIGHT, origin => createScenery(hollows, origin));

/** The game's own objects serve as nodes, so that their motion is smoothed. */
const dress = (node: SceneNode, geometry: Geometry, lamp?: SceneNode['lamp']): SceneNode => {
  node.geometry = geometry;
  node.lamp = lamp;
  return node;
};

/** In pairs, from the snout back. */
const eyeAt = (index: number): SceneNode => ({
  geometry: eyeballs,
  position: vec((index % 2 === 0 ? 1 : -1) * (0.6 + index / 14), -0.7, index / 5 - 1.7),
});

const showEel = ({ body, kind, gape, health }: Eel): SceneNode[] => {
  const isLeviathan = kind === 'leviathan';
  (body[0] as SceneNode).children = [
    { geometry: jaws, position: ZERO, pitch: -0.1 - gape * 0.6 },
    // Each wound puts out one of the leviathan's eyes.
    {
      geometry: jaws,
      position: ZERO,
      pitch: 0.1 + gape * 0.6,
      roll: TAU / 2,
      children: times(isLeviathan ? health : 2, eyeAt),
    },
    { geometry: crowns, position: ZERO, scale: isLeviathan ? 1 : 0.5 },
  ];
  return body.map(segment => dress(segment, links));
};

const streamScenery = (game: Game): SceneNode[] => {
  if (hollows !== game.hollows) {
    // A new dive has no craters, and is all there from its first frame.
    hollows = game.hollows;
    chunks.loaded.clear();
    while (streamChunks(chunks, game.sub.position));
  }
  streamChunks(chunks, game.sub.position);
  streamChunks(chunks, game.sub.position);
  const { camera } = game;
  const ahead = forwardOf(camera);
  return [...chunks.loaded.values()].flatMap(({ content: { center, school, rock, life } }) => {
    const offset = subtract(center, camera.position);
    school.yaw = time.seconds / 2 + center.x;
    // Leave out what is behind, and small things that the water would hide.
    if (dot(offset, ahead) < length(offset) * 0.5 - 32) return [];
    return length(offset) < 68 ? [...rock, ...life] : rock;
  });
};

export const showGame = (game: Game): void => {
  const { sub, camera } = game;
  const isNear = ({ position }: SceneNode): boolean => distance(position, sub.position) < SIGHT;
  flash.lamp = scale(flash.lamp, 0.9);
  pulses.ping = game.sincePing * 50;
  pulses.hurt = isLost(game) ? 1 : pulses.hurt * 0.95;
  // The headlight comes up as the daylight fails, and dies with the submarine.
  beam.x = beam.y = isLost(game) ? beam.x * 0.95 : clamp(-sub.position.y / 20, 1, 6);
  beam.z = beam.x * 0.7;
  for (const [event, position] of game.events) {
    if (event === 'crash' || event === 'hurt') pulses.hurt = 1;
    if (event === 'crash' || event === 'hurt' || event === 'roar') shake.strength = 0.03;
    if (event === 'blast' || event === 'recover') {
      touchChunks(chunks, position, event === 'blast' ? CRATER + 6 : 18);
      flash.position = position;
      flash.lamp = vec(900, 400, 100);
    }
  }
  camera.fov = 1 + length(sub.velocity) / 90;

  propeller.roll += (2 + dot(sub.velocity, forwardOf(sub)) * 2) * TICK;
  rudder.yaw = -sub.rudder * 0.6;
  sternPlanes.pitch = -sub.planes * 0.6;
  towerPlanes.pitch = sub.planes * 0.6;
  // A lamp on the screw's guard for each beacon aboard.
  (sub as SceneNode).children = [...parts, ...lamps.slice(0, game.found)];
  giant.yaw = time.seconds / 14 + 3.2;
  giant.position = rotateY(vec(36, -9, 0), giant.yaw);
  const bearing = normalize(subtract(game.goal, sub.position));
  pointer.position = add(add(sub.position, UP, 2.8), bearing, 1 + Math.sin(time.seconds * 5) / 2);
  pointer.scale =
    game.age > 0 && !isWon(game) && !isLost(game) ? clamp(distance(game.goal, sub.position) / 30, 0.4, 1) : 0;
  pointAlong(pointer, bearing);
  dome.position = camera.position;

  const things = [
    ...(game.found < BEACONS
      ? [{ geometry: beacons, position: game.goal, yaw: time.seconds, lamp: vec(8, 60, 25) }]
      : []),
    ...game.torpedoes.map(node => dress(node, torpedoes, vec(30, 20, 8))),
    ...game.drifters.map(node => dress(node, drifters[node.kind])),
    ...game.eels.flatMap(showEel),
  ].filter(isNear);
  emitEffects(game);
  setScene(renderer, camera, [
    dress(sub, hulls),
    pointer,
    flash,
    giant,
    ...landmarks,
    ...things,
    ...streamScenery(game),
    dome,
  ]);
};
