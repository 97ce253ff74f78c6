// Reads a raw deflate stream (RFC 1951) to see what each byte of its content cost. It trusts the stream, which is ours.
// A match's bits are shared evenly among the bytes that it repeats.

const CODE_LENGTH_ORDER = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];
const END_OF_BLOCK = 256;
const FIXED_LITERALS = Array.from({ length: 288 }, (_, code) => (code < 144 || code > 279 ? 8 : code < 256 ? 9 : 7));

/** From a code, with a 1 bit put before it, to its symbol. */
type Codes = Map<number, number>;

const canonicalCodes = (lengths: number[]): Codes => {
  const codes: Codes = new Map();
  for (let length = 1, code = 2; length < 16; length++, code *= 2) {
    lengths.forEach((own, symbol) => own === length && codes.set(code++, symbol));
  }
  return codes;
};

/** The bits spent on each of the `length` bytes. Block headers and code tables belong to none of them. */
export const deflateCosts = (stream: Uint8Array, length: number): Float64Array => {
  const costs = new Float64Array(length);
  let [position, written] = [0, 0];
  const readBits = (count: number): number => {
    let value = 0;
    for (let bit = 0; bit < count; bit++, position++) value |= ((stream[position >> 3] >> (position & 7)) & 1) << bit;
    if (position > stream.length * 8) throw new Error('The deflate stream ends early.');
    return value;
  };
  const readSymbol = (codes: Codes): number => {
    let code = 1;
    while (!codes.has(code)) code = code * 2 + readBits(1);
    return codes.get(code)!;
  };
  const readTables = (): [Codes, Codes] => {
    const [literals, distances, listed] = [readBits(5) + 257, readBits(5) + 1, readBits(4) + 4];
    const codeLengths = CODE_LENGTH_ORDER.map(() => 0);
    for (const symbol of CODE_LENGTH_ORDER.slice(0, listed)) codeLengths[symbol] = readBits(3);
    const codes = canonicalCodes(codeLengths);
    const lengths: number[] = [];
    while (lengths.length < literals + distances) {
      const symbol = readSymbol(codes);
      if (symbol < 16) lengths.push(symbol);
      else if (symbol === 16) lengths.push(...Array(3 + readBits(2)).fill(lengths.at(-1)));
      else lengths.push(...Array(symbol === 17 ? 3 + readBits(3) : 11 + readBits(7)).fill(0));
    }
    return [canonicalCodes(lengths.slice(0, literals)), canonicalCodes(lengths.slice(literals))];
  };
  const readMatchLength = (code: number): number => {
    if (code === 28) return 258;
    const extra = (code >> 2) - 1;
    return 3 + (code < 8 ? code : ((4 + (code & 3)) << extra) + readBits(extra));
  };
  const readBlock = ([literals, distances]: [Codes, Codes]): void => {
    for (;;) {
      const start = position;
      const symbol = readSymbol(literals);
      if (symbol === END_OF_BLOCK) return;
      const count = symbol < END_OF_BLOCK ? 1 : readMatchLength(symbol - 257);
      if (symbol > END_OF_BLOCK) readBits((readSymbol(distances) >> 1) - 1);
      costs.fill((position - start) / count, written, (written += count));
    }
  };

  for (let last = 0; !last; ) {
    last = readBits(1);
    const type = readBits(2);
    if (type === 2) readBlock(readTables());
    else if (type === 1) readBlock([canonicalCodes(FIXED_LITERALS), canonicalCodes(Array(30).fill(5))]);
    else {
      readBits(-position & 7);
      const count = readBits(16);
      position += 16 + count * 8;
      costs.fill(8, written, (written += count));
    }
  }
  return costs;
};
