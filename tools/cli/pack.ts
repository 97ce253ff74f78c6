import type { Command } from 'commander';
import { budgetLine } from '../build/budget.ts';
import { formatCount } from '../shared/figures.ts';
import { createProgressBar, wholeNumber } from './report.ts';

interface Flags {
  out: string;
  budget: number;
  quick?: boolean;
  fastStart?: boolean;
  json?: boolean;
}

/** Notes hold a stranger's file names, which must not steer the terminal. */
const printable = (text: string): string => text.replace(/\p{Control}/gu, '?');

const run = async (input: string, { out, budget, quick, fastStart, json }: Flags): Promise<void> => {
  const { pack } = await import('../build/entry/pack.ts');
  const bar = createProgressBar();
  const { zip, ...result } = await pack(input, { out, budget, quick, fastStart, onProgress: bar.update }).finally(
    bar.stop,
  );
  const { bytesBefore, bytesAfter, notes } = result;
  if (json) console.log(JSON.stringify({ zipBytes: zip.length, budget, ...result, zipPath: out }));
  else {
    const saved = bytesBefore - bytesAfter;
    for (const note of notes) console.log(printable(note));
    console.log(
      `${formatCount(bytesBefore)} bytes before, ${formatCount(bytesAfter)} after: ${formatCount(saved)} saved (${((saved / bytesBefore) * 100).toFixed(1)}%).`,
    );
    console.log(`${out}: ${budgetLine(bytesAfter, budget)}`);
  }
  if (bytesAfter > budget) process.exitCode = 1;
};

export const addPackCommand = (program: Command): void => {
  program
    .command('pack')
    .description('shrink a finished entry, with no change to what it does')
    .argument('<file>', 'a zip, a folder, a page or a script')
    .requiredOption('--out <zip>', 'the zip to write')
    .option('--budget <bytes>', 'the size limit; a larger zip exits with 1', wholeNumber, 13312)
    .option('--quick', 'plain deflate: a larger zip, sooner')
    .option('--fast-start', 'use the packing that starts soonest and still fits the budget')
    .option('--json', 'print one JSON object')
    .action(run);
};
