// Which entries are measured, and which group each belongs to. Both depend on the submitted zips alone, never on a result.

import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import { MOST_ZIP_BYTES } from '../../tools/check/rules.ts';
import type { Files } from '../../tools/shared/unzip.ts';

export const SAMPLE_SIZE = 150;
/** A zip is near the limit from 90% of it. */
export const NEAR_LIMIT = Math.ceil(MOST_ZIP_BYTES * 0.9);
/** An entry is mostly code if at least this share of its deflated bytes is markup, styles and scripts. */
export const MOSTLY_CODE = 0.8;

export type Packer = 'Roadroller' | 'other' | 'none';

const CODE_FILE = /\.(html?|css|m?js)$/i;
const JUNK = /(^|\/)(__MACOSX\/|\.DS_Store$)/;
const DATA_ADDRESS = /;base64,[\w+/=]+/g;
/** Its decoder's mixer, which has this shape in every version and mode. */
const ROADROLLER = /Math\.log\([\w$]+\/\([^)]*-[\w$]+\)\)/;
/** RegPack and JSCrush, a page inside a PNG, and the browser's own inflater. */
const OTHER_PACKER = /join\((pop|shift)\(\)\)|^\x89PNG|DecompressionStream/;

const sha256 = (text: string): string => createHash('sha256').update(text).digest('hex');

/** The names of a folder's zips, without `.zip`, in the order of their SHA-256. */
export const listEntries = (folder: string): string[] =>
  readdirSync(folder)
    .filter(file => file.endsWith('.zip'))
    .map(file => file.slice(0, -'.zip'.length))
    .sort((a, b) => (sha256(a) < sha256(b) ? -1 : 1));

export const describeEntry = (files: Files): { packer: Packer; codeShare: number } => {
  const deflated = (text: string): number => deflateRawSync(Buffer.from(text, 'latin1')).length;
  const texts = [...files]
    .filter(([path]) => !JUNK.test(path))
    .map(([path, content]) => ({ isCode: CODE_FILE.test(path), text: Buffer.from(content).toString('latin1') }));
  const code = texts.filter(({ isCode }) => isCode).map(({ text }) => text);
  const allBytes = texts.reduce((sum, { text }) => sum + deflated(text), 0);
  const codeBytes = code.reduce((sum, text) => sum + deflated(text.replace(DATA_ADDRESS, '')), 0);
  const uses = (sign: RegExp): boolean => code.some(text => sign.test(text));
  return {
    packer: uses(ROADROLLER) ? 'Roadroller' : uses(OTHER_PACKER) ? 'other' : 'none',
    codeShare: codeBytes / allBytes,
  };
};
