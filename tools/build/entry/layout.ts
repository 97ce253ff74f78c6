// Where an entry's page is, and what in it is junk.

import { posix } from 'node:path';
import { litterKind } from '../../compile/litter.ts';
import { UserError } from '../../shared/errors.ts';
import type { Files } from '../../shared/unzip.ts';
import type { Entry } from './input.ts';
import { isPageName, isProse, names } from './names.ts';

export interface Layout {
  /** The first page. It is `index.html`, unless moving it would break an address. */
  page: string;
  files: Files;
  /** The name that each file came with. */
  formerNames: Map<string, string>;
  notes: string[];
}

/** What an operating system leaves, which no game asks for. */
const SYSTEM_FILE = /(^|\/)(__MACOSX\/|\._[^/]*$|\.DS_Store$|Thumbs\.db$|desktop\.ini$)/i;

export const isLitter = (name: string): boolean => name.split('/').some(part => litterKind(part));

/** The text of every file that could name another. Binary files can too, as a model names its textures. */
export const textOfFiles = (files: Files, except: (name: string) => boolean = () => false): string =>
  [...files]
    .filter(([name]) => !isProse(name) && !except(name))
    .map(([, content]) => Buffer.from(content).toString())
    .join('\n');

const findPage = ({ label, loose }: Entry, files: Files): string => {
  if (loose) return loose.page;
  const depth = (name: string): number => name.split('/').length;
  const pages = [...files.keys()].filter(name => isPageName(name) && !isLitter(name));
  const indexes = pages.filter(name => /(^|\/)index\.html?$/i.test(name));
  const candidates = (indexes.length ? indexes : pages).toSorted((a, b) => depth(a) - depth(b) || (a < b ? -1 : 1));
  if (!candidates.length) throw new UserError(`${label} has no page. An entry needs an index.html.`);
  return files.has('index.html') ? 'index.html' : candidates[0];
};

export const layOut = (entry: Entry): Layout => {
  const files = new Map([...entry.files].filter(([name]) => !SYSTEM_FILE.test(name)));
  const page = findPage(entry, files);
  const folder = page.slice(0, page.lastIndexOf('/') + 1);
  const inside = textOfFiles(files, name => !name.startsWith(folder));
  const outside = [...files.keys()].filter(name => !name.startsWith(folder));
  const leavesFolder =
    outside.some(
      name => files.has(folder + name) || isPageName(name) || (inside.includes('../') && names(inside, name)),
    ) || inside.includes(`../${posix.basename(folder)}/`);
  const prefix = leavesFolder ? '' : folder;
  const isOnlyChoice =
    !files.has(`${folder}index.html`) && (entry.loose || [...files.keys()].filter(isPageName).length === 1);
  const renames = !leavesFolder && isOnlyChoice && !names(inside, page);
  const newName = (name: string): string =>
    name === page && renames ? 'index.html' : name.startsWith(prefix) ? name.slice(prefix.length) : name;

  const notes: string[] = [];
  if (newName(page) !== page) notes.push(`Moved ${page} to ${newName(page)}${prefix && ', with the files beside it'}.`);
  if (newName(page) !== 'index.html') {
    notes.push(
      `The page stays at ${newName(page)}, as other files may count on that. The rules ask for index.html at the root.`,
    );
  }
  return {
    page: newName(page),
    files: new Map([...files].map(([name, content]) => [newName(name), content])),
    formerNames: new Map([...files.keys()].map(name => [newName(name), name])),
    notes,
  };
};
