// Small parts that the panels share.

import { type Child, element } from '../../../shared/dom.ts';

/** `key` presses it too, while it is on the page. */
export const button = (label: string, onclick: () => void, key?: string): HTMLButtonElement => {
  const made = element('button', { onclick, title: key ? `Key: ${key === ' ' ? 'Space' : key}` : '' }, label);
  if (key) made.dataset.key = key;
  return made;
};

export const isOn = (toggle: HTMLElement): boolean => toggle.getAttribute('aria-pressed') === 'true';

export const setOn = (toggle: HTMLElement, on: boolean): void => toggle.setAttribute('aria-pressed', String(on));

export const toggle = (label: string, on: boolean, onChange: () => void, key?: string): HTMLButtonElement => {
  const flip = (): void => {
    setOn(made, !isOn(made));
    onChange();
  };
  const made = button(label, flip, key);
  setOn(made, on);
  return made;
};

export const box = (className: string, ...children: Child[]): HTMLElement => element('div', { className }, ...children);

export const section = (title: string, ...children: Child[]): HTMLElement =>
  element('section', {}, element('h2', {}, title), ...children);

/** Returns a function that asks for `draw` to run before the next frame, once. A change of size asks too. */
export const drawWhenNeeded = (target: HTMLElement, draw: (time: number) => void): (() => void) => {
  let isAsked = false;
  const ask = (): void => {
    if (isAsked) return;
    isAsked = true;
    requestAnimationFrame(time => {
      isAsked = false;
      if (target.clientWidth && target.clientHeight) draw(time);
    });
  };
  new ResizeObserver(ask).observe(target);
  return ask;
};

/** Gives a 2D canvas as many pixels as CSS shows it with, and clears it. */
export const fitCanvas = (canvas: HTMLCanvasElement): CanvasRenderingContext2D => {
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  return canvas.getContext('2d')!;
};
