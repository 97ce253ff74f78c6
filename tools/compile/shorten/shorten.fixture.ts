import { expect, test } from 'vitest';
import { defaultKnobs, type Knobs } from '../knobs.ts';
import { expectSameLogs, laidOut, runScript, textOf } from '../passes/pass.fixture.ts';
import { parseScript } from '../syntax/text.ts';
import { shorten } from './shorten.ts';

/** Shortening knows no values, so a test is the sloppy body of a function, run with each mix of `a`, `b` and `c`. */
const asScript = (body: string) => `function body(a, b, c) {${body}\n}`;
const CALLS = `for (let bits = 0; bits < 8; bits++) log(body(bits & 1, bits & 2, bits & 4));`;

export const testsWith = (knobs: Partial<Knobs> = {}) => {
  const rewrites = (title: string, input: string, output: string) =>
    test(title, () => {
      const program = parseScript(asScript(input));
      shorten(program, { ...defaultKnobs, ...knobs });
      expect(laidOut(textOf(program), parseScript)).toBe(laidOut(asScript(output), parseScript));
      expectSameLogs(runScript(asScript(input) + CALLS), runScript(textOf(program) + CALLS));
    });
  return { rewrites, leaves: (title: string, input: string) => rewrites(`leaves ${title}`, input, input) };
};
