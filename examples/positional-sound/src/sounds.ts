import { sound, struck, tone, zzfx } from 'pinch3d';

export const ping = sound(1.2, struck(0.2), tone('triangle', [440]));

// biome-ignore lint/suspicious/noSparseArray: this is how the ZzFX designer writes a list
export const blip = zzfx([0.6, , 300, 0.01, 0.04, 0.12, 1, , 9]);
