// Roundup. This file joins the rules to the controls, the screen and the speaker.

import {
  autoPause,
  createEngineNote,
  createSoundscape,
  createSpeaker,
  css,
  type Emitter,
  type GameState,
  gamepad,
  type Input,
  keyboard,
  load,
  loopSong,
  loopSound,
  muteOnKey,
  nextState,
  type Playback,
  play,
  readInput,
  reverb,
  rumble,
  save,
  startLoop,
  touch,
} from 'pinch3d';
import { BOARD, BUMP, TOSS } from './events.ts';
import { createGame, follow, type Game, isWon, stepGame } from './game.ts';
import { showHud } from './hud.ts';
import { createLand } from './land.ts';
import { regions } from './regions.ts';
import { drawGame, showGame } from './scene.ts';
import { calls, cheer, crunch, fanfare, gale, horn, skid, thud, thunder, tunes, welcome, whoosh } from './sounds.ts';

/** In the order of the game's events. */
const EVENT_SOUNDS = [thud, crunch, horn, thunder, whoosh, cheer, welcome, fanfare];

const devices = [
  keyboard(),
  autoPause(),
  gamepad({ 0: 'Space', 2: 'KeyE', 6: 'Brake', 7: 'Gas', 9: 'KeyP' }),
  touch([
    ['Gas', 'Gas'],
    ['Space', 'Drift', css`inset: auto 24vmin 4vmin auto;`],
    ['Brake', 'Brake'],
    ['KeyE', 'Honk', css`inset: auto 24vmin 26vmin auto;`],
    ['KeyP', 'Pause'],
    ['KeyM', 'Mute'],
  ]),
];
const speaker = reverb(muteOnKey(createSpeaker()), 1, 0.2);
const playEngine = createEngineNote(speaker);
const listen = createSoundscape(speaker, 160, 4);

const bests = regions.map((_, index) => load(`roundup:best${index}`, 0));
let unfinished = regions;
let losses = 0;
let level = 0;
let state: GameState = 'title';
let game: Game;
let playMusic: Playback;
/** One for each stray, then one for each twister. */
let emitters: Emitter[];

const startLevel = (): void => {
  game = createGame(createLand(regions[level]), losses);
  playMusic = loopSong(speaker, tunes[level]);
  emitters = [
    ...game.strays.map(
      ({ position, kind }): Emitter => ({ position, start: voice => loopSound(voice, calls[kind], 1, 3) }),
    ),
    ...game.twisters.map(({ position }): Emitter => ({ position, start: voice => loopSound(voice, gale, -1) })),
  ];
};

const playTick = (input: Input): void => {
  const { truck, riders, seconds } = game;
  stepGame(game, input);
  for (const event of game.events) {
    play(speaker, EVENT_SOUNDS[event]);
    if (event === BOARD) play(speaker, calls[riders.at(-1)?.kind ?? 0], 1.2, 0.6);
    if (event === BUMP || event === TOSS) rumble(0.2);
  }
  [...game.strays, ...game.twisters].forEach(({ position }, index) => (emitters[index].position = position));
  if (truck.grounded && Math.abs(Math.sin(truck.yaw - truck.travel)) > 0.5) play(speaker, skid);
  // Thunder warns at fifteen seconds and every five after.
  if (seconds < 16 && Math.floor(seconds / 5) > Math.floor(game.seconds / 5)) play(speaker, thunder);
  if (isWon(game)) unfinished = unfinished.filter(region => region !== game.land.region);
  if (isWon(game) || game.seconds <= 0) {
    bests[level] = Math.max(bests[level], game.score);
    save(`roundup:best${level}`, bests[level]);
    state = 'end';
    truck.speed = game.boost = game.driftTime = 0;
  }
};

startLevel();
startLoop(
  () => {
    const input = readInput(devices);
    const before = state;
    state = nextState(state, input);
    if (before === 'end' ? state === 'title' : state !== 'play' && input.pressed.KeyE) {
      // After a loss, the same land is tried again.
      losses = before === 'end' && !isWon(game) ? losses + 1 : 0;
      if (!losses) level = (level + 1) % regions.length;
      state = 'title';
      startLevel();
    }
    // The title's text needs room under the truck.
    game.camera.height = state === 'title' ? 2 : 3;
    game.events = [];
    if (state === 'play') playTick(input);
    else if (state !== 'pause') follow(game, game.camera.yaw + 0.03);
    if (state !== 'pause') playMusic();
    // With nothing to push against, the engine races in the air.
    playEngine(game.truck.speed / 40 + game.airTime / 3, state === 'play' ? 0.7 : 0);
    listen(
      game.camera,
      emitters.filter((_, index) => state === 'play' && !game.strays[index]?.isFound),
    );
    showGame(game);
  },
  blend => {
    drawGame(blend);
    showHud(game, state, bests[level], !unfinished.length);
  },
);
