// Recompresses a PNG so that a canvas and WebGL see the same pixels: colours under full transparency stay, and so do
// the chunks that say how to show them. oxipng chooses the format and the filters, and zopfli deflates.

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { crc32, deflateSync, inflateSync } from 'node:zlib';
import { initSync, optimise } from '@jsquash/oxipng/codec/pkg/squoosh_oxipng.js';
import { smallestDeflate } from '../../pack/zopfli.ts';

interface Chunk {
  type: string;
  data: Buffer;
}

const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
const PIXELS = /^(IHDR|PLTE|tRNS|IDAT|IEND)$/;
/** Colour and orientation. */
const SHOWING = /^(gAMA|cHRM|sRGB|iCCP|cICP|mDC[vV]|cLL[iI]|eXIf)$/;
const MOST_PIXELS = 2048 * 2048;
/** Past this, the strongest level takes many seconds. */
const MANY_PIXELS = 256 * 256;

/** Undefined for anything but one whole picture with nothing after it. */
const chunksOf = (bytes: Uint8Array): Chunk[] | undefined => {
  const png = Buffer.from(bytes);
  if (!png.subarray(0, SIGNATURE.length).equals(SIGNATURE)) return undefined;
  const chunks: Chunk[] = [];
  for (let at = SIGNATURE.length; at < png.length; ) {
    const end = at + 8 + (at + 12 > png.length ? 0 : png.readUInt32BE(at));
    if (end + 4 > png.length || crc32(png.subarray(at + 4, end)) !== png.readUInt32BE(end)) return undefined;
    chunks.push({ type: png.toString('latin1', at + 4, at + 8), data: png.subarray(at + 8, end) });
    at = end + 4;
  }
  return chunks[0]?.type === 'IHDR' && chunks[0].data.length === 13 && chunks.at(-1)!.type === 'IEND'
    ? chunks
    : undefined;
};

const u32 = (value: number): Buffer => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');

const writePng = (chunks: Chunk[]): Buffer =>
  Buffer.concat([
    SIGNATURE,
    ...chunks.flatMap(({ type, data }) => {
      const body = Buffer.concat([Buffer.from(type, 'latin1'), data]);
      return [u32(data.length), body, u32(crc32(body))];
    }),
  ]);

/** The same rows in one chunk, deflated harder. A zlib stream is two bytes, a deflate stream and a checksum. */
const deflateAgain = async (chunks: Chunk[]): Promise<Buffer> => {
  const parts = chunks.filter(({ type }) => type === 'IDAT');
  const stream = Buffer.concat(parts.map(({ data }) => data));
  const rows = inflateSync(stream, { maxOutputLength: MOST_PIXELS * 9 });
  const again = Buffer.concat([
    Buffer.from([0x78, 0xda]),
    await smallestDeflate(rows),
    deflateSync(rows, { level: 0 }).subarray(-4),
  ]);
  const data = again.length < stream.length ? again : stream;
  return writePng(
    chunks.flatMap(chunk => (chunk === parts[0] ? { type: 'IDAT', data } : chunk.type === 'IDAT' ? [] : chunk)),
  );
};

let isLoaded = false;

const oxipng = (png: Uint8Array, level: number): Chunk[] | undefined => {
  if (!isLoaded)
    initSync(readFileSync(createRequire(import.meta.url).resolve('@jsquash/oxipng/codec/pkg/squoosh_oxipng_bg.wasm')));
  isLoaded = true;
  const [interlaces, changesHiddenColours] = [false, false];
  return chunksOf(optimise(png, level, interlaces, changesHiddenColours));
};

/** What it was given, if that is no PNG, is animated or damaged, or cannot be made smaller. */
export const shrinkPng = async (png: Uint8Array): Promise<Uint8Array> => {
  const all = chunksOf(png);
  // A chunk whose name begins with a capital is one that a reader must understand.
  if (!all || all.some(({ type }) => type === 'acTL' || (/^[A-Z]/.test(type) && !PIXELS.test(type)))) return png;
  const pixels = all[0].data.readUInt32BE(0) * all[0].data.readUInt32BE(4);
  if (pixels > MOST_PIXELS) return png;
  const chunks = all.filter(({ type }) => PIXELS.test(type) || SHOWING.test(type));
  const showing = (list: Chunk[]): Buffer => writePng(list.filter(({ type }) => SHOWING.test(type)));
  try {
    const optimised = oxipng(writePng(chunks), pixels > MANY_PIXELS ? 2 : 6);
    const forms = optimised && showing(optimised).equals(showing(chunks)) ? [optimised] : [];
    if (!forms.length || pixels <= MANY_PIXELS) forms.push(chunks);
    let best = png;
    for (const form of forms) {
      const result = await deflateAgain(form);
      if (result.length < best.length) best = result;
    }
    return best;
  } catch {
    return png;
  }
};
