export { heightAt, hills, rasterizeHeights, softened } from './heights.ts';
export { lettering } from './lettering.ts';
export { bark, brick, cloth, dirt, grass, metal, planks, rock, water } from './materials.ts';
export { rasterize } from './rasterize.ts';
export { patches, relief } from './relief.ts';
export { clouds, moon, rasterizeSky, skyGradient, stars } from './skies.ts';
