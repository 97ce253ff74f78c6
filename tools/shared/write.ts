// Writes a build so that a failure part of the way leaves the last good one whole.

import { randomUUID } from 'node:crypto';
import { mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import stubborn from 'stubborn-fs';
import { UserError } from './errors.ts';
import { shownPath } from './text.ts';

/** Windows refuses a rename while a virus scanner, an indexer or a watcher has either file open. */
const PATIENCE_MS = 5000;
const PERMISSION_BITS = 0o777;

const moveIn = (temporary: string, path: string): void => {
  try {
    stubborn.retry.renameSync({ timeout: PATIENCE_MS })(temporary, path);
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    if (!['EPERM', 'EACCES', 'EBUSY'].includes(code)) throw error;
    throw new UserError(
      `Cannot replace ${shownPath(path)} (${code}). Close any program that has it open, and see that it is not read-only.`,
    );
  }
};

/**
 * Writes every file beside its place, and only then moves them in. A file that is replaced keeps its permissions.
 * The caller must know that it may replace them.
 */
export const writeFiles = (outDir: string, files: Record<string, string | Uint8Array>): void => {
  const staged: [temporary: string, path: string][] = [];
  try {
    for (const [name, content] of Object.entries(files)) {
      const path = join(outDir, name);
      const temporary = join(dirname(path), `.${randomUUID()}.tmp`);
      mkdirSync(dirname(path), { recursive: true });
      const replaced = statSync(path, { throwIfNoEntry: false });
      const mode = replaced && replaced.mode & PERMISSION_BITS;
      staged.push([temporary, path]);
      // A private file's text is never open to others, and the second step gives back what the umask took.
      writeFileSync(temporary, content, { mode });
      if (mode) stubborn.attempt.chmodSync(temporary, mode);
    }
    for (const [temporary, path] of staged) moveIn(temporary, path);
  } finally {
    for (const [temporary] of staged) rmSync(temporary, { force: true });
  }
};
