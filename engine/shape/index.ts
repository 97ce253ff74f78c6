export { bake } from './bake.ts';
export { carve } from './carve.ts';
export { mirror, pair, repeat } from './copies.ts';
export { ball, cube, shapeFrom } from './cube.ts';
export { extrude } from './extrude.ts';
export { lathe } from './lathe.ts';
export type { Shape, Vertex } from './shape.ts';
export { textShape } from './text.ts';
export { arch, type Opening, wall } from './wall.ts';
