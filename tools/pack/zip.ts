// The smallest zip that every reader accepts: no extra fields, no folder entries, and one fixed date, so that the
// same files give the same bytes. No Zip64: at most 65,535 files and 4 GB.

import { crc32, inflateRawSync } from 'node:zlib';

export interface ZipEntry {
  name: string;
  content: Uint8Array;
  /** `content` as a raw deflate stream. The file is stored as it is when that is no larger. */
  deflated: Uint8Array;
}

const LOCAL_HEADER = 0x04034b50;
const CENTRAL_HEADER = 0x02014b50;
const END_RECORD = 0x06054b50;
const VERSION = 20;
const UTF8_NAME = 0x800;
const STORED = 0;
const DEFLATED = 8;
const FIRST_OF_JANUARY_1980 = 0x21;

const u16 = (...values: number[]): Buffer => Buffer.from(values.flatMap(value => [value & 255, (value >> 8) & 255]));
const u32 = (...values: number[]): Buffer => u16(...values.flatMap(value => [value & 0xffff, value >>> 16]));

/** The bytes that stand for a file's content in the zip. */
export const storedBytes = ({ content, deflated }: ZipEntry): Uint8Array =>
  deflated.length < content.length ? deflated : content;

export const writeZip = (entries: ZipEntry[]): Uint8Array => {
  const files: Uint8Array[] = [];
  const directory: Uint8Array[] = [];
  let offset = 0;
  for (const entry of entries) {
    const name = Buffer.from(entry.name);
    const data = storedBytes(entry);
    const flags = name.length > entry.name.length ? UTF8_NAME : 0;
    const description = Buffer.concat([
      u16(VERSION, flags, data === entry.content ? STORED : DEFLATED, 0, FIRST_OF_JANUARY_1980),
      u32(crc32(entry.content), data.length, entry.content.length),
      u16(name.length, 0),
    ]);
    const file = Buffer.concat([u32(LOCAL_HEADER), description, name, data]);
    files.push(file);
    directory.push(u32(CENTRAL_HEADER), u16(VERSION), description, u16(0, 0, 0), u32(0, offset), name);
    offset += file.length;
  }
  const listing = Buffer.concat(directory);
  const end = [u32(END_RECORD), u16(0, 0, entries.length, entries.length), u32(listing.length, offset), u16(0)];
  return Buffer.concat([...files, listing, ...end]);
};

/** The files of a zip that is, byte for byte, what `writeZip` makes of them. Undefined for anything else. */
export const readOwnZip = (zip: Buffer): Map<string, Buffer> | undefined => {
  const entries: (ZipEntry & { content: Buffer })[] = [];
  try {
    for (let at = 0; zip.readUInt32LE(at) === LOCAL_HEADER; ) {
      const start = at + 30 + zip.readUInt16LE(at + 26);
      const end = start + zip.readUInt32LE(at + 18);
      const deflated = zip.subarray(start, end);
      const maxOutputLength = zip.readUInt32LE(at + 22);
      const content = zip.readUInt16LE(at + 8) === STORED ? deflated : inflateRawSync(deflated, { maxOutputLength });
      entries.push({ name: zip.toString('utf8', at + 30, start), content, deflated });
      at = end;
    }
  } catch {
    return undefined;
  }
  const isOwn = entries[0]?.name === 'index.html' && zip.equals(writeZip(entries));
  return isOwn ? new Map(entries.map(({ name, content }) => [name, content])) : undefined;
};

/** Known by its layout, which takes no byte: one fixed date, no extra field, and the page first. */
export const isOwnZip = (content: Buffer): boolean => !!readOwnZip(content);
