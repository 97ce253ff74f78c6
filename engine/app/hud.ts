// The HUD is HTML laid over the canvas. Place each piece with CSS `inset`, in `vmin` or `em`, and it fits any screen.
// Text inherits its font and colour from <body>, wraps instead of being cut off, and is never read as markup.

import { css } from '../tags.ts';

const overlay = (style: string): HTMLElement => {
  const element = document.createElement('div');
  element.style.cssText =
    css`position: fixed; pointer-events: none; white-space: pre-wrap; overflow-wrap: anywhere;` + style;
  document.body.append(element);
  return element;
};

/**
 * Makes a piece of text. Call what it returns on every frame: the page changes only when the text does.
 * It is in the page's font, unless `font` is `strokeFont`.
 */
export const createLabel = (
  style: string,
  font?: (element: HTMLElement, text: string) => void,
): ((text: string) => void) => {
  const element = overlay(style);
  return text => {
    if (element.textContent !== text) {
      if (font) font(element, text);
      else element.textContent = text;
    }
  };
};

/** Makes a bar in the style's `color`. Call what it returns with how full it is, from 0 to 1. */
export const createMeter = (style: string): ((fullness: number) => void) => {
  const element = overlay(style);
  return fullness => {
    element.style.background = `linear-gradient(90deg,currentColor ${fullness * 100}%,#0006 0)`;
  };
};

/** Makes a field for a name or a room's code. What is typed or pressed in it never reaches the game's devices. */
export const createTextField = (style: string, maxLength = 16): HTMLInputElement => {
  const field = document.createElement('input');
  field.style.cssText = css`position: fixed; font: inherit;` + style;
  field.maxLength = maxLength;
  field.onkeydown =
    field.onmousedown =
    field.onpointerdown =
      (event: Event & { key?: string }) => {
        event.stopPropagation();
        if (event.key === 'Enter' || event.key === 'Escape') field.blur();
      };
  document.body.append(field);
  return field;
};

/** 83.4 seconds as '1:23'. */
export const formatTime = (seconds: number): string =>
  `${(seconds / 60) | 0}:${`${(seconds % 60) | 0}`.padStart(2, '0')}`;
