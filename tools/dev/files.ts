// Reading and writing the project's files from a page. Only data is written, never code or settings, and a write
// names the version that it replaces, so a change made meanwhile in an editor is not lost.

import { createHash } from 'node:crypto';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { formatRecording, MOST_RECORDING_BYTES, parseRecording } from '../browser/recording.ts';
import { writeFiles } from '../shared/write.ts';
import { projectFile } from './guard.ts';
import { json, Refusal, type Routes, readBody } from './http.ts';
import type { Folder, StoredFile } from './workbench/protocol.ts';

/** The kinds of file that a workbench panel may open and save. */
export const EDITABLE = /\.level$/i;
const MOST_FILE_BYTES = 4 * 2 ** 20;

const hashOf = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 16);

/** A disk gives a deleted file's number to the next new one, so the number alone is not enough. */
const identityOf = (path: string): string => {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
  return stats ? `${stats.ino}-${stats.birthtimeNs || stats.mtimeNs}` : '';
};

const describeFile = (path: string, text: string): StoredFile => ({
  text,
  version: hashOf(text),
  identity: identityOf(path),
});

export const describeFolder = (root: string, paths: string[]): Folder => ({
  project: hashOf(root),
  files: paths.map(path => ({ path, identity: identityOf(join(root, path)) })).filter(({ identity }) => identity),
});

const editablePath = (root: string, query: URLSearchParams): string => {
  if (query.has('project') && query.get('project') !== hashOf(root)) {
    throw new Refusal(409, 'The server now serves another project.');
  }
  const name = query.get('path') ?? '';
  const path = projectFile(root, name);
  if (!EDITABLE.test(path)) throw new Refusal(403, `${name} is not a kind of file that the workbench edits.`);
  return path;
};

const readEditable = (path: string): string => {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new Refusal(404, `There is no file ${basename(path)}.`);
  if (stats.size > MOST_FILE_BYTES) {
    throw new Refusal(413, `${basename(path)} is larger than the limit of ${MOST_FILE_BYTES / 2 ** 20} MiB.`);
  }
  return readFileSync(path, 'utf8');
};

const write = (path: string, text: string): void => writeFiles(dirname(path), { [basename(path)]: text });

export const fileRoutes = (root: string, log: (line: string) => void): Routes => ({
  'GET file': (_request, query) => {
    const path = editablePath(root, query);
    return json(describeFile(path, readEditable(path)));
  },
  'PUT file': async (request, query) => {
    const path = editablePath(root, query);
    const text = await readBody(request, MOST_FILE_BYTES);
    // No version means a new file, so a save never brings back one that was deleted or renamed.
    if ((existsSync(path) ? hashOf(readEditable(path)) : '') !== (query.get('version') ?? '')) {
      throw new Refusal(409, `${basename(path)} has changed on disk since it was read.`);
    }
    write(path, text);
    return json(describeFile(path, text));
  },
  'POST recording': async request => {
    const recording = parseRecording(await readBody(request, MOST_RECORDING_BYTES), 'The recording');
    const nameOf = (count: number): string => `recordings/play-${count}.json`;
    let count = 1;
    while (existsSync(projectFile(root, nameOf(count)))) count++;
    write(projectFile(root, nameOf(count)), formatRecording(recording));
    log(`Saved ${nameOf(count)}: ${recording.ticks} ticks, ${recording.inputs.length} inputs`);
    return json(nameOf(count));
  },
});
