// Where `pack` may write its zip.

import { existsSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isOwnZip } from '../../pack/zip.ts';
import { UserError } from '../../shared/errors.ts';
import { realPath } from '../../shared/paths.ts';
import { checkNotPublic, checkReplaceable } from '../../shared/replace.ts';
import type { Entry, PackInput } from './input.ts';

/** `pack` is given no project, so every folder above `path` that has a page counts as one. */
const publicFoldersAbove = (path: string): string[] => {
  const folder = dirname(path);
  if (folder === path) return [];
  const own = existsSync(join(folder, 'index.html')) ? [join(folder, 'public')] : [];
  return [...own, ...publicFoldersAbove(folder)];
};

export const checkOutput = (out: string, input: PackInput, { zip }: Entry): void => {
  if (existsSync(out) && statSync(out).isDirectory()) throw new UserError(`${out} is a folder. Name the zip itself.`);
  if (typeof input === 'string' && realPath(out) === realPath(input)) {
    throw new UserError(`The zip would overwrite ${input}. Name another file with --out.`);
  }
  checkNotPublic(out, publicFoldersAbove(realPath(out)));
  // A zip that could not be made smaller was copied as it came.
  checkReplaceable(
    out,
    content => isOwnZip(content) || (typeof input === 'string' && !!zip && content.equals(zip.bytes)),
  );
};
