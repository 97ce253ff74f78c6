import { describe, expect, test } from 'vitest';
import { programs as code } from './compile/code.fixture.ts';
import { programs as effects } from './compile/effects.fixture.ts';
import { programs as names } from './compile/names.fixture.ts';
import { compile, compileScripts, otherKnobs, packedKnobs, run, runSource } from './compile/run.fixture.ts';

const programs = Object.entries({ ...names, ...code });

describe('compiled code does what its source does', () => {
  test.each(programs)('%s', async (_, source) => {
    const expected = await runSource(source);
    expect(expected.lines).not.toEqual([]);
    const { script, warnings } = await compile(source);
    expect(await run(script), script).toEqual(expected);
    expect(warnings).toEqual([]);
    expect(script).not.toMatch(/gone/);
    const other = await compile(source, otherKnobs);
    expect(await run(other.script), other.script).toEqual(expected);
  });

  test('all the programs as one, where their values share a single analysis', async () => {
    const source = programs.map(([, part]) => `await (async () => {${part}\n})();`).join('\n');
    expect(await run((await compile(source)).script)).toEqual(await runSource(source));
  });
});

describe('what the text does not show still happens', () => {
  test.each(Object.entries(effects))('%s', async (_title, [code, logged]) => {
    const source = `const show = (...values) => { globalThis.title = values.join() };\n${code};\nlines.push(globalThis.title)`;
    expect((await runSource(source)).lines).toEqual([logged]);
    for (const knobs of [{}, otherKnobs, packedKnobs]) {
      const { script, warnings } = await compile(source, knobs);
      expect((await run(script)).lines, script).toEqual([logged]);
      expect(warnings).toEqual([]);
    }
  });
});

test('import() keeps its options', async () => {
  const { script } = await compile(`import(host.code, { with: { type: 'json' } })`, { backticks: 0 });
  expect(script).toBe('import(host.code,{with:{type:"json"}})');
});

test('a program that cannot be analysed keeps the names that it reads', async () => {
  const source = `const Goblin = class { #step() {} step = this.#step.name }; log(Goblin.name, new Goblin().step)`;
  const { script, warnings } = await compile(source);
  expect(warnings).toEqual([expect.stringContaining('the name of #step may be read')]);
  expect((await run(script)).lines).toEqual(['string Goblin,string #step']);
});

test("a name that the bundler numbered is the source's again", async () => {
  const { script } = await compile('function update() {} function update$1() {} log(update.name, update$1.name)');
  expect((await run(script)).lines).toEqual(['string update,string update']);
});

test.each([
  ['var size = 3; function sum(first = size) { var size = 5; return first + size } log(sum())', 'number 8'],
  [`function kind() { ('use strict'); return typeof this } log(kind())`, 'string object'],
  ['(__proto__ => log(Object.keys({ __proto__ })))({})', '["__proto__"]'],
])('a classic script keeps its meaning: %s', async (code, line) => {
  const { script } = await compileScripts([code]);
  expect((await run(script)).lines).toEqual([line]);
});
