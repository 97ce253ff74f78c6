// One core's share of `tune`: a process that is sent tunings, and answers each with its estimated size.

import { compilePrepared, prepareProject } from '../../compile/project.ts';
import { estimateModelPage } from '../../pack/model-page.ts';
import { encodePage, plainPage } from '../../pack/plain-page.ts';
import { smallestDeflate } from '../../pack/zopfli.ts';
import type { Tuning } from '../tuning.ts';

export type Answer = { size: number } | { error: string };

// Ctrl-C reaches every process in the terminal. The search decides when this one ends.
process.on('SIGINT', () => {});
process.on('disconnect', () => process.exit());

const KEPT_PAGES = 16;
const pages = new Map<string, string>();
let prepared: ReturnType<typeof prepareProject> | undefined;

const pageFor = async (compiler: Tuning['compiler']): Promise<string> => {
  const key = JSON.stringify(compiler);
  let text = pages.get(key);
  if (text === undefined) {
    prepared ??= prepareProject(process.argv[2], { typeCheck: false });
    const { page } = await compilePrepared(await prepared, compiler);
    text = plainPage(page).text;
    if (pages.size >= KEPT_PAGES) pages.clear();
    pages.set(key, text);
  }
  return text;
};

const estimate = async ({ model, compiler }: Tuning): Promise<number> => {
  const text = await pageFor(compiler);
  return model ? estimateModelPage(text, model) : (await smallestDeflate(encodePage(text))).length;
};

process.on('message', async (tuning: Tuning) => {
  const answer: Answer = await estimate(tuning).then(
    size => ({ size }),
    (error: Error) => ({ error: error.message }),
  );
  process.send?.(answer, () => {});
});
