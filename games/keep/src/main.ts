// Keep. This file joins the game to the screen, the controls and the speaker.

import {
  autoPause,
  bake,
  bump,
  clock,
  clouds,
  createFader,
  createLabel,
  createRenderer,
  createSpeaker,
  css,
  distance,
  emissive,
  fog,
  gamepad,
  keyboard,
  length,
  lookOptions,
  loopSong,
  loopSound,
  mix,
  moon,
  mouseLook,
  particles,
  play,
  pointLights,
  rasterize,
  rasterizeSky,
  raycast,
  render,
  reverb,
  scale,
  setScene,
  shadows,
  sky,
  skyGradient,
  soundOptions,
  stars,
  startGame,
  textures,
  touch,
  UP,
  vec,
} from 'pinch3d';
import { castle } from './castle.ts';
import { isWon, stageEnding } from './endings.ts';
import { banners, furniture } from './furniture.ts';
import { createGame, revive, stepGame } from './game.ts';
import { recipes } from './materials.ts';
import { LAMPS, MOON_DIRECTION, moonlight } from './moonlight.ts';
import { land, moat } from './props.ts';
import { describeScene, emitParticles } from './scene.ts';
import { clank, footstep, gasp, grind, jingle, lullaby, wail, wind } from './sounds.ts';
import { bestFreeing, bestTime, caption, menuWords, tally } from './words.ts';

const MOON_COLOR = vec(0.28, 0.52, 1);
/** Captions have a ground of their own, since the queen's face and the moonbeams are as pale as they are. */
const CAPTION = css`width: fit-content; margin: auto; padding: 0 3vmin; background: #000b;`;

const earth = bake(land());
const stone = bake(castle().merge(furniture()));
const scenery = [earth, stone, bake(banners().merge(moat()))];

const canvas = document.querySelector('canvas')!;
const time = clock();
const sparks = particles(time);
const night =
  skyGradient('#012', '#124', '#469', '#124', '#012') + stars() + moon(1.15, 0.46, 0.07) + clouds('#68b', 0.4);
const light = {
  sunDirection: MOON_DIRECTION,
  sunColor: MOON_COLOR,
  skyColor: MOON_COLOR,
  groundColor: vec(0.04, 0.05, 0.09),
  background: vec(0.2, 0.3, 0.5),
};
const renderer = createRenderer(
  canvas,
  [
    time,
    textures(await rasterize(recipes)),
    bump(),
    shadows(),
    pointLights(LAMPS),
    emissive(),
    sky(await rasterizeSky(night)),
    moonlight,
    fog(110),
    sparks,
  ],
  light,
);
const devices = [
  keyboard(),
  autoPause(),
  mouseLook(canvas),
  gamepad({ 0: 'Space', 9: 'KeyP' }),
  touch([
    ['Space', 'Use'],
    ['KeyP', 'Pause'],
  ]),
];
const showGoal = createLabel(CAPTION + css`inset: 3vmin 18vmin auto;`);
const showCaption = createLabel(CAPTION + css`inset: auto 0 24vmin;`);

let game = createGame(earth, stone, Date.now());
/** Eyes open up indoors, which makes the moon and its beams brighter. */
let exposure = 2.5;

/** From 0, when the queen is at rest, held by a stare or 13 metres off, to 1. */
const dread = (): number =>
  game.queen.isWatched ? 0 : Math.max(1 - distance(game.queen.position, game.camera.position) / 13, 0);

const fader = createFader(createSpeaker());
const speaker = reverb(fader);
const music = loopSong(speaker, lullaby, () =>
  game.ending ? 0 : game.treasure.on ? 2 : game.queen.restSeconds > 0 ? 0 : 1,
);
const gusts = loopSound(speaker, wind, -3, 3);
const gears = loopSound(speaker, grind, -0.2);
const steps = loopSound(speaker, footstep, 0.3);

const playSounds = (): void => {
  if (game.hero.ground && length(game.hero.velocity) > 2) steps();
  if (game.grinding) gears();
  for (const event of game.events) {
    if (event === 'pull') play(speaker, clank);
    if (event === 'solve') play(speaker, jingle);
    if (event === 'rise') play(speaker, wail);
    if (event === 'banish') play(speaker, gasp);
  }
};

export const front = startGame({
  devices,
  options: [...soundOptions('pinch3d-keep', devices, fader), ...lookOptions('pinch3d-keep', devices)],
  words: state => menuWords(game, state),
  play: input => {
    stepGame(game, input);
    playSounds();
    if (isWon(game)) {
      bestTime(game.seconds);
      if (game.ending === 'freed') bestFreeing(game.seconds);
      play(speaker, jingle, 0.5);
      return 'won';
    }
    if (game.ending) {
      play(speaker, wail, 1.5);
      return 'lost';
    }
  },
  restart: ending => {
    if (ending === 'won') game = createGame(earth, stone, Date.now());
    else revive(game);
  },
  step: state => {
    if (game.ending) stageEnding(game);
    const camera =
      state === 'title'
        ? { position: vec(24 + Math.sin(time.seconds / 4) * 0.5, 3, 38), yaw: 0.72, pitch: 0.2 }
        : game.camera;
    music();
    gusts();
    exposure = mix(exposure, raycast(game.world, camera.position, UP, 20) ? 6 : 2.5, 0.04);
    light.skyColor = scale(MOON_COLOR, 0.3 - exposure * 0.03);
    light.sunColor = scale(MOON_COLOR, exposure);
    // The castle flushes red as she closes in.
    light.groundColor = vec(0.04 + (state === 'play' ? dread() : 0), 0.05, 0.09);
    emitParticles(game, sparks);
    setScene(renderer, camera, describeScene(game, camera, scenery, time.seconds));
  },
  draw: blend => {
    render(renderer, blend);
    showGoal(`${game.goal()}\n${tally(game)}`);
    showCaption(caption(game));
  },
});
