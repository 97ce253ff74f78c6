// Abyss. This file joins the rules to the controls, the screen and the speaker.

import {
  autoPause,
  createFader,
  createSpeaker,
  css,
  gamepad,
  keyboard,
  length,
  lookOptions,
  loopSong,
  loopSound,
  mouseButtons,
  mouseLook,
  play,
  render,
  reverb,
  soundOptions,
  startGame,
  touch,
} from 'pinch3d';
import { BEACONS } from './caves.ts';
import { LEVIATHAN_EYES } from './eels.ts';
import { time } from './effects.ts';
import { createGame, isLost, isWon, salvage, stepCamera, stepGame, stepVictory, stepWreck } from './game.ts';
import { showHud } from './hud.ts';
import { renderer } from './look.ts';
import { bestHaul, bestTime, openShop, wordsFor } from './menus.ts';
import { showGame } from './scene.ts';
import { bells, current, motor, roar, soundOf, tune, whaleSong } from './sounds.ts';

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
  ]),
];
let dives = 1;
let game = createGame(dives);
let screwTurns = 0;

/** A pulse grows with each beacon, a hunt adds strings, and the leviathan horns. */
const tension = (): number => {
  if (isWon(game) || isLost(game)) return 0;
  const [leviathan] = game.eels;
  if (leviathan.isHunting || leviathan.health < LEVIATHAN_EYES) return 3;
  return game.air < 0.25 || game.eels.some(eel => eel.isHunting) ? 2 : game.found / BEACONS;
};

const fader = createFader(createSpeaker());
const speaker = reverb(createFader(fader, 0.6));
const playMusic = loopSong(speaker, tune, tension);
const playWhale = loopSound(speaker, whaleSong, 8, 20);
const playCurrent = loopSound(speaker, current, -2, 1);

export const front = startGame({
  devices,
  options: [...soundOptions('abyss', devices, fader), ...lookOptions('abyss', devices)],
  words: state => wordsFor(state, game),
  play: input => {
    const { found } = game;
    stepGame(game, input);
    showHud(game, input);
    screwTurns += 0.03 + length(game.sub.velocity) / 90;
    if (screwTurns > 1) {
      screwTurns = 0;
      play(speaker, motor, 1 + length(game.sub.velocity) / 20);
    }
    if (isLost(game)) {
      play(speaker, roar, 0.5);
      if (game.hull <= 0) game.events.push(['blast', game.sub.position]);
      return 'lost';
    }
    if (isWon(game)) {
      play(speaker, bells, 1.5);
      bestTime(game.age);
      bestHaul(game.pearls);
      return 'won';
    }
    if (game.found > found) openShop(game, 50);
  },
  restart: ending => {
    if (ending === 'won') game = createGame(++dives);
    else salvage(game);
  },
  step: state => {
    if (state === 'won') stepVictory(game);
    if (state === 'lost') stepWreck(game);
    if (state === 'title') stepCamera(game, game.sub.yaw + 1.9 + Math.sin(time.seconds / 5) / 2, 0.08);
    if (state !== 'pause') playMusic();
    playWhale();
    playCurrent();
    // A chain of mines sounds once, or the sum would clip.
    for (const event of new Set(game.events.map(([event]) => event))) play(speaker, soundOf(event));
    showGame(game);
    game.events = [];
  },
  draw: blend => render(renderer, blend),
});
