// Reads a zip that anyone may have made, in memory, and refuses one that is damaged, unsafe or huge.

import { crc32, inflateRawSync } from 'node:zlib';
import { UserError } from './errors.ts';

/** A game's files by their path, with `/` between folders. */
export type Files = Map<string, Uint8Array>;

export interface Unzipped {
  files: Files;
  /** Entries that a plain Deflate unzipper cannot open, each with the reason. */
  unreadable: string[];
  /** Each deflated file's stream, as the zip holds it. */
  streams: Files;
}

export const MOST_UNPACKED_BYTES = 16 * 2 ** 20;
export const MOST_ENTRIES = 1000;
const END_RECORD = Buffer.from('PK\x05\x06', 'latin1');
const DIRECTORY_ENTRY = 0x02014b50;
const LOCAL_ENTRY = 0x04034b50;
const STORED = 0;
const DEFLATE = 8;
const METHODS: Record<number, string> = {
  9: 'Deflate64',
  12: 'bzip2',
  14: 'LZMA',
  93: 'Zstandard',
  95: 'XZ',
  98: 'PPMd',
};

export const escapes = (path: string): boolean => /^\/|^[a-z]:|\0/i.test(path) || path.split('/').includes('..');

/** `label` names the zip in messages. */
export const unzip = (bytes: Uint8Array, label: string): Unzipped => {
  const zip = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const damaged = (reason: string): UserError => new UserError(`${label} is damaged: ${reason}. Build it again.`);
  const end = zip.lastIndexOf(END_RECORD, Math.max(0, zip.length - 22));
  if (end < 0 || zip.length < 22)
    throw new UserError(`${label} is not a zip, or is cut short: it has no list of files.`);
  const count = zip.readUInt16LE(end + 10);
  if (count > MOST_ENTRIES) throw new UserError(`${label} has ${count} files. The limit is ${MOST_ENTRIES}.`);

  const files: Files = new Map();
  const streams: Files = new Map();
  const unreadable: string[] = [];
  let total = 0;
  // Bytes that were put before or among the files, after the zip was made, move all that follows them.
  const stated = zip.readUInt32LE(end + 16);
  const has = (signature: number, at: number): boolean =>
    at >= 0 && at + 30 <= end && zip.readUInt32LE(at) === signature;
  const shift = has(DIRECTORY_ENTRY, stated) ? 0 : end - zip.readUInt32LE(end + 12) - stated;
  let at = stated + shift;
  for (let index = 0; index < count; index++) {
    if (at + 46 > end || !has(DIRECTORY_ENTRY, at)) throw damaged('its list of files is broken');
    const entry = zip.subarray(at);
    const [flags, method, nameLength] = [8, 10, 28].map(offset => entry.readUInt16LE(offset));
    const [checksum, packedSize, size, place] = [16, 20, 24, 42].map(offset => entry.readUInt32LE(offset));
    const local = has(LOCAL_ENTRY, place + shift) ? place + shift : place;
    const path = entry.toString('utf8', 46, 46 + nameLength).replaceAll('\\', '/');
    const name = JSON.stringify(path);
    at += 46 + nameLength + entry.readUInt16LE(30) + entry.readUInt16LE(32);

    if (escapes(path)) throw new UserError(`${label} holds ${name}, a path that leads out of the game's folder.`);
    if ((total += size) > MOST_UNPACKED_BYTES) {
      throw new UserError(`${label} unpacks to more than the limit of ${MOST_UNPACKED_BYTES / 2 ** 20} MiB.`);
    }
    if (path.endsWith('/')) continue;
    if (files.has(path)) throw damaged(`it holds ${name} twice`);
    if (flags & 1 || (method !== STORED && method !== DEFLATE)) {
      unreadable.push(
        `${name} is ${flags & 1 ? 'encrypted' : `compressed with ${METHODS[method] ?? `method ${method}`}`}`,
      );
      continue;
    }
    if (!has(LOCAL_ENTRY, local)) throw damaged(`${name} is missing`);
    const start = local + 30 + zip.readUInt16LE(local + 26) + zip.readUInt16LE(local + 28);
    let content = zip.subarray(start, start + packedSize);
    if (method === DEFLATE) streams.set(path, content);
    try {
      // The stated size caps the output, so a zip that lies about it cannot fill memory.
      if (method === DEFLATE) content = inflateRawSync(content, { maxOutputLength: size || 1 });
    } catch {
      throw damaged(`${name} does not unpack to its stated ${size} bytes`);
    }
    if (content.length !== size || crc32(content) !== checksum) throw damaged(`${name} fails its checksum`);
    files.set(path, content);
  }
  const clash = [...files.keys()].find(path => [...files.keys()].some(other => other.startsWith(`${path}/`)));
  if (clash !== undefined) throw damaged(`${JSON.stringify(clash)} is both a file and a folder`);
  return { files, unreadable, streams };
};
