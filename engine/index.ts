export * from './actors/index.ts';
export { DEV } from './dev.ts';
export * from './math/index.ts';
export * from './physics/index.ts';
export * from './shape/index.ts';
export { css, glsl, html, svg } from './tags.ts';
