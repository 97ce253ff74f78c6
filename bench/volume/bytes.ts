// What marchingCubes costs a game: the starter's game, with one more node, packed with and without it.
// Both have the same density and use it, so the difference is the mesher and its call.

import { readFileSync } from 'node:fs';
import { buildProject } from '../../tools/build/project.ts';
import { withProject } from './project.ts';

const pack = async (geometry: string): Promise<number> => {
  const starter = readFileSync(new URL('../../templates/walk/src/main.ts', import.meta.url), 'utf8');
  const main = `${starter}
  import * as engine from 'pinch3d';
  const density = (x: number, y: number, z: number) => Math.sin(x) + Math.sin(z) - y;
  addEventListener('click', ({ x, y }) => {
    const position = engine.vec(x, density(x, y, 1), density(y, x, 2));
    engine.setScene(renderer, { position }, [{ geometry: ${geometry}, position }]);
  });`;
  return (await withProject('walk', main, folder => buildProject(folder, { write: false }))).zipBytes;
};

export const marchingCubesBytes = async (): Promise<number> =>
  (await pack('engine.marchingCubes(density, position, engine.vec(16, 16, 16), 2)')) -
  (await pack('engine.bake(engine.cube(16, 16, 16))'));
