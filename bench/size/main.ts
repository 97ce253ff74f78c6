// `npm run bench:size [-- names] [--no-decode]`: our toolchain beside Vite + Terser + Roadroller + zopfli.
// Exits with 1 when a target is missed. Roadroller's search takes up to a minute for each program.

import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { packageRoot } from '../../tools/shared/package-root.ts';
import { libraryNames, libraryScript } from './libraries.ts';
import { measureGame, measureLibrary, type Result } from './measure.ts';
import { judge, programTable, targetTable } from './report.ts';

const command = new Command('bench:size')
  .argument('[names...]', 'measure only the programs whose names hold one of these')
  .option('--no-decode', 'leave out decode time and memory, which need browsers')
  .parse();
const { decode } = command.opts<{ decode: boolean }>();

const gamesFolder = join(packageRoot, 'games');
const projects = [
  'templates/walk',
  ...(existsSync(gamesFolder) ? readdirSync(gamesFolder).sort() : []).map(name => `games/${name}`),
];
const programs = new Map<string, () => Promise<Result>>();
for (const name of projects.filter(name => existsSync(join(packageRoot, name, 'index.html')))) {
  programs.set(name, () => measureGame(name, join(packageRoot, name), decode));
}
for (const name of libraryNames()) {
  programs.set(`npm/${name}`, async () => measureLibrary(`npm/${name}`, await libraryScript(name), decode));
}

const names = [...programs.keys()];
const unknown = command.args.find(filter => !names.some(name => name.includes(filter)));
if (unknown) command.error(`error: No program matches ${unknown}. There are: ${names.join(', ')}.`, { exitCode: 2 });

const results: Result[] = [];
for (const [name, measure] of programs) {
  if (command.args.length && !command.args.some(filter => name.includes(filter))) continue;
  console.error(`Measuring ${name}`);
  results.push(await measure());
  console.error(programTable(results).split('\n').at(-1));
}
const verdicts = judge(results);
console.log(`${programTable(results)}\n\n${targetTable(verdicts)}`);
if (verdicts.some(({ met }) => met === false)) process.exitCode = 1;
