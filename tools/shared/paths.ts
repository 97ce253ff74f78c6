// Where a path really leads, and which paths Vite can work with.

import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { UserError } from './errors.ts';

/** With links followed and letters in the disk's own case, also when the last parts do not exist yet. */
export const realPath = (given: string): string => {
  const path = resolve(given);
  if (existsSync(path)) return realpathSync.native(path);
  return dirname(path) === path ? path : join(realPath(dirname(path)), basename(path));
};

/** Whether `path` is `folder` or lies below it, once links are followed. */
export const liesIn = (folder: string, path: string): boolean => {
  const way = relative(realPath(folder), realPath(path));
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
};

/** Vite treats paths as addresses, where these begin a query, begin a fragment and stand for a slash. */
const ADDRESS_MARKS = /[?#\\]/;

/** Says which name in `path` holds one of `marks`, if one does. */
export const describeBadName = (path: string, marks = ADDRESS_MARKS): string | undefined => {
  const name = path.split(sep === '/' ? '/' : /[\\/]/).find(part => marks.test(part));
  return name && `The name "${name}" holds "${marks.exec(name)}", which Vite reads as part of an address. Rename it.`;
};

export const checkProjectPath = (dir: string, marks = ADDRESS_MARKS): void => {
  const fault = describeBadName(realPath(dir), marks);
  if (fault) throw new UserError(`A project cannot be in ${resolve(dir)}. ${fault}`);
};
