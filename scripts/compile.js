// Compiles engine/ and tools/ into lib/, plus a second engine with DEV off for the `production` export condition.
// It does nothing if both the sources and lib/ hold what they held after the last time.

import { createHash } from 'node:crypto';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readNote, writeNote } from './notes.js';
import { root, runNode } from './run.js';

const SOURCES = [
  'engine',
  'tools',
  'package.json',
  'tsconfig.json',
  'tsconfig.build.json',
  'scripts/compile.js',
  'node_modules/typescript/package.json',
];
const NOTE = 'compiled.txt';

const filesAt = path => {
  if (!existsSync(join(root, path)) || /\.(test|fixture)\.ts$/.test(path)) return [];
  if (statSync(join(root, path)).isFile()) return [path];
  return readdirSync(join(root, path)).flatMap(name => filesAt(`${path}/${name}`));
};

const fingerprint = paths => {
  const hash = createHash('sha256');
  for (const file of paths.flatMap(filesAt).sort()) {
    const content = readFileSync(join(root, file));
    hash.update(`${file} ${content.length}\n`).update(content);
  }
  return hash.digest('hex');
};

const compile = () => {
  const lib = join(root, 'lib');
  rmSync(lib, { recursive: true, force: true, maxRetries: 10 });
  runNode('node_modules/typescript/bin/tsc', '--project', 'tsconfig.build.json', '--noCheck');

  cpSync(join(lib, 'engine'), join(lib, 'production'), { recursive: true, filter: path => !path.endsWith('.d.ts') });
  const flag = join(lib, 'production', 'dev.js');
  writeFileSync(flag, readFileSync(flag, 'utf8').replace('DEV = true', 'DEV = false'));
};

// Taken before compiling, so that a file saved meanwhile is compiled next time.
const sources = fingerprint(SOURCES);
const state = () => `${sources} ${fingerprint(['lib'])}`;
if (readNote(NOTE) !== state()) {
  compile();
  writeNote(NOTE, state());
}
