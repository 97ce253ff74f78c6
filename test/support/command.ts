// The `pinch3d` command, for a test to start with Node. It runs from lib/, as a user's does, which saves seconds on each start.

import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { packageRoot } from '../../tools/shared/package-root.ts';

// This does nothing after `npm test` has compiled. Under Vitest alone, it keeps lib/ from being stale.
execFileSync(process.execPath, [join(packageRoot, 'scripts/compile.js')]);

export const PINCH3D = join(packageRoot, 'bin/pinch3d.js');
