import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { contextOf } from './pass.fixture.ts';
import { createOnceTest, findCallers, isInAsyncGenerator } from './pass.ts';

/** The analysis of a program, and its node for the text 'here'. */
const marked = code => {
  const { facts } = contextOf(code);
  return { facts, here: [...facts.index.parents.keys()].find(node => node.value === 'here') };
};

test.each(['.', '../shorten'])('every file in %s has its tests beside it', folder => {
  const files = readdirSync(new URL(`${folder}/`, import.meta.url));
  const sources = files.filter(name => !/\.(test|fixture)\.ts$/.test(name));
  expect(sources).not.toEqual([]);
  expect(sources.filter(name => !files.includes(name.replace(/\.ts$/, '.test.ts')))).toEqual([]);
});

test('findCallers lists the calls that are still in the program', () => {
  const { facts } = contextOf(`const show = n => log(n); show(1); show(2); show(3);`);
  const [calls] = findCallers(facts).values();
  facts.index.parents.delete(calls[1]);
  expect([...findCallers(facts).values()].flat().map(call => call.arguments[0].value)).toEqual([1, 3]);
});

describe('createOnceTest', () => {
  test.each([
    [true, 'at the top level', `log('here');`],
    [true, 'behind two single calls', `const inner = () => log('here'); const outer = () => inner(); outer();`],
    [false, 'in a loop', `for (const turn of [1, 2]) log('here');`],
    [false, 'in a field', `class Hero { place = 'here'; } new Hero(); new Hero();`],
    [false, 'in a function with two calls', `const show = () => log('here'); show(); show();`],
    [false, 'in a function that a loop calls', `const show = () => log('here'); while (unknown()) show();`],
    [false, 'in a function that the browser holds', `const show = () => log('here'); show(); unknown(show);`],
  ])('is %s %s', (expected, _, code) => {
    const { facts, here } = marked(code);
    expect(createOnceTest(facts)(here)).toBe(expected);
  });
});

test.each([
  [true, `async function* steps() { return 'here'; }`],
  [false, `async function* steps() { return () => 'here'; }`],
  [false, `async function load() { return 'here'; }`],
  [false, `function* steps() { return 'here'; }`],
])('isInAsyncGenerator is %s in %s', (expected, code) => {
  const { facts, here } = marked(code);
  expect(isInAsyncGenerator(facts.index, here)).toBe(expected);
});
