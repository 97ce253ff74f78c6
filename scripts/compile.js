// Compiles engine/ and tools/ into lib/, plus a second engine with DEV off for the `production` export condition.

import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, runNode } from './run.js';

const lib = join(root, 'lib');
rmSync(lib, { recursive: true, force: true, maxRetries: 10 });
runNode('node_modules/typescript/bin/tsc', '--project', 'tsconfig.build.json', '--noCheck');

cpSync(join(lib, 'engine'), join(lib, 'production'), { recursive: true, filter: path => !path.endsWith('.d.ts') });
const flag = join(lib, 'production', 'dev.js');
writeFileSync(flag, readFileSync(flag, 'utf8').replace('DEV = true', 'DEV = false'));
