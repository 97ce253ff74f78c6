// Which file an address means, and whether some text could come to ask for a file.

import { posix } from 'node:path';
import { unescape as decodePath } from 'node:querystring';

const ROOT = 'http://entry.invalid/game/';

export const isPageName = (name: string): boolean => /\.html?$/i.test(name);
export const isScriptName = (name: string): boolean => /\.[cm]?js$/i.test(name);

/** Files that are for people, so a name in them asks for nothing. */
export const isProse = (name: string): boolean => /(\.(md|map)|(^|\/)(readme|license|licence)[^/]*)$/i.test(name);

/** The name of the file that `address` means in the file `from`, unless it leads out of the entry. */
export const resolveName = (address: string | undefined, from: string): string | undefined => {
  const base = ROOT + from.split('/').map(encodeURIComponent).join('/');
  if (address === undefined || !URL.canParse(address, base) || /^\s*[/\\]/.test(address)) return undefined;
  const { origin, pathname } = new URL(address, base);
  return (origin + pathname).startsWith(ROOT) ? decodePath((origin + pathname).slice(ROOT.length)) : undefined;
};

export const escapeRegExp = (text: string): string => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');

/** Whether `text` spells the file's own name, in any case, since some disks take any. */
export const names = (text: string, name: string): boolean => {
  const own = posix.basename(name);
  const spellings = [own, encodeURI(own), own.replaceAll(' ', '\\ ')].map(escapeRegExp).join('|');
  return new RegExp(`(?<![\\w.-])(${spellings})(?![\\w-])`, 'i').test(text);
};

/** Whether a string in `text` is an end or a start of the name, to which the code may add the rest. */
const mayBuild = (text: string, name: string): boolean => {
  const path = `/${name}`.toLowerCase();
  const extension = escapeRegExp(posix.extname(name).slice(1));
  const ends = new RegExp(
    `(?:[+,=(]\\s*['"\`](?=\\.?${extension}['"\`?])|\\+\\s*['"\`]|\\})([\\w./-]{0,99}${extension})(?!\\w)`,
    'gi',
  );
  const starts = /['"`](?:\.\/)?([\w./-]{2,99})(?:['"`]\s*(?:\+|\.concat)|\$\{)/g;
  const isStart = (piece: string): boolean => /\/|\.$/.test(piece) && path.includes(`/${piece.toLowerCase()}`);
  return (
    (!!extension && [...text.matchAll(ends)].some(([, piece]) => path.endsWith(piece.toLowerCase()))) ||
    [...text.matchAll(starts)].some(([, piece]) => isStart(piece))
  );
};

export const mayAskFor = (text: string, name: string): boolean => names(text, name) || mayBuild(text, name);
