// Rebuilds when a source file changes. It polls times and sizes, which works on every system and survives editors
// that save by replacing the file. A game has tens of files, so a look costs about a millisecond.

import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { realPath } from '../shared/paths.ts';

const POLL_MILLISECONDS = 200;

const filesUnder = (folder: string, outDir: string): string[] => {
  try {
    return readdirSync(folder, { withFileTypes: true }).flatMap(entry => {
      const path = join(folder, entry.name);
      const isOutput = (entry.isSymbolicLink() ? realPath(path) : path) === outDir;
      if (/^(\.|node_modules$|dist$)|~$/.test(entry.name) || isOutput) return [];
      return entry.isDirectory() ? filesUnder(path, outDir) : [path];
    });
  } catch {
    // The folder went away while we looked; the next look sees that as a change.
    return [];
  }
};

const stamp = (path: string): string => {
  const stats = existsSync(path) ? statSync(path) : undefined;
  return `${path} ${stats?.mtimeMs} ${stats?.size}`;
};

/** Calls `rebuild` now and after each change, for ever. It returns the modules it read, which may lie outside `dir`. */
export const watchProject = async (
  dir: string,
  out: string | undefined,
  rebuild: () => Promise<string[] | undefined>,
): Promise<never> => {
  const outDir = realPath(out ?? join(dir, 'dist'));
  const projectState = (): string => filesUnder(realPath(dir), outDir).map(stamp).join();
  let modules: string[] = [];
  for (;;) {
    // Taken before the build, so that a save during it is not missed.
    const project = projectState();
    modules = (await rebuild())?.filter(id => !id.includes('\0')).map(id => id.replace(/\?.*/, '')) ?? modules;
    const imported = modules.map(stamp).join();
    while (project === projectState() && imported === modules.map(stamp).join()) await sleep(POLL_MILLISECONDS);
  }
};
