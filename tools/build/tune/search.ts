// Hill climbing over the model and the compiler's knobs, one process to a core. The climb follows estimates; what is
// shown and saved is always the size of a real zip, and the file is written only when that has shrunk.

import { fork } from 'node:child_process';
import { once } from 'node:events';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { UserError } from '../../shared/errors.ts';
import type { Tuning } from '../tuning.ts';
import { compilerMove, type Move, modelMove } from './moves.ts';
import { openSubject } from './subjects.ts';
import type { Answer, Question } from './worker.ts';

export interface Progress {
  /** The zip without any tuning, when this run began, and now. */
  untunedBytes: number;
  startBytes: number;
  zipBytes: number;
  tries: number;
  /** The tuning file. */
  path: string;
}

export interface TuneOptions {
  jobs: number;
  /** Tunes a folder as `pack` takes it, and not as a project. */
  forPack?: boolean;
  allowTypeErrors?: boolean;
  /** Ends the search. What was found is saved. */
  signal: AbortSignal;
  /** Called at the start, and after each try. */
  onProgress?: (progress: Progress) => void;
}

/** A real build is slow, so the wait between two of them is this many times as long as one takes. */
const SAVE_PATIENCE = 5;
/** Knobs are few and worth much, so they get most of the early tries. */
const compilerShare = (tries: number): number => 0.1 + 0.6 / (1 + tries / 50);

const startWorker = (source: Question['source'], signal: AbortSignal) => {
  const here = fileURLToPath(import.meta.url);
  const child = fork(join(here, '..', `worker${extname(here)}`));
  const ended = once(child, 'exit').then((): Answer[] => [{ error: 'it was stopped, or ran out of memory' }]);
  return {
    stop: (): void => void child.kill(),
    /** Undefined once the search is over. */
    estimate: async (tuning: Tuning): Promise<number | undefined> => {
      // A failure to send shows as the process's end.
      child.send({ source, tuning } satisfies Question, () => {});
      const [answer]: Answer[] = await Promise.race([once(child, 'message'), ended]);
      if ('size' in answer) return answer.size;
      if (signal.aborted) return undefined;
      throw new UserError(`A search process failed: ${answer.error}`);
    },
  };
};

export const tune = async (given: string, { jobs, signal, onProgress, ...options }: TuneOptions): Promise<Progress> => {
  const subject = await openSubject(given, options);
  const { saved, build, dir } = subject;
  const untuned = await build({});
  const resumed = saved ? await build(saved) : untuned;
  // The game may have changed so much that the old tuning now does harm.
  const start = resumed.bytes <= untuned.bytes ? resumed : untuned;
  if (!saved || start !== resumed) subject.save({});
  const progress: Progress = {
    untunedBytes: untuned.bytes,
    startBytes: resumed.bytes,
    zipBytes: start.bytes,
    tries: 0,
    path: subject.path,
  };
  onProgress?.(progress);

  let best: Tuning = start.tuning;
  let bestSize = Infinity;
  let lastBuilt = best;
  let nextSaveTime = 0;
  const save = async (): Promise<void> => {
    if (lastBuilt === best) return;
    const tuning = (lastBuilt = best);
    const began = Date.now();
    nextSaveTime = Infinity;
    const { bytes } = await build(tuning);
    nextSaveTime = Date.now() + (Date.now() - began) * SAVE_PATIENCE;
    if (bytes >= progress.zipBytes) return;
    subject.save(tuning);
    progress.zipBytes = bytes;
  };

  const nextMove = (): Move =>
    best.model && (!dir || Math.random() > compilerShare(progress.tries))
      ? modelMove(Math.random, best.model, start.text || ' ')
      : compilerMove(Math.random);

  const climb = async ({ estimate }: ReturnType<typeof startWorker>): Promise<void> => {
    const startSize = await estimate(start.tuning);
    bestSize = Math.min(bestSize, startSize ?? Infinity);
    let again: Move | undefined;
    while (!signal.aborted) {
      const [base, baseSize, move]: [Tuning, number, Move] = [best, bestSize, again ?? nextMove()];
      const candidate = move(base);
      again = undefined;
      if (JSON.stringify(candidate) === JSON.stringify(base)) continue;
      const size = await estimate(candidate);
      if (size === undefined) return;
      if (size < baseSize && base !== best) again = move;
      else if (size < bestSize) [best, bestSize] = [candidate, size];
      progress.tries++;
      if (Date.now() > nextSaveTime) await save();
      onProgress?.(progress);
    }
  };

  if (signal.aborted) return progress;
  const workers = Array.from({ length: jobs }, () => startWorker(dir ? { dir } : { text: start.text }, signal));
  const stopAll = (): void => workers.forEach(worker => worker.stop());
  signal.addEventListener('abort', stopAll);
  try {
    await Promise.all(workers.map(climb));
  } finally {
    stopAll();
    await save();
  }
  return progress;
};
