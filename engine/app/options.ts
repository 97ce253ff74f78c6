// An option is a menu button that steps through a few settings, and saves the number of the one chosen.
// Make each once: it applies its saved setting at once, and can then be put in any number of menus.

import type { Device } from '../input/input.ts';
import { createElement } from './menus.ts';
import { load, save } from './saves.ts';

/** Reads "label: setting", and is saved as "gameName:label". `apply` gets the setting's index, which is 0 at first. */
export const menuOption = (
  gameName: string,
  label: string,
  settings: string[],
  apply: (index: number) => void,
): HTMLElement => {
  const key = `${gameName}:${label}`;
  const button = createElement('button');
  let index = load(key, 0);
  const show = (): void => {
    if (!settings[index]) index = 0;
    button.textContent = `${label}: ${settings[index]}`;
    apply(index);
  };
  button.onclick = () => {
    index++;
    show();
    save(key, index);
  };
  show();
  return button;
};

/** Volume and mute, for a fader that every sound goes through. Adds a device to `devices`, by which M mutes at any time. */
export const soundOptions = (gameName: string, devices: Device[], fader: GainNode): HTMLElement[] => {
  let volume = 1;
  let muted = 0;
  const mute = menuOption(gameName, 'Mute', ['off', 'on'], index => (muted = index));
  devices.push(input => {
    if (input.pressed.KeyM) mute.click();
    // Squared, the steps sound about equal.
    fader.gain.value = muted ? 0 : volume ** 2;
  });
  return [menuOption(gameName, 'Volume', ['100%', '75%', '50%', '25%'], index => (volume = 1 - index / 4)), mute];
};

/** Look speed and inversion. Adds a device to the end of `devices`, which scales what the others turned. */
export const lookOptions = (gameName: string, devices: Device[]): HTMLElement[] => {
  let speed = 1;
  let inverted = 0;
  devices.push(input => {
    input.lookYaw *= speed;
    input.lookPitch *= inverted ? -speed : speed;
  });
  return [
    menuOption(gameName, 'Look', ['100%', '150%', '200%', '50%'], index => (speed = [1, 1.5, 2, 0.5][index])),
    menuOption(gameName, 'Invert', ['off', 'on'], index => (inverted = index)),
  ];
};
