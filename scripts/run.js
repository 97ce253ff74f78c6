// What the scripts share. Plain JavaScript with no imports from packages, since it runs before anything is installed.

import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** Runs a program in the repository, and ends this script if it fails. */
export const run = (program, args, options = {}) => {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: 'inherit', ...options });
  if (error) console.error(`Could not run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
};

export const runNode = (script, ...args) => run(process.execPath, [join(root, script), ...args]);

const readJson = path => JSON.parse(readFileSync(join(root, path), 'utf8'));

const isInstalled = () => {
  const { packages } = readJson('package-lock.json');
  const { dependencies, devDependencies } = readJson('package.json');
  return Object.keys({ ...dependencies, ...devDependencies }).every(name => {
    const manifest = `node_modules/${name}/package.json`;
    return existsSync(join(root, manifest)) && readJson(manifest).version === packages[`node_modules/${name}`]?.version;
  });
};

/** Installs the locked packages if any is missing or stale, and compiles lib/. */
export const prepare = () => {
  // On Windows npm is a batch file, which only a shell can start.
  if (!isInstalled())
    run('npm', ['ci', '--ignore-scripts', '--no-audit', '--no-fund'], { shell: process.platform === 'win32' });
  runNode('scripts/compile.js');
};
