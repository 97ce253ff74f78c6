// @module-tag packer

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as engine from 'pinch3d';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { readBudgets, SLACK } from '../bench/prices/budgets.ts';
import { budgetKey, CHEATSHEET, rowNames, withPrices } from '../bench/prices/cheatsheet.ts';
import { FEATURES } from '../bench/prices/features/index.ts';
import { HOST, mainWith, measurePrice } from '../bench/prices/measure.ts';
import { createProgram } from './support/api.ts';

const names = Object.keys(FEATURES);
const page = readFileSync(CHEATSHEET, 'utf8');
const RECORD = 'If the change is meant, record it with `npm run prices -- prices/`.';

test.each(names)('the price of %s keeps to its budget', async name => {
  const budget = readBudgets()[budgetKey(name)];
  const price = await measurePrice(name);
  expect(price, RECORD).toBeLessThanOrEqual(budget);
  // A price that collapses means that the compiler found its snippet to do nothing.
  expect(price, RECORD).toBeGreaterThan((budget - SLACK) / 2);
});

test('every snippet is well typed', () => {
  const mains = Object.fromEntries(
    names.map(name => [join(HOST, 'src', `${name}.ts`).replaceAll('\\', '/'), mainWith(name)]),
  );
  const program = createProgram(mains);
  const problems = Object.keys(mains).flatMap(path =>
    program
      .getSemanticDiagnostics(program.getSourceFile(path))
      .map(({ messageText }) => `${path}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`),
  );
  expect(problems).toEqual([]);
});

test('the cheatsheet has a row for each feature, with its recorded price', () => {
  expect(
    rowNames(page)
      .filter(name => !name.includes('/'))
      .sort(),
  ).toEqual(names.toSorted());
  expect(withPrices(page, readBudgets()), RECORD).toBe(page);
});

test('the cheatsheet names every function of the engine', () => {
  const words = new Set(page.match(/`[^`]+`/g).flatMap(code => code.match(/\w+/g) ?? []));
  expect(Object.keys(engine).filter(name => !words.has(name))).toEqual([]);
});

test('a new price changes only the last two cells of its row', () => {
  const rows = '| [Bump](a.md) | `bump()` | Relief | 1 | |\n| [Fog](a.md) | `fog(9)` | Haze | 2 | |';
  expect(withPrices(rows, { 'prices/bump': 1234 + SLACK })).toBe(rows.replace('| 1 | |', '| 1,234 | textures |'));
});
