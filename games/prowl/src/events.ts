// What can happen in a tick. The screen and the speaker each answer in their own way.

import type { Vec } from 'pinch3d';

export const JUMP = 0;
export const FLIP = 1;
export const DASH = 2;
export const BOUNCE = 3;
export const CRACK = 4;
export const SQUASH = 5;
export const HURT = 6;
export const FIREFLY = 7;
export const CUB = 8;
export const KINDLE = 9;

export type GameEvent = [kind: number, position: Vec];
