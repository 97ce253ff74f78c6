export { drawNodes, useProgram } from './draw.ts';
export { fog } from './fog.ts';
export { createProgram, createSceneProgram } from './program.ts';
export { createRenderer, render } from './renderer.ts';
export { setScene } from './scene.ts';
export { shadows } from './shadows.ts';
export { textures } from './textures.ts';
export type { Feature, Light, Renderer, SceneNode, Uniform } from './types.ts';
