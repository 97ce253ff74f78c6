// Every row of the price list. Each name is also the first column of a row in docs/cheatsheet.md.

import { DEVICES } from './devices.ts';
import { LOOKS } from './looks.ts';
import type { Priced } from './priced.ts';
import { WORLDS } from './worlds.ts';

export type { Priced };

export const FEATURES: Record<string, Priced> = { ...LOOKS, ...WORLDS, ...DEVICES };
