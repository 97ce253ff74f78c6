// What the game looks like on each tick. It only reads the game.

import {
  add,
  animate,
  bake,
  clock,
  createRandom,
  createRenderer,
  distance,
  emissive,
  type Feature,
  fog,
  glow,
  glsl,
  highlights,
  length,
  mixVec,
  morphing,
  nodeTints,
  particles,
  pointLights,
  rasterize,
  rasterizeSky,
  rotateY,
  type SceneNode,
  type Spray,
  scale,
  screenEffect,
  setScene,
  shadows,
  sky,
  TAU,
  textures,
  times,
  toArray,
  UP,
  type Vec,
  vec,
  ZERO,
} from 'pinch3d';
import { blob, flap, idle, leap, run, scuttle } from './creatures.ts';
import { FLIP, HURT, KINDLE, SQUASH } from './events.ts';
import { type Game, nextLantern } from './game.ts';
import { dusk, grain, masonry, SUN_YAW } from './materials.ts';
import { LANTERN, route } from './route.ts';

const body: SceneNode = { geometry: idle.frames[0], position: vec(0, -0.5, 0) };
// The fox somersaults about its middle.
const hero = {
  position: ZERO,
  yaw: 0 as number | undefined,
  pitch: 0,
  children: [body, { position: vec(0, 1.5, 1), lamp: vec(2, 1.2, 0.6) }],
};

const look: Feature = {
  declarations: glsl`uniform vec3 foxPlace;`,
  surface: glsl`
  // Stone and leaves are cut in facets, and creatures stay round.
  if (uv.z > -0.5) normal = normalize(cross(dFdx(worldPosition), dFdy(worldPosition)));
  // The sun is too low to show where the fox will land, so a spot under it does.
  if (worldPosition.y < foxPlace.y - 0.6) albedo *= smoothstep(-1.0, 0.7, length((worldPosition - foxPlace).xz));`,
  bind: ({ gl }, uniform) => gl.uniform3fv(uniform(glsl`foxPlace`), toArray(hero.position)),
};

const time = clock();
const sparks = particles(time);
export const renderer = createRenderer(
  document.querySelector('canvas')!,
  [
    time,
    textures(await rasterize([grain, masonry])),
    morphing(),
    nodeTints(),
    look,
    shadows(),
    pointLights(4),
    emissive(),
    highlights(0.15),
    sky(await rasterizeSky(dusk)),
    fog(170),
    sparks,
    screenEffect(glow(0.6)),
  ],
  {
    sunDirection: rotateY(vec(0, 0.5, -1), SUN_YAW),
    sunColor: vec(2.4, 1.3, 0.7),
    skyColor: vec(0.35, 0.35, 0.7),
    groundColor: vec(0.4, 0.2, 0.3),
    background: vec(0.85, 0.55, 0.6),
  },
);

const ember: Spray = { color: vec(3, 1.6, 0.4), size: 0.2, seconds: 1.5, gravity: -1 };
const dust: Spray = { color: vec(1, 0.9, 0.8), size: 0.25, seconds: 0.4, gravity: 0 };
const gloom: Spray = { color: vec(0.5, 0.1, 0.9), size: 0.5, seconds: 0.7, gravity: 5 };
const firefly: Spray = { color: vec(2, 2, 0.6), size: 0.4, seconds: 0.4, gravity: 1 };
const beacon: Spray = { color: vec(0.5, 1.5, 2), size: 0.4, seconds: 3, gravity: -3 };

/** What drifts in each area's air: leaves, sand, spores and snow. */
const WEATHER = [vec(1, 0.4, 0.1), vec(1, 0.9, 0.6), vec(0.5, 2, 2), vec(2, 2, 2)];

const random = createRandom(1);
const scatter = (reach: number): Vec => vec(random(-reach, reach), random(-reach, reach), random(-reach, reach));
const burst = (spray: Spray, position: Vec, count: number, speed: number): void =>
  void times(count, () => sparks.emit(spray, position, scatter(speed)));

const flameGeometry = bake(blob(0.45, 0.55, 0.45));
const flames = route
  .filter(({ kind }) => kind === LANTERN)
  .map(({ home }): SceneNode => ({ geometry: flameGeometry, position: add(home, UP, 1.9) }));

const poseFox = ({ fox, dazed, events }: Game): void => {
  const pace = length(fox.velocity) / 7;
  animate(body, fox.grounded ? (pace > 0.2 ? run : idle) : leap);
  body.tint = dazed % 0.2 > 0.1 ? vec(2, 1, 1) : undefined;
  hero.position = add(fox.position, UP, 0.5);
  hero.yaw = fox.yaw;
  // The nose follows the arc of a jump. A flip winds it a full turn back, which then unwinds.
  if (events.some(([event]) => event === FLIP)) hero.pitch += TAU;
  hero.pitch += ((fox.grounded ? 0 : fox.velocity.y / 25) - hero.pitch) * 0.12;
  if (fox.grounded && random() < pace / 4) burst(dust, fox.position, 1, 1);
};

export const showGame = (game: Game): void => {
  const { fox, camera, foes } = game;
  poseFox(game);
  for (const foe of foes) {
    const clip = foe.isBeetle ? scuttle : flap;
    foe.geometry = clip.frames[0];
    animate(foe, clip);
  }
  flames.forEach((flame, index) => {
    const isLit = index < game.lit;
    flame.tint = isLit ? vec(3, 1.5, 0.4) : vec(0.2, 0.2, 0.4);
    flame.lamp = scale(vec(3, 1.4, 0.4), isLit ? random(9, 10) : 0);
    if (index <= game.lit && random() < 0.4) burst(isLit ? ember : beacon, flame.position, 1, 0.6);
  });
  for (const position of game.fireflies) if (distance(position, fox.position) < 35) burst(firefly, position, 1, 0.6);
  for (const [event, position] of game.events) {
    if (event === SQUASH || event === HURT) burst(gloom, position, 40, 4);
    else burst(event > HURT ? ember : dust, position, event === KINDLE ? 400 : 15, event === KINDLE ? 8 : 2);
  }
  sparks.emit(
    { color: WEATHER[(nextLantern(game) ?? game.refuge).area], size: 0.13, seconds: 6, gravity: 0.3 },
    add(fox.position, scatter(14)),
    scatter(1),
  );
  // Night falls as the fox climbs.
  renderer.light.sunColor = mixVec(vec(2.4, 1.3, 0.7), vec(0.9, 0.5, 0.7), fox.position.y / 130);
  setScene(renderer, camera, [hero, ...game.platforms, ...foes, ...flames]);
};
