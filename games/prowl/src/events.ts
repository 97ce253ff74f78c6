// What can happen in a tick. The screen and the speaker each answer in their own way.

import type { Vec } from 'pinch3d';

export const JUMP = 0;
export const FLIP = 1;
export const DASH = 2;
export const LAND = 3;
export const BOUNCE = 4;
export const CRACK = 5;
export const SQUASH = 6;
export const HURT = 7;
export const FIREFLY = 8;
export const CUB = 9;
export const KINDLE = 10;

export type GameEvent = [kind: number, position: Vec];
