// `pinch3d/pack`: shrink a finished entry from a build script, as `pinch3d pack` does.

export type { PackInput } from './build/entry/input.ts';
export { type PackOptions, type PackResult, pack } from './build/entry/pack.ts';
