// What can happen in a tick. The screen and the speaker each answer in their own way.

import type { Vec } from 'pinch3d';

export type EventKind =
  'jump' | 'flip' | 'dash' | 'land' | 'bounce' | 'crack' | 'squash' | 'hurt' | 'firefly' | 'cub' | 'kindle';

export type GameEvent = [kind: EventKind, position: Vec];
