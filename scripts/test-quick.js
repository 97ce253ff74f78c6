// `npm run test:quick`: lint, types, and every test that needs no browser or packer. Further arguments go to Vitest.

import { prepare, runNode } from './run.js';

prepare();
runNode('node_modules/@biomejs/biome/bin/biome', 'check', '--error-on-warnings', '.');
runNode('node_modules/typescript/bin/tsc', '--incremental', '--tsBuildInfoFile', '.pinch3d/types.json');
runNode('node_modules/vitest/vitest.mjs', 'run', '--project', 'quick*', ...process.argv.slice(2));
