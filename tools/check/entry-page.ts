// Two zips can be compared even if they break the rule that index.html is at the root, so their pages are looked for.

import { type Build, isFolder, readZipFile } from '../browser/builds.ts';
import { UserError } from '../shared/errors.ts';
import { type Files, unzip } from '../shared/unzip.ts';

const JUNK = /(^|\/)(__MACOSX\/|\._)/;

/** The files with the best claim to be the game's page: an index before any other, and then the nearest to the root. */
export const likeliestPages = (files: Files): string[] => {
  if (files.has('index.html')) return ['index.html'];
  const pages = [...files.keys()].filter(path => /\.html?$/i.test(path) && !JUNK.test(path));
  const indexes = pages.filter(path => /(^|\/)index\.html?$/i.test(path));
  const candidates = indexes.length ? indexes : pages;
  const depth = (path: string): number => path.split('/').length;
  const least = Math.min(...candidates.map(depth));
  return candidates.filter(path => depth(path) === least);
};

export const openOldZip = (given: string | Uint8Array): Build => {
  const isPath = typeof given === 'string';
  if (isPath && isFolder(given)) throw new UserError(`${given} is a folder, and --against needs a zip.`);
  const [zip, label] = isPath ? [readZipFile(given), given] : [given, 'The old zip'];
  const { files, unreadable } = unzip(zip, label);
  if (unreadable.length) throw new UserError(`${label} cannot be opened: ${unreadable[0]}.`);
  const [page, rival] = likeliestPages(files);
  if (!page) throw new UserError(`${label} has no page to compare with.`);
  if (rival) {
    throw new UserError(`${label} has no index.html at its root, and both ${page} and ${rival} could be its page.`);
  }
  return { files, zip, page };
};
