// Crypt. This file joins the rules to the controls, the screen and the speaker.

import {
  add,
  autoPause,
  createBest,
  createFader,
  createHitStop,
  createSpeaker,
  formatTime,
  gamepad,
  keyboard,
  keyLook,
  lookOptions,
  loopSong,
  menuButton,
  mouseButtons,
  mouseLook,
  openMenu,
  play,
  render,
  reverb,
  soundOptions,
  startGame,
  touch,
  vec,
} from 'pinch3d';
import { isBoonDue, offerBoons, takeBoon } from './boons.ts';
import { MAPS } from './floors.ts';
import { createGame, createQuest, followKnight, rise, stepGame } from './game.ts';
import { showHud, teach } from './hud.ts';
import { renderer, time } from './look.ts';
import { showGame } from './scene.ts';
import { chime, dirge, EVENT_SOUNDS } from './sounds.ts';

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
  ]),
];
const fader = createFader(createSpeaker());
const speaker = reverb(fader);
const hitStop = createHitStop();
const best = createBest('crypt:best');
let game = createGame(createQuest(MAPS));

/** Each hunter adds a layer, and a great one more. */
const menace = (): number => game.bodies.reduce((sum, body) => sum + (body.searching > 0 ? body.kind.size ** 2 : 0), 0);
const playDirge = loopSong(speaker, dirge, menace);

/** The title shows what is to come: the knight before the king. */
const poster = createGame(createQuest(MAPS, 2));
poster.knight.position = add(poster.gate, vec(1.5, 0, -19));
poster.knight.yaw = 0.4;
poster.camera.position = add(poster.gate, vec(0, 1.5, -14));
poster.camera.pitch = 0.15;

export const front = startGame({
  devices,
  options: [...soundOptions('crypt', devices, fader), ...lookOptions('crypt', devices)],
  words: state => {
    const { seconds, falls } = game.quest;
    const record = best() > 0 ? `\nBest time ${formatTime(best())}` : '';
    if (state === 'won')
      return ['The King is slain', `Time ${formatTime(seconds)}\nFalls ${falls}${record}`, 'Try other boons', 240];
    if (state === 'lost') return ['You have fallen', 'You lose your gold and last boon', 'Rise', 120];
    return state === 'title' ? ['Crypt', `The Hollow King is awake${record}`, 'Go down'] : ['Paused', '', 'Resume'];
  },
  play: input => {
    if (hitStop.passes(input)) game = stepGame(game, input);
    teach(game, input);
    if (game.ending === 'won') {
      best(game.quest.seconds);
      play(speaker, chime, 0.5);
    }
    if (!game.ending && isBoonDue(game)) {
      const buttons = offerBoons(game).map(boon => menuButton(boon, () => takeBoon(game, boon)));
      openMenu('Take a boon', '', buttons, 40);
    }
    return game.ending;
  },
  restart: ending => (game = ending === 'won' ? createGame(createQuest(MAPS)) : rise(game)),
  step: state => {
    poster.camera.yaw = Math.sin(time.seconds / 3) / 12;
    // At an ending the camera sinks, and circles the fallen.
    if (game.ending) {
      game.camera.height = 0.5;
      followKnight(game, 0.004, (-0.3 - game.camera.pitch) / 12);
    }
    if (state !== 'lost') playDirge();
    showGame(state === 'title' ? poster : game);
    // Each sounds once in a tick: a dozen coins or parries at once would clip.
    for (const [happening] of new Map(game.events)) {
      play(speaker, EVENT_SOUNDS[happening]);
      if (happening === 'hit' || happening === 'shatter') hitStop.ticks = 3;
      if (happening === 'hurt' || happening === 'blaze') hitStop.ticks = 9;
    }
    game.events = [];
  },
  draw: blend => {
    render(renderer, blend);
    showHud(game);
  },
});
