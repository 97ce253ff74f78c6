// The project's `public` folder: its files go into the zip byte for byte, less the litter.

import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { UserError } from '../shared/errors.ts';
import { liesIn, realPath } from '../shared/paths.ts';
import { shownPath } from '../shared/text.ts';
import { litterKind } from './litter.ts';

/** For all of a zip's other files together, unless the budget is larger still. */
export const MOST_LOOSE_BYTES = 3_000_000;
/** With the page, as many as `check` opens. */
export const MOST_FILES = 999;
/** What a build writes beside these files. */
export const OUTPUT_NAMES = ['index.html', 'game.zip'];

export interface LooseFile {
  /** In the zip. */
  name: string;
  path: string;
  size: number;
}

export interface PublicListing {
  files: LooseFile[];
  /** The folder itself, and whatever its links lead to. */
  inputs: string[];
  warnings: string[];
}

/** Names that are equal in this form are one file once unzipped on Windows or macOS. */
export const foldName = (name: string): string => name.normalize().toLowerCase();

export const checkLooseSize = (files: Omit<LooseFile, 'name'>[], budget = 0): void => {
  const limit = Math.max(MOST_LOOSE_BYTES, budget);
  const total = files.reduce((sum, { size }) => sum + size, 0);
  if (total <= limit) return;
  const largest = files.reduce((a, b) => (b.size > a.size ? b : a));
  const [size, all, most] = [largest.size, total, limit].map(bytes => bytes.toLocaleString('en-US'));
  const together = largest.size > limit ? '' : `, and with the other files ${all}`;
  throw new UserError(
    `${shownPath(largest.path)} is ${size} bytes${together}. The limit for the files in a zip is ${most}. Move it out of the game.`,
  );
};

/** Whether `code` has `name` as a whole address, which shows that the game means to load it. */
const asksFor = (code: string, name: string): boolean =>
  new RegExp(`(["'\`]|url\\(|(src|href)=)(\\.?/)?${name.replace(/[^\w/]/g, '\\$&')}["'\`)?#> ]`).test(code);

/** Lists the folder without reading a file. What looks like litter stays if the game's `code` asks for it by name. */
export const listPublic = (folder: string | false, budget?: number, code = ''): PublicListing => {
  if (!folder || !existsSync(folder)) return { files: [], inputs: folder ? [folder] : [], warnings: [] };
  if (!statSync(folder).isDirectory()) throw new UserError(`${shownPath(folder)} is a file, and must be a folder.`);
  const files: LooseFile[] = [];
  const inputs = [folder];
  const warnings: string[] = [];
  const taken = new Map(OUTPUT_NAMES.map(name => [name, `the ${name} that the build writes`]));
  const refusal = (name: string, cause: string): UserError =>
    new UserError(`${shownPath(join(folder, name))} ${cause}`);

  const visit = (prefix: string, parents: string[]): void => {
    const entries = readdirSync(join(folder, prefix), { withFileTypes: true });
    const siblings = entries.map(entry => entry.name);
    for (const entry of entries) {
      const name = prefix + entry.name;
      const path = join(folder, name);
      const kind = litterKind(entry.name, siblings) ?? (entry.isSymbolicLink() && litterKind(basename(realPath(path))));
      const stats = existsSync(path) ? statSync(path) : undefined;
      if (kind && !(stats?.isFile() && asksFor(code, name))) {
        warnings.push(`${basename(folder)}/${name} is left out of the zip (${kind}). Rename it if the game needs it.`);
        continue;
      }
      if (!stats) throw refusal(name, 'is a link that leads nowhere. Mend or delete it.');
      if (entry.isSymbolicLink()) inputs.push(path);
      if (entry.name.includes('\\')) throw refusal(name, 'has a backslash in its name, which a zip cannot hold.');
      const other = taken.get(foldName(name));
      if (other) throw refusal(name, `would take the place of ${other}. Rename or move it.`);
      taken.set(foldName(name), `${shownPath(path)} where letter case does not count`);
      if (stats.isDirectory()) {
        if (parents.some(parent => liesIn(path, parent))) throw refusal(name, 'is a link to a folder that holds it.');
        visit(`${name}/`, [...parents, path]);
      } else if (!stats.isFile()) throw refusal(name, 'is neither a file nor a folder. Move it out of the game.');
      else if (files.push({ name, path, size: stats.size }) > MOST_FILES) {
        throw refusal('', `holds more files than the limit of ${MOST_FILES}. The next is ${name}.`);
      }
    }
  };
  visit('', [folder]);
  checkLooseSize(files, budget);
  return { files: files.sort((a, b) => (a.name < b.name ? -1 : 1)), inputs, warnings: warnings.sort() };
};

export const readFiles = (files: LooseFile[]): Record<string, Uint8Array> =>
  Object.fromEntries(files.map(({ name, path }) => [name, readFileSync(path)]));
