// Text as people save it. Line endings and byte order marks must never reach the zip, or two checkouts would differ.

import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { isAbsolute, relative } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { UserError } from './errors.ts';

export const normalizeText = (text: string): string => text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');

export const forwardSlashes = (path: string): string => path.replaceAll('\\', '/');

/** A path as a message gives it: from the current folder if it lies inside. */
export const shownPath = (path: string): string => {
  const nearby = relative('.', path);
  return nearby.startsWith('..') || isAbsolute(nearby) ? path : nearby || '.';
};

/** As a browser reads a file: UTF-8, unless a byte order mark says UTF-16. A bad byte becomes U+FFFD. */
export const decodeBytes = (bytes: Uint8Array): string => legacyHookDecode(bytes);

const notText = (name: string, text: string, index: number): UserError => {
  const lines = normalizeText(text.slice(0, index)).split('\n');
  const place = `${name}:${lines.length}:${lines.at(-1)!.length + 1}`;
  return new UserError(`${place}: This is not UTF-8 text. Save it as UTF-8.`);
};

/** The text of the file called `name`, or an error that says where it stops being text. */
export const decodeText = (bytes: Uint8Array, name: string, isScript = /\.[cm]?[jt]sx?$/i.test(name)): string => {
  const text = decodeBytes(bytes);
  // Valid UTF-8 may mean a U+FFFD, and so may UTF-16, which is known by the zero bytes that the decoder took out.
  const damage = text.indexOf('\uFFFD');
  if (damage >= 0 && !isUtf8(bytes) && bytes.includes(0) === text.includes('\0')) throw notText(name, text, damage);
  // UTF-16 without its mark is valid UTF-8, full of NULs. Only a script may mean one, in a string.
  const nul = text.indexOf('\0');
  if (nul >= 0 && (!isScript || nul < 2)) throw notText(name, text, nul);
  return text;
};

export const readText = (path: string): string => normalizeText(decodeText(readFileSync(path), shownPath(path)));

/** `file:line:column`, all counted from 1, with the file named from the project's folder. */
export const describePlace = (dir: string, file: string, line: number, column: number): string =>
  `${forwardSlashes(relative(dir, file))}:${line}:${column}`;
