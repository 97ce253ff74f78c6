// The engine as plain JavaScript, as a user's bundler gives it. Run straight from source, tsx would name every closure
// as it is made, which no game pays for.

import { fileURLToPath } from 'node:url';
import { build, type Rolldown } from 'vite';

const entry = fileURLToPath(new URL('../../engine/index.ts', import.meta.url));
const [{ output }] = (await build({
  configFile: false,
  logLevel: 'error',
  build: { lib: { entry, formats: ['es'] }, minify: false, write: false },
})) as Rolldown.RolldownOutput[];

export const engine: typeof import('../../engine/index.ts') = await import(
  'data:text/javascript,' + encodeURIComponent(output[0].code)
);
