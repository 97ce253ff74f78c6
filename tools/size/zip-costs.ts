// Splits a finished zip into the cost of each character of the script, and everything else.
// A packed page is measured by the packer's model, and a plain one by reading its deflate stream.

import type { Packed } from '../build/project.ts';
import { measureCosts } from '../pack/costs.ts';
import { type Costs, plainPage } from '../pack/plain-page.ts';
import { deflateCosts } from './deflate.ts';
import { type Part, sum } from './types.ts';

interface Entry {
  name: string;
  deflated: boolean;
  data: Uint8Array;
}

const readEntries = (zip: Uint8Array): Entry[] => {
  const bytes = Buffer.from(zip);
  const entries: Entry[] = [];
  for (let at = 0; bytes.toString('latin1', at, at + 4) === 'PK\x03\x04'; ) {
    const nameEnd = at + 30 + bytes.readUInt16LE(at + 26);
    const start = nameEnd + bytes.readUInt16LE(at + 28);
    const data = bytes.subarray(start, start + bytes.readUInt32LE(at + 18));
    entries.push({ name: bytes.toString('utf8', at + 30, nameEnd), deflated: bytes[at + 8] > 0, data });
    at = start + data.length;
  }
  return entries;
};

const measurePlainPage = ({ page, html }: Packed, entry: Entry): Costs => {
  const { text, shareCosts } = plainPage(page);
  const byByte = entry.deflated ? deflateCosts(entry.data, html.length) : new Float64Array(html.length).fill(8);
  const byUnit = new Float64Array(text.length);
  // The page may begin with a byte order mark.
  let at = html.length - Buffer.byteLength(text);
  for (const { 0: character, index } of text.matchAll(/./gsu)) {
    byUnit[index] = sum(byByte.subarray(at, (at += Buffer.byteLength(character))));
  }
  const { script, markup } = shareCosts((start, end) => sum(byUnit.subarray(start, end)));
  return { script, markup, shell: sum(byByte) - sum(script) - markup };
};

/** `script` holds bytes for each UTF-16 unit of the script, and `parts` is the rest of the zip. */
export const measureZip = (packed: Packed): { script: Float64Array; parts: Part[] } => {
  const entries = readEntries(packed.zip);
  const pageEntry = entries.find(entry => entry.name === 'index.html')!;
  const plain = packed.method === 'deflate';
  const { script, markup, shell } = plain
    ? measurePlainPage(packed, pageEntry)
    : measureCosts(packed.page, { model: packed.model });
  const unpacking = pageEntry.data.length - (sum(script) + markup + shell) / 8;
  const others = entries.filter(entry => entry !== pageEntry);
  const parts: Part[] = [
    { name: 'index.html (markup and styles)', group: 'game', bytes: markup / 8 },
    ...others.map(({ name, data }): Part => ({ name, group: 'game', bytes: data.length })),
    { name: plain ? 'deflate tables' : 'decoder', group: 'overhead', bytes: unpacking },
    { name: 'doctype and script tags', group: 'overhead', bytes: shell / 8 },
    { name: 'zip headers', group: 'overhead', bytes: packed.zip.length - sum(entries.map(({ data }) => data.length)) },
  ];
  return { script: script.map(bits => bits / 8), parts };
};
