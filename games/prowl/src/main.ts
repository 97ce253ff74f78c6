// Prowl. This file joins the rules to the controls, the menus, the screen and the speaker.

import {
  autoPause,
  createBest,
  createFader,
  createSpeaker,
  formatTime,
  gamepad,
  keyboard,
  keyLook,
  lookOptions,
  loopSong,
  mouseLook,
  play,
  render,
  reverb,
  soundOptions,
  startGame,
  touch,
} from 'pinch3d';
import { createGame, isFighting, LANTERNS, stepEnding, stepGame, wake } from './game.ts';
import { showHud, tally } from './hud.ts';
import { renderer } from './look.ts';
import { FIGHT_LAYER, tune } from './music.ts';
import { showGame } from './scene.ts';
import { RANKS, rankOf, scoreOf } from './score.ts';
import { eventSounds } from './sounds.ts';

/** Fireflies ring up a pentatonic scale. */
const FIREFLY_PITCHES = [4, 2, 2.4, 2.67, 3];

const devices = [
  keyboard(),
  keyLook(),
  autoPause(),
  mouseLook(renderer.canvas),
  gamepad({ 0: 'Space', 2: 'KeyF', 9: 'KeyP' }),
  touch([
    ['Space', 'Jump'],
    ['KeyF', 'Dash'],
    ['KeyP', 'Pause'],
  ]),
];
const fader = createFader(createSpeaker());
const speaker = reverb(fader);
const bestTime = createBest('prowl:best', Math.min);
const bestScore = createBest('prowl:score', Math.max);
let game = createGame();
const playTune = loopSong(speaker, tune, () => (isFighting(game) ? FIGHT_LAYER : game.lit / 4));

export const front = startGame({
  devices,
  options: [...soundOptions('prowl', devices, fader), ...lookOptions('prowl', devices)],
  words: state => {
    const score = scoreOf(game);
    const rank = rankOf(score);
    const records = bestTime() ? `\nBest score ${bestScore()}, best time ${formatTime(bestTime())}` : '';
    if (state === 'won')
      return [
        'The sky is lit',
        `${RANKS[rank]}: ${rank + 1} of ${RANKS.length} stars, score ${score}\n${tally(game)}${records}`,
        'Play again',
        240,
      ];
    if (state === 'lost') return ['The dark closes in', '', 'Wake at the last lantern', 60];
    if (state === 'title') return ['Prowl', `Relight the ${LANTERNS} lanterns${records}`, 'Play'];
    return ['Paused', tally(game), 'Play on'];
  },
  play: input => {
    stepGame(game, input);
    showHud(game, input);
    if (game.lit === LANTERNS) {
      bestTime(game.age);
      bestScore(scoreOf(game));
      return 'won';
    }
    if (!game.health) return 'lost';
  },
  restart: ending => (ending === 'won' ? (game = createGame()) : wake(game)),
  step: state => {
    if (state === 'won' || state === 'lost') stepEnding(game);
    if (state !== 'pause' && game.health) playTune();
    for (const [kind] of game.events) {
      // The lantern's own tune, an octave down, mourns the last heart.
      if (game.health) play(speaker, eventSounds[kind], kind === 'firefly' ? FIREFLY_PITCHES[game.caught % 5] : 1);
      else play(speaker, eventSounds.kindle, 0.5);
    }
    showGame(game, state);
    game.events = [];
  },
  draw: blend => render(renderer, blend),
});
