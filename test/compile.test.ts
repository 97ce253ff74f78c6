import { describe, expect, test } from 'vitest';
import { KNOBS } from '../tools/compile/knobs.ts';
import { programs as code } from './compile/code.fixture.ts';
import { programs as names } from './compile/names.fixture.ts';
import { randomProgram } from './compile/random.fixture.ts';
import { compile, run, runSource } from './compile/run.fixture.ts';

const CAUTIOUS = ['a patched prototype', 'eval'];
const programs = Object.entries({ ...names, ...code });
const otherKnobs = Object.fromEntries(
  Object.entries(KNOBS).map(([name, knob]) => [name, (knob.initial + 1) % knob.choices]),
);
// These programs are small, so this gives them the settings of a large one.
const packedKnobs = Object.fromEntries(Object.entries(KNOBS).map(([name, knob]) => [name, knob.plain]));

describe('compiled code does what its source does', () => {
  test.each(programs)('%s', async (title, source) => {
    const expected = await runSource(source);
    expect(expected.lines).not.toEqual([]);
    const { script, warnings } = await compile(source);
    expect(await run(script), script).toEqual(expected);
    expect(warnings).toHaveLength(CAUTIOUS.includes(title) ? 1 : 0);
    expect(script).not.toMatch(/gone/);
    const other = await compile(source, otherKnobs);
    expect(await run(other.script), other.script).toEqual(expected);
  });

  test('all the programs as one, where their values share a single analysis', async () => {
    const parts = programs.filter(([title]) => !CAUTIOUS.includes(title));
    const source = parts.map(([, part]) => `await (async () => {${part}\n})();`).join('\n');
    expect(await run((await compile(source)).script)).toEqual(await runSource(source));
  });
});

test('random programs log the same compiled as uncompiled', async () => {
  for (let seed = 1; seed <= 120; seed++) {
    const source = randomProgram(seed);
    const { script } = await compile(source, [otherKnobs, packedKnobs, {}][seed % 3]);
    expect(await run(script), `seed ${seed}`).toEqual(await runSource(source));
  }
});
