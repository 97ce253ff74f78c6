// `npm run prices`: measures each price, example, template and game, records it as its budget, and updates the cheatsheet.
// `npm run prices -- prices/ games/prowl` does so only for the names that hold one of those words.

import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildProject } from '../../tools/build/project.ts';
import { packageRoot } from '../../tools/shared/package-root.ts';
import { readBudgets, recordBudgets, SLACK } from './budgets.ts';
import { budgetKey, CHEATSHEET, withPrices } from './cheatsheet.ts';
import { FEATURES } from './features/index.ts';
import { measurePrice } from './measure.ts';

const measures = new Map(Object.keys(FEATURES).map(name => [budgetKey(name), () => measurePrice(name)]));
for (const folder of ['examples', 'templates', 'games']) {
  for (const name of readdirSync(join(packageRoot, folder)).sort()) {
    const dir = join(packageRoot, folder, name);
    if (!existsSync(join(dir, 'index.html'))) continue;
    measures.set(`${folder}/${name}`, async () => (await buildProject(dir, { write: false })).zipBytes);
  }
}

const names = [...measures.keys()];
const filters = process.argv.slice(2);
const unknown = filters.find(filter => !names.some(name => name.includes(filter)));
if (unknown !== undefined) {
  console.error(`No name holds "${unknown}". The names are: ${names.join(', ')}.`);
  process.exit(2);
}

for (const [name, measure] of measures) {
  if (filters.length && !filters.some(filter => name.includes(filter))) continue;
  try {
    const bytes = await measure();
    const change = bytes - (readBudgets()[name] - SLACK);
    console.log(`${name.padEnd(28)}${String(bytes).padStart(6)}${change ? `  ${change > 0 ? '+' : ''}${change}` : ''}`);
    // Saving each at once keeps what was measured before a Ctrl-C.
    recordBudgets({ [name]: bytes }, names);
    writeFileSync(CHEATSHEET, withPrices(readFileSync(CHEATSHEET, 'utf8'), readBudgets()));
  } catch (error) {
    console.error(`${name} was not recorded: ${(error as Error).message}`);
    process.exitCode = 1;
  }
}
