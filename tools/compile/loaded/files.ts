// The files of the project that the game loads by name, and that are neither imported nor in `public`.
// Whatever is in the zip may load more, so each page, style sheet and script of it is read in turn.

import { readFileSync, statSync } from 'node:fs';
import { basename, join, posix } from 'node:path';
import { UserError } from '../../shared/errors.ts';
import { realPath } from '../../shared/paths.ts';
import { readText } from '../../shared/text.ts';
import type { Bundle } from '../bundled.ts';
import { litterKind } from '../litter.ts';
import { foldName, type LooseFile, MOST_FILES, MOST_LOOSE_BYTES, OUTPUT_NAMES } from '../public.ts';
import { createFinder, nameAt } from './folder.ts';
import { addressesInSheet, readPage } from './markup.ts';
import { type Address, readScripts } from './scripts.ts';

export interface LoadedFiles {
  files: LooseFile[];
  warnings: string[];
}

/** Kinds that a game names for hardly any reason but to load them. */
const MEDIA = /\.(a?png|jpe?g|gif|webp|avif|svg|mp[34]|ogg|opus|wav|m4a|flac|webm|woff2?|[ot]tf|glb|wasm|bin)$/i;

const mediaIn = (json: string): string[] =>
  [...json.matchAll(/"([^"\n]+)"/g)].map(([, text]) => text.replaceAll('\\/', '/')).filter(text => MEDIA.test(text));

export const findLoadedFiles = ({
  dir,
  html,
  code,
  files,
}: Pick<Bundle, 'dir' | 'html' | 'code' | 'files'>): LoadedFiles => {
  const find = createFinder(dir);
  const page = readPage(html);
  // What becomes of these is decided with the rest of the page's scripts.
  const pageScripts = page.scripts.flatMap(address => nameAt(address, '.') ?? []);
  const taken = new Set([...OUTPUT_NAMES, ...Object.keys(files), ...pageScripts].map(foldName));
  const added: LooseFile[] = [];
  const warnings: string[] = [];

  const add = (name: string): void => {
    if (taken.has(foldName(name))) return;
    taken.add(foldName(name));
    const path = join(dir, name);
    const parts = [...name.split('/').filter(part => part !== 'node_modules'), basename(realPath(path))];
    const kind = /\.[cm]?tsx?$/i.test(name) ? 'TypeScript' : parts.map(part => litterKind(part)).find(Boolean);
    if (kind) {
      const cure = kind === 'TypeScript' ? 'Import it, with ?worker if it is one' : 'Move it into public/';
      warnings.push(`The game loads ${name}, which is left out of the zip (${kind}). ${cure}.`);
    } else if (added.push({ name, path, size: statSync(path).size }) + Object.keys(files).length > MOST_FILES) {
      throw new UserError(`The game loads more files than the limit of ${MOST_FILES}. The next is ${name}.`);
    }
  };
  const addAll = (addresses: Address[], ...folders: string[]): void => {
    for (const address of addresses)
      folders
        .map(from => find(address, from))
        .find(names => names.length)
        ?.forEach(add);
  };
  /** A worker's addresses start from its own folder, and those of a page's script from the page's. */
  const readCode = (scripts: string[], from: string): void => {
    const { loaded, strings } = readScripts(scripts);
    const media = strings.filter(text => MEDIA.test(text));
    addAll([...loaded, ...media], from, '.');
  };
  const readFile = (name: string, content: () => Uint8Array): void => {
    const [text, from] = [(): string => Buffer.from(content()).toString(), posix.dirname(name)];
    if (/\.css$/i.test(name)) addAll(addressesInSheet(text()), from);
    if (/\.json$/i.test(name)) addAll(mediaIn(text()), '.', from);
    if (/\.[cm]?js$/i.test(name)) readCode([text()], from);
    if (!/\.(html?|svg)$/i.test(name)) return;
    const other = readPage(text());
    addAll(other.addresses, from);
    readCode(other.code, from);
  };

  const scriptText = (name: string): string[] =>
    files[name]
      ? [Buffer.from(files[name]).toString()]
      : find(encodeURI(name), '.').map(() => readText(join(dir, name)));
  addAll([...page.addresses, ...page.data.filter(text => MEDIA.test(text)), ...page.data.flatMap(mediaIn)], '.');
  readCode([...pageScripts.flatMap(scriptText), code, ...page.code], '.');
  for (const [name, content] of Object.entries(files)) if (!pageScripts.includes(name)) readFile(name, () => content);
  // The list grows as it is read. A file that is too large is refused later, and need not be parsed first.
  for (const { name, path, size } of added) if (size <= MOST_LOOSE_BYTES) readFile(name, () => readFileSync(path));

  return { files: added.sort((a, b) => (a.name < b.name ? -1 : 1)), warnings };
};
