// `npm run bench:entries -- <folder of zips>`: packs other people's entries, and plays each beside the zip that was
// submitted. Each result is saved as it comes, so a run that is stopped goes on where it was. Exits 1 if a target is missed.

import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import type { Browser } from 'puppeteer-core';
import { launchBrowser } from '../../tools/browser/browsers.ts';
import { wholeNumber } from '../../tools/cli/report.ts';
import { packageRoot } from '../../tools/shared/package-root.ts';
import { realPath } from '../../tools/shared/paths.ts';
import { writeFiles } from '../../tools/shared/write.ts';
import { measure, type Result } from './measure.ts';
import { describeResult, hasFailed, summarise } from './report.ts';
import { listEntries, SAMPLE_SIZE } from './sample.ts';

interface Flags {
  out: string;
  count: number;
  failed?: boolean;
  report?: boolean;
}

const command = new Command('npm run bench:entries --')
  .argument('<folder>', 'a folder of zips')
  .argument('[names...]', 'measure only these entries, even if they have a result')
  .option('--out <dir>', 'where results and packed zips are kept', join(packageRoot, '.pinch3d', 'entries'))
  .option('--count <n>', 'how many entries the sample has', wholeNumber, SAMPLE_SIZE)
  .option('--failed', 'measure again only the entries that failed')
  .option('--report', 'measure nothing, and print the results so far')
  .parse();
const [folder, ...named] = command.args;
const { out, count, failed, report } = command.opts<Flags>();

const all = existsSync(folder) ? listEntries(folder) : [];
if (!all.length) command.error(`There are no zips in ${folder}.`);
for (const name of named) if (!all.includes(name)) command.error(`There is no ${name}.zip in ${folder}.`);
mkdirSync(out, { recursive: true });
if (realPath(out) === realPath(folder)) command.error('The packed zips would replace the entries. Give another --out.');

const saved = (name: string): Result[] => {
  const path = join(out, `${name}.json`);
  return existsSync(path) ? [JSON.parse(readFileSync(path, 'utf8'))] : [];
};
const sample = all.slice(0, count);
const isDue = (name: string): boolean => (failed ? saved(name).some(hasFailed) : !saved(name).length);
const due = report ? [] : named.length ? named : sample.filter(isDue);

let browser: Browser | undefined;
try {
  for (const [index, name] of due.entries()) {
    browser ??= await launchBrowser('chromium');
    const result = await measure(name, folder, out, browser);
    writeFiles(out, { [`${name}.json`]: JSON.stringify(result, null, 2) });
    console.error(`${index + 1}/${due.length} ${describeResult(result)}`);
    // A page that hung must not slow down the entries after it.
    if (result.error || result.report?.rules.browser === 'failed') {
      await browser.close();
      browser = undefined;
    }
  }
} finally {
  await browser?.close();
}

const { text, missed } = summarise(sample.flatMap(saved));
console.log(text);
if (missed.length) {
  console.log(`\nMissed: ${missed.join('; ')}`);
  process.exitCode = 1;
}
