// Keep. This file joins the game to the screen, the controls and the speaker.

import {
  autoPause,
  bake,
  bump,
  clock,
  clouds,
  createFootsteps,
  createLabel,
  createRenderer,
  createSpeaker,
  css,
  distance,
  emissive,
  fog,
  formatTime,
  type GameState,
  gamepad,
  isTouchScreen,
  keyboard,
  length,
  load,
  loopSong,
  loopSound,
  mix,
  moon,
  mouseButtons,
  mouseLook,
  muteOnKey,
  nextState,
  particles,
  play,
  pointLights,
  promptFor,
  rasterize,
  rasterizeSky,
  raycast,
  readInput,
  render,
  reverb,
  save,
  scale,
  setScene,
  shadows,
  sky,
  skyGradient,
  stars,
  startLoop,
  TICK,
  textures,
  touch,
  UP,
  vec,
} from 'pinch3d';
import { castle } from './castle.ts';
import { banners, furniture } from './furniture.ts';
import { createGame, revive, SURFACE, stepGame, TIMED_SECONDS } from './game.ts';
import { recipes } from './materials.ts';
import { LAMPS, MOON_DIRECTION, moonlight } from './moonlight.ts';
import { land, moat } from './props.ts';
import { describeScene, emitParticles } from './scene.ts';
import { chime, clank, footsteps, grind, heartbeat, lullaby, wail, wind } from './sounds.ts';

const BEST_TIME = 'pinch3d-keep:best';
const MOON_COLOR = vec(0.28, 0.52, 1);
const TITLE_TEXT = `The queen was buried with her crown.\n\n${isTouchScreen() ? 'Tap to play\nLeft thumb walks, right thumb looks' : 'Click to play\nWASD walk, mouse look, E use, P pause, M mute'}`;
const AGAIN = `${isTouchScreen() ? 'Tap' : 'P or Start'} to play again`;
const WATER_LEVEL = -5.7;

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
  mouseButtons(),
  gamepad({ 0: 'Mouse0', 9: 'KeyP' }),
  touch([
    ['KeyE', 'Use'],
    ['KeyP', 'Pause'],
    ['KeyM', 'Mute'],
  ]),
];
const showHeading = createLabel(css`inset: 20% 0 auto; font-size: 16vmin;`);
const showGoal = createLabel(css`inset: 1em 18vmin auto;`);
const showPrompt = createLabel(css`inset: auto 0 24vmin;`);

const speaker = reverb(muteOnKey(createSpeaker()));
const music = loopSong(speaker, lullaby);
const gusts = loopSound(speaker, wind, -3, 3);
const wails = loopSound(speaker, wail, 1, 5);
const pulse = loopSound(speaker, heartbeat, 0.2);
const gears = loopSound(speaker, grind, -0.2);
const ticking = loopSound(speaker, clank);
const walk = createFootsteps(speaker, footsteps, 2);

let game = createGame(earth, stone);
let state: GameState = 'title';
let best = load(BEST_TIME, 0);
/** Eyes open up indoors, which makes the moon and its beams brighter. */
let exposure = 2.5;

/** From 0, when the queen is 8 metres off or not hunting, to 1. */
const dread = (): number => (game.treasure.on ? Math.max(1 - distance(game.queen, game.camera.position) / 8, 0) : 0);

const playSounds = (goal: string): void => {
  const { hero, focus } = game;
  walk(
    length(hero.velocity) * TICK,
    hero.ground && (hero.position.y < WATER_LEVEL ? SURFACE.water : (hero.ground.surface ?? SURFACE.wood)),
  );
  music();
  gusts();
  if (game.used) play(speaker, game.levers.includes(focus!) ? clank : chime, 2, 1);
  else if (game.tried) play(speaker, clank, 0.4);
  if (game.goal() !== goal) play(speaker, chime, 1.5, 2);
  if (game.grinding) gears();
  if (game.timed.on) ticking();
  if (game.treasure.on) wails();
  if (dread()) pulse();
  if (game.lost || game.startled) play(speaker, wail, 1.5);
  if (game.won) play(speaker, chime, 3, 2);
};

const playText = (): string =>
  game.timed.on
    ? `A gate along the gallery is open: ${Math.ceil(TIMED_SECONDS - game.timedSeconds)}`
    : `${game.words}\n${promptFor(game.focus, isTouchScreen() ? '' : '[E] ')}`;

const endText = (): string =>
  game.won
    ? `She waits at the gate for her crown.\n\n${formatTime(game.seconds)}, ${game.pages.filter(page => page.on).length} of 5 pages\n${AGAIN}`
    : `${game.treasure.on ? 'She has you' : 'The moat has you'}.\n\n${AGAIN}`;

startLoop(
  () => {
    const input = readInput(devices);
    state = nextState(state, input);
    if (state === 'title' && game.lost) {
      revive(game);
      state = 'play';
    }
    if (state === 'title' && game.won) game = createGame(earth, stone);
    if (state === 'play') {
      const goal = game.goal();
      stepGame(game, input);
      playSounds(goal);
      if (game.lost || game.won) state = 'end';
      if (game.won) save(BEST_TIME, (best = Math.min(best || game.seconds, game.seconds)));
    }
    const camera =
      state === 'title'
        ? { position: vec(24 + Math.sin(time.seconds / 9) * 2, 3, 38), yaw: 0.72, pitch: 0.2 }
        : game.camera;
    exposure = mix(exposure, raycast(game.world, camera.position, UP, 20) ? 6 : 2.5, 0.04);
    light.skyColor = scale(MOON_COLOR, 0.3 - exposure * 0.03);
    light.sunColor = scale(MOON_COLOR, exposure);
    // The castle flushes red as she closes in.
    light.groundColor = vec(0.04 + dread() * 0.6, 0.05, 0.09);
    emitParticles(game, sparks);
    setScene(renderer, camera, describeScene(game, scenery, time.seconds));
  },
  blend => {
    render(renderer, blend);
    showHeading({ title: 'KEEP', play: '', pause: 'Paused', end: game.won ? 'You escaped' : 'You stay' }[state]);
    showGoal(state === 'play' ? `${game.goal()}\n${formatTime(game.seconds)}` : best ? `Best ${formatTime(best)}` : '');
    showPrompt(state === 'play' ? playText() : state === 'end' ? endText() : TITLE_TEXT);
  },
);
