// `npm test`: installs what is missing, then runs every test. Further arguments go to Vitest.

import { ensureBrowsers } from './browsers.js';
import { prepare, runNode } from './run.js';

prepare();
await ensureBrowsers();
runNode('node_modules/vitest/vitest.mjs', 'run', ...process.argv.slice(2));
