export { rasterize } from './rasterize.ts';
