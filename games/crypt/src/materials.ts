import { brick, relief, svg, times } from 'pinch3d';

export const masonry = brick('#ccb', '#333', 3, 6);
export const flagstones = brick('#aaa', '#222', 3, 3);
export const marble = relief('#bbb', 6, 6, 0, 1.5);

const skullAt = (index: number): string => svg`
  <g transform="translate(${(index % 6) * 85.3 + ((index / 6) | 0) * 42.7} ${((index / 6) | 0) * 85.3}) rotate(${Math.sin(index * 9) * 20})">
    <path d="M0 0v9" stroke="#cba" stroke-width="70" stroke-linecap="round" /><path d="M-18 44h36" stroke="#cba" stroke-width="24" stroke-dasharray="6 2" />
    <path d="M-15 6h1M15 6h1M0 22v1" stroke="#111" stroke-width="18" stroke-linecap="round" />
  </g>`;
export const skulls = relief('#211', 14, 14, 12, 0.9, times(36, skullAt).join(''));

/** Rings of coloured panes: a window, or a mosaic. */
export const rose = relief(
  '#111',
  14,
  14,
  4,
  0.9,
  times(
    8,
    ring =>
      svg`<circle cx="256" cy="256" r="${240 - ring * 31}" fill="none" stroke="${['#db6', '#37c', '#c34'][ring % 3]}" stroke-width="26" pathLength="${(8 - ring) * (ring % 3 ? 18 : 36)}" stroke-dasharray="5 1" />`,
  ).join(''),
);

export const MASONRY = 0;
export const FLAGSTONES = 1;
export const MARBLE = 2;
export const SKULLS = 3;
export const ROSE = 4;
