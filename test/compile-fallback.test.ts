// Whatever goes wrong inside the compiler, the game still builds, does the same, and says what happened.

import { afterEach, expect, test, vi } from 'vitest';
import { compile, compileScripts, run, runSource } from './compile/run.fixture.ts';

const broken = vi.hoisted(() => new Set());

const breakable = vi.hoisted(() => async (name, original) => {
  const module = await original();
  const standIn = (...args) => {
    if (broken.has(name)) throw new TypeError(`${name} broke`);
    return module[name](...args);
  };
  return { ...module, [name]: standIn };
});

vi.mock('../tools/compile/passes/fold.ts', original => breakable('fold', original));
vi.mock('terser', original => breakable('minify', original));

afterEach(() => broken.clear());

const SOURCE = `const hero = { health: host.width }; var late = await 2; log(hero.health + late, typeof this) // the end`;

test('a pass that throws leaves the property names', async () => {
  broken.add('fold');
  const { script, warnings } = await compile(SOURCE);
  expect(warnings).toEqual([expect.stringMatching(/^Property names .* the compiler failed.*fold broke/)]);
  expect(script).toContain('.health');
  expect(script).not.toContain('hero');
  expect(await run(script)).toEqual(await runSource(SOURCE));
});

test('when Terser throws, the code ships as it was written', async () => {
  broken.add('minify');
  const source = SOURCE.replace(', typeof this', '');
  const { script, warnings } = await compile(source);
  expect(warnings).toEqual([expect.stringMatching(/^The script was not minified.*minify broke/)]);
  expect(script).toContain('hero.health');
  expect(await run(script)).toEqual(await runSource(source));
});

test('classic scripts fall back too, and keep their globals', async () => {
  broken.add('minify');
  const { script } = await compileScripts(['var score = 1', 'log(score)']);
  expect(await run(script)).toMatchObject({ lines: ['number 1'], globals: expect.arrayContaining(['score']) });
});

test('code that no browser can read is refused', async () => {
  await expect(compile('@sealed class Hero {}')).rejects.toThrow(
    /Browsers cannot read this code\. Unexpected character '@'/,
  );
});
