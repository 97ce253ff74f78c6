// Writes a build so that a failure part of the way leaves the last good one whole.

import { randomUUID } from 'node:crypto';
import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Writes every file beside its place, and only then moves them in. The caller must know that it may replace them. */
export const writeFiles = (outDir: string, files: Record<string, string | Uint8Array>): void => {
  const staged: [temporary: string, path: string][] = [];
  try {
    for (const [name, content] of Object.entries(files)) {
      const path = join(outDir, name);
      const temporary = join(dirname(path), `.${randomUUID()}.tmp`);
      mkdirSync(dirname(path), { recursive: true });
      staged.push([temporary, path]);
      writeFileSync(temporary, content);
    }
    for (const [temporary, path] of staged) renameSync(temporary, path);
  } finally {
    for (const [temporary] of staged) rmSync(temporary, { force: true });
  }
};
