// Runs a script to the end of its promises, and gives all that can be seen of it, errors included.

import { setImmediate } from 'node:timers/promises';
import { createContext, Script } from 'node:vm';
import { browser } from '../run.fixture.ts';
import { scriptsIn } from './classic.ts';

const MOST_MILLISECONDS = 5000;

// The compiler may change these texts, so a program that looks at them proves nothing.
const setup = new Script(`{${browser}
  Object.assign(globalThis, { console: { log }, screen: host });
  for (const { name, prototype } of [Function, Error]) {
    prototype.toString = () => (problems.push('turned into text: ' + name), '');
  }
}`);

export interface Observed {
  /** What it logged, and then the globals that it left. */
  lines: string[];
  problems: string[];
}

/** One at a time, since Node reports a rejected promise to the whole process. */
export const observe = async (scripts: string | string[]): Promise<Observed> => {
  const observed: Observed = { lines: [], problems: [] };
  const context = createContext({ ...observed }, { microtaskMode: 'afterEvaluate' });
  setup.runInContext(context);
  const given = Object.keys(context);
  const report = (error: unknown): void => {
    const { name, message } = Object(error);
    observed.problems.push(`uncaught ${name}: ${message}`);
  };
  process.on('unhandledRejection', report);
  for (const script of [scripts].flat()) {
    try {
      new Script(script).runInContext(context, { timeout: MOST_MILLISECONDS });
    } catch (error) {
      report(error);
    }
  }
  await setImmediate();
  process.off('unhandledRejection', report);
  // Classic scripts may leave any globals.
  for (const name of Array.isArray(scripts) ? [] : Object.keys(context))
    if (!given.includes(name)) observed.lines.push(`global ${name}`);
  return observed;
};

export const observeSource = (source: string): Promise<Observed> =>
  observe(scriptsIn(source) ?? `'use strict';(async function(){${source}\n})()`);
