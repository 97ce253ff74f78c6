// What the game sounds like on each tick. It only reads the game.

import {
  createEngineNote,
  createFader,
  createSoundscape,
  createSpeaker,
  type Emitter,
  type FrontState,
  loopSong,
  loopSound,
  type Playback,
  play,
  type Sound,
} from 'pinch3d';
import type { GameEvent } from './events.ts';
import { type Game, WARNING_SECONDS } from './game.ts';
import { cheer, crunch, eieio, gale, horn, skid, thud, thunder, welcome, whoosh } from './sounds.ts';

const EVENT_SOUNDS: Record<GameEvent, Sound> = {
  bump: thud,
  smash: crunch,
  honk: horn,
  toss: thunder,
  warning: thunder,
  turbo: whoosh,
  stunt: cheer,
  board: welcome,
  deliver: eieio,
};

export const speaker = createFader(createSpeaker());
const playEngine = createEngineNote(speaker);
const listen = createSoundscape(speaker, 160, 4);

let heard: Game;
let playMusic: Playback;
/** One for each stray, then one for each twister. */
let emitters: Emitter[];

export const hearGame = (game: Game, state: FrontState): void => {
  const { truck, riders, strays, twisters } = game;
  if (game !== heard) {
    heard = game;
    // Brushes join while there are riders, and drums as the storm nears.
    playMusic = loopSong(speaker, game.land.region.tune, () =>
      game.seconds < WARNING_SECONDS ? 2 : Math.min(riders.length, 1),
    );
    emitters = [
      ...strays.map(({ position, kind }): Emitter => ({ position, start: voice => loopSound(voice, kind.call, 1, 3) })),
      ...twisters.map(({ position }): Emitter => ({ position, start: voice => loopSound(voice, gale, -1) })),
    ];
  }
  for (const event of game.events) {
    play(speaker, EVENT_SOUNDS[event]);
  }
  if (state === 'play' && truck.grounded && Math.abs(Math.sin(truck.yaw - truck.travel)) > 0.5) play(speaker, skid);
  if (state !== 'pause' && state !== 'lost') playMusic();
  // With nothing to push against, the engine races in the air.
  playEngine(truck.speed / 40 + game.airTime / 3, state === 'play' ? 0.5 : 0);
  [...strays, ...twisters].forEach(({ position }, index) => (emitters[index].position = position));
  listen(
    game.camera,
    emitters.filter((_, index) => state !== 'pause' && !strays[index]?.isFound),
  );
};
