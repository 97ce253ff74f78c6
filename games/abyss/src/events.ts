// What can happen in a tick. The screen and the speaker each answer in their own way.

import type { Vec } from 'pinch3d';

export type EventKind = 'ping' | 'launch' | 'blast' | 'crash' | 'hurt' | 'roar' | 'breath' | 'gleam' | 'recover';

export type GameEvent = [kind: EventKind, position: Vec];
