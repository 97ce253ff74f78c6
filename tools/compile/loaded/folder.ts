// Finds the project's files that an address stands for.

import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { unescape as unescapeAddress } from 'node:querystring';
import { UserError } from '../../shared/errors.ts';
import { formatCount } from '../../shared/figures.ts';
import { realPath } from '../../shared/paths.ts';
import { shownPath } from '../../shared/text.ts';
import type { Address } from './scripts.ts';

/** How many files and folders are searched for an address with holes. */
const MOST_SEARCHED = 100_000;

const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();

const listFiles = (dir: string): string[] => {
  const names: string[] = [];
  const folders = [''];
  const seen = new Set([realPath(dir)]);
  for (const folder of folders) {
    for (const entry of readdirSync(join(dir, folder), { withFileTypes: true })) {
      const name = folder + entry.name;
      const path = join(dir, name);
      if (/^(\.|node_modules$)/.test(entry.name) || name === 'dist' || !existsSync(path)) continue;
      const stats = entry.isSymbolicLink() ? statSync(path) : entry;
      if (stats.isFile()) names.push(name);
      else if (stats.isDirectory() && !seen.has(realPath(path))) {
        seen.add(realPath(path));
        folders.push(`${name}/`);
      }
    }
    if (names.length + folders.length > MOST_SEARCHED) {
      throw new UserError(
        `${shownPath(dir)} holds more than ${formatCount(MOST_SEARCHED)} files, too many to search for those that the game loads. Give the game a folder of its own.`,
      );
    }
  }
  return names;
};

/** `from` is the folder, within the project, of the file that has the address. Names are as in the zip. */
export type Finder = (address: Address, from: string) => string[];

/** The name in the zip that an address means, unless it points out of the project. */
export const nameAt = (address: string, from: string): string | undefined => {
  if (/^([a-z][\w+.-]*:|\/\/)/i.test(address)) return undefined;
  const path = unescapeAddress(address.replace(/[?#].*/s, ''));
  const name = posix.join(path.startsWith('/') ? '.' : from, path);
  return /^\.\.(\/|$)|[\\\0]/.test(name) ? undefined : name;
};

export const createFinder = (dir: string): Finder => {
  let listing: string[] | undefined;
  return (address, from) => {
    if (typeof address === 'string') {
      const name = nameAt(address, from);
      return name && isFile(join(dir, name)) ? [name] : [];
    }
    listing ??= listFiles(dir);
    return listing.filter(name => {
      const relative = posix.relative(`/${from}`, `/${name}`);
      return [relative, `./${relative}`, `/${name}`].some(spelling => address.test(spelling));
    });
  };
};
