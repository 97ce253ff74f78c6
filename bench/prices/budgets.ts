// The recorded size of each price, example, template and game. Tests fail when one grows past it.

import { readFileSync, writeFileSync } from 'node:fs';

const FILE = new URL('budgets.json', import.meta.url);

/** Any change to the compiler or the packer moves every size by a few bytes. */
export const SLACK = 30;

export const readBudgets = (): Record<string, number> => JSON.parse(readFileSync(FILE, 'utf8'));

/** `names` is all that can have a budget, in order. Any other is dropped. */
export const recordBudgets = (sizes: Record<string, number>, names: string[]): void => {
  const fresh = Object.fromEntries(Object.entries(sizes).map(([name, bytes]) => [name, bytes + SLACK]));
  const budgets = { ...readBudgets(), ...fresh };
  const kept = names.filter(name => name in budgets).map(name => [name, budgets[name]]);
  writeFileSync(FILE, `${JSON.stringify(Object.fromEntries(kept), null, 2)}\n`);
};
