// The snapshots show each change to the public surface in review: see "What may not change" in docs/architecture.md.
// To record one, run `npm test -- test/api.test.ts --update`.

import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { createProgram, describeExports, ENTRIES } from './support/api.ts';
import { findHiddenTypes } from './support/hidden-types.ts';

const PLANTED = resolve('planted.ts').replaceAll('\\', '/');
const program = createProgram({
  [PLANTED]: `
    import type { Page } from 'puppeteer-core';
    interface Parameter { inner?: Nested[] }
    interface Nested { value: number }
    interface Inferred { value: string }
    interface Inherited { value: boolean }
    interface Base { inherited: Inherited }
    interface Secret { value: bigint }
    type Metres = number;
    type Side = 'left' | 'right';
    export interface Shown extends Base {
      side?: Side;
      /** @internal */
      secret: Secret;
    }
    export const takes = (parameter: Parameter, far: Metres, shown: Shown, page: Page, canvas: HTMLCanvasElement) => {};
    export const gives = async () => ({ value: '' }) as Inferred;`,
});

test('the public API is as recorded', async () => {
  const lines = Object.keys(ENTRIES).flatMap(entry => [
    `# ${entry}`,
    ...describeExports(program, entry).flatMap(({ lines }) => lines),
    '',
  ]);
  await expect(lines.join('\n')).toMatchFileSnapshot('snapshots/api.txt');
});

test('a type that a signature uses is found unless it is exported', () => {
  const names = findHiddenTypes(program, [PLANTED]).map(line => line.split(',')[0]);
  expect(names.sort()).toEqual(['Inferred', 'Inherited', 'Metres', 'Nested', 'Page', 'Parameter', 'Side']);
});

test('every type that the public API uses can be imported', () => {
  expect(findHiddenTypes(program, Object.values(ENTRIES))).toEqual([]);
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
