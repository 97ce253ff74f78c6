// `npm start`: installs what is missing, builds the starter, and serves the page that went into its zip.

import { join } from 'node:path';
import { prepare, root, runNode } from './run.js';

prepare();
const starter = join(root, 'templates', 'walk');
runNode('bin/pinch3d.js', 'build', starter);

const { preview } = await import('vite');
const server = await preview({ root: starter, configFile: false, preview: { host: '127.0.0.1' } });
console.log(`\nPlay it at ${server.resolvedUrls.local[0]} (Ctrl-C stops the server)`);
