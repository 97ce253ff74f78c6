import { describe, expect, test } from 'vitest';
import { scriptsIn } from './compile/generator/classic.ts';
import { compare } from './compile/generator/compare.ts';
import { FEATURES } from './compile/generator/features/index.ts';
import { knobsFor, withPrecisionFor } from './compile/generator/knobs.ts';
import { observeSource } from './compile/generator/observe.ts';
import { generateProgram } from './compile/generator/program.ts';
import { shrink } from './compile/generator/shrink.ts';

const seeds = count => Array.from({ length: count }, (_, index) => index + 1);

test('generated programs do the same compiled as uncompiled', async () => {
  const failed = [];
  let full = 0;
  for (const seed of seeds(300)) {
    const { isFull, failure } = await withPrecisionFor(seed, () =>
      compare(generateProgram(seed).source, knobsFor(seed)),
    );
    if (failure) failed.push(`${failure.kind}: npm run fuzz -- --from ${seed} --count 1`);
    if (isFull) full++;
  }
  expect(failed).toEqual([]);
  // A compiler that gave up on every program would pass too.
  expect(full).toBeGreaterThan(270);
});

describe('the generator', () => {
  test('writes programs that run cleanly and the same each time, and uses every feature', async () => {
    const used = new Set();
    for (const seed of seeds(600)) {
      const { source, features } = generateProgram(seed);
      const { lines, problems } = await observeSource(source);
      if (problems.length && scriptsIn(source)) continue;
      expect(problems, source).toEqual([]);
      expect(lines.length, source).toBeGreaterThan(1);
      expect((await observeSource(generateProgram(seed).source)).lines, source).toEqual(lines);
      for (const name of features) used.add(name);
    }
    expect(used).toEqual(new Set(Object.keys(FEATURES)));
  });

  test.each([
    [undefined, 'log(1)', { script: 'log(2-1)' }],
    ['difference', 'log(1)', { script: 'log("1")' }],
    ['difference', 'log(1)', { script: 'log(1);missing' }],
    ['difference', 'log(1)', { script: 'log(1);Promise.reject(1)' }],
    ['difference', 'log(1)', { script: 'log(leaked=1)' }],
    ['failed pass', 'log(1)', { script: 'log(1)', warnings: ['Terser failed.'] }],
    ['crash', 'log(1)', undefined],
    ['bad source', 'await 0; missing', { script: '' }],
    ['bad source', 'log(() => 1)', { script: '' }],
  ])('finds %s when %s compiles to %j', async (kind, source, output) => {
    const compiler = async () => (output ? { warnings: [], ...output } : Promise.reject(new Error('Broken')));
    expect((await compare(source, {}, compiler)).failure?.kind).toBe(kind);
  });

  test('shrinks a program to the part that matters', async () => {
    const source = 'const spare = [1, 2]; log(spare.length); if (spare) { log(3, spare[0] ? 6 * 7 : 0); }';
    const logsAnswer = async candidate => (await observeSource(candidate)).lines.join().includes('42');
    expect(await shrink(source, logsAnswer)).toBe('log(6 * 7);');
  });
});
