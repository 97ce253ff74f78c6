// The page on the compiler's inside follows one program through the stages. A comment before each of its code blocks
// names the stage, and this test compares the block with what a real build holds at that point.

import { readdirSync, readFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { print } from '../tools/compile/syntax/text.ts';
import { makeProject } from './compile/project.fixture.ts';

const page = readFileSync('docs/compiler-internals.md', 'utf8');
const { source, ...shown } = Object.fromEntries(
  [...page.matchAll(/^<!-- stage: (\w+) -->\n```\w*\n(.*?)\n```/gms)].map(([, stage, code]) => [stage, code]),
);

/** Has `see` called with the arguments and the result of each call of a function of the compiler. */
const watch = (file, name, see) => {
  const path = `../tools/compile/${file}`;
  vi.doMock(path, async load => {
    const real = await load();
    const watched = (...args) => {
      const result = real[name](...args);
      see(args[0], result);
      return result;
    };
    return { ...real, [name]: watched };
  });
  onTestFinished(() => {
    vi.doUnmock(path);
    vi.resetModules();
  });
};

test('the page shows what each stage really gives', async () => {
  const stages = {};
  const note = (stage, code) => void (stages[stage] ??= code.trim());
  const textOf = program => print(program, false).code;
  watch('shield/shield.ts', 'shieldModule', (code, shielded) => {
    if (code.includes('createHero')) note('shielded', `${shielded}`.match(/^const hero.*/m)[0]);
  });
  watch('passes/fold.ts', 'fold', ({ program }) => note('folded', textOf(program)));
  watch('syntax/normalize.ts', 'normalize', program => note('normalized', textOf(program)));
  watch('optimize.ts', 'optimize', ({ code }, { program }) => {
    // The bundler's comments hold the path of the temporary project.
    note('bundled', code.replace(/^\/\/#.*\n?/gm, '').replaceAll('\t', '  '));
    note('optimized', textOf(program));
  });
  watch('shorten/shorten.ts', 'shorten', program => note('shortened', textOf(program)));
  watch('passes/finish.ts', 'finish', code => note('minified', code));
  vi.resetModules();
  const { compileProject } = await import('../tools/compile/project.ts');

  const compiled = await compileProject(makeProject({ 'src/main.ts': source }), { typeCheck: false });
  note('finished', compiled.page.script);
  expect(compiled.warnings).toEqual([]);
  expect(shown).toEqual(stages);
});

test('the page names every file of passes', () => {
  const files = readdirSync('tools/compile/passes').filter(name => !/\.(test|fixture)\.ts$/.test(name));
  expect(files.filter(name => !page.includes(`\`${name}\``))).toEqual([]);
});
