export { rasterize } from './rasterize.ts';
export { clouds, moon, rasterizeSky, skyGradient, stars } from './skies.ts';
