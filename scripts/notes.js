// What the scripts remember between runs, so that they repeat no work. Deleting the folder is always safe.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './run.js';

const folder = join(root, '.pinch3d');

export const readNote = name => (existsSync(join(folder, name)) ? readFileSync(join(folder, name), 'utf8') : '');

export const writeNote = (name, text) => {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, name), text);
};
