import { expect, test } from 'vitest';
import { parseScript } from '../syntax/text.ts';
import { UNIQUE_MARK } from '../syntax/tree.ts';
import { restoreOpenVariables } from './open-variables.ts';
import { contextOf, laidOut, textOf } from './pass.fixture.ts';

/** A name that is still free to change ends in `_`. */
const restored = (scripts: string[], keep: string[]) => {
  const context = contextOf(scripts, keep);
  const pinned = restoreOpenVariables(context);
  return [textOf(context.program).replace(new RegExp(`${UNIQUE_MARK}\\d+`, 'g'), '_'), pinned.sort().join(' ')];
};

test.each([
  ['var gold = 1', 'var gold; gold = 1;'],
  ['const gold = 1', 'const gold = 1;'],
  ['let gold = 1, other = 2', 'let gold = 1; let other_ = 2;'],
  ['function gold() {}', 'function gold() {}'],
  ['gold = 1', 'gold = 1;'],
])('gives an open variable its name and kind: %s', (script, expected) => {
  expect(restored([script], ['gold'])).toEqual([laidOut(`${expected} debugger;`, parseScript), 'gold']);
});

test('gives an assigned constant its `const`, and no name', () => {
  const expected = 'const gold_ = 1; gold_ = 2; debugger;';
  expect(restored(['const gold = 1; gold = 2'], [])).toEqual([laidOut(expected, parseScript), '']);
});
