// What can happen in a tick. The screen and the speaker each answer in their own way.

import type { Vec } from 'pinch3d';

export const PING = 0;
export const LAUNCH = 1;
export const BLAST = 2;
export const CRASH = 3;
export const STING = 4;
export const ROAR = 5;
export const BREATH = 6;
export const GLEAM = 7;
export const RECOVER = 8;

export type GameEvent = [kind: number, position: Vec];
