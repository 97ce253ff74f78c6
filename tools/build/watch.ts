// Rebuilds when a source file changes. It polls times and sizes, which works on every system and survives editors
// that save by replacing the file. A game has tens of files, so a look costs about a millisecond.

import { readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const POLL_MILLISECONDS = 200;

const filesUnder = (folder: string, outDir: string): string[] => {
  try {
    return readdirSync(folder, { withFileTypes: true }).flatMap(entry => {
      const path = join(folder, entry.name);
      if (/^(\.|node_modules$|dist$)|~$/.test(entry.name) || path === outDir) return [];
      return entry.isDirectory() ? filesUnder(path, outDir) : [path];
    });
  } catch {
    // The folder went away while we looked; the next look sees that as a change.
    return [];
  }
};

const stamp = (path: string): string => {
  const stats = statSync(path, { throwIfNoEntry: false });
  return `${path} ${stats?.mtimeMs} ${stats?.size}`;
};

/** Calls `rebuild` now and after each change, for ever. It returns the modules it read, which may lie outside `dir`. */
export const watchProject = async (
  dir: string,
  out: string | undefined,
  rebuild: () => Promise<string[] | undefined>,
): Promise<never> => {
  const outDir = resolve(out ?? join(dir, 'dist'));
  const projectState = (): string => filesUnder(resolve(dir), outDir).map(stamp).join();
  let modules: string[] = [];
  for (;;) {
    // Taken before the build, so that a save during it is not missed.
    const project = projectState();
    modules = (await rebuild())?.filter(id => !/[\0?]/.test(id)) ?? modules;
    const imported = modules.map(stamp).join();
    while (project === projectState() && imported === modules.map(stamp).join()) await sleep(POLL_MILLISECONDS);
  }
};
