import { basename, dirname, join, relative, resolve } from 'node:path';
import type { Command } from 'commander';
import { budgetLine } from '../build/budget.ts';
import { UserError } from '../shared/errors.ts';
import { formatTable } from '../size/table.ts';
import { formatChange, groupParts, type Sizes } from '../size/types.ts';
import { ALLOW_TYPE_ERRORS, createProgressBar, wholeNumber } from './report.ts';

interface Flags {
  out?: string;
  budget: number;
  top: number;
  quick?: boolean;
  allowTypeErrors?: boolean;
  json?: boolean;
}

const printJson = (sizes: Sizes, reportPath: string, warnings: string[]): void => {
  const groups = Object.fromEntries(groupParts(sizes.parts).map(({ group, bytes }) => [group, bytes]));
  const parts = sizes.parts.map(part => ({ ...part, source: undefined }));
  const result = { ...sizes, bytesLeft: sizes.budget - sizes.zipBytes, reportPath, warnings, groups, parts };
  console.log(JSON.stringify(result, (_, value) => (typeof value === 'number' ? Number(value.toFixed(2)) : value)));
};

const printTable = (sizes: Sizes, reportPath: string, top: number): void => {
  const { zipBytes, budget, change } = sizes;
  const since = change === undefined ? '' : ` (${formatChange(change) || 'no change'} since the last build)`;
  console.log(`${formatTable(sizes, top)}\n\n${budgetLine(zipBytes, budget)}${since}`);
  console.log(`Report: ${relative('.', reportPath)}`);
};

const run = async (dir: string, flags: Flags): Promise<void> => {
  const reportPath = resolve(flags.out ?? join(dir, '.pinch3d', 'size.html'));
  if (!/\.html?$/i.test(reportPath) || reportPath === resolve(dir, 'index.html')) {
    throw new UserError("--out names the report: an .html file that is not the game's own index.html.");
  }
  const { measureProject } = await import('../size/project.ts');
  const { compareWithLast } = await import('../size/history.ts');
  const { isReport, renderReport } = await import('../size/report.ts');
  const { writeFiles } = await import('../shared/write.ts');
  const { checkNotPublic, checkReplaceable } = await import('../shared/replace.ts');
  checkNotPublic(reportPath, [join(dir, 'public')]);
  checkReplaceable(reportPath, isReport);
  const bar = createProgressBar();
  const measured = await measureProject(dir, { ...flags, onProgress: bar.update }).finally(bar.stop);
  const sizes = compareWithLast(dir, measured.sizes, !!flags.quick);
  writeFiles(dirname(reportPath), { [basename(reportPath)]: await renderReport(sizes) });
  for (const warning of measured.warnings) console.error(`warning: ${warning}`);
  if (flags.json) printJson(sizes, reportPath, measured.warnings);
  else printTable(sizes, reportPath, flags.top);
  if (sizes.zipBytes > sizes.budget) process.exitCode = 1;
};

export const addSizeCommand = (program: Command): void => {
  program
    .command('size')
    .description("show where the zip's bytes go, by file, function and line")
    .argument('[dir]', 'the project folder', '.')
    .option('--out <file.html>', "where to write the report (default: the project's .pinch3d/size.html)")
    .option('--top <count>', 'how many of the costliest functions to list', wholeNumber, 15)
    .option('--budget <bytes>', 'the size limit; a larger zip exits with 1', wholeNumber, 13312)
    .option('--quick', 'measure the plain zip of `build --quick`')
    .option(...ALLOW_TYPE_ERRORS)
    .option('--json', 'print one JSON object')
    .action(run);
};
