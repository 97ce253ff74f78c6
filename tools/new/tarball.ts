// pinch3d is on no registry, so a new project carries its own copy: a tarball of the package that is running.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { create } from 'tar';
import { UserError } from '../shared/errors.ts';
import { packageRoot } from '../shared/package-root.ts';

export const manifest: { version: string; files: string[]; engines: { node: string } } = JSON.parse(
  readFileSync(join(packageRoot, 'package.json'), 'utf8'),
);

/** Tests, and what building or installing leaves in a project. */
export const isLeftOut = (path: string): boolean =>
  /\.(test|fixture)\.ts$|(^|[\\/])(node_modules|dist|\.pinch3d)([\\/]|$)/.test(path);

export const writeTarball = async (file: string): Promise<void> => {
  if (!existsSync(join(packageRoot, 'lib'))) {
    throw new UserError(`This pinch3d is not compiled yet. Run "npm install" in ${packageRoot} first.`);
  }
  // `isLeftOut` stands in for the list's patterns, which all exclude. A test compares the result with what npm packs.
  const entries = ['package.json', 'README.md', 'LICENSE', ...manifest.files].filter(entry =>
    existsSync(join(packageRoot, entry)),
  );
  await create(
    { file, cwd: packageRoot, prefix: 'package', gzip: true, portable: true, filter: path => !isLeftOut(path) },
    entries,
  );
};
