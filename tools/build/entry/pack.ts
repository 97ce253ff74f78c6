// `pinch3d pack`: anyone's finished entry into the smallest zip that behaves as it did.

import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Browser } from 'puppeteer-core';
import { deflateFile, type PackedText, type PackOptions as PackerOptions, packText } from '../../pack/page.ts';
import { writeZip, type ZipEntry } from '../../pack/zip.ts';
import { UserError } from '../../shared/errors.ts';
import { writeFiles } from '../../shared/write.ts';
import { DEFAULT_BUDGET } from '../budget.ts';
import { PACK_TUNING_FILE, readTuning, TUNING_FILE } from '../tuning.ts';
import { type Entry, type PackInput, readEntry } from './input.ts';
import { checkOutput } from './output.ts';
import { type Prepared, prepareEntry } from './prepare.ts';
import { createSandbox } from './sandbox.ts';

export interface PackOptions {
  /** Where to write the zip. By default it is only returned. */
  out?: string;
  /** Plain deflate: a larger zip, sooner. */
  quick?: boolean;
  /** The packing that starts soonest and still fits the budget. */
  fastStart?: boolean;
  /** 13,312 by default. */
  budget?: number;
  /** A tuning file that `pinch3d tune` saved. By default, the one that it would have saved for this path. */
  tuning?: string;
  /** A browser from `launchBrowser` to unpack Roadroller in. By default one is started if it is needed. */
  browser?: Browser;
  /** `done` runs from 0 to 1. */
  onProgress?: (stage: string, done: number) => void;
}

export interface PackResult {
  zip: Uint8Array;
  /** The zip that came in, or for any other input a plain zip of its files. */
  bytesBefore: number;
  bytesAfter: number;
  /** Of the budget. Below zero if the zip is too large. */
  bytesLeft: number;
  /** Whether the input was packed with Roadroller. */
  roadroller: boolean;
  /** How the first page is stored. `unchanged` means as it came. */
  method: 'deflate' | 'model' | 'unchanged';
  /** The size of a bare script, or of the text that was packed. */
  scriptBytes: number;
  /** What was done and what could not be, a sentence each. */
  notes: string[];
}

interface Packed extends Pick<PackResult, 'zip' | 'method' | 'notes'> {
  /** The longest text that a model packed. */
  modelled?: Pick<PackedText, 'model'> & { text: string };
}

/** The file that holds the tuning of the entry at `path`. */
export const tuningPathOf = (path: string): string =>
  statSync(path).isDirectory() ? join(path, PACK_TUNING_FILE) : `${path}.tuning.json`;

/** What came in as any zip tool would store it, but with the page under the name that the rules ask for. */
const plainZip = async ({ given, page, formerNames }: Prepared): Promise<Uint8Array> => {
  const entries: ZipEntry[] = [];
  for (const [name, content] of given)
    entries.push({
      name: name === formerNames.get(page) ? page : name,
      content,
      deflated: await deflateFile(content, { quick: true }),
    });
  return writeZip(entries);
};

