// A button for each recipe in sounds.ts, and a tune that loops, all in one room.

import { createSpeaker, loopSong, muteOnKey, type Playback, play, reverb, type Sound, startLoop } from 'pinch3d';
import { bass, bell, bird, cat, cow, hat, kick, pad, pluck, sheep, snare, tune, wind } from './sounds.ts';

const speaker = reverb(muteOnKey(createSpeaker()));
let music: Playback | undefined;

const addButton = (label: string, press: () => void): void => {
  const button = document.createElement('button');
  button.textContent = label;
  button.style.cssText = 'font: inherit; margin: 0.2em; width: 6em';
  button.onclick = press;
  document.body.append(button);
};

const addSound = (label: string, sound: Sound, pitch = 1): void => addButton(label, () => play(speaker, sound, pitch));

addSound('Pluck', pluck);
addSound('Bell', bell);
addSound('Pad', pad);
addSound('Bass', bass, 1 / 8);
addSound('Kick', kick);
addSound('Snare', snare);
addSound('Hat', hat);
addSound('Wind', wind);
addSound('Cat', cat);
addSound('Cow', cow);
addSound('Sheep', sheep);
addSound('Bird', bird);
addButton('Tune', () => {
  music = music ? undefined : loopSong(speaker, tune);
});

startLoop(
  () => music?.(),
  () => {},
);
