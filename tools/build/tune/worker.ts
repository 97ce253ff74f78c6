// One core's share of `tune`: a process that is sent tunings, and answers each with its estimated size.

import { compilePrepared, prepareProject } from '../../compile/project.ts';
import { estimateModelPage } from '../../pack/model-page.ts';
import { encodePage, plainPage } from '../../pack/plain-page.ts';
import { smallestDeflate } from '../../pack/zopfli.ts';
import type { Tuning } from '../tuning.ts';

export interface Question {
  /** A project, or a text that no compiler changes. */
  source: { dir: string } | { text: string };
  tuning: Tuning;
}

export type Answer = { size: number } | { error: string };

// Ctrl-C reaches every process in the terminal. The search decides when this one ends.
process.on('SIGINT', () => {});
process.on('disconnect', () => process.exit());

const KEPT_PAGES = 16;
const pages = new Map<string, string>();
let prepared: ReturnType<typeof prepareProject> | undefined;

const pageFor = async (dir: string, compiler: Tuning['compiler']): Promise<string> => {
  const key = JSON.stringify(compiler);
  let text = pages.get(key);
  if (text === undefined) {
    prepared ??= prepareProject(dir, { typeCheck: false });
    const { page } = await compilePrepared(await prepared, compiler);
    text = plainPage(page).text;
    if (pages.size >= KEPT_PAGES) pages.clear();
    pages.set(key, text);
  }
  return text;
};

const estimate = async ({ source, tuning: { model, compiler } }: Question): Promise<number> => {
  const text = 'text' in source ? source.text : await pageFor(source.dir, compiler);
  return model ? estimateModelPage(text, model) : (await smallestDeflate(encodePage(text))).length;
};

process.on('message', async (question: Question) => {
  const answer: Answer = await estimate(question).then(
    size => ({ size }),
    (error: Error) => ({ error: error.message }),
  );
  process.send?.(answer, () => {});
});
