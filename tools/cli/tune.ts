import { availableParallelism } from 'node:os';
import { basename } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import type { Progress } from '../build/tune/search.ts';
import { formatCount } from '../shared/figures.ts';
import { ALLOW_TYPE_ERRORS } from './report.ts';

interface Flags {
  minutes?: number;
  jobs: number;
  pack?: boolean;
  allowTypeErrors?: boolean;
}

const MOST_MINUTES = 10_000;
const MOST_JOBS = 256;

const parseMinutes = (text: string): number => {
  if (Number(text) > 0 && Number(text) <= MOST_MINUTES) return Number(text);
  throw new InvalidArgumentError(`Give a number above 0 and up to ${MOST_MINUTES}, such as 10 or 0.5.`);
};

const parseJobs = (text: string): number => {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= MOST_JOBS) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MOST_JOBS}.`);
};

const describe = ({ zipBytes, untunedBytes, tries }: Progress): string =>
  `${formatCount(zipBytes)} bytes, ${formatCount(untunedBytes - zipBytes)} fewer than untuned, after ${tries} tries`;

const run = async (dir: string, { minutes, jobs, pack, allowTypeErrors }: Flags): Promise<void> => {
  const stopping = new AbortController();
  const stop = (): void => stopping.abort();
  // Not `once`: npm passes Ctrl-C on as well, and that second signal must not cut the last save short.
  process.on('SIGINT', stop).on('SIGTERM', stop);
  const { tune } = await import('../build/tune/search.ts');
  let shownBytes: number | undefined;
  const onProgress = (progress: Progress): void => {
    if (shownBytes === undefined) {
      console.error(`Searching on ${jobs} ${jobs > 1 ? 'cores' : 'core'}. Ctrl-C stops, and keeps the best so far.`);
      if (minutes) setTimeout(stop, minutes * 60_000).unref();
    }
    if (process.stderr.isTTY) process.stderr.write(`\r\x1b[Kbest so far: ${describe(progress)}`);
    else if (progress.zipBytes !== shownBytes) console.error(`best so far: ${describe(progress)}`);
    shownBytes = progress.zipBytes;
  };
  const result = await tune(dir, { jobs, forPack: pack, allowTypeErrors, signal: stopping.signal, onProgress }).finally(
    () => {
      if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
    },
  );
  const outcome =
    result.zipBytes < result.startBytes ? `Saved in ${basename(result.path)}` : 'Nothing smaller was found';
  console.log(`${describe(result)}. ${outcome}.`);
};

export const addTuneCommand = (program: Command): void => {
  program
    .command('tune')
    .description('search for a smaller zip, and save what was found for build or pack')
    .argument('[dir]', 'a project folder, or a zip, page or script that pack takes', '.')
    .option('--minutes <n>', 'how long to search (default: until Ctrl-C)', parseMinutes)
    .option('--jobs <n>', 'how many cores to use', parseJobs, availableParallelism())
    .option('--pack', 'tune a folder for pack, and not as a project to build')
    .option(...ALLOW_TYPE_ERRORS)
    .action(run);
};
