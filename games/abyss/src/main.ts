// Abyss. This file joins the rules to the controls, the screen and the speaker.

import {
  autoPause,
  createSpeaker,
  css,
  type GameState,
  gamepad,
  keyboard,
  length,
  load,
  loopSong,
  loopSound,
  mouseButtons,
  mouseLook,
  muteOnKey,
  nextState,
  play,
  readInput,
  render,
  reverb,
  rumble,
  save,
  speakerAt,
  startLoop,
  touch,
} from 'pinch3d';
import { time } from './effects.ts';
import { CRASH, GLEAM, STING } from './events.ts';
import { createGame, isLost, isWon, stepCamera, stepEnding, stepGame } from './game.ts';
import { showHud } from './hud.ts';
import { renderer } from './look.ts';
import { showGame } from './scene.ts';
import {
  blast,
  chase,
  clang,
  current,
  fanfare,
  glass,
  gulp,
  launch,
  motor,
  ping,
  roar,
  saw,
  sting,
  tune,
  whaleSong,
} from './sounds.ts';

const BEST_TIME = 'abyss:best';
/** In the order of the game's events. */
const EVENT_SOUNDS = [ping, launch, blast, clang, sting, roar, gulp, glass, fanfare];

const devices = [
  keyboard(),
  autoPause(),
  mouseLook(renderer.canvas),
  mouseButtons(),
  gamepad({ 0: 'Space', 1: 'ShiftLeft', 6: 'KeyE', 7: 'KeyF', 9: 'KeyP' }),
  touch([
    ['KeyF', 'Fire'],
    ['ShiftLeft', 'Sink', css`inset: auto 24vmin 4vmin auto;`],
    ['KeyE', 'Boost'],
    ['Space', 'Rise', css`inset: auto 24vmin 26vmin auto;`],
    ['KeyP', 'Pause'],
    ['KeyM', 'Mute'],
  ]),
];
const speaker = reverb(muteOnKey(createSpeaker()));
const playMusic = loopSong(speaker, tune);
const playChase = loopSong(speaker, chase);
const playWhale = loopSound(speaker, whaleSong, 8, 20);
const playCurrent = loopSound(speaker, current, -2, 1);
let best = load(BEST_TIME, 0);
let state: GameState = 'title';
let game = createGame();
let screwTurns = 0;
/** Ticks for which a loss stays on screen, since the player is still pressing what would dismiss it. */
let mourning = 0;

const playTick: typeof stepGame = (game, input) => {
  if ((input.pressed.KeyF || input.pressed.Mouse0) && game.tubes < 1) play(speaker, saw, 0.3);
  stepGame(game, input);
  screwTurns += 0.03 + length(game.sub.velocity) / 90;
  if (screwTurns > 1) {
    screwTurns = 0;
    play(speaker, motor, 1 + length(game.sub.velocity) / 20);
  }
  for (const [event, position] of game.events) {
    // The ping comes from the side that its beacon is on.
    play(speakerAt(speaker, game.camera, position, 600), EVENT_SOUNDS[event], event === GLEAM ? 3 : 1);
    if (event === CRASH || event === STING) rumble(0.3);
  }
  if (game.air < 0.25 || game.eels.some(eel => eel.isHunting)) playChase();
  if (isLost(game)) {
    state = 'pause';
    mourning = 80;
    play(speaker, roar, 0.5);
  }
  if (isWon(game)) {
    state = 'end';
    play(speaker, fanfare, 1.5);
    best = Math.min(best || game.age, game.age);
    save(BEST_TIME, best);
  }
};

startLoop(
  () => {
    const input = readInput(devices);
    if (mourning) mourning--;
    else state = nextState(state, input);
    if (state === 'title' && game.age) game = createGame();
    game.events = [];
    if (state === 'play') playTick(game, input);
    if (state === 'end') stepEnding(game);
    if (state === 'title') stepCamera(game, game.sub.yaw + 1.9 + Math.sin(time.seconds / 5) / 2, 0.08);
    if (state !== 'pause') playMusic();
    playWhale();
    playCurrent();
    showGame(game);
  },
  blend => {
    render(renderer, blend);
    showHud(game, state, best);
  },
);
