// What the page asks of the development server.

import type { Build, Folder, StoredFile } from '../protocol.ts';
import type { OpenFile } from './panel.ts';

/** The project's data files. */
export interface Disk {
  list: () => Promise<Folder>;
  /** Null if there is no such file. */
  read: (project: string, path: string) => Promise<StoredFile | null>;
  /** Rejects, and writes nothing, unless the file is at `version`. The version of no file is ''. */
  write: (project: string, path: string, text: string, version: string) => Promise<StoredFile>;
}

const ask = async <Answer>(route: string, init?: RequestInit): Promise<Answer> => {
  const response = await fetch(route, init).catch(() => {
    throw new Error('The server does not answer. Start pinch3d dev again.');
  });
  if (!response.ok) throw new Error(await response.text(), { cause: response.status });
  return response.json();
};

const askForFile = (query: Record<string, string>, body?: string): Promise<StoredFile> =>
  ask(`file?${new URLSearchParams(query)}`, { method: body === undefined ? 'GET' : 'PUT', body });

export const fetchBuild = (): Promise<Build> => ask('build');

export const disk: Disk = {
  list: () => ask('folder'),
  read: (project, path) =>
    askForFile({ project, path }).catch(error => (error.cause === 404 ? null : Promise.reject(error))),
  write: (project, path, text, version) => askForFile({ project, path, version }, text),
};

export const openFile = async (path: string): Promise<OpenFile> => {
  let stored = await askForFile({ path });
  return {
    text: stored.text,
    save: async body => {
      stored = await askForFile({ path, version: stored.version }, body);
    },
  };
};
