// What the game looks like on each tick. It only reads the game.

import {
  add,
  animate,
  bake,
  type Clip,
  length,
  mix,
  mixVec,
  type SceneNode,
  scale,
  setScene,
  TAU,
  times,
  UP,
  vec,
  ZERO,
} from 'pinch3d';
import { flap, idle, leap, run, scuttle } from './creatures.ts';
import { emitEffects, time } from './effects.ts';
import { FLIP } from './events.ts';
import type { Game } from './game.ts';
import { landingSpot, renderer } from './look.ts';
import { blob } from './parts.ts';
import { LANTERN, route, SUMMIT } from './route.ts';
import { cloudSheet, farIsles } from './ruins.ts';

const body: SceneNode = { position: vec(0, -0.5, 0) };
// The fox somersaults about its middle, and carries a little warmth with it.
const hero = {
  position: ZERO,
  yaw: 0,
  pitch: 0,
  children: [body, { position: vec(0, 1.5, 1), lamp: vec(2, 1.2, 0.6) }],
};

const flameGeometry = bake(blob(0.35));
const flames = route
  .filter(({ kind }) => kind === LANTERN)
  .map(({ home }): SceneNode => ({ geometry: flameGeometry, position: add(home, UP, 1.3) }));

const horizon = { geometry: bake(farIsles()), position: ZERO };
const cloudGeometry = bake(cloudSheet());
const cloudSheets = times(2, layer => ({ geometry: cloudGeometry, position: ZERO, yaw: layer, opacity: 0.8 }));

const pose = (node: SceneNode, clip: Clip): void => {
  node.geometry = clip.frames[0];
  animate(node, clip);
};

const poseFox = ({ fox, dazed, dashing, events }: Game): void => {
  pose(body, fox.velocity.y || dashing > 0 ? leap : length(fox.velocity) > 1 ? run : idle);
  body.tint = dazed % 0.2 > 0.1 ? vec(2, 1, 1) : undefined;
  landingSpot.position = fox.position;
  hero.position = add(fox.position, UP, 0.5);
  hero.yaw = fox.yaw ?? 0;
  // The nose follows the arc of a jump. A flip winds it a full turn back, which then unwinds.
  if (events.some(([event]) => event === FLIP)) hero.pitch += TAU;
  hero.pitch = mix(hero.pitch, fox.velocity.y / 25, 0.12);
};

export const showGame = (game: Game): void => {
  const { fox, camera, foes, cubs, platforms } = game;
  poseFox(game);
  for (const foe of foes) pose(foe, foe.isBeetle ? scuttle : flap);
  for (const cub of cubs) pose(cub, cub.isRunning ? run : idle);
  flames.forEach((flame, index) => {
    const isLit = index < game.lit;
    flame.tint = isLit ? vec(2, 0.8, 0.3) : vec(0.2, 0.2, 0.4);
    flame.lamp = scale(vec(3, 1.3, 0.4), isLit ? 3 + Math.sin(time.seconds * 9) / 4 : 0);
  });
  cloudSheets.forEach((sheet, layer) => {
    // The clouds rise with the fox at half its pace, so that they are never far below.
    sheet.position = vec(0, camera.position.y / 2 - 35 - layer * 20, 0);
    sheet.yaw += 0.0001;
  });
  // Night falls as the fox climbs.
  renderer.light.sunColor = mixVec(vec(2.6, 1.3, 0.6), vec(0.9, 0.5, 0.5), fox.position.y / SUMMIT.home.y);
  emitEffects(game);
  setScene(renderer, camera, [hero, horizon, ...platforms, ...foes, ...cubs, ...flames, ...cloudSheets]);
};
