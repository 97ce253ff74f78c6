import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { comparablePath, upperDrive } from './path-names.ts';

const parent = upperDrive(resolve(fileURLToPath(import.meta.url), '../../..'));

/** The folder of the running pinch3d, whether this file runs as source from `tools/` or compiled from `lib/tools/`. */
export const packageRoot: string = existsSync(join(parent, 'package.json')) ? parent : dirname(parent);

/** The engine's TypeScript, which is what `import ... from 'pinch3d'` means to the compiler and the dev server. */
export const engineEntry: string = join(packageRoot, 'engine', 'index.ts');

/** With forward slashes, as in the ids of modules. */
export const engineFolder: string = comparablePath(dirname(engineEntry));
