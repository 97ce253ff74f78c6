// Imports Kenney's models, compares them with what three reads from the same files, and draws them from a built zip.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildGame, openGame } from 'pinch3d/testing';
import { Box3, Vector3 } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { OBJLoader } from 'three/addons/loaders/OBJLoader.js';
import { expect, test } from 'vitest';
import { importPath } from '../../tools/assets/model.fixture.ts';
import { canvasProject } from '../support/project.ts';
import { DATA } from './folder.ts';

const filesIn = (folder, ending) => readdirSync(join(DATA, folder)).filter(file => file.endsWith(ending));
const models = filesIn('gltf', '.glb');

const expectSameBounds = (shape, scene) => {
  const theirs = new Box3().setFromObject(scene, true);
  const ours = new Box3().setFromPoints(shape.vertices);
  const allowed = theirs.getSize(new Vector3()).length() / 128;
  expect(ours.min.distanceTo(theirs.min)).toBeLessThan(allowed);
  expect(ours.max.distanceTo(theirs.max)).toBeLessThan(allowed);
};

test.each(models)('%s has the bounds and triangles that three reads', async file => {
  const path = join(DATA, 'gltf', file);
  const { shape, warnings } = await importPath(path, 'grid=1024');
  const loader = new GLTFLoader().register(() => ({ name: 'no images', loadTexture: async () => null }));
  const { scene, animations } = await loader.parseAsync(new Uint8Array(readFileSync(path)).buffer, '');
  let corners = 0;
  scene.traverse(node => (corners += node.geometry?.index.count ?? 0));
  expect(shape.indices.length).toBe(corners);
  expectSameBounds(shape, scene);
  expect(new Set(shape.vertices.map(({ color }) => JSON.stringify(color))).size).toBeGreaterThan(1);
  for (const { name } of animations) expect(warnings[0]).toContain(name);
});

test.each(filesIn('meshes', '.obj'))('%s has the bounds that three reads', async file => {
  const path = join(DATA, 'meshes', file);
  expectSameBounds((await importPath(path)).shape, new OBJLoader().parse(readFileSync(path, 'utf8')));
});

test('a zip draws each model in its colours', async () => {
  const project = canvasProject(`
    import { bake, createRenderer, render, setScene, startLoop, vec } from 'pinch3d';
    ${models.map((file, index) => `import model${index} from './${file}';`).join('\n')}
    const renderer = createRenderer(document.querySelector('canvas')!);
    renderer.light.background = vec(0, 0, 0);
    const nodes = [${models.map((_, index) => `model${index}`)}].map((shape, index) => (
      { geometry: bake(shape), position: vec(index * 3 - 4.5, 0, 0), yaw: 0.5 }
    ));
    setScene(renderer, { position: vec(0, 10.5, 30), pitch: -0.32, fov: 0.095 }, nodes);
    startLoop(() => {}, () => render(renderer));`);
  mkdirSync(join(project, 'src/Textures'));
  for (const file of [...models, 'Textures/colormap.png'])
    writeFileSync(join(project, 'src', file), readFileSync(join(DATA, 'gltf', file)));
  const build = await buildGame(project, 'zip');
  const game = await openGame(build, { width: 800, height: 200 });
  await game.step(2);
  const picture = await game.pixels();
  if (process.env.PICTURE) await game.screenshot(process.env.PICTURE);
  await game.close();
  expect(game.errors).toEqual([]);
  expect(build.zip.length).toBeLessThan(13312);
  models.forEach((file, index) => {
    let colourful = 0;
    for (let x = index * 200; x < index * 200 + 200; x++)
      for (let y = 0; y < 200; y++)
        colourful += Math.max(...picture.at(x, y).slice(0, 3)) - Math.min(...picture.at(x, y).slice(0, 3)) > 40;
    expect(colourful, file).toBeGreaterThan(150);
  });
});
