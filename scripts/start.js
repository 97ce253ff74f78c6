// `npm start`: installs what is missing, builds the starter and then the gallery, and serves them.

import { prepare, runNode } from './run.js';

prepare();
runNode('node_modules/tsx/dist/cli.mjs', 'gallery/main.ts', ...process.argv.slice(2));
