// What the game looks like on each tick. It only reads the game.

import {
  add,
  animate,
  bake,
  ball,
  type Clip,
  createThirdPersonCamera,
  distance,
  type FrontState,
  length,
  mix,
  type SceneNode,
  scale,
  setScene,
  TAU,
  UP,
  vec,
  ZERO,
} from 'pinch3d';
import { stepBackdrop } from './backdrop.ts';
import { flap, idle, leap, run, scuttle, tumble } from './creatures.ts';
import { emitEffects, time } from './effects.ts';
import { type Game, LANTERNS } from './game.ts';
import { findLanding } from './landing.ts';
import { look, renderer, shake } from './look.ts';
import { lanterns } from './route.ts';

const OUT_OF_SIGHT = vec(0, -1000, 0);

const body: SceneNode = { position: vec(0, -0.5, 0) };
// The fox somersaults about its middle, and carries a little warmth with it.
const hero = {
  position: ZERO,
  yaw: 0,
  pitch: 0,
  roll: 0,
  children: [body, { position: vec(0, 1.5, 1), lamp: vec(2, 1.2, 0.6) }],
};

const flameGeometry = bake(ball(0.35));
const flames = lanterns.map(({ home }): SceneNode => ({ geometry: flameGeometry, position: add(home, UP, 1.3) }));

const pose = (node: SceneNode, clip: Clip): void => {
  node.geometry = clip.frames[0];
  animate(node, clip);
};

const poseFox = ({ fox, dazed, dashing, events, health, world }: Game): void => {
  pose(body, fox.velocity.y !== 0 || dashing > 0 ? leap : length(fox.velocity) > 1 ? run : idle);
  body.tint = dazed % 0.2 > 0.1 ? vec(2, 1, 1) : undefined;
  look.foxPlace = fox.position;
  look.landing = findLanding(fox, world) ?? OUT_OF_SIGHT;
  // With its last heart gone, it keels over.
  hero.roll = mix(hero.roll, health > 0 ? 0 : 1.5, 0.1);
  hero.position = add(fox.position, UP, 0.5 - hero.roll / 5);
  hero.yaw = fox.yaw ?? 0;
  // The nose follows the arc of a jump. A flip winds it a full turn back, which then unwinds.
  if (events.some(([event]) => event === 'flip')) hero.pitch += TAU;
  hero.pitch = mix(hero.pitch, fox.velocity.y / 25, 0.12);
};

export const showGame = (game: Game, state: FrontState): void => {
  const { platforms } = game;
  // The title looks up at the fox from the grass, and sways.
  const camera =
    state === 'title'
      ? createThirdPersonCamera(game.fox.position, {
          distance: 3.4,
          height: 0.6,
          yaw: Math.sin(time.seconds / 4) / 4,
          pitch: 0.05,
        })
      : game.camera;
  // Each lantern adds light, and the last brings the dawn. The dark returns while the fox is down.
  look.daylight = mix(
    look.daylight,
    game.health > 0 ? Math.sqrt(game.lit / (state === 'won' ? LANTERNS : 20)) : -0.5,
    0.03,
  );
  const inSight = (node: SceneNode): boolean => distance(node.position, camera.position) < 70;
  const foes = game.foes.filter(inSight);
  const cubs = game.cubs.filter(inSight);
  poseFox(game);
  if (game.events.some(([event]) => event === 'hurt')) shake.strength = 0.03;
  for (const foe of foes) pose(foe, foe.breed === 'beetle' ? scuttle : foe.breed === 'bramble' ? tumble : flap);
  for (const cub of cubs) pose(cub, cub.isRunning ? run : idle);
  flames.forEach((flame, index) => {
    const isLit = index < game.lit;
    flame.tint = isLit ? vec(2, 0.8, 0.3) : vec(0.2, 0.2, 0.4);
    flame.lamp = scale(vec(3, 1.3, 0.4), isLit ? 3 + Math.sin(time.seconds * 9) / 4 : 0);
  });
  emitEffects(game);
  setScene(renderer, camera, [hero, ...platforms, ...foes, ...cubs, ...flames, ...stepBackdrop(camera.position)]);
};
