// The only way from a peer to the rules. A message is copied by following a sample of it, so the copy has the sample's
// shape and nothing else, however deep or strange the original was. What does not fit is dropped whole.

import { check, DEV } from '../dev.ts';
import type { Room } from './room.ts';

/** Sums and products of numbers this large stay finite, which those near the largest double would not. */
export const LARGEST_NUMBER = 1e15;

export interface Message<Data> {
  /** The id that the sender gave. */
  from: string;
  data: Data;
}

/** Throws if `value` does not fit. */
// biome-ignore lint/suspicious/noExplicitAny: it walks any JSON, and a wrong guess throws as it should
const copyLike = (sample: any, value: any): unknown => {
  if (typeof value !== typeof sample || (typeof value === 'number' && Math.abs(value) > LARGEST_NUMBER)) throw value;
  if (typeof sample !== 'object') return value;
  if (Array.isArray(sample)) {
    // One item stands for a list of any length.
    return (sample.length > 1 ? sample : value).map((_: unknown, index: number) =>
      copyLike(sample[index] ?? sample[0], value[index]),
    );
  }
  const copy: Record<string, unknown> = {};
  for (const key in sample) copy[key] = copyLike(sample[key], value[key]);
  return copy;
};

const checkSample = (sample: unknown, path: string): void => {
  if (['number', 'string', 'boolean'].includes(typeof sample)) return;
  check(
    Array.isArray(sample) || (sample && Object.getPrototypeOf(sample) === Object.prototype),
    `In a sample, ${path} is not plain data. Use numbers, strings, booleans, arrays and plain objects.`,
  );
  check(!Array.isArray(sample) || sample.length, `In a sample, ${path} is an empty list. Put one item in it.`);
  for (const [key, part] of Object.entries(sample!)) checkSample(part, `${path}.${key}`);
};

const warned = /* @__PURE__ */ new Set<string>();

/** This tick's messages of one `kind` that have the shape of `sample`, oldest first. Each call gives new copies. */
export const receive = <Data extends NonNullable<unknown>>(room: Room, kind: string, sample: Data): Message<Data>[] => {
  if (DEV) {
    check(kind, "A message's kind is empty. Give it a name, such as 'chat'.");
    checkSample(sample, kind);
  }
  const messages: Message<Data>[] = [];
  for (const [from, itsKind, data] of room.delivered) {
    try {
      if (itsKind === kind) messages.push({ from, data: copyLike(sample, data) as Data });
    } catch {
      if (DEV && !warned.has(kind)) {
        warned.add(kind);
        console.warn(`A "${kind}" message was dropped. Send every property of its sample, and no NaN or undefined.`);
      }
    }
  }
  return messages;
};
