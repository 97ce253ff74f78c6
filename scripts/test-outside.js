// `npm run test:outside -- <folder>`: the tests on other people's meshes and models. Further arguments go to Vitest.

import { readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { runNode } from './run.js';

const ENDINGS = { meshes: '.obj', gltf: '.glb' };

const refuse = cause => {
  console.error(`${cause}

Usage: npm run test:outside -- <folder>
The folder holds the level meshes of Box3D as meshes/*.obj, and the models of Kenney's
Starter Kit 3D Platformer as gltf/*.glb, with gltf/Textures/colormap.png.`);
  process.exit(2);
};

const isFolder = path => statSync(path, { throwIfNoEntry: false })?.isDirectory();

const [given, ...forVitest] = process.argv.slice(2);
if (!given || given.startsWith('-')) refuse('No folder was given.');
// npm runs a script in the repository's root, wherever it was called from.
const folder = resolve(process.env.INIT_CWD ?? '', given);
if (!isFolder(folder)) refuse(`${folder} is not a folder.`);
for (const [name, ending] of Object.entries(ENDINGS)) {
  const path = join(folder, name);
  if (!isFolder(path) || !readdirSync(path).some(file => file.endsWith(ending)))
    refuse(`${path} has no ${ending} file.`);
}

process.env.PINCH3D_OUTSIDE = folder;
runNode('node_modules/vitest/vitest.mjs', 'run', '--config', 'test/outside/vitest.config.ts', ...forVitest);
