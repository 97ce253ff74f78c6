// @module-tag packer

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, createServer } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { buildProject } from '../tools/build/project.ts';
import { pinch3d } from '../tools/vite.ts';
import { makeProject } from './compile/project.fixture.ts';

const files = {
  'public/level.txt': '#',
  'src/sky.glsl': 'void main() { gl_Position = vec4(1.0); }',
  'src/main.ts':
    "import { bake, cube } from 'pinch3d';\nimport sky from './sky.glsl';\nconsole.log(bake(cube(1, 2, 3)), sky);",
};
const config = (root, options?) => ({
  root,
  configFile: false as const,
  logLevel: 'silent' as const,
  plugins: [pinch3d(options)],
});

test('vite build writes the same zip as pinch3d build', async () => {
  const root = makeProject(files);
  await build(config(root));
  expect(readdirSync(join(root, 'dist')).sort()).toEqual(['game.zip', 'index.html', 'level.txt']);
  expect(readFileSync(join(root, 'dist/game.zip'))).toEqual(
    Buffer.from((await buildProject(root, { write: false })).zip),
  );
});

test('a type error fails the build, and a zip over budget sets the exit code', async () => {
  await expect(build(config(makeProject({ 'src/main.ts': 'export const a: 1 = 2;' })))).rejects.toThrow(
    /src\/main.ts:1:14/,
  );
  onTestFinished(() => void (process.exitCode = undefined));
  await build(config(makeProject(files), { budget: 10, quick: true }));
  expect(process.exitCode).toBe(1);
});

test('the dev server loads shaders and the engine', async () => {
  const server = await createServer({
    ...config(makeProject(files)),
    server: { middlewareMode: true, ws: false, watch: null },
  });
  onTestFinished(() => server.close());
  expect((await server.transformRequest('/src/main.ts'))?.code).toContain('engine/index.ts');
  expect((await server.transformRequest('/src/sky.glsl?import'))?.code).toContain('glsl`void main');
});
