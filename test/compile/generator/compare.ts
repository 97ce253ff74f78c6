// Compiles a program, and compares what it does with what its source does.

import { isDeepStrictEqual } from 'node:util';
import type { Knobs } from '../../../tools/compile/knobs.ts';
import { compile, compileScripts } from '../run.fixture.ts';
import { scriptsIn } from './classic.ts';
import { observe, observeSource } from './observe.ts';

export interface Failure {
  /** A `bad source` is the generator's fault, and the others are the compiler's. */
  kind: 'difference' | 'crash' | 'failed pass' | 'bad source';
  expected: string[];
  actual: string[];
  script?: string;
}

export interface Verdict {
  /** Whether it got the full compiler, with no warning. */
  isFull: boolean;
  failure?: Failure;
}

export const compare = async (source: string, knobs: Knobs, compiler = compile): Promise<Verdict> => {
  const { lines: expected, problems } = await observeSource(source);
  const fail = (kind: Failure['kind'], actual: string[], script?: string): Verdict => ({
    isFull: false,
    failure: { kind, expected, actual, script },
  });
  const scripts = scriptsIn(source);
  // Cutting a program into scripts may break it, and an error that nothing catches need not be kept.
  if (problems.length) return scripts ? { isFull: false } : fail('bad source', problems);
  const compiled = await (scripts ? compileScripts(scripts, { knobs }) : compiler(source, knobs)).catch(
    (error: unknown) => String(error),
  );
  if (typeof compiled === 'string') return fail('crash', [compiled]);
  const { script, warnings } = compiled;
  if (warnings.some(warning => /\bfail/i.test(warning))) return fail('failed pass', warnings, script);
  const observed = await observe('scripts' in compiled ? compiled.scripts : script);
  const actual = [...observed.lines, ...observed.problems];
  const isFull = !warnings.length;
  return isDeepStrictEqual(actual, expected) ? { isFull } : { ...fail('difference', actual, script), isFull };
};
