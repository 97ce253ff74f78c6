// Breach. This file joins the game to the screen, the controls and the speaker.

import {
  autoPause,
  clock,
  createLabel,
  createMeter,
  createRenderer,
  css,
  emissive,
  gamepad,
  heldItem,
  keyboard,
  lookOptions,
  loopSong,
  mouseButtons,
  mouseLook,
  nodeTints,
  render,
  setScene,
  shadows,
  soundOptions,
  startGame,
  touch,
} from 'pinch3d';
import { ARENAS } from './arenas.ts';
import { createGame, resistance, stepGame } from './game.ts';
import { FULL_POWER } from './hero.ts';
import { ink } from './ink.ts';
import { fader, hitStop, playEvents, shake, speaker } from './noises.ts';
import { describeScene, hand } from './scene.ts';
import { dance } from './sounds.ts';
import { light, stage, stepLight } from './staging.ts';
import { livingFoes } from './state.ts';
import { chainWords, hint, menuWords } from './words.ts';

/** The title's tower falls again after this long. */
const TITLE_TICKS = 480;
const METER = css`outline: 0.6vmin solid #124; transform: skew(-15deg);`;

const canvas = document.querySelector('canvas')!;
const renderer = createRenderer(
  canvas,
  [clock(), nodeTints(), shadows(40), emissive(), heldItem(hand), ink, shake],
  light,
);
const devices = [
  keyboard(),
  autoPause(),
  mouseLook(canvas),
  mouseButtons(),
  gamepad({ 0: 'Space', 5: 'KeyQ', 6: 'KeyE', 7: 'KeyF', 9: 'KeyP' }),
  touch([
    ['KeyF', 'Fire'],
    ['Space', 'Jump'],
    ['KeyE', 'Claw'],
    ['KeyQ', 'Bomb'],
    ['KeyP', 'Pause'],
  ]),
];
const showSights = createLabel(css`inset: calc(50% - 2.5vmin) 0 auto;`);
const showScore = createLabel(css`inset: 9vmin auto auto 3vmin; font-size: 6vmin;`);
const showArena = createLabel(css`inset: 7vmin 18vmin auto auto;`);
const showHint = createLabel(css`inset: 24vmin 3vmin auto;`);
const showChain = createLabel(css`inset: 16vmin auto auto 3vmin; font-size: 5.5vmin; color: #fc3; rotate: -3deg;`);
const showHealth = createMeter(METER + css`inset: 3vmin; width: 30vmin; height: 3vmin; color: #3d8;`);
const showPower = createMeter(METER + css`inset: 7vmin 3vmin; width: 20vmin; height: 1vmin; color: #fc3;`);
const showFoes = createMeter(METER + css`inset: 3vmin 18vmin auto auto; width: 30vmin; height: 3vmin; color: #e52;`);

let game = createGame(0, 0);
/** Whether `game` is the show behind the title. */
let isShow = true;

const music = loopSong(speaker, dance, () => (game.calmTicks < 0 ? livingFoes(game).length / 2 : 0));

export const front = startGame({
  devices,
  options: [...soundOptions('pinch3d-breach', devices, fader), ...lookOptions('pinch3d-breach', devices)],
  words: state => menuWords(game, state),
  play: input => {
    if (isShow) game = createGame(0, 0);
    isShow = false;
    if (hitStop.passes(input)) return stepGame(game, input);
  },
  restart: ending => {
    game = ending === 'won' ? createGame(0, 0) : createGame(game.arena, game.banked);
  },
  step: state => {
    if (isShow && game.ticks > TITLE_TICKS) game = createGame(0, 0);
    const camera =
      state === 'play' || state === 'pause'
        ? Object.assign(game.camera, { children: [hand], fov: 1.2 })
        : stage(game, state);
    music();
    playEvents(game);
    stepLight(game);
    setScene(renderer, camera, describeScene(game));
    game.events = [];
  },
  draw: blend => {
    render(renderer, blend);
    showSights('+');
    showScore(`${game.score}`);
    if (!isShow) showHint(hint(game));
    showChain(chainWords(game));
    showArena(ARENAS[game.arena].name);
    showHealth(game.hero.health / 100);
    showFoes(resistance(game));
    showPower(game.power / FULL_POWER);
  },
});
