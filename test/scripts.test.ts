// The repository's own scripts, each run in a small copy of it.

import { spawnSync } from 'node:child_process';
import { chmodSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { temporaryFolder } from './support/project.ts';

const repositoryWith = files => {
  const root = temporaryFolder({ 'package.json': '{ "type": "module" }', 'log.txt': '', ...files });
  cpSync('scripts', join(root, 'scripts'), { recursive: true });
  /** Runs Node there. `logged` is what the stand-ins for other programs were asked to do meanwhile. */
  const node = (args, env = {}) => {
    writeFileSync(join(root, 'log.txt'), '');
    const { status, stderr } = spawnSync(process.execPath, args, { cwd: root, env, encoding: 'utf8' });
    return { status, stderr, logged: readFileSync(join(root, 'log.txt'), 'utf8') };
  };
  return { root, node };
};

test('lib is compiled again only when the content of a source, or of lib, has changed', () => {
  const { root, node } = repositoryWith({
    'engine/dev.js': 'DEV = true',
    'tools/a.ts': 'one',
    'node_modules/typescript/package.json': '{}',
    'node_modules/typescript/bin/tsc': `const fs = require('node:fs');
      fs.appendFileSync('log.txt', 'compiled');
      if (fs.existsSync('tools/broken.ts')) process.exit(1);
      fs.cpSync('engine', 'lib/engine', { recursive: true });`,
  });
  const compiles = () => node(['scripts/compile.js']).logged === 'compiled';
  const write = (name, text) => () => writeFileSync(join(root, name), text);
  const remove = name => () => rmSync(join(root, name), { recursive: true });
  expect([compiles(), compiles()]).toEqual([true, false]);
  for (const [change, make, expected] of [
    ['saved unchanged', write('tools/a.ts', 'one'), false],
    ['a test added', write('tools/a.test.ts', ''), false],
    ['changed', write('tools/a.ts', 'two'), true],
    ['added', write('tools/b.ts', ''), true],
    ['deleted', remove('tools/a.ts'), true],
    ['new settings', write('tsconfig.json', '{}'), true],
    ['output edited', write('lib/engine/dev.js', ''), true],
    ['output deleted', remove('lib'), true],
    ['broken', write('tools/broken.ts', ''), true],
    ['still broken', () => {}, true],
    ['mended', remove('tools/broken.ts'), true],
    ['left alone', () => {}, false],
  ]) {
    make();
    expect(compiles(), change).toBe(expected);
  }
});

describe.skipIf(process.platform === 'win32')('apt', () => {
  /** Nothing but these stand-ins is on the path. */
  const systemWith = ({ updateStatus }) => {
    const programs = {
      'dpkg-query': '[ "$2" = present ] && echo install ok installed',
      'apt-cache': 'echo "apt-cache $*" >> log.txt; [ "$2" = offered ]',
      'apt-get': `echo "apt-get $*" >> log.txt; [ "$1" != update ] || exit ${updateStatus}`,
      sudo: '[ "$1" = -n ] || "$@"',
      env: 'shift; "$@"',
    };
    const { root, node } = repositoryWith(
      Object.fromEntries(Object.entries(programs).map(([name, body]) => [`bin/${name}`, `#!/bin/sh\n${body}\n`])),
    );
    for (const name of readdirSync(join(root, 'bin'))) chmodSync(join(root, 'bin', name), 0o755);
    return (...packages) => {
      const code = `import { aptInstall } from './scripts/apt.js'; aptInstall(${JSON.stringify(packages)});`;
      const { status, stderr, logged } = node(['--input-type=module', '-e', code], { PATH: join(root, 'bin') });
      expect(status, stderr).toBe(0);
      return logged;
    };
  };

  test('is not called for what is there, nor twice for what it does not offer', () => {
    const install = systemWith({ updateStatus: 0 });
    expect(install('present')).toBe('');
    expect(install('present', 'offered', 'unknown')).toMatch(/update[\s\S]*install .*recommends offered\n$/);
    expect(install('present', 'unknown')).toBe('');
  });

  test('is asked again if its lists could not be fetched', () => {
    const install = systemWith({ updateStatus: 100 });
    expect(install('unknown')).not.toContain('install');
    expect(install('unknown')).toContain('update');
  });
});

test('test:outside hands its folder to the tests, and says what is wrong with a bad one', () => {
  const { root, node } = repositoryWith({
    'data/meshes/a.obj': '',
    'data/gltf/a.glb': '',
    'half/meshes/a.obj': '',
    'node_modules/vitest/vitest.mjs': `import { writeFileSync } from 'node:fs';
      writeFileSync('log.txt', process.env.PINCH3D_OUTSIDE);`,
  });
  const outside = (...args) => node(['scripts/test-outside.js', ...args], { INIT_CWD: join(root, 'half') });
  expect(outside('../data')).toMatchObject({ status: 0, logged: join(root, 'data') });
  for (const [args, cause] of [
    [[], 'No folder was given'],
    [['gone'], 'gone is not a folder'],
    [['.'], 'gltf has no .glb file'],
  ]) {
    expect(outside(...args)).toEqual({ status: 2, logged: '', stderr: expect.stringContaining(cause) });
  }
});
