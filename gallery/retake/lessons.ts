// Does to a copy of the starter what the manual's lessons tell the reader to do.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inRepository } from './subject.ts';

const page = (name: string): string => readFileSync(inRepository(`docs/${name}.md`), 'utf8');

export const followTutorial = (dir: string): void => {
  // Each block belongs to the file that the text named last.
  const steps = page('tutorial').matchAll(/`(src\/\w+\.ts)`|^```(ts|diff)\n(.*?)^```/gms);
  let file = '';
  for (const [, name, language, code] of steps) {
    if (name) file = join(dir, name);
    if (language === 'ts') writeFileSync(file, code);
    if (language !== 'diff') continue;
    const [before, after] = [/^\+.*\n/gm, /^-.*\n/gm].map(other => code.replace(other, '').replace(/^./gm, ''));
    const parts = readFileSync(file, 'utf8').split(before);
    if (parts.length !== 2) throw new Error(`${file} must hold this once:\n${before}`);
    writeFileSync(file, parts.join(after));
  }
};

export const addToadstool = (dir: string): void => {
  const blocks = [...page('first-model').matchAll(/^```ts\n(.*?)^```/gms)].map(([, code]) => code);
  writeFileSync(join(dir, 'src/toadstool.ts'), blocks.find(code => code.includes('export const toadstool'))!);
};
