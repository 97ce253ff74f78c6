export { type Band, scatter } from './scatter.ts';
export { createTerrain, type Field, type Terrain, terrainHeight, terrainNormal, terrainShape } from './terrain.ts';
export { layTrails, paintTrails, trailAt, winding } from './trails.ts';
