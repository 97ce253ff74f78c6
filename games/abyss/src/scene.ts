// What the game looks like on each tick. It only reads the game.

import {
  add,
  bake,
  createChunks,
  distance,
  dot,
  forwardOf,
  type Geometry,
  length,
  normalize,
  type SceneNode,
  scale,
  setScene,
  streamChunks,
  subtract,
  TAU,
  TICK,
  touchChunks,
  UP,
  vec,
  ZERO,
} from 'pinch3d';
import { chambers, type Hollow } from './caves.ts';
import { pointAlong } from './eels.ts';
import { emitEffects, time } from './effects.ts';
import { BLAST, CRASH, STING } from './events.ts';
import { CRATER, type Game, goalOf } from './game.ts';
import { headlight, pulses, renderer } from './look.ts';
import {
  airBubble,
  backdrop,
  beacon,
  eelHead,
  eelLink,
  fin,
  hull,
  jellyfish,
  needle,
  screw,
  torpedo,
} from './models.ts';
import { CHUNK_SIZE, createScenery } from './scenery.ts';

const SIGHT = 92;

const [hulls, fins, torpedoes, beacons, bubbles, jellies, heads, links] = [
  hull(),
  fin(),
  torpedo(),
  beacon(),
  airBubble(),
  jellyfish(),
  eelHead(),
  eelLink(),
].map(bake);

const propeller = { geometry: bake(screw()), position: vec(0, 0, 2.5), roll: 0 };
const rudder = { geometry: fins, position: vec(0, 0, 1.9), roll: TAU / 4, yaw: 0, scale: 0.85 };
const sternPlanes = { geometry: fins, position: vec(0, 0, 1.8), pitch: 0 };
const towerPlanes = { geometry: fins, position: vec(0, 1.15, -0.3), pitch: 0, scale: 0.7 };
const parts = [propeller, rudder, sternPlanes, towerPlanes, headlight, { position: vec(1, 3, 3), lamp: vec(7, 6, 5) }];
const pointer = { geometry: bake(needle()), position: ZERO, yaw: 0, pitch: 0 };
const dome = { geometry: bake(backdrop()), position: ZERO };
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
    return length(offset) < 72 ? [...rock, ...life] : rock;
  });
};

export const showGame = (game: Game): void => {
  const { sub, camera } = game;
  const isNear = ({ position }: SceneNode): boolean => distance(position, sub.position) < SIGHT;
  flash.lamp = scale(flash.lamp, 0.9);
  pulses[0] = game.sincePing * 50;
  pulses[1] *= 0.95;
  for (const [event, position] of game.events) {
    if (event === CRASH || event === STING) pulses[1] = 1;
    if (event === BLAST) {
      touchChunks(chunks, position, CRATER + 6);
      flash.position = position;
      flash.lamp = vec(900, 400, 100);
    }
  }
  camera.fov = 1 + length(sub.velocity) / 90 + (Math.sin(time.seconds * 40) * pulses[1]) / 50;

  propeller.roll += (2 + dot(sub.velocity, forwardOf(sub)) * 2) * TICK;
  rudder.yaw = -sub.rudder * 0.6;
  sternPlanes.pitch = -sub.planes * 0.6;
  towerPlanes.pitch = sub.planes * 0.6;
  (sub as SceneNode).children = parts;
  pointer.position = add(add(sub.position, UP, 1.8), normalize(subtract(goalOf(game), sub.position)), 3);
  pointAlong(pointer, subtract(goalOf(game), sub.position));
  dome.position = camera.position;

  const things = [
    ...chambers
      .slice(game.found)
      .map(({ position }) => ({ geometry: beacons, position, yaw: time.seconds, lamp: vec(20, 160, 70) })),
    ...game.torpedoes.map(node => dress(node, torpedoes, vec(30, 20, 8))),
    ...game.drifters.map(node => dress(node, node.isAir ? bubbles : jellies)),
    ...game.eels.flatMap(({ body }) => body.map((node, link) => dress(node, link ? links : heads))),
  ].filter(isNear);
  emitEffects(game);
  setScene(renderer, camera, [dress(sub, hulls), pointer, flash, ...things, ...streamScenery(game), dome]);
};
