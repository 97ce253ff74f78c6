// What the panel shows: the open menu or the HUD as rows of equal height, each one line of text or one meter.
// Of an element's style only its `color` counts, since a corner of the screen and a size in `vmin` mean nothing in a headset.

import { isMenuOpen } from '../app/menus.ts';

export type Row = [element: HTMLElement, text: string, color: string, background: string, fullness: number];

/** More than this share the panel's height, and are drawn smaller. */
const MENU_ROWS = 16;
/** The HUD is read at a glance, so its rows are taller. */
const HUD_ROWS = 12;
const PIXELS = 1024;
/** Labels and meters are known by the style that they start with, since emulators and extensions add `div`s too. */
const HUD = 'body>div[style*=overflow-wrap]';
const MENU = 'nav:not([inert]) :is(h1,p,button)';
/** Up to 36 characters, ending at a space if there is one. */
const LINE = /\S.{0,35}(?!\S)|\S{36}/g;

const rowsOf = (element: HTMLElement): Row[] => {
  const color = element.style.color || '#fff';
  const meter = /[\d.]+(?=%)/.exec(element.style.background);
  const background = isMenuOpen()
    ? element === document.activeElement
      ? '#06d'
      : element.onclick
        ? '#345'
        : '#112d'
    : '#0000';
  return meter
    ? [[element, '', color, '#0006', +meter[0] / 100]]
    : (element.textContent!.match(LINE) ?? []).map(text => [element, text, color, background, 0]);
};

/** The open menu in the middle, or else the HUD at the top, out of the way. Blank rows are undefined. */
export const readRows = (): (Row | undefined)[] => {
  const rows = [...document.querySelectorAll<HTMLElement>(isMenuOpen() ? MENU : HUD)].flatMap(rowsOf);
  const spare = Math.max((isMenuOpen() ? MENU_ROWS : HUD_ROWS) - rows.length, 0);
  const above = isMenuOpen() ? spare >> 1 : 0;
  return [...Array(above), ...rows, ...Array(spare - above)];
};

export const paintRows = (canvas: HTMLCanvasElement, rows: (Row | undefined)[]): void => {
  // This also clears it.
  canvas.width = canvas.height = PIXELS;
  const context = canvas.getContext('2d')!;
  const height = PIXELS / rows.length;
  context.textAlign = 'center';
  context.lineWidth = 6;
  rows.forEach((row, index) => {
    if (!row) return;
    const [element, text, color, background, fullness] = row;
    context.fillStyle = background;
    context.fillRect(0, index * height, PIXELS, height);
    context.fillStyle = color;
    context.fillRect(0, index * height, PIXELS * fullness, height);
    context.font = `bold ${height * (isMenuOpen() && element.matches('h1') ? 0.9 : 0.7)}px sans-serif`;
    context.strokeText(text, PIXELS / 2, (index + 0.75) * height, PIXELS);
    context.fillText(text, PIXELS / 2, (index + 0.75) * height, PIXELS);
  });
};
