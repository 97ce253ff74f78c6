// Shares tasks among processes. A task that ends its process, or never ends, counts as a crash.

import { type ChildProcess, fork } from 'node:child_process';
import type { Answer, Task } from './worker.ts';

const MOST_SECONDS = { compare: 60, shrink: 600 };

const ask = (worker: ChildProcess, task: Task): Promise<Answer> =>
  new Promise(resolve => {
    const timer = setTimeout(() => worker.kill('SIGKILL'), MOST_SECONDS[task.action] * 1000);
    const finish = (answer: Answer): void => {
      clearTimeout(timer);
      worker.off('message', finish).off('exit', crash);
      resolve(answer);
    };
    const crash = (): void => finish({ kind: 'crash', report: `Seed ${task.seed} hung or ended its process.` });
    worker.on('message', finish).on('exit', crash).send(task);
  });

export const runTasks = async (
  tasks: Task[],
  jobs: number,
  hear: (answer: Answer, task: Task) => void,
): Promise<void> => {
  const queue = tasks.values();
  const work = async (): Promise<void> => {
    let worker: ChildProcess | undefined;
    for (const task of queue) {
      if (!worker?.connected) worker = fork(new URL('worker.ts', import.meta.url));
      hear(await ask(worker, task), task);
    }
    worker?.kill();
  };
  await Promise.all(Array.from({ length: jobs }, work));
};
