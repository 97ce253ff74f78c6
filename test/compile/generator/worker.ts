// One job of the long run, in a process of its own. It answers each task with one message.

import { compare, type Failure } from './compare.ts';
import { knobsFor, withPrecisionFor } from './knobs.ts';
import { generateProgram } from './program.ts';
import { reportFailure } from './report.ts';

export interface Task {
  seed: number;
  action: 'compare' | 'shrink';
}

export interface Answer {
  isFull?: boolean;
  kind?: Failure['kind'];
  report?: string;
}

const answer = async ({ seed, action }: Task): Promise<Answer> => {
  if (action === 'shrink') return { report: await reportFailure(seed) };
  const { isFull, failure } = await compare(generateProgram(seed).source, knobsFor(seed));
  return { isFull, kind: failure?.kind };
};

process.on('message', async (task: Task) => process.send!(await withPrecisionFor(task.seed, () => answer(task))));
