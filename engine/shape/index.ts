export { bake } from './bake.ts';
export { cube, shapeFrom } from './cube.ts';
export type { Shape, Vertex } from './shape.ts';