/** The smaller of the entry with its pages packed, and with them as they came. */
export const packPrepared = async (entry: Entry, prepared: Prepared, options: PackerOptions): Promise<Packed> => {
  const { page, formerNames, given, tidied, texts, rest, notes } = prepared;
  const zipEntry = async (name: string, content: Uint8Array, quick = options.quick): Promise<ZipEntry> => {
    const former = formerNames.get(name)!;
    const deflated = await deflateFile(content, { quick });
    // Some zip tools deflate better than we do.
    const theirs = given.get(former) === content ? entry.zip?.streams.get(former) : undefined;
    return { name, content, deflated: theirs && theirs.length < deflated.length ? theirs : deflated };
  };
  const zipOf = (entries: ZipEntry[]): Uint8Array =>
    writeZip(entries.toSorted((a, b) => Number(b.name === page) - Number(a.name === page)));

  const others: ZipEntry[] = [];
  for (const [name, content] of rest) others.push(await zipEntry(name, content));
  // The first page goes last, so that it knows how much of the budget is left.
  const pages: PackedText[] = [];
  for (const text of texts.toReversed()) pages.unshift(await packText(text, [...pages, ...others], options));
  const first = pages.find(({ name }) => name === page);
  const method = !first ? 'unchanged' : first.model ? 'model' : 'deflate';
  const [modelled] = texts
    .flatMap(({ text, written = text }, at) => (pages[at].model ? { text: written, model: pages[at].model } : []))
    .sort((a, b) => b.text.length - a.text.length);
  const inPlace = texts.filter(({ isScript }, at) => isScript && pages[at].model);
  const packed: Packed = {
    zip: zipOf([...pages, ...others]),
    method,
    modelled,
    notes: [
      ...notes,
      ...texts.flatMap(text => text.notes),
      ...inPlace.map(({ name }) => `Packed ${name} where it is, since the game may need it as a file.`),
    ],
  };

  const asItCame = async (quick?: boolean): Promise<Uint8Array> => {
    const entries: ZipEntry[] = [];
    for (const [name, content] of tidied)
      entries.push(others.find(other => other.name === name) ?? (await zipEntry(name, content, quick)));
    return zipOf(entries);
  };
  // zopfli is slow, and gains less than a tenth.
  if (!texts.length || (await asItCame(true)).length * 0.9 > packed.zip.length) return packed;
  const zip = await asItCame(options.quick);
  return zip.length < packed.zip.length
    ? { zip, method: 'unchanged', notes: [...notes, 'The page is smallest as it came.'] }
    : packed;
};

/** Why a zip cannot be taken apart and put together again, if it cannot. */
export const findZipFault = ({ zip, files }: Entry): string | undefined =>
  zip?.unreadable[0] ??
  (zip && [...files.keys()].some(name => name.includes('\ufffd')) ? 'the name of a file is not UTF-8' : undefined);

export const openEntry = async (entry: Entry, browser?: Browser): Promise<Prepared> => {
  const sandbox = createSandbox(browser);
  return prepareEntry(entry, sandbox).finally(sandbox.close);
};

/** Packs a finished entry. The zip is never larger than what came in. */
export const pack = async (input: PackInput, options: PackOptions = {}): Promise<PackResult> => {
  const { out, quick, fastStart, budget = DEFAULT_BUDGET, browser, onProgress } = options;
  const entry = readEntry(input, out);
  if (out !== undefined) checkOutput(out, input, entry);
  if (options.tuning !== undefined && !existsSync(options.tuning)) {
    throw new UserError(`There is no tuning file at ${options.tuning}.`);
  }
  const own = typeof input === 'string' ? [tuningPathOf(input), join(input, TUNING_FILE)] : [];
  const tuning = options.tuning ?? own.find(existsSync);
  const model = tuning === undefined ? undefined : readTuning(dirname(tuning), basename(tuning))?.model;

  onProgress?.('reading', 0);
  const fault = findZipFault(entry);
  const prepared = fault ? undefined : await openEntry(entry, browser);
  const before = entry.zip?.bytes ?? (await plainZip(prepared!));
  const report = (done: number): void => onProgress?.('packing', 0.3 + done * 0.7);
  report(0);
  const packed =
    prepared &&
    (await packPrepared(entry, prepared, {
      quick,
      fastStart: fastStart ? { budget } : undefined,
      model,
      onProgress: report,
    }));
  const unchanged: Packed = {
    zip: before,
    method: 'unchanged',
    notes: [
      fault
        ? `The zip is as it came, because ${fault}. Unzip it, and pack the folder.`
        : 'The zip is as it came: nothing smaller was found.',
    ],
  };
  const { zip, method, notes } = packed && packed.zip.length <= before.length ? packed : unchanged;
  if (out !== undefined) {
    checkOutput(out, input, entry);
    writeFiles(dirname(out), { [basename(out)]: zip });
  }
  return {
    zip,
    bytesBefore: before.length,
    bytesAfter: zip.length,
    bytesLeft: budget - zip.length,
    roadroller: !!prepared?.hadRoadroller,
    method,
    scriptBytes: Buffer.byteLength(entry.script ?? prepared?.texts.map(({ text }) => text).join('') ?? ''),
    notes,
  };
};
