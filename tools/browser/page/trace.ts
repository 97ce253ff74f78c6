// Boils what a game does in a tick down to one number, or, for one chosen tick, to a list of readable calls.
// Values are compared as the browser would take them: as 32-bit floats, with `true` as 1 and `false` or nothing as 0.
// Browser objects count by the order in which the game first used them.

import type { DescribedCall } from '../protocol.ts';

export interface Trace {
  /** `name` is prepared once by `callName`, because this runs millions of times. */
  add: (name: CallName, self: unknown, args: unknown[]) => void;
  describeCalls: (into: DescribedCall[] | undefined) => void;
  endTick: () => number;
}

export interface CallName {
  text: string;
  hash: number;
}

/** A text that stands for an image's pixels. */
export type PixelsOf = (image: HTMLImageElement | ImageBitmap) => string;

const float = new Float32Array(1);
const floatBits = new Int32Array(float.buffer);
const SHOWN_VALUES = 16;
const SHOWN_CHARACTERS = 200;

const mix = (hash: number, word: number): number => {
  const product = Math.imul(hash ^ word, 0x9e3779b1);
  return (product ^ (product >>> 15)) + 1;
};

const mixNumber = (hash: number, value: number): number => {
  // Adding 0 turns -0 into 0, and NaN has many bit patterns.
  float[0] = value + 0;
  return mix(hash, Number.isNaN(value) ? -1 : floatBits[0]);
};

const mixText = (start: number, text: string): number => {
  let hash = mix(start, text.length);
  for (let index = 0; index < text.length; index++) hash = mix(hash, text.charCodeAt(index));
  return hash;
};

export const callName = (text: string): CallName => ({ text, hash: mixText(0, text) });

/** A hash of bytes, or of anything by its text. */
export const hashOf = (value: unknown): number =>
  value instanceof Uint8ClampedArray ? new Int32Array(value.buffer).reduce(mix, 0) : mixText(0, String(value));

/** The data in an object that is more than a handle. */
const contents = (value: object, pixelsOf?: PixelsOf): unknown => {
  if (pixelsOf && (value instanceof HTMLImageElement || value instanceof ImageBitmap)) {
    return ['image', value.width, value.height, pixelsOf(value)];
  }
  if (value instanceof ArrayBuffer) return new Uint8Array(value);
  if (value instanceof DataView) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  if (value instanceof ImageData) return value.data;
  if (value instanceof DOMMatrixReadOnly) return value.toFloat32Array();
  // An image's address is left out, since the compiler may shorten it. Its pixels are compared on the screen.
  if (value instanceof HTMLImageElement) return ['image', value.width, value.height];
  if (Object.getPrototypeOf(value) === Object.prototype)
    return Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
};

export const createTrace = (pixelsOf?: PixelsOf): Trace => {
  const ids = new WeakMap<object, number>();
  let lastId = 0;
  let tickHash = 0;
  let described: DescribedCall[] | undefined;

  const mixValue = (start: number, value: unknown): number => {
    if (typeof value === 'number') return mixNumber(start, value);
    if (typeof value === 'string') return mixText(start, value);
    if (typeof value !== 'object' || !value) return mixNumber(start, value ? 1 : 0);
    const id = ids.get(value);
    if (id) return mix(start, id);
    let hash = start;
    if (value instanceof Float32Array) {
      for (let index = 0; index < value.length; index++) hash = mixNumber(hash, value[index]);
    } else if (Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value)) {
      const list = value as unknown[];
      for (let index = 0; index < list.length; index++) hash = mixValue(hash, list[index]);
    } else {
      const data = contents(value, pixelsOf);
      if (data) return mixValue(hash, data);
      ids.set(value, ++lastId);
      return mix(hash, lastId);
    }
    return hash;
  };

  const show = (value: unknown): string => {
    if (typeof value === 'string') {
      return JSON.stringify(value.length > SHOWN_CHARACTERS ? `${value.slice(0, SHOWN_CHARACTERS)}...` : value);
    }
    if (typeof value === 'number') return String(Number(value.toPrecision(Number.isInteger(value) ? 17 : 8)));
    if (typeof value !== 'object' || !value) return String(value);
    if (ids.has(value)) return `${value.constructor.name}#${ids.get(value)}`;
    const list = (contents(value, pixelsOf) ?? value) as unknown[];
    const shown = Array.from(list.slice(0, SHOWN_VALUES), show).join(', ');
    if (list.length <= SHOWN_VALUES) return `[${shown}]`;
    return `[${shown}, ... ${list.length} values, checksum ${(mixValue(0, list) >>> 0).toString(16)}]`;
  };

  return {
    add: (name, self, args) => {
      let hash = mixValue(name.hash, self);
      let count = args.length;
      // A minifier may drop trailing arguments that mean nothing.
      while (count && args[count - 1] === undefined) count--;
      for (let index = 0; index < count; index++) hash = mixValue(hash, args[index]);
      tickHash = mix(tickHash, hash);
      described?.push({ text: `${name.text}(${args.map(show).join(', ')})`, hash, stack: new Error().stack });
    },
    describeCalls: into => {
      described = into;
    },
    endTick: () => {
      const hash = tickHash;
      tickHash = 0;
      return hash;
    },
  };
};
