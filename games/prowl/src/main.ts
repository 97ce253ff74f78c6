// Prowl. This file joins the rules to the controls, the screen and the speaker.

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
  loopSound,
  mouseLook,
  muteOnKey,
  nextState,
  play,
  readInput,
  render,
  reverb,
  rumble,
  save,
  startLoop,
  TICK,
  touch,
} from 'pinch3d';
import { CUB, DASH, FIREFLY, HURT, KINDLE } from './events.ts';
import { createGame, isGuarded, LANTERNS, nextLantern, stepEnding, stepGame } from './game.ts';
import { showHud } from './hud.ts';
import { renderer } from './look.ts';
import { showGame } from './scene.ts';
import { alarm, bell, boing, crack, hop, kindle, nocturne, paw, squash, tune, whirl, wind, yelp } from './sounds.ts';

const BEST_TIME = 'prowl:best';
/** In the order of the game's events. */
const EVENT_SOUNDS = [hop, whirl, whirl, paw, boing, crack, squash, yelp, bell, yelp, kindle];
/** Fireflies ring up a pentatonic scale. */
const FIREFLY_PITCHES = [4, 2, 2.4, 2.67, 3];

const devices = [
  keyboard(),
  keyLook(),
  autoPause(),
  mouseLook(renderer.canvas),
  gamepad({ 0: 'Space', 1: 'KeyF', 2: 'KeyF', 9: 'KeyP' }),
  touch([
    ['Space', 'Jump'],
    ['KeyF', 'Dash'],
    ['KeyP', 'Pause'],
    ['KeyM', 'Mute'],
  ]),
];
const speaker = reverb(muteOnKey(createSpeaker()));
const [playTune, playNocturne, playAlarm] = [tune, nocturne, alarm].map(music => loopSong(speaker, music));
const playWind = loopSound(speaker, wind, 1, 5);
const playFootsteps = createFootsteps(speaker, [paw]);
let best = load(BEST_TIME, 0);
let state: GameState = 'title';
let game = createGame();
let ticksFallen = 0;

const playTick: typeof stepGame = (game, input) => {
  const { fox } = game;
  stepGame(game, input);
  playFootsteps(length(fox.velocity) * TICK, fox.grounded ? 0 : undefined);
  for (const [event] of game.events) {
    play(
      speaker,
      EVENT_SOUNDS[event],
      event === FIREFLY ? FIREFLY_PITCHES[game.caught % 5] : event === CUB || event === DASH ? 1.6 : 1,
    );
    if (event === HURT || event === KINDLE) rumble(0.3);
  }
  if (game.refuge === nextLantern(game) && isGuarded(game)) playAlarm();
  if (!game.health) state = 'pause';
  ticksFallen = 0;
  if (game.lit === LANTERNS) {
    state = 'end';
    best = Math.min(best || game.age, game.age);
    save(BEST_TIME, best);
  }
};

startLoop(
  () => {
    const input = readInput(devices);
    // A fallen player is still hammering the jump button, and should see why the game stopped.
    if (game.health || ++ticksFallen > 50) state = nextState(state, input);
    if (state === 'title' && game.age) game = createGame();
    game.events = [];
    if (state === 'play') playTick(game, input);
    if (state === 'end') stepEnding(game);
    if (state !== 'pause') (game.lit < 6 ? playTune : playNocturne)();
    playWind();
    showGame(game);
  },
  blend => {
    render(renderer, blend);
    showHud(game, state, best);
  },
);
