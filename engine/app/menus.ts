// A menu is a <nav> over the whole page, with a heading, a text and real buttons. One is open at a time.
// The browser reports clicks and taps. Keys and pads come through the tick's input, so both move the same focus.

import { check, DEV } from '../dev.ts';
import type { Input } from '../input/input.ts';
import { css } from '../tags.ts';

/** In a layer, so that any rule of the game's own wins. The page's `div`s are the HUD and the touch buttons. */
const STYLE = css`@layer {
  body>div { display: none; }
  nav { position: fixed; inset: 0; padding: 4vmin; display: grid; grid-template-rows: 1fr; text-align: center;
    white-space: pre-wrap; background: linear-gradient(#0008, #0000, #000c); transition: opacity 0.5s; }
  [inert] { opacity: 0; }
  h1 { margin: 4vmin; font-size: 12vmin; }
  button { margin: 1vmin; padding: 1vmin 3vmin; min-height: 44px; font: inherit; color: inherit; background: #0008; border: 0; }
  :focus { outline: solid; }
}`;

let menu: HTMLElement | undefined;
let menuButtons: HTMLElement[];
let ticksToWait: number;
let lastPush = 0;

export const createElement = (tag: string, ...children: (string | Node)[]): HTMLElement => {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
};

export const isMenuOpen = (): boolean => !!menu;

export const closeMenu = (): void => {
  menu?.remove();
  menu = undefined;
};

/**
 * Replaces any open menu, and returns the new one. It stays unseen and deaf for `waitTicks`, since a player in mid-game is
 * still hammering the button that would choose. The heading is in the page's font, unless `font` is `strokeFont`.
 */
export const openMenu = (
  heading: string,
  text: string,
  buttons: HTMLElement[],
  waitTicks = 20,
  font?: (element: HTMLElement, text: string) => void,
): HTMLElement => {
  if (DEV) check(buttons.length > 0, 'A menu with no buttons can never be left. Give it a menuButton.');
  closeMenu();
  menuButtons = buttons;
  ticksToWait = waitTicks;
  const title = createElement('h1', heading);
  font?.(title, heading);
  menu = createElement(
    'nav',
    createElement('style', STYLE),
    title,
    createElement('p', text),
    createElement('footer', ...buttons),
  );
  menu.inert = waitTicks > 0;
  // `stepMenu` answers these keys, so the browser must not as well.
  menu.onkeydown = menu.onkeyup = event => !/^Enter|Space/.test(event.code);
  // A click leaves the focus where it is, so Enter still starts the game.
  menu.onmousedown = () => false;
  document.body.append(menu);
  return menu;
};

/** A button that closes its menu and then calls `choose`, which may open another. */
export const menuButton = (label: string, choose?: () => void): HTMLElement => {
  const button = createElement('button', label);
  button.onclick = event => {
    closeMenu();
    choose?.();
    // The click that goes back to the game is also the one with which `mouseLook` locks the pointer.
    if (!menu) document.querySelector('canvas')!.dispatchEvent(new PointerEvent('pointerup', event));
  };
  return button;
};

/** Call each tick, unless `startGame` does. Returns whether a menu took the input, which the rules should then not see. */
export const stepMenu = ({ move, pressed }: Input): boolean => {
  const wasOpen = !!menu;
  const push = Math.sign(Math.round(move.x + move.z));
  if (menu) {
    document.exitPointerLock?.();
    menu.inert = ticksToWait-- > 0;
    const focused = Math.max(menuButtons.indexOf(document.activeElement as HTMLElement), 0);
    const button = menuButtons.at((focused + (push === lastPush ? 0 : push)) % menuButtons.length)!;
    button.focus();
    if (!menu.inert && (pressed.Space || pressed.Enter)) button.click();
  }
  lastPush = push;
  return wasOpen;
};
