// Pictures that pinch3d saves end with a note of their own hash. So they are known wherever they lie, and one that
// was retouched no longer counts as ours, even if the editor kept the note.

import { createHash } from 'node:crypto';
import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { crc32 } from 'node:zlib';
import { realPath } from './paths.ts';
import { checkReplaceable, readExisting } from './replace.ts';
import { writeFiles } from './write.ts';

const END_CHUNK_BYTES = 12;
const SIGNATURE = Buffer.from('\x89PNG', 'latin1');
const BROWSER_PICTURE = /^(chromium|firefox)-((headset-|online-)?(source-|old-)?\d+|phone)\.png$/;
const COVER = /^(cover|thumbnail)\.png$/;

const noteFor = (body: Uint8Array): Buffer => {
  const text = Buffer.from(`tEXtSoftware\0pinch3d ${createHash('sha256').update(body).digest('hex').slice(0, 16)}`);
  const chunk = Buffer.concat([Buffer.alloc(4), text, Buffer.alloc(4)]);
  chunk.writeUInt32BE(text.length - 'tEXt'.length);
  chunk.writeUInt32BE(crc32(text), chunk.length - 4);
  return chunk;
};

export const NOTE_BYTES = noteFor(SIGNATURE).length;

export const markPicture = (png: Uint8Array): Buffer => {
  const body = png.subarray(0, -END_CHUNK_BYTES);
  return Buffer.concat([body, noteFor(body), png.subarray(-END_CHUNK_BYTES)]);
};

const isMarked = (png: Buffer | undefined): boolean => {
  const noteAt = -END_CHUNK_BYTES - NOTE_BYTES;
  return !!png?.subarray(noteAt, -END_CHUNK_BYTES).equals(noteFor(png.subarray(0, noteAt)));
};

const isUnmarkedPng = (content: Buffer | undefined): boolean =>
  !!content?.subarray(0, SIGNATURE.length).equals(SIGNATURE) && !content.includes('Software\0pinch3d');

/** Throws unless `shot` may write at `path`. Its own folder needs no notes. */
export const checkPicture = (path: string): void => {
  const inOwnFolder = /[\\/]\.pinch3d[\\/]shots$/.test(realPath(dirname(path)));
  checkReplaceable(path, content => isMarked(content) || (inOwnFolder && isUnmarkedPng(content)));
};

/** Saves a check's pictures, and removes those of an earlier check, which would pass for this one's. */
export const saveCheckPictures = (out: string, pictures: Record<string, Uint8Array>): void => {
  const names = (existsSync(out) && statSync(out).isDirectory() ? readdirSync(out) : []).filter(
    name => BROWSER_PICTURE.test(name) || COVER.test(name),
  );
  const contents = new Map(names.map(name => [name, readExisting(join(out, name))]));
  // A `check` folder with a whole set and no note at all was saved before pictures had notes.
  const isUnmarkedSet =
    basename(out) === 'check' &&
    names.some(name => BROWSER_PICTURE.test(name)) &&
    [...contents.values()].every(isUnmarkedPng);
  const isOurs = (content: Buffer | undefined): boolean => isUnmarkedSet || isMarked(content);
  for (const name of Object.keys(pictures)) checkReplaceable(join(out, name), isOurs);
  writeFiles(out, Object.fromEntries(Object.entries(pictures).map(([name, png]) => [name, markPicture(png)])));
  for (const [name, content] of contents) if (!pictures[name] && isOurs(content)) rmSync(join(out, name));
};
