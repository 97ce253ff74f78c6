// The forms in which a game can be run: its source, its compiled script, or a zip.

import { readFileSync, realpathSync, statSync } from 'node:fs';
import type { EncodedSourceMap } from '@jridgewell/trace-mapping';
import { UserError } from '../errors.ts';
import { type Files, MOST_UNPACKED_BYTES, unzip } from './unzip.ts';

/** A game that is ready to open, any number of times. */
export interface Build {
  files: Files;
  /** The file that holds the game's code, and the way from it back to the source. */
  script?: { name: string; map: EncodedSourceMap; projectDir: string; isModule?: boolean };
  /** The bytes that the files came from, if they came from a zip. */
  zip?: Uint8Array;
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

/** A module keeps its variables to itself, except from an `eval` inside it. No line is added, so the map holds. */
const READER = 'globalThis.pinch3dRead = pinch3dExpression => eval(pinch3dExpression);';

/** The project bundled and nothing more, with development checks on. */
export const sourceBuild = async (dir: string): Promise<Build> => {
  const { bundleSource } = await import('../compile/source.ts');
  const { files, script, scriptName: name, map } = await bundleSource(dir);
  const isModule = Buffer.from(files['index.html']).includes(`type="module" src="${name}"`);
  const all = { ...files, [name]: Buffer.from((isModule ? READER : '') + script) };
  return { files: new Map(Object.entries(all)), script: { name, map, projectDir: realpathSync(dir), isModule } };
};

/** The code that goes into the zip, in a file of its own, where a stack trace can point into it. */
export const compiledBuild = async (dir: string): Promise<Build> => {
  const [{ compileProject }, { readTuning }] = await Promise.all([
    import('../compile/project.ts'),
    import('../pack/tuning.ts'),
  ]);
  const { page, map } = await compileProject(dir, { knobs: readTuning(dir)?.compiler, sourceMap: true });
  const name = 'pinch3d-compiled.js';
  const html = `<!doctype html><meta charset="utf-8">${page.markup}<body><script src="${name}"></script>`;
  const all = { ...page.files, 'index.html': Buffer.from(html), [name]: Buffer.from(page.script) };
  return { files: new Map(Object.entries(all)), script: { name, map: map!, projectDir: realpathSync(dir) } };
};

/** `label` names the zip in messages. */
export const zipBuild = (zip: Uint8Array, label = 'The zip'): Build => {
  const { files, unreadable } = unzip(zip, label);
  if (unreadable.length) throw new UserError(`${label} cannot be opened: ${unreadable[0]}.`);
  if (!files.has('index.html')) throw new UserError(`${label} has no index.html at its root.`);
  return { files, zip };
};

/**
 * Builds a project in memory. `source` is only bundled. `compiled` is the script that ships, before packing.
 * `zip` is what `pinch3d build` makes.
 */
export const buildGame = async (dir: string, form: 'source' | 'compiled' | 'zip'): Promise<Build> => {
  if (form === 'source') return sourceBuild(dir);
  if (form === 'compiled') return compiledBuild(dir);
  if (form !== 'zip') throw new UserError(`A game is built as 'source', 'compiled' or 'zip', not as '${form}'.`);
  const { buildProject } = await import('../build/project.ts');
  return zipBuild((await buildProject(dir, { write: false })).zip);
};
