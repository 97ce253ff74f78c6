// A program whose values go everywhere is followed less finely, and still gets the full compiler.

import { expect, onTestFinished, test } from 'vitest';
import { PRECISIONS } from '../tools/compile/flow/world.ts';
import { minifyTemplates } from '../tools/compile/markup/templates.ts';
import { normalizeSource, studyFirst } from '../tools/compile/study.ts';
import { observe, observeSource } from './compile/generator/observe.ts';
import { compile } from './compile/run.fixture.ts';

const times = (count, write) => Array.from({ length: count }, (_, at) => write(at)).join('\n');

/** Every list and every object reaches every function, and comes out of it again. */
const tangle = count => `
  const pool = [];
  ${times(count, at => `pool.push({ weight: ${at}, parts: [pool[${at >> 1}]] });`)}
  ${times(count, at => `pool[${at}].parts.push(pool[${at}].parts.map(part => part?.parts[0])[0]);`)}
  log(pool.length, pool[7].weight, pool[7].parts[1].weight);`;

test('only the tangled objects keep their names', async () => {
  // A real tangle takes seconds, so this one is allowed only the steps that go with its size.
  const real = PRECISIONS.splice(0, 3, ...PRECISIONS.slice(0, 3).map(each => ({ ...each, leastSteps: 0 })));
  onTestFinished(() => void PRECISIONS.splice(0, 3, ...real));
  const code = `${tangle(110)} for (const hero of [{ courage: 1 }, { courage: 2 }]) log(hero.courage);`;
  expect(studyFirst(normalizeSource({ code }, []), new Set()).world.precision).not.toBe(PRECISIONS[0]);
  const { script, warnings } = await compile(code);
  expect([await observe(script), warnings]).toEqual([await observeSource(code), []]);
  expect(script).toContain('weight');
  expect(script).not.toMatch(/pool|courage/);
});

test('a shader is minified beside a tangle, and stays as typed if it goes through one to be searched', () => {
  const shader = `const text = 'void main() { gl_FragColor = vec4(1.0); }'; gl.shaderSource(0, text);`;
  expect(minifyTemplates(tangle(200) + shader).code).toContain('void main(){gl_FragColor=vec4(1);}');
  const searched = `${tangle(200)} ${shader} pool.push([text]); pool.at(-1)[0].includes('1.0');`;
  expect(minifyTemplates(searched).code).toBe(searched);
});
