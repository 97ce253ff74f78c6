// What the driver opens: files to serve, and the way from them back to their source.

import { readFileSync, statSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { EncodedSourceMap } from '@jridgewell/trace-mapping';
import { UserError } from '../shared/errors.ts';
import { type Files, MOST_UNPACKED_BYTES, unzip } from '../shared/unzip.ts';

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
  /** @internal */
  files: Files;
  /** @internal The file to open, if it is not the `index.html` at the root. */
  page?: string;
  /** @internal The project that it came from, and its scripts by their names in the game's folder. */
  origin?: { projectDir: string; scripts: Map<string, Script> };
  /** @internal */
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

/** `label` names the zip in messages. */
export const zipBuild = (zip: Uint8Array, label = 'The zip'): Build => {
  const { files, unreadable } = unzip(zip, label);
  if (unreadable.length) throw new UserError(`${label} cannot be opened: ${unreadable[0]}.`);
  if (!files.has('index.html')) throw new UserError(`${label} has no index.html at its root.`);
  return { files, zip };
};
