// The line between the project and the rest of the disk. Paths are judged after links are followed.

import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { type Connect, isFileLoadingAllowed, normalizePath } from 'vite';
import { pathBelow } from '../shared/path-names.ts';
import { isFromElsewhere, Refusal, send } from './http.ts';

type Config = Parameters<typeof isFileLoadingAllowed>[0];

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

/** Whether Vite may answer. By itself it follows links, and lets a plugin load a file from anywhere. */
const isAllowed = (config: Config, request: Connect.IncomingMessage): boolean => {
  const { root } = config;
  const [path, query] = request.url!.split(/\?(.*)/);
  if (path.startsWith('/__open-in-editor')) {
    const file = new URLSearchParams(query).get('file') ?? '';
    return !isFromElsewhere(request) && isInside(root, resolve(root, file.replace(/(:\d+)+$/, '')));
  }
  const name = decodeURIComponent(path).replace(/^\/@(fs|id)(?=\/)/, '');
  if (name.includes('\0') || name.split(/[\\/]/).includes('..')) return false;
  // A package manager may link packages in from anywhere.
  if (name.startsWith('/node_modules/')) return true;
  const absolute = resolve(name.replace(/^\/+(?=\w:)/, ''));
  const isElsewhere = !existsSync(join(root, name)) && existsSync(absolute) && statSync(absolute).isFile();
  if (isElsewhere && !isFileLoadingAllowed(config, normalizePath(absolute))) return false;
  const meanings = [join(root, name), join(root, 'public', name), ...(pathBelow(root, absolute) ? [absolute] : [])];
  return meanings.every(file => isInside(root, file));
};

export const stayInside =
  (config: Config): Connect.NextHandleFunction =>
  (request, response, next) => {
    try {
      if (!isAllowed(config, request)) throw new Refusal(403, 'That is not inside the project.');
    } catch (error) {
      const status = error instanceof Refusal ? error.status : 400;
      return send(response, status, { type: 'text/plain', body: (error as Error).message });
    }
    next();
  };
