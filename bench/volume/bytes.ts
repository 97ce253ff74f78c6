// What marchingCubes costs a game: the starter's game, with one more node, packed with and without it.
// Both have the same density and use it, so the difference is the mesher and its call.

import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { toArray } from '../../engine/index.ts';
import { readGltf } from '../../tools/assets/gltf.ts';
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

/** What the example's boat adds to a lit cube: imported, and as plain lists on the same grid with no colours. */
export const modelBytes = async (): Promise<{ triangles: number; imported: number; plain: number }> => {
  const path = fileURLToPath(new URL('../../examples/model-import/src/boat.glb', import.meta.url));
  const source = { path, readBeside: (name: string) => readFileSync(name), leaveOut: () => {} };
  const corners = (await readGltf(readFileSync(path), source)).flatMap(triangle => triangle.corners);
  const places = corners.map(({ position }) => toArray(position));
  const step =
    Math.max(
      ...[0, 1, 2].map(
        axis => Math.max(...places.map(place => place[axis])) - Math.min(...places.map(place => place[axis])),
      ),
    ) / 128;
  const names = places.map(place => `${place.map(value => Math.round(value / step))}`);
  const unique = [...new Set(names)];

  const packShape = async (imports: string, shape: string): Promise<number> => {
    const main = `import * as engine from 'pinch3d'; ${imports}
    const renderer = engine.createRenderer(document.querySelector('canvas')!);
    const geometry = engine.bake(engine.cube(1, 1, 1).merge(${shape}));
    engine.setScene(renderer, { position: engine.vec(0, 0, 9) }, [{ geometry, position: engine.ZERO }]);
    engine.render(renderer);`;
    return (await withProject('walk', main, folder => buildProject(folder, { write: false }))).zipBytes;
  };
  const none = await packShape('', 'engine.cube(2, 1, 1)');
  const lists = `[${unique}].map(value => value * ${step.toPrecision(2)}), [${names.map(name => unique.indexOf(name))}]`;
  return {
    triangles: corners.length / 3,
    imported: (await packShape(`import boat from ${JSON.stringify(path)};`, 'boat')) - none,
    plain: (await packShape('', `engine.shapeFrom(${lists})`)) - none,
  };
};
