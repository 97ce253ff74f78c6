import type { Command } from 'commander';
import { budgetLine } from '../build/budget.ts';
import { createProgressBar, wholeNumber } from './report.ts';

interface Flags {
  out: string;
  budget: number;
  quick?: boolean;
  fastStart?: boolean;
  json?: boolean;
}

const run = async (file: string, { out, budget, quick, fastStart, json }: Flags): Promise<void> => {
  const { packFile } = await import('../pack/file.ts');
  const bar = createProgressBar();
  const { zip, method, scriptBytes } = await packFile(file, out, {
    quick,
    fastStart: fastStart ? { budget } : undefined,
    onProgress: done => bar.update('packing', done),
  }).finally(bar.stop);
  const zipBytes = zip.length;
  const result = { zipBytes, budget, bytesLeft: budget - zipBytes, scriptBytes, method, zipPath: out };
  console.log(json ? JSON.stringify(result) : `${out}: ${budgetLine(zipBytes, budget)}`);
  if (zipBytes > budget) process.exitCode = 1;
};

export const addPackCommand = (program: Command): void => {
  program
    .command('pack')
    .description('pack a finished script, unchanged, into a zip whose page has an empty body')
    .argument('<file>', 'the script, of at most 3,000,000 bytes')
    .requiredOption('--out <zip>', 'the zip to write')
    .option('--budget <bytes>', 'the size limit; a larger zip exits with 1', wholeNumber, 13312)
    .option('--quick', 'plain deflate: a larger zip, sooner')
    .option('--fast-start', 'use the packing that starts soonest and still fits the budget')
    .option('--json', 'print one JSON object')
    .action(run);
};
