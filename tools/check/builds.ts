// The forms in which a game can be run: its source, its compiled script, or a zip.

import { readFileSync, realpathSync, statSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { EncodedSourceMap } from '@jridgewell/trace-mapping';
import { UserError } from '../errors.ts';
import { type Files, MOST_UNPACKED_BYTES, unzip } from './unzip.ts';

/** A file that holds code, and the way from it back to the source. With no map, its lines are those of `file`. */
export interface Script {
  code?: string;
  map?: EncodedSourceMap;
  file?: string;
}

/** What answers for a source build, apart from its `files`. */
export interface SourceServer {
  answer: (request: IncomingMessage, response: ServerResponse, otherwise: (error?: unknown) => void) => void;
  /** The folders that it serves. A later one hides an earlier one. */
  folders: string[];
  hasModules: boolean;
  close: () => Promise<void>;
}

/** A game that is ready to open, any number of times. */
export interface Build {
  files: Files;
  /** The project that it came from, and its scripts by their names in the game's folder. */
  origin?: { projectDir: string; scripts: Map<string, Script> };
  server?: SourceServer;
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

/** The code that goes into the zip, each script in a file of its own, where a stack trace can point into it. */
const compiledBuild = async (dir: string): Promise<Build> => {
  const [{ compileProject }, { readTuning }] = await Promise.all([
    import('../compile/project.ts'),
    import('../pack/tuning.ts'),
  ]);
  const { page, map } = await compileProject(dir, { knobs: readTuning(dir)?.compiler, sourceMap: true });
  const { doctype, script, slots } = page;
  const markup = slots ? page.markup : `${page.markup}<body>`;
  const places = slots ?? [{ start: 0, end: script.length, at: markup.length, attributes: '', timing: undefined }];
  const files: Files = new Map(Object.entries(page.files));
  const scripts = new Map<string, Script>();
  let html = `\ufeff${doctype}${markup.slice(0, places[0]?.at)}`;
  for (const [index, { start, end, at, attributes, timing }] of places.entries()) {
    const name = `pinch3d-compiled${index || ''}.js`;
    // Blank lines stand for the scripts before, so that one map holds for all.
    const code = script.slice(0, start).replace(/[^\n]/g, '') + script.slice(start, end);
    files.set(name, Buffer.from(code));
    scripts.set(name, { code, map });
    html += `<script src="${name}"${attributes}${timing ? ' defer' : ''}></script>`;
    html += markup.slice(at, places[index + 1]?.at);
  }
  return { files: files.set('index.html', Buffer.from(html)), origin: { projectDir: realpathSync(dir), scripts } };
};

/** `label` names the zip in messages. */
export const zipBuild = (zip: Uint8Array, label = 'The zip'): Build => {
  const { files, unreadable } = unzip(zip, label);
  if (unreadable.length) throw new UserError(`${label} cannot be opened: ${unreadable[0]}.`);
  if (!files.has('index.html')) throw new UserError(`${label} has no index.html at its root.`);
  return { files, zip };
};

/**
 * Builds a project in memory. `source` is what a Vite server gives. `compiled` is the script that ships, before packing.
 * `zip` is what `pinch3d build` makes.
 */
export const buildGame = async (dir: string, form: 'source' | 'compiled' | 'zip'): Promise<Build> => {
  if (form === 'source') return (await import('./source.ts')).sourceBuild(dir);
  if (form === 'compiled') return compiledBuild(dir);
  if (form !== 'zip') throw new UserError(`A game is built as 'source', 'compiled' or 'zip', not as '${form}'.`);
  const { buildProject } = await import('../build/project.ts');
  return zipBuild((await buildProject(dir, { write: false })).zip);
};
