// `npm run fuzz`: compares many generated programs with their compiled output, and shrinks those that fail.

import { Command, InvalidArgumentError } from 'commander';
import { runTasks } from './pool.ts';
import { generateProgram } from './program.ts';
import type { Task } from './worker.ts';

const PROGRESS_STEP = 500;

const wholeNumber =
  (least: number) =>
  (text: string): number => {
    if (!/^\d{1,9}$/.test(text) || Number(text) < least)
      throw new InvalidArgumentError(`Give a whole number from ${least} to 999999999.`);
    return Number(text);
  };

const options = new Command('npm run fuzz --')
  .option('--from <seed>', 'the first seed', wholeNumber(0), 1)
  .option('--count <programs>', 'how many programs to try', wholeNumber(1), 20_000)
  .option('--jobs <processes>', 'how many to try at once', wholeNumber(1), 1)
  .option('--shrink <failures>', 'how many failures to shrink and print', wholeNumber(0), 10)
  .parse()
  .opts<{ from: number; count: number; jobs: number; shrink: number }>();

const started = performance.now();
const failed: number[] = [];
let done = 0;
let full = 0;

const tally = (): string =>
  `${done} of ${options.count} programs, ${failed.length} failed, ${full} got the full compiler, ` +
  `${Math.round((performance.now() - started) / 1000)} s`;

const tasks = Array.from(
  { length: options.count },
  (_, index): Task => ({ seed: options.from + index, action: 'compare' }),
);
await runTasks(tasks, options.jobs, ({ isFull, kind }, { seed }) => {
  done++;
  if (isFull) full++;
  if (kind) {
    failed.push(seed);
    console.log(`Seed ${seed}: ${kind} (${generateProgram(seed).features.join(', ') || 'shared objects'})`);
  }
  if (done % PROGRESS_STEP === 0 && done < options.count) console.log(tally());
});

const closing = tally();
const shrunk = failed.sort((a, b) => a - b).slice(0, options.shrink);
await runTasks(
  shrunk.map(seed => ({ seed, action: 'shrink' })),
  options.jobs,
  ({ report }) => console.log(`\n${report}`),
);
console.log(`\n${closing}`);
process.exitCode = failed.length ? 1 : 0;
