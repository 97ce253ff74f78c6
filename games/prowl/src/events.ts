// What can happen in a tick. The screen and the speaker each answer in their own way.

import type { Vec } from 'pinch3d';

export const JUMP = 0;
export const FLIP = 1;
export const BOUNCE = 2;
export const CRACK = 3;
export const SQUASH = 4;
export const HURT = 5;
export const FIREFLY = 6;
export const KINDLE = 7;

export type GameEvent = [kind: number, position: Vec];
