// Turns modules that run in a page into classic scripts that can be injected.

import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { rolldown } from 'rolldown';
import { engineEntry } from './package-root.ts';

/** An expression whose value is the module's exports. It leaves no global behind. */
export const bundleExpression = async (path: string): Promise<string> => {
  const resolve = { alias: { pinch3d: engineEntry } };
  const bundle = await rolldown({ input: path, resolve, tsconfig: false, logLevel: 'silent' });
  try {
    const { output } = await bundle.generate({ format: 'iife', name: 'bundled', exports: 'named' });
    return `(() => { ${output[0].code}\nreturn bundled; })()`;
  } finally {
    await bundle.close();
  }
};

const bundles = new Map<string, Promise<string>>();

/** Bundles one of our own modules, given as a URL with no extension: it is `.ts` in source and `.js` once compiled. */
export const pageModule = (url: URL): Promise<string> => {
  const path = fileURLToPath(url) + extname(fileURLToPath(import.meta.url));
  if (!bundles.has(path)) bundles.set(path, bundleExpression(path));
  return bundles.get(path)!;
};
