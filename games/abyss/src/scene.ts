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
import { BEACONS, chambers, type Hollow } from './caves.ts';
import { pointAlong } from './eels.ts';
import { emitEffects, time } from './effects.ts';
import { BLAST, CRASH, RECOVER, STING } from './events.ts';
import { type Game, goalOf, isWon } from './game.ts';
import { landmarks } from './landmarks.ts';
import { beam, headlight, pulses, renderer } from './look.ts';
import {
  airBubble,
  backdrop,
  ball,
  beacon,
  eelHead,
  eelLink,
  fin,
  geyser,
  hull,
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

const [hulls, fins, torpedoes, beacons, heads, links, trophies] = [
  hull(),
  fin(),
  torpedo(),
  beacon(),
  eelHead(),
  eelLink(),
  ball(0.13).tint(0.2, 3, 0.5),
].map(bake);
/** By kind. */
const drifters = [airBubble(), pearl(), jellyfish(), mine(), geyser()].map(bake);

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
  pulses[0] = game.sincePing * 50;
  pulses[1] *= 0.95;
  // The headlight comes up as the daylight fails.
  beam.x = beam.y = clamp(-sub.position.y / 20, 1, 6);
  beam.z = beam.x * 0.7;
  for (const [event, position] of game.events) {
    if (event === CRASH || event === STING) pulses[1] = 1;
    if (event === BLAST || event === RECOVER) {
      touchChunks(chunks, position, event === BLAST ? CRATER + 6 : 18);
      flash.position = position;
      flash.lamp = vec(900, 400, 100);
    }
  }
  camera.fov = 1 + length(sub.velocity) / 90 + (Math.sin(time.seconds * 40) * pulses[1]) / 50;

  propeller.roll += (2 + dot(sub.velocity, forwardOf(sub)) * 2) * TICK;
  rudder.yaw = -sub.rudder * 0.6;
  sternPlanes.pitch = -sub.planes * 0.6;
  towerPlanes.pitch = sub.planes * 0.6;
  // A lamp on the screw's guard for each beacon aboard.
  (sub as SceneNode).children = [...parts, ...lamps.slice(0, game.found)];
  giant.yaw = time.seconds / 14 + 3.2;
  giant.position = rotateY(vec(36, -9, 0), giant.yaw);
  pointer.position = add(add(sub.position, UP, 2.8), normalize(subtract(goalOf(game), sub.position)), 3);
  pointer.scale = game.age && !isWon(game) ? 0.8 : 0;
  pointAlong(pointer, subtract(goalOf(game), sub.position));
  dome.position = camera.position;

  const things = [
    ...chambers
      .slice(game.found)
      .map(({ position }) => ({ geometry: beacons, position, yaw: time.seconds, lamp: vec(8, 60, 25) })),
    ...game.torpedoes.map(node => dress(node, torpedoes, vec(30, 20, 8))),
    ...game.drifters.map(node => dress(node, drifters[node.kind])),
    ...game.eels.flatMap(({ body }) => body.map((node, link) => dress(node, link ? links : heads))),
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
