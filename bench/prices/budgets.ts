// The recorded size of each price, example, template and game. Tests fail when one grows past it.

import { readFileSync, writeFileSync } from 'node:fs';

const FILE = new URL('budgets.json', import.meta.url);

/** Any change to the compiler or the packer moves every size by a few bytes. */
const SLACK = 30;

export const readBudgets = (): Record<string, number> => JSON.parse(readFileSync(FILE, 'utf8'));

export const recordBudgets = (sizes: Record<string, number>): void => {
  const budgets = Object.entries(sizes).map(([name, bytes]) => [name, bytes + SLACK]);
  writeFileSync(FILE, `${JSON.stringify({ ...readBudgets(), ...Object.fromEntries(budgets) }, null, 2)}\n`);
};
