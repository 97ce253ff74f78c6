// The forms in which a game can be run: its source, its compiled script, or a zip.

import { readFileSync, statSync } from 'node:fs';
import type { EncodedSourceMap } from '@jridgewell/trace-mapping';
import { UserError } from '../errors.ts';
import type { Page } from '../pack/page.ts';
import { type Files, MOST_UNPACKED_BYTES } from './unzip.ts';

export interface Runnable {
  files: Files;
  /** The file that holds the game's code, and the way from it back to the source. */
  script?: { name: string; map: EncodedSourceMap };
}

export const isFolder = (path: string): boolean => {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory() && !stats?.isFile()) throw new UserError(`There is no project or zip at ${path}.`);
  return stats.isDirectory();
};

export const readZipFile = (path: string): Uint8Array => {
  if (statSync(path).size > MOST_UNPACKED_BYTES) {
    throw new UserError(`${path} is larger than the limit of ${MOST_UNPACKED_BYTES / 2 ** 20} MiB.`);
  }
  return readFileSync(path);
};

/** The project bundled and nothing more, with development checks on. */
export const sourceBuild = async (dir: string): Promise<Runnable> => {
  const { bundleSource } = await import('../compile/source.ts');
  const { files, scriptName, map } = await bundleSource(dir);
  return { files: new Map(Object.entries(files)), script: { name: scriptName, map } };
};

/** The code that is in the zip, unpacked into a file of its own, where a stack trace can point into it. */
export const compiledBuild = ({ markup, script, files }: Page, map: EncodedSourceMap): Runnable => {
  const name = 'pinch3d-compiled.js';
  const page = `<!doctype html><meta charset="utf-8">${markup}<body><script src="${name}"></script>`;
  const all = { ...files, 'index.html': Buffer.from(page), [name]: Buffer.from(script) };
  return { files: new Map(Object.entries(all)), script: { name, map } };
};
