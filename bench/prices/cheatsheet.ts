// The cheatsheet's words are written by hand. A row's last two cells, its bytes and what it stands on, are written here.

import { SLACK } from './budgets.ts';
import { FEATURES } from './features/index.ts';

export const CHEATSHEET = new URL('../../docs/cheatsheet.md', import.meta.url);

/** A table row that starts with a link: its text, all but its last two cells, and those. */
const ROW = /^(\| \[([^\]]+)\].*\|)[^|\n]*\|[^|\n]*\|$/gm;

/** The key in budgets.json of a feature, or of a project such as `examples/cube`. */
export const budgetKey = (name: string): string => (name.includes('/') ? name : `prices/${name}`);

export const rowNames = (page: string): string[] => [...page.matchAll(ROW)].map(([, , title]) => title.toLowerCase());

export const withPrices = (page: string, budgets: Record<string, number>): string =>
  page.replace(ROW, (row, start, title) => {
    const name = title.toLowerCase();
    const budget = budgets[budgetKey(name)];
    if (budget === undefined) return row;
    const on = FEATURES[name]?.on;
    return `${start} ${(budget - SLACK).toLocaleString('en-US')} |${on ? ` ${on} ` : ' '}|`;
  });
