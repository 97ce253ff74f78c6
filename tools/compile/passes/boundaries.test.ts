import { expect, test } from 'vitest';
import { isBoundary } from '../syntax/scripts.ts';
import { joinQuietScripts } from './boundaries.ts';
import { contextOf } from './pass.fixture.ts';

/** Whether the script is joined to one that follows it. */
const isJoined = (script: string, touches = true) => {
  const context = contextOf([script, 'log(first)']);
  joinQuietScripts(context, [touches, false]);
  return context.program.body.filter(isBoundary).length === 1;
};

test.each([
  'let first = [1, { size: 2 }], spare = () => log(1)',
  'class Base {} class first extends Base {}',
  'const pair = size => [size, size]; let first = pair(Math.abs(-2))',
])('joins %s', script => expect(isJoined(script)).toBe(true));

test.each([
  'let first = log(1)',
  'let first = unknown(null); first.size',
  'let first = [][0]; first = first.size',
  'const again = () => again(); let first = again()',
  'let first = (async () => 1)()',
  'let first = 1; while (first) {}',
  '"use strict"; let first = 1',
])('leaves %s', script => expect(isJoined(script)).toBe(false));

test('leaves a script that has markup or another script after it', () => {
  expect(isJoined('let first = 1', false)).toBe(false);
});
