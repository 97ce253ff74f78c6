// Crypt. This file joins the rules to the controls, the screen and the speaker.

import {
  autoPause,
  createFootsteps,
  createSpeaker,
  type GameState,
  gamepad,
  keyboard,
  keyLook,
  length,
  load,
  loopSong,
  mouseButtons,
  mouseLook,
  muteOnKey,
  nextState,
  play,
  readInput,
  render,
  reverb,
  save,
  startLoop,
  touch,
} from 'pinch3d';
import { MAPS } from './floors.ts';
import { createGame, rise, stepGame } from './game.ts';
import { showHud } from './hud.ts';
import { honing } from './knight.ts';
import { renderer } from './look.ts';
import { showGame } from './scene.ts';
import {
  battle,
  bell,
  chime,
  clang,
  coin,
  dirge,
  groan,
  hiss,
  quake,
  roll,
  shatter,
  spell,
  step,
  swish,
} from './sounds.ts';

const BEST_TIME = 'crypt:best';
/** In the order of the game's events. */
const EVENT_SOUNDS = [coin, bell, chime, swish, roll, clang, shatter, groan, hiss, spell, quake];

const devices = [
  keyboard(),
  keyLook(),
  autoPause(),
  mouseLook(renderer.canvas),
  mouseButtons(),
  gamepad({ 0: 'Space', 1: 'ShiftLeft', 9: 'KeyP' }),
  touch([
    ['Space', 'Strike'],
    ['ShiftLeft', 'Dodge'],
    ['KeyP', 'Pause'],
    ['KeyM', 'Mute'],
  ]),
];
const speaker = reverb(muteOnKey(createSpeaker()));
const playDirge = loopSong(speaker, dirge);
const playBattle = loopSong(speaker, battle);
const playFootsteps = createFootsteps(speaker, [step]);
let best = load(BEST_TIME, 0);
let state: GameState = 'title';
let game = createGame(MAPS);
let fallenTicks = 0;

startLoop(
  () => {
    const input = readInput(devices);
    const { depth, knight } = game;
    const honed = honing(game);
    // A fallen player may still be striking, so for a second nothing answers.
    fallenTicks = knight.health ? 0 : fallenTicks + 1;
    if (knight.health || fallenTicks > 60) state = nextState(state, input);
    if (state === 'title' && game.age) game = createGame(MAPS);
    game.events = [];
    if (state === 'play') {
      if (!knight.health) rise(game);
      game = stepGame(game, input);
      playFootsteps(length(knight.stride), 0);
      for (const [event] of game.events) play(speaker, EVENT_SOUNDS[event]);
      if (game.depth > depth || honing(game) > honed) play(speaker, chime, 0.5);
      if (game.bodies.some(body => body.searching)) playBattle();
      if (!game.knight.health) state = 'pause';
      else if (game.triumph > 200) {
        state = 'end';
        save(BEST_TIME, (best = Math.min(best || game.age, game.age)));
        play(speaker, chime);
      }
    }
    if (state !== 'pause') playDirge();
    showGame(game);
  },
  blend => {
    render(renderer, blend);
    showHud(game, state, best);
  },
);
