// Other people's entries as programs to train on. They come from a folder of zips, and none is in the repository.

import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readEntry } from '../../tools/build/entry/input.ts';
import { openEntry } from '../../tools/build/entry/pack.ts';
import { compileProject } from '../../tools/compile/project.ts';
import { plainPage } from '../../tools/pack/plain-page.ts';
import { UserError } from '../../tools/shared/errors.ts';
import { unzip } from '../../tools/shared/unzip.ts';
import { writeFiles } from '../../tools/shared/write.ts';
import { describeEntry, listEntries, NEAR_LIMIT, SAMPLE_SIZE } from '../entries/sample.ts';
import type { Corpus, Sample } from './sample.ts';

const TRAINING = 24;
const HELD_OUT = 8;
/** Pictures and sound teach the model nothing about code. */
const NEARLY_ALL_CODE = 0.97;

const isPlainCode = (path: string): boolean => {
  const zip = readFileSync(path);
  if (zip.length < NEAR_LIMIT) return false;
  const { files, unreadable } = unzip(zip, path);
  const { packer, codeShare } = describeEntry(files);
  return !unreadable.length && files.has('index.html') && packer === 'none' && codeShare >= NEARLY_ALL_CODE;
};

/** The text that `pack` gives the model. */
export const asPacked = async (path: string): Promise<string> =>
  (await openEntry(readEntry(path))).texts.map(({ text }) => text).join('');

/** The text that `build` gives it, with the unzipped entry as the project. It is empty if the build is refused. */
export const asCompiled = async (path: string): Promise<string> => {
  const folder = mkdtempSync(join(tmpdir(), 'pinch3d-entry-'));
  try {
    writeFiles(folder, Object.fromEntries(unzip(readFileSync(path), path).files));
    return plainPage((await compileProject(folder, { typeCheck: false })).page).text;
  } catch (error) {
    if (error instanceof UserError) return '';
    throw error;
  } finally {
    rmSync(folder, { recursive: true });
  }
};

/** The first entries of plain code after those that `npm run bench:entries` measures, which so stay unseen. */
export const entryCorpus = (folder: string, textOf: (path: string) => Promise<string>): Corpus => {
  const samples: Sample[] = [];
  for (const name of listEntries(folder).slice(SAMPLE_SIZE)) {
    const path = join(folder, `${name}.zip`);
    let text: Promise<string> | undefined;
    if (isPlainCode(path)) samples.push({ name, text: () => (text ??= textOf(path)) });
    if (samples.length === TRAINING + HELD_OUT) break;
  }
  return { training: samples.slice(0, TRAINING), heldOut: samples.slice(TRAINING) };
};
