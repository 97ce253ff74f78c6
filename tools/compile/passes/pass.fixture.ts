// Tests that read as input and output. Each also runs both, and they must log the same.
// A program sees `log`, `document` and `unknown`, which gives back its argument without the compiler knowing that.

import { inspect } from 'node:util';
import { createContext, runInContext } from 'node:vm';
import { expect, test } from 'vitest';
import { normalizeSource, studyFirst } from '../study.ts';
import { parseModule, print } from '../syntax/text.ts';
import { type Program, UNIQUE_MARK, walk } from '../syntax/tree.ts';
import type { Context } from './pass.ts';

/** What a classic script logs, by the time that its promises have settled. */
export const runScript = (script: string) => {
  const lines: string[] = [];
  const globals = {
    log: (...values) => void lines.push(inspect(values, { depth: 5 })),
    unknown: value => value,
    document: { getContext: () => ({ TRIANGLES: 4, COLOR_BUFFER_BIT: 16384, clear: globals.log }) },
    location: { href: 'page.html' },
  };
  runInContext(script, createContext(globals, { microtaskMode: 'afterEvaluate' }), { timeout: 10_000 });
  return lines;
};

export const runModule = (code: string) => {
  const lines = runScript(`'use strict'; (async function () {${code}\n})().then(() => log('done'), log)`);
  expect(lines, 'The program must run to its end').toContain("[ 'done' ]");
  return lines.filter(line => line !== "[ 'done' ]");
};

export const expectSameLogs = (before: string[], after: string[]) => {
  expect(before, 'The program must log something').not.toEqual([]);
  expect(after).toEqual(before);
};

export const textOf = (program: Program) => print(program, false).code;

/** One layout and one kind of quote, without the numbers that make names unique. */
export const laidOut = (code: string, parse = parseModule, edit?: (node) => void) => {
  const program = parse(code);
  walk(program, node => {
    for (const part of [node, node.key]) if (part?.type === 'Literal' && !part.bigint) part.raw = undefined;
    edit?.(node);
  });
  return textOf(program).replace(new RegExp(`${UNIQUE_MARK}\\d+`, 'g'), '');
};

/** So that a test may write `const` and `() => value`, which normalising takes away. */
const readable = (code: string) =>
  laidOut(code, parseModule, node => {
    if (node.kind === 'const') node.kind = 'let';
    const first = node.type === 'ArrowFunctionExpression' && node.body.body?.length === 1 && node.body.body[0];
    if (first?.type === 'ReturnStatement' && first.argument) node.body = first.argument;
  });

/** A module or classic scripts as a pass first meets them: normalised and analysed. */
export const contextOf = (code: string | string[], keep: string[] = []): Context =>
  studyFirst(normalizeSource({ code }, keep), new Set(keep));

/** The two kinds of test for a pass, which runs once. `keep` stands for the names in `@keep` comments. */
export const testsOf = (pass: (context: Context) => unknown, keep: string[] = []) => {
  const check = (input: string, output?: string) => {
    const context = contextOf(input, keep);
    const before = textOf(context.program);
    const changed = pass(context);
    const after = textOf(context.program);
    expect(readable(after)).toBe(readable(output ?? before));
    if (typeof changed === 'boolean') expect(changed, 'The pass must say whether it changed anything').toBe(!!output);
    if (output) expect(after).not.toBe(before);
    // Normalising renames functions, so a program that is left alone is compared in that form.
    expectSameLogs(runModule(output ? input : before), runModule(after));
  };
  return {
    rewrites: (title: string, input: string, output: string) => test(title, () => check(input, output)),
    leaves: (title: string, input: string) => test(`leaves ${title}`, () => check(input)),
  };
};
