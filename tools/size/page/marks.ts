// How the report shows a cost: as a colour, or as a figure.

import { formatCount } from '../../shared/figures.ts';

/** `heat` runs from 0 to 1. */
export const withHeat = (target: HTMLElement, heat: number): HTMLElement => {
  target.style.setProperty('--heat', Math.min(1, heat).toFixed(3));
  return target;
};

export const whole = (bytes: number): string => formatCount(Math.round(bytes));
