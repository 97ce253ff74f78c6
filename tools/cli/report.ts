// Printing that several commands share. Progress goes to standard error, so standard output can be piped.

import { SingleBar } from 'cli-progress';
import { InvalidArgumentError } from 'commander';
import { RELAY_ADDRESS } from '../browser/addresses.ts';

export interface ProgressBar {
  /** `done` runs from 0 to 1 across the whole job. */
  update: (stage: string, done: number) => void;
  stop: () => void;
}

/** A bar that redraws in a terminal, and prints one line for each stage in a log. */
export const createProgressBar = (): ProgressBar => {
  const format = '[{bar}] {percentage}% {stage}';
  const bar = new SingleBar({ format, barsize: 24, clearOnComplete: true, noTTYOutput: false });
  let lastStage = '';
  bar.start(1, 0, { stage: '' });
  return {
    update: (stage, done) => {
      if (process.stderr.isTTY) bar.update(done, { stage });
      else if (stage !== lastStage) {
        console.error(`[${'='.repeat(Math.round(done * 24)).padEnd(24, '-')}] ${Math.round(done * 100)}% ${stage}`);
      }
      lastStage = stage;
    },
    stop: () => bar.stop(),
  };
};

/** Parses a flag such as `--budget 13312`. */
export const wholeNumber = (text: string): number => {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('Give a whole number, such as 13312.');
  return Number(text);
};

/** The flag of every command that builds a project. */
export const ALLOW_TYPE_ERRORS = ['--allow-type-errors', 'build even if the game has type errors'] as const;

export const RELAY_OPTION = [
  '--relay-address <url>',
  `the competition's relay, for which a local one stands in (default: ${RELAY_ADDRESS})`,
] as const;
