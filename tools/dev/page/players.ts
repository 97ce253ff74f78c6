// Two copies of the game side by side, on the development server's relay. Both keep running, and one has the keyboard.

import { element } from '../../shared/dom.ts';
import { PLAYER_NAME, SWITCH_KEY } from './player.ts';

const STYLE = `
  body { margin: 0; height: 100vh; display: grid; grid-template: 1fr auto / 1fr 1fr; gap: 4px; padding: 4px;
    box-sizing: border-box; font: 13px/1.5 system-ui, sans-serif; color: #98a1b6; background: #161922 }
  iframe { width: 100%; height: 100%; min-height: 0; box-sizing: border-box; border: 3px solid #2a2f3d; border-radius: 6px; background: #fff }
  .active { border-color: #ffb454 }
  p { grid-column: 1 / 3; margin: 0; text-align: center }`;

/** `base` is the game's address. This page's own query and fragment go to both players. */
export const install = (base: string): void => {
  const src = base + location.search + location.hash;
  const frames = [1, 2].map(number =>
    element('iframe', { src, name: PLAYER_NAME + number, title: `Player ${number}`, allowFullscreen: true }),
  );
  const help = element(
    'p',
    {},
    `Click a player, or press ${SWITCH_KEY}, to give it the keyboard. Each has saves of its own.`,
  );
  document.body.append(element('style', {}, STYLE), ...frames, help);
  frames[0].addEventListener('load', () => frames[0].contentWindow!.focus(), { once: true });
  // No event tells a page that the focus went from one of its frames to another.
  setInterval(() => {
    for (const frame of frames) frame.classList.toggle('active', document.activeElement === frame);
  }, 100);
};
