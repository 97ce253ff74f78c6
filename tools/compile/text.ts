// Text as people save it. Line endings and byte order marks must never reach the zip, or two checkouts would differ.

import { readFileSync } from 'node:fs';
import { relative } from 'node:path';

export const normalizeText = (text: string): string => text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');

export const readText = (path: string): string => normalizeText(readFileSync(path, 'utf8'));

export const forwardSlashes = (path: string): string => path.replaceAll('\\', '/');

/** `file:line:column`, all counted from 1, with the file named from the project's folder. */
export const describePlace = (dir: string, file: string, line: number, column: number): string =>
  `${forwardSlashes(relative(dir, file))}:${line}:${column}`;
