import type { Panel } from '../panel.ts';
import { levels } from './levels.ts';
import { clips, models } from './models.ts';
import { songs, sounds } from './sounds.ts';
import { textures } from './textures.ts';

/** In the order of the list. A value goes to the first that recognises it. */
export const PANELS: Panel[] = [models, clips, textures, sounds, songs, levels];
