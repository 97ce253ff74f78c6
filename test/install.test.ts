// @module-tag packer
// The package as users get it: packed by npm, and installed somewhere else.

import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { publint } from 'publint';
import { extract } from 'tar';
import { expect, test } from 'vitest';
import { buildProject } from '../tools/build/project.ts';
import { writeTarball } from '../tools/new/tarball.ts';
import { temporaryFolder } from './support/project.ts';

const run = (cwd, program, ...args) => {
  const shell = program === 'npm' && process.platform === 'win32';
  const quoted = shell ? args.map(arg => `"${arg}"`) : args;
  const { status, stdout, stderr } = spawnSync(program, quoted, { cwd, shell, encoding: 'utf8' });
  return { status, output: stdout + stderr };
};
const succeed = (...command) => {
  const { status, output } = run(...command);
  expect(status, output).toBe(0);
  return output;
};
const install = (cwd, ...packages) =>
  succeed(cwd, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...packages);
const pinch3d = (cwd, ...args) => run(cwd, process.execPath, resolve('bin/pinch3d.js'), ...args);

test('from the tarball, a new project can be moved, installed and built, to the same bytes as in here', async () => {
  const folder = temporaryFolder({ 'package.json': '{}' });
  succeed('.', 'npm', 'pack', '--ignore-scripts', '--pack-destination', folder);
  const tarball = readdirSync(folder).find(name => name.endsWith('.tgz'));
  const { messages } = await publint({ pack: { tarball: new Uint8Array(readFileSync(join(folder, tarball))).buffer } });
  expect(messages).toEqual([]);
  install(folder, `./${tarball}`);
  succeed(folder, process.execPath, 'node_modules/pinch3d/bin/pinch3d.js', 'new', 'My Game');

  const moved = join(temporaryFolder(), 'moved');
  renameSync(join(folder, 'My Game'), moved);
  install(moved);
  expect(succeed(moved, 'npm', 'run', 'build')).toMatch(/left/);
  const { zip } = await buildProject('templates/walk', { write: false });
  expect(readFileSync(join(moved, 'dist/game.zip')).equals(zip)).toBe(true);

  const script = `import { DEV, bake, cube } from 'pinch3d'; console.log(DEV + ' ' + bake(cube(1, 1, 1)).indices.length)`;
  const inNode = (...flags) => succeed(moved, process.execPath, ...flags, '--input-type=module', '-e', script).trim();
  expect([inNode(), inNode('--conditions=production')]).toEqual(['true 36', 'false 36']);
});

test('the unpacked tarball can be installed in, and keeps its compiled files', async () => {
  const folder = temporaryFolder();
  await writeTarball(join(folder, 'pinch3d.tgz'));
  await extract({ file: join(folder, 'pinch3d.tgz'), cwd: folder });
  const unpacked = join(folder, 'package');
  // This is the one step of an install that runs code of ours.
  succeed(unpacked, 'npm', 'run', 'prepare');
  expect(existsSync(join(unpacked, 'lib/tools/cli/main.js'))).toBe(true);
});

test.each([
  [['taken'], 'is not empty: it holds notes.txt'],
  [['taken/notes.txt'], 'is a file'],
  [['fresh', '--template', '../games'], 'There is no template called "../games". Choose from:'],
])('new %j is refused, and changes nothing', (args, message) => {
  const folder = temporaryFolder({ 'taken/notes.txt': 'mine' });
  expect(pinch3d(folder, 'new', ...args)).toEqual({ status: 2, output: expect.stringContaining(message) });
  expect(readdirSync(join(folder, 'taken'))).toEqual(['notes.txt']);
  expect(readFileSync(join(folder, 'taken/notes.txt'), 'utf8')).toBe('mine');
  expect(existsSync(join(folder, 'fresh'))).toBe(false);
});
