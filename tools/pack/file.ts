// `pinch3d pack`: one finished script, unchanged, into a zip.

import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { UserError } from '../shared/errors.ts';
import { realPath } from '../shared/paths.ts';
import { checkNotPublic, checkReplaceable } from '../shared/replace.ts';
import { decodeText } from '../shared/text.ts';
import { writeFiles } from '../shared/write.ts';
import { checkScriptSize, type PackedPage, type PackOptions, packPage } from './page.ts';
import { scriptFault } from './script-kind.ts';
import { isOwnZip } from './zip.ts';

const readScript = (path: string): string => {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isDirectory()) throw new UserError(`${path} is a folder. Name a script, or use \`pinch3d build\`.`);
  if (!stats) throw new UserError(`There is no file at ${path}.`);
  checkScriptSize(stats.size, path);
  const script = decodeText(readFileSync(path), path, true);
  const fault = scriptFault(script);
  if (fault) throw new UserError(`${path}:${fault}`);
  return script;
};

/** `pack` is given no project, so every folder above `path` that has a page counts as one. */
const publicFoldersAbove = (path: string): string[] => {
  const folder = dirname(path);
  if (folder === path) return [];
  const own = existsSync(join(folder, 'index.html')) ? [join(folder, 'public')] : [];
  return [...own, ...publicFoldersAbove(folder)];
};

export const packFile = async (
  path: string,
  out: string,
  options: PackOptions,
): Promise<PackedPage & { scriptBytes: number }> => {
  const script = readScript(path);
  if (existsSync(out) && statSync(out).isDirectory()) throw new UserError(`${out} is a folder. Name the zip itself.`);
  if (existsSync(out) && realpathSync.native(out) === realpathSync.native(path)) {
    throw new UserError(`The zip would overwrite ${path}. Name another file with --out.`);
  }
  checkNotPublic(out, publicFoldersAbove(realPath(out)));
  checkReplaceable(out, isOwnZip);
  const packed = await packPage({ markup: '', script, files: {} }, options);
  writeFiles(dirname(out), { [basename(out)]: packed.zip });
  return { ...packed, scriptBytes: Buffer.byteLength(script) };
};
