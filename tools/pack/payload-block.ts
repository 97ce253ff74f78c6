// A deflate block made for the coded digits. General deflaters find nearly this block, but misplace its start and
// spend more on its header. Each digit takes six bits, except the rarest: it gives up half its code to the backtick
// and the end-of-block mark. The closing tag is in capitals, which are digits too.

import { inflateRawSync } from 'node:zlib';
import { FIRST_DIGIT_CODE } from './decoder.ts';
import { zopfli } from './zopfli.ts';

const BACKTICK = 96;
const END_OF_BLOCK = 256;
const REPEAT_LENGTH = 16;
const FEW_ZEROS = 17;
const MANY_ZEROS = 18;
const LENGTH_CODE_ORDER = [16, 17, 18, 0, 8, 7, 9, 6];
/** The code in which the block's own code lengths are written. */
const LENGTH_CODE: Record<number, number> = { 16: 1, 6: 3, 8: 3, 18: 3, 7: 5, 17: 5, 0: 4 };

/** Deflate's canonical Huffman codes, as bits in the order in which they are written. */
const codesFor = (lengths: Record<number, number>): Record<number, number[]> => {
  const codes: Record<number, number[]> = {};
  let code = 0;
  for (let length = 1; length <= 8; length++, code *= 2) {
    for (const [symbol, own] of Object.entries(lengths)) {
      if (own === length) codes[Number(symbol)] = [...(code++).toString(2).padStart(length, '0')].map(Number);
    }
  }
  return codes;
};

const field = (value: number, width: number): number[] => Array.from({ length: width }, (_, bit) => (value >> bit) & 1);

const describeLengths = (lengths: number[]): number[] => {
  const codes = codesFor(LENGTH_CODE);
  const bits: number[] = [];
  for (let at = 0; at < lengths.length; ) {
    let run = 1;
    while (lengths[at + run] === lengths[at]) run++;
    const write = (symbol: number, least: number, width: number): void => {
      const count = Math.min(run, least + 2 ** width - 1);
      bits.push(...codes[symbol], ...field(count - least, width));
      at += count;
    };
    if (run >= 11 && !lengths[at]) write(MANY_ZEROS, 11, 7);
    else if (run >= 3 && !lengths[at]) write(FEW_ZEROS, 3, 3);
    else if (run >= 3 && lengths[at] === lengths[at - 1]) write(REPEAT_LENGTH, 3, 2);
    else write(lengths[at], 1, 0);
  }
  return bits;
};

const finalBlock = (content: Uint8Array): number[] => {
  const counts = new Uint32Array(256);
  for (const byte of content) counts[byte]++;
  const digits = Array.from({ length: 64 }, (_, index) => FIRST_DIGIT_CODE + index);
  const rarest = digits.reduce((best, digit) => (counts[digit] < counts[best] ? digit : best));
  // The last entry is the one distance code that a block must declare, unused.
  const lengths = new Array<number>(END_OF_BLOCK + 2).fill(0);
  for (const digit of digits) lengths[digit] = digit === rarest ? 7 : 6;
  lengths[BACKTICK] = lengths[END_OF_BLOCK] = 8;
  const bits = [1, ...field(2, 2), ...field(0, 10), ...field(LENGTH_CODE_ORDER.length - 4, 4)];
  bits.push(...LENGTH_CODE_ORDER.flatMap(symbol => field(LENGTH_CODE[symbol] ?? 0, 3)), ...describeLengths(lengths));
  const codes = codesFor(lengths);
  for (const byte of content) bits.push(...codes[byte]);
  return bits.concat(codes[END_OF_BLOCK]);
};

const inflatesTo = (stream: Uint8Array, content: Uint8Array): boolean => {
  try {
    return inflateRawSync(stream).equals(content);
  } catch {
    return false;
  }
};

/** A raw deflate stream of `head`, then `payload`, which holds only digits and backticks. */
export const deflateWithPayload = async (head: Uint8Array, payload: Uint8Array): Promise<Uint8Array> => {
  const first = await zopfli(head, 30, false);
  const second = finalBlock(payload);
  // Blocks meet at a bit, and zopfli does not say how many it padded its last byte with. Only one count inflates.
  for (let padding = 7; padding >= 0; padding--) {
    const start = first.length * 8 - padding;
    const stream = new Uint8Array(Math.ceil((start + second.length) / 8));
    stream.set(first);
    stream[0] &= ~1;
    second.forEach((bit, index) => (stream[(start + index) >> 3] |= bit << ((start + index) & 7)));
    if (inflatesTo(stream, Buffer.concat([head, payload]))) return stream;
  }
  throw new Error('The packed page does not inflate. This is a bug in pinch3d.');
};
