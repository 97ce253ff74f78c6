// Programs made from npm packages that the model was never tuned on, bundled and minified as an entrant would.

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { rolldown } from 'rolldown';
import { minifyAsEntrants } from './baseline.ts';

const FOLDER = fileURLToPath(new URL('programs/', import.meta.url));

export const libraryNames = (): string[] => readdirSync(FOLDER).map(file => file.replace(/\.js$/, ''));

export const libraryScript = async (name: string, folder = FOLDER): Promise<string> => {
  const bundle = await rolldown({
    input: join(folder, `${name}.js`),
    platform: 'browser',
    resolve: { conditionNames: ['production', 'import', 'browser', 'default'] },
    logLevel: 'silent',
  });
  const { output } = await bundle.generate({ format: 'esm' });
  return minifyAsEntrants(output[0].code);
};
