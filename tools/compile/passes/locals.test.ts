import { expect, test } from 'vitest';
import { splitLocals } from './locals.ts';
import { contextOf, expectSameLogs, runModule, testsOf, textOf } from './pass.fixture.ts';

const { rewrites, leaves } = testsOf(splitLocals);
const inLoop = code => `for (const turn of [1]) { ${code} }`;

test('gives each property and item a variable', () => {
  const code = inLoop(
    `const at = { x: unknown(1), y: turn }; const pair = [at.x, 5]; at.y++; log(at.y, pair[0], pair[1]);`,
  );
  const context = contextOf(code);
  expect(splitLocals(context)).toBe(true);
  const after = textOf(context.program);
  expect(after).not.toMatch(/\.[xy]|\[0\]/);
  expectSameLogs(runModule(code), runModule(after));
});
rewrites(
  'keeps the value',
  inLoop(`const at = { x: unknown(1) }; log(at.x);`),
  inLoop(`const at = unknown(1); log(at);`),
);

leaves('an object that is handed on', inLoop(`const at = { x: 1 }; log(at.x, at);`));
leaves('a variable that is assigned', inLoop(`let at = { x: 1 }; at = { x: 2 }; log(at.x);`));
leaves('a key that it lacks', inLoop(`const pair = [1, 2]; log(pair[0], pair.length);`));
leaves('a key that is worked out', inLoop(`const pair = [1, 2]; log(pair[turn]);`));
leaves('a key that is given twice', inLoop(`const at = { x: log(1), x: 2 }; log(at.x);`));
leaves('a call, which gets the object', inLoop(`const at = { go: function () { return !this; } }; log(at.go());`));
leaves('a property that is deleted', inLoop(`const at = { x: 1 }; delete at.x; log(at.x);`));
leaves('a getter', inLoop(`const at = { get x() { return 1; } }; log(at.x);`));
leaves('a prototype', inLoop(`const at = { __proto__: null }; log(at.__proto__);`));
leaves('a spread or a hole', inLoop(`const all = [...[1, 2]]; const some = [, 1]; log(all[0], some[0]);`));
