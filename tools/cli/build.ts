import { relative } from 'node:path';
import type { Command } from 'commander';
import { addedLine } from '../build/added.ts';
import { budgetLine } from '../build/budget.ts';
import type { Built } from '../build/project.ts';
import { isUsersFault } from '../shared/errors.ts';
import { formatCount } from '../shared/figures.ts';
import { ALLOW_TYPE_ERRORS, createProgressBar, wholeNumber } from './report.ts';

interface Flags {
  out?: string;
  budget: number;
  quick?: boolean;
  watch?: boolean;
  allowTypeErrors?: boolean;
  json?: boolean;
  fastStart?: boolean;
  explain?: string;
}

const describeChange = (change: number): string =>
  change ? `${change > 0 ? '+' : '-'}${formatCount(Math.abs(change))} bytes` : 'no change';

const print = (built: Built, flags: Flags, previous?: Built): void => {
  const { zipBytes, budget, method, zipPath, warnings, page, added } = built;
  const change = previous && zipBytes - previous.zipBytes;
  for (const warning of warnings) console.error(`warning: ${warning}`);
  if (flags.json) {
    const sizes = {
      zipBytes,
      budget,
      bytesLeft: budget - zipBytes,
      change,
      scriptBytes: Buffer.byteLength(page.script),
    };
    const files = ['index.html', ...Object.keys(page.files)];
    console.log(JSON.stringify({ ...sizes, method, zipPath, files, added, warnings }));
  } else {
    if (added.length) console.error(addedLine(added));
    const suffix = change === undefined ? '' : ` (${describeChange(change)})`;
    console.log(`${relative('.', zipPath)}: ${budgetLine(zipBytes, budget)}${suffix}`);
    if (zipBytes > budget)
      console.error('`pinch3d size` shows what to cut, and `pinch3d tune` finds a few more bytes.');
  }
};

const buildOnce = async (dir: string, flags: Flags): Promise<Built> => {
  const { buildProject } = await import('../build/project.ts');
  const bar = createProgressBar();
  try {
    return await buildProject(dir, { ...flags, onProgress: bar.update });
  } finally {
    bar.stop();
  }
};

const watch = async (dir: string, flags: Flags): Promise<void> => {
  const { watchProject } = await import('../build/watch.ts');
  (await import('../compile/bundle.ts')).findProject(dir);
  let previous: Built | undefined;
  await watchProject(dir, flags.out, async () => {
    try {
      const built = await buildOnce(dir, flags);
      print(built, flags, previous);
      previous = built;
    } catch (error) {
      if (!isUsersFault(error)) throw error;
      console.error(`error: ${error.message}`);
    }
    console.error('Watching for changes. Ctrl-C stops.');
    return previous?.modules;
  });
};

const explain = async (dir: string, name: string, { json }: Flags): Promise<void> => {
  const { prepareProject } = await import('../compile/project.ts');
  const { explainName } = await import('../compile/explain.ts');
  const { readTuning } = await import('../build/tuning.ts');
  const prepared = await prepareProject(dir, { typeCheck: false });
  const explanation = explainName(prepared, name, readTuning(prepared.dir)?.compiler);
  console.log(json ? JSON.stringify(explanation) : explanation.lines.join('\n'));
};

const run = async (dir: string, flags: Flags): Promise<void> => {
  if (flags.explain !== undefined) return explain(dir, flags.explain, flags);
  if (flags.watch) return watch(dir, flags);
  const built = await buildOnce(dir, flags);
  print(built, flags);
  if (built.zipBytes > built.budget) process.exitCode = 1;
};

export const addBuildCommand = (program: Command): void => {
  program
    .command('build')
    .description('compile and pack a game into dist/index.html and dist/game.zip')
    .argument('[dir]', 'the project folder', '.')
    .option('--out <dir>', "where to write (default: the project's dist)")
    .option('--budget <bytes>', 'the size limit; a larger zip exits with 1', wholeNumber, 13312)
    .option('--quick', 'skip the packer: a larger zip, sooner')
    .option('--fast-start', 'use the packing that starts soonest and still fits the budget')
    .option('--watch', 'build on each save and print the change in bytes')
    .option('--explain <name>', 'say whether a property is renamed, and if not, why; writes nothing')
    .option(...ALLOW_TYPE_ERRORS)
    .option('--json', 'print one JSON object')
    .action(run);
};
