// Programs written against a release keep working, so a line of these snapshots may be added but not taken away.
// To add one, run `npm test -- test/api.test.ts --update`.

import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { createProgram, describeExports, ENTRIES } from './support/api.ts';

test('the public API is as recorded', async () => {
  const program = createProgram();
  const lines = Object.keys(ENTRIES).flatMap(entry => [
    `# ${entry}`,
    ...describeExports(program, entry).flatMap(({ lines }) => lines),
    '',
  ]);
  await expect(lines.join('\n')).toMatchFileSnapshot('snapshots/api.txt');
});

test('the commands and their flags are as recorded', async () => {
  const help = (...command) =>
    execFileSync(process.execPath, ['bin/pinch3d.js', ...command, '--help'], { encoding: 'utf8' });
  const commands = help()
    .split('Commands:')[1]
    .match(/(?<=^ {2})(?!help)\w+/gm);
  const lines = commands.flatMap(command => help(command).match(/(?<=^Usage: ).*|^ {2}-\S+( \S+)*/gm));
  await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot('snapshots/commands.txt');
});
