// One entry: packed, and then played beside the zip that was submitted.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from 'puppeteer-core';
import { type CheckReport, checkGame } from '../../tools/check/check.ts';
import { monkeyRecording } from '../../tools/check/monkey.ts';
import { pack } from '../../tools/pack.ts';
import { unzip } from '../../tools/shared/unzip.ts';
import { describeEntry, type Packer } from './sample.ts';

export const PLAY = { seed: 1, ticks: 300, width: 640, height: 400 };

export interface Result {
  name: string;
  bytesBefore: number;
  /** Missing, like all that follows, if the entry was refused. */
  bytesAfter?: number;
  packer?: Packer;
  codeShare?: number;
  notes?: string[];
  /** The zip is the submitted one, byte for byte, so there is nothing to compare. */
  isUnchanged?: boolean;
  report?: CheckReport;
  /** Why it could not be packed, or could not be checked. */
  error?: string;
}

/** The packed zip is kept in `out`. */
export const measure = async (name: string, folder: string, out: string, browser: Browser): Promise<Result> => {
  const [submitted, packed] = [folder, out].map(each => join(each, `${name}.zip`));
  const old = readFileSync(submitted);
  const result: Result = { name, bytesBefore: old.length };
  try {
    const { zip, notes } = await pack(submitted, { browser });
    writeFileSync(packed, zip);
    Object.assign(result, { bytesAfter: zip.length, notes }, describeEntry(unzip(old, name).files));
    const recording = monkeyRecording(PLAY.seed, PLAY.ticks, PLAY);
    result.isUnchanged = old.equals(zip);
    const against = result.isUnchanged ? undefined : old;
    result.report = await checkGame(packed, { against, browsers: [browser], recording, phone: false, out: false });
    if (result.isUnchanged) for (const finding of result.report.failures) finding.already = true;
  } catch (error) {
    result.error = String(error);
  }
  return result;
};
