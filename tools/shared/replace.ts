// The rule for every command that writes: replace only what pinch3d made, and put nothing among a build's inputs.

import { existsSync, lstatSync, readFileSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { UserError } from './errors.ts';
import { liesIn } from './paths.ts';
import { shownPath } from './text.ts';

/** Nothing that we write is larger, so a larger file is not read. */
const MOST_BYTES = 2 ** 28;

/** The content of the file at `path`, if a plain file is there. */
export const readExisting = (path: string): Buffer | undefined => {
  const stats = existsSync(path) ? lstatSync(path) : undefined;
  return stats?.isFile() && stats.size <= MOST_BYTES ? readFileSync(path) : undefined;
};

const checkFolders = (folder: string): void => {
  if (existsSync(folder) && statSync(folder).isDirectory()) return;
  if (dirname(folder) !== folder) checkFolders(dirname(folder));
  if (lstatSync(folder, { throwIfNoEntry: false })) {
    throw new UserError(
      `${shownPath(folder)} is not a folder, so nothing can be written in it. Move it, or write elsewhere.`,
    );
  }
};

/** Throws unless `path` is free, or holds an empty file or one that `isOurs` knows. */
export const checkReplaceable = (path: string, isOurs: (content: Buffer) => boolean): void => {
  checkFolders(dirname(resolve(path)));
  const stats = lstatSync(path, { throwIfNoEntry: false });
  const content = readExisting(path);
  if (!stats || (content && (!content.length || isOurs(content)))) return;
  const cause = stats.isSymbolicLink()
    ? 'is a link'
    : stats.isDirectory()
      ? 'is a folder'
      : 'was not made by pinch3d, or was changed since';
  throw new UserError(`${shownPath(path)} ${cause}, so it is not overwritten. Move or delete it, or write elsewhere.`);
};

export const checkNotPublic = (path: string, publicPaths: string[]): void => {
  const input = publicPaths.find(input => liesIn(input, path));
  if (input) {
    throw new UserError(
      `Cannot write to ${shownPath(path)}: all of ${shownPath(input)} goes into the next zip. Write elsewhere.`,
    );
  }
};
