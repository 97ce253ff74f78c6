// Whatever `pack` and `tune` are given, read into one shape: files by name.

import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { readZipFile } from '../../browser/builds.ts';
import { litterKind } from '../../compile/litter.ts';
import { checkScriptSize } from '../../pack/page.ts';
import { encodePage, plainPage } from '../../pack/plain-page.ts';
import { scriptFault } from '../../pack/script-kind.ts';
import { UserError } from '../../shared/errors.ts';
import { realPath } from '../../shared/paths.ts';
import { decodeText } from '../../shared/text.ts';
import { escapes, type Files, MOST_ENTRIES, MOST_UNPACKED_BYTES, unzip } from '../../shared/unzip.ts';
import { isPageName } from './names.ts';

/** The path of a zip, folder, page or script; a zip's bytes; a script's text; or a page's text and its files. */
export type PackInput =
  string | Uint8Array | { script: string } | { html: string; files?: Record<string, string | Uint8Array> };

export interface Entry {
  /** What messages call it. */
  label: string;
  files: Files;
  /** The zip that it came in, its deflate streams by file, and why any of its files cannot be read. */
  zip?: { bytes: Uint8Array; streams: Files; unreadable: string[] };
  /** Given for a bare script, which is the whole of the page. */
  script?: string;
  /** Given for a page on disk: its name, and the files around it, which belong only if the game can ask for them. */
  loose?: { page: string; names: string[]; read: (name: string) => Uint8Array };
  /** Files and folders on disk that were not read at all. */
  skipped: string[];
}

/** Folders that are huge, and that no game is served from. */
const UNREAD_FOLDERS = /^(node_modules|\.git|\.hg|\.svn|\.pinch3d)$/;
/** How far to look around a page, which may lie in a home folder. */
const MOST_NEIGHBOURS = 20_000;

const fromScript = (given: string, label: string): Entry => {
  checkScriptSize(Buffer.byteLength(given), label);
  // JavaScript reads every line ending alike, and a page can hold only this one without a wrapper.
  const script = given.replace(/\r\n?/g, '\n');
  const fault = scriptFault(script);
  if (fault) throw new UserError(`${label}:${fault}`);
  const page = encodePage(plainPage({ markup: '', script }).text);
  return { label, script, files: new Map([['index.html', page]]), skipped: [] };
};

const fromZip = (bytes: Uint8Array, label: string): Entry => {
  const { files, streams, unreadable } = unzip(bytes, label);
  const tidy = (given: Files): Files => new Map([...given].map(([name, data]) => [name.replace(/^(\.\/)+/, ''), data]));
  return { label, files: tidy(files), zip: { bytes, streams: tidy(streams), unreadable }, skipped: [] };
};

/** The names of at most `most` files, nearest first and then in a fixed order. Links are followed, each folder once. */
const listFiles = (root: string, most: number, skips: (name: string) => boolean): string[] => {
  const names: string[] = [];
  const folders = [''];
  const seen = new Set([realpathSync.native(root)]);
  for (const folder of folders) {
    for (const own of readdirSync(join(root, folder)).sort()) {
      if (names.length + folders.length > most) return names;
      const name = folder + own;
      const stats = skips(name) ? undefined : statSync(join(root, name), { throwIfNoEntry: false });
      if (stats?.isFile()) names.push(name);
      if (stats?.isDirectory() && seen.size < seen.add(realpathSync.native(join(root, name))).size)
        folders.push(`${name}/`);
    }
  }
  return names;
};

/** Reads files in `root`, and refuses once they are more than a zip may hold. */
const createReader = (root: string, label: string): ((name: string) => Uint8Array) => {
  let [count, total] = [0, 0];
  return name => {
    if (++count > MOST_ENTRIES) throw new UserError(`${label} has more than the limit of ${MOST_ENTRIES} files.`);
    if ((total += statSync(join(root, name)).size) > MOST_UNPACKED_BYTES) {
      throw new UserError(`${label} holds more than the limit of ${MOST_UNPACKED_BYTES / 2 ** 20} MiB.`);
    }
    return readFileSync(join(root, name));
  };
};

const fromFolder = (root: string, out: string | undefined): Entry => {
  const skipped: string[] = [];
  const skips = (name: string): boolean => {
    const isSkipped = /(^pinch3d\.[\w-]*|\.)tuning\.json$/.test(basename(name)) || UNREAD_FOLDERS.test(basename(name));
    if (isSkipped) skipped.push(name);
    return isSkipped || (!!out && realPath(join(root, name)) === realPath(out));
  };
  const read = createReader(root, root);
  const files = new Map(listFiles(root, MOST_NEIGHBOURS, skips).map(name => [name, read(name)]));
  return { label: root, files, skipped };
};

const fromPage = (path: string): Entry => {
  const [root, page] = [dirname(path), basename(path)];
  const read = createReader(root, path);
  const names = listFiles(root, MOST_NEIGHBOURS, name => name === page || !!litterKind(basename(name)));
  return { label: path, files: new Map([[page, read(page)]]), loose: { page, names, read }, skipped: [] };
};

const fromPath = (path: string, out: string | undefined): Entry => {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isDirectory()) return fromFolder(path, out);
  if (!stats?.isFile()) throw new UserError(`There is no file at ${path}.`);
  if (/\.zip$/i.test(path)) return fromZip(readZipFile(path), path);
  if (isPageName(path)) return fromPage(path);
  if (/\.(png|jpe?g|gif|webp|wasm|css|json|7z|rar|gz|tar)$/i.test(path)) {
    throw new UserError(`${path} is not a zip, a folder, a page or a script.`);
  }
  checkScriptSize(stats.size, path);
  const bytes = readFileSync(path);
  return bytes.toString('latin1', 0, 4) === 'PK\x03\x04'
    ? fromZip(bytes, path)
    : fromScript(decodeText(bytes, path, true), path);
};

/** `out` is where the zip will go, so that the last one is not taken for part of a folder. */
export const readEntry = (input: PackInput, out?: string): Entry => {
  if (typeof input === 'string') return fromPath(input, out);
  if (input instanceof Uint8Array) return fromZip(input, 'The zip');
  const { script, html, files = {} } = Object(input) as { script?: unknown; html?: unknown; files?: object };
  if (typeof script === 'string') return fromScript(script, 'The script');
  if (typeof html !== 'string') throw new UserError("Give pack a path, a zip's bytes, { script } or { html, files }.");
  const others = Object.entries(files).map(([name, content]): [string, Buffer] => {
    if (typeof content === 'string' || content instanceof Uint8Array)
      return [name.replace(/^\.\//, ''), Buffer.from(content)];
    throw new UserError(`The file ${JSON.stringify(name)} must be given as text or as bytes.`);
  });
  const [misnamed] = others.find(([name]) => name === 'index.html' || escapes(name)) ?? [];
  if (misnamed !== undefined)
    throw new UserError(`A file beside the page cannot be called ${JSON.stringify(misnamed)}.`);
  // Text has no encoding left to guess.
  const utf8 = others.some(([name, content]) => /\.(js|css)$/i.test(name) && content.some(byte => byte > 127));
  const page = encodePage(html.replace(/^\ufeff/, ''), { utf8 });
  return { label: 'The page', files: new Map([['index.html', page], ...others]), skipped: [] };
};
