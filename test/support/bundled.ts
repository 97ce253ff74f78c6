// Under Vite a page asks for each of the engine's files in turn, which takes longer than most tests do.

import { join } from 'node:path';
import type { Build } from 'pinch3d/testing';
import { rolldown } from 'rolldown';
import { engineEntry } from '../../tools/shared/package-root.ts';
import { readText } from '../../tools/shared/text.ts';

/** A project's own page, with `src/main.ts` and its imports in one file. Nothing is compiled, and the engine's checks stay on. */
export const bundledBuild = async (dir: string): Promise<Build> => {
  const resolve = { alias: { pinch3d: engineEntry } };
  const bundle = await rolldown({ input: join(dir, 'src/main.ts'), resolve, tsconfig: false, treeshake: false });
  try {
    const { output } = await bundle.generate();
    const page = readText(join(dir, 'index.html')).replace('src/main.ts', 'main.js');
    return {
      files: new Map([
        ['index.html', Buffer.from(page)],
        ['main.js', Buffer.from(output[0].code)],
      ]),
    };
  } finally {
    await bundle.close();
  }
};
