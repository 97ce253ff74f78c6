// Projects that were written for plain Vite.

import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { describe, expect, onTestFinished, test } from 'vitest';
import { GAME_FOLDER } from '../tools/browser/site.ts';
import { buildGame } from '../tools/build/forms.ts';
import { buildProject } from '../tools/build/project.ts';
import { startDevServer } from '../tools/dev/server.ts';
import { run } from './compile/run.fixture.ts';
import { temporaryFolder } from './support/project.ts';

const page = address => `<script type="module" src="${address}"></script>`;
const build = (dir, options = {}) => buildProject(dir, { quick: true, write: false, ...options });
const logOf = async dir => (await run((await build(dir)).page.script)).lines;

/** A file of the source that `check` plays. */
const sourceOf = async (dir, name) => {
  const source = await buildGame(dir, 'source');
  onTestFinished(source.server!.close);
  const server = createServer(source.server!.answer).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  return (await fetch(`http://127.0.0.1:${(server.address() as AddressInfo).port}${GAME_FOLDER}${name}`)).text();
};

const serve = async dir => {
  const server = await startDevServer(dir, { port: 0 });
  onTestFinished(server.close);
  return path => fetch(server.urls[0] + path);
};

describe("a module's address", () => {
  const typed = 'declare const log: (value: number) => void; log(41 as number);';

  test.each([
    ['index.js', 'index.ts'],
    ['/src/main.mjs', 'src/main.mts'],
    ['./src/main', 'src/main.ts'],
    ['src', 'src/index.ts'],
  ])('%s finds %s', async (address, file) => {
    const dir = temporaryFolder({ 'index.html': page(address), [file]: typed });
    expect(await logOf(dir)).toEqual(['number 41']);
    expect(await sourceOf(dir, address.replace(/^\.?\//, ''))).toContain('log(41)');
  });

  test('one that leads nowhere is named, and so is a classic script that exists only as TypeScript', async () => {
    const configured = { 'index.html': page('lost.js'), 'vite.config.js': 'export default {}' };
    await expect(build(temporaryFolder(configured))).rejects.toThrow(/lost\.js/);
    const classic = { 'index.html': '<script src="index.js"></script>', 'index.ts': typed };
    await expect(build(temporaryFolder(classic))).rejects.toThrow(/index\.js, which does not exist/);
  });
});

describe('define', () => {
  const values = `define: { DEBUG: false, VERSION: '"1.2"', 'GAME.speed': 3 }`;
  const project = config =>
    temporaryFolder({
      'index.html': page('main.ts'),
      'main.ts': "if (DEBUG) log('debugging'); log(VERSION, GAME.speed); declare const log: Function;",
      ...config,
    });

  test.each([
    ['a plain object', { 'vite.config.js': `export default { ${values} }` }],
    [
      'packages that the project has not installed',
      {
        'vite.config.ts': `import { resolve } from 'node:path';
          import { pinch3d } from 'pinch3d/vite';
          import { defineConfig } from 'vite';
          export default defineConfig(() => ({ ${values}, plugins: [pinch3d()], envDir: resolve(__dirname) }));`,
      },
    ],
  ])('reaches a build, the source and the dev server, from %s', async (_, config) => {
    const dir = project(config);
    const { page, warnings } = await build(dir);
    expect([(await run(page.script)).lines, warnings]).toEqual([['string 1.2,number 3'], []]);
    expect(page.script).not.toContain('debugging');
    expect(await sourceOf(dir, '@vite/env')).toContain('"VERSION": "1.2"');
    expect(await (await (await serve(dir))('@vite/env')).text()).toContain('"VERSION": "1.2"');
  });

  test('a configuration that has it and does not load stops the build', async () => {
    const dir = project({ 'vite.config.js': `import 'not-installed'; export default { ${values} }` });
    await expect(build(dir)).rejects.toThrow(/vite\.config\.js did not load.*"define".*not-installed/);
  });
});

test('type errors stop a build and name the flag, with which they are warnings', async () => {
  const dir = temporaryFolder({ 'index.html': page('main.ts'), 'main.ts': 'const lives: string = 3; log(lives);' });
  await expect(build(dir)).rejects.toThrow(/^main\.ts:1:7: Type 'number'.*--allow-type-errors/s);
  const built = await build(dir, { allowTypeErrors: true });
  expect(built.warnings).toEqual([expect.stringMatching(/^main\.ts:1:7/), expect.stringMatching(/name 'log'/)]);
  expect((await run(built.page.script)).lines).toEqual(['number 3']);
});

test('the dev server gives a file with no extension as it is, and still keeps secrets', async () => {
  const level = Buffer.from([0, 200, 13, 10, 255]);
  const get = await serve(temporaryFolder({ 'index.html': page('main.js'), 'main.js': '', level, '.env': 'KEY=1' }));
  expect(Buffer.from(await (await get('level')).arrayBuffer())).toEqual(level);
  expect((await get('.env')).ok).toBe(false);
});
