// The line between the project and the rest of the disk. Paths are judged after links are followed.

import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { Refusal } from './http.ts';

/** Where a path really leads, also when its last parts do not exist yet. */
const realPath = (path: string): string =>
  existsSync(path) || dirname(path) === path ? realpathSync(path) : join(realPath(dirname(path)), basename(path));

/** `folder` must be a real path. */
export const isInside = (folder: string, path: string): boolean => {
  const way = relative(folder, realPath(path));
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
};

/** The real path of a file that a page names, relative to the project and with forward slashes. */
export const projectFile = (root: string, name: string): string => {
  const isPlain = name && !/[\0\\:]|^\//.test(name) && isInside(root, resolve(root, name));
  const path = isPlain && realPath(resolve(root, name));
  if (!path) throw new Refusal(403, `${name} is not inside the project.`);
  const parts = relative(root, path).split(sep);
  if (parts.some(part => /^(\.|node_modules$)/i.test(part))) {
    throw new Refusal(403, `${name} is hidden or installed, so the server leaves it alone.`);
  }
  return path;
};
