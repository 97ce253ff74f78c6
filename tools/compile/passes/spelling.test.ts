import { describe, expect, test } from 'vitest';
import { makeProject } from '../../../test/compile/project.fixture.ts';
import { compileProject } from '../project.ts';
import { testsOf } from './pass.fixture.ts';
import { dropUndefined, dropWindow, loosenEquality, mapForEach, openSpreads } from './spelling.ts';

describe('loosenEquality', () => {
  const { rewrites, leaves } = testsOf(loosenEquality);

  rewrites(
    'loosens a comparison of one type',
    `for (const n of [1, 2]) { log(n === 1, typeof n !== 'string', [] === []); }`,
    `for (const n of [1, 2]) { log(n == 1, typeof n != 'string', [] == []); }`,
  );
  rewrites(
    'loosens a comparison with null, where nothing is undefined',
    `for (const n of [null, 0]) { log(n === null); }`,
    `for (const n of [null, 0]) { log(n == null); }`,
  );
  leaves('other operators', `log(1 <= 2, 1 == 1);`);
  leaves('a number and a text', `for (const n of [1, '1']) log(n === 1);`);
  leaves('null and undefined', `for (const n of [null, undefined]) log(n === null);`);
  leaves("a value of the browser's", `log(unknown(undefined) === null, null === unknown(undefined));`);
  leaves('a number that may be a bigint', `for (const n of [1n, 2]) log(n === 1);`);
});

describe('dropUndefined', () => {
  const { rewrites, leaves } = testsOf(dropUndefined);

  rewrites('spells undefined and infinity the short way', `log(undefined, Infinity);`, `log(void 0, 1 / 0);`);
  rewrites(
    'drops undefined where it goes without saying',
    `let target = undefined; const find = () => { return undefined; }; log(target, find());`,
    `let target; const find = () => { return; }; log(target, find());`,
  );
  leaves('a variable of that name', `const show = (undefined, Infinity) => log(undefined, Infinity); show(1, 2);`);
  leaves('an assignment to the global', `try { undefined = 1; } catch { log('threw'); }`);
  leaves(
    'other operators, and `void` of an effect',
    `const below = -1; const nothing = void log('effect'); log(below);`,
  );
  leaves('what a pattern takes apart', `try { const [first] = void 0; } catch { log('threw'); }`);
  leaves(
    'the return of an async generator, which waits for any value',
    `async function* steps() { try { return void 0; } finally { log('finally'); } } steps().next(); log('caller');`,
  );
});

describe('mapForEach', () => {
  const { rewrites, leaves } = testsOf(mapForEach);

  rewrites('writes `map` on an array', `[1, 2].forEach(n => log(n));`, `[1, 2].map(n => log(n));`);
  leaves('another method', `[1, 2].some(n => log(n));`);
  leaves('a call whose result is used', `log([1].forEach(n => n));`);
  leaves('a set and a typed array', `new Set([1]).forEach(n => log(n)); new Uint8Array(1).forEach(n => log(n));`);
  leaves('an array that the browser holds', `const list = [1]; unknown(list).map = null; list.forEach(n => log(n));`);
  leaves('an array with its own `forEach`', `const list = [1]; list.forEach = () => log('own'); list.forEach(n => n);`);
  leaves('an array with its own `map`', `const list = [1]; list.map = () => log('own'); list.forEach(n => log(n));`);
  leaves(
    'an array with its own `constructor`, which `map` would use',
    `const list = [1]; list.constructor = 5; try { list.forEach(n => log(n)); } catch { log('threw'); }`,
  );
});

describe('a `forEach` whose result is handed on', () => {
  const { rewrites, leaves } = testsOf(mapForEach);
  rewrites(
    'becomes `map` if nothing uses that',
    `const show = () => [1].forEach(n => log(n)); show();`,
    `const show = () => [1].map(n => log(n)); show();`,
  );
  leaves('one that is tested', `const show = () => [1].forEach(n => log(n)); log(!show());`);
  leaves('one that lets a default run', `const take = (given = log(1)) => {}; take([1].forEach(n => n));`);
});

describe('dropWindow', () => {
  const { rewrites, leaves } = testsOf(dropWindow);
  const withWindow = code => `globalThis.window = globalThis; ${code}`;
  rewrites(
    'names a global that every browser has',
    withWindow('log(window.location.href);'),
    withWindow('log(location.href);'),
  );
  leaves('one that may be missing', withWindow('log(window.webkitAudioContext);'));
  test("leaves one that a classic script hides from the page's module", async () => {
    const dir = makeProject({
      'index.html': `<script>const devicePixelRatio = 1; console.log(devicePixelRatio);</script>
        <script type="module" src="main.js"></script>`,
      'main.js': 'console.log(window.devicePixelRatio);',
    });
    const { page } = await compileProject(dir, { typeCheck: false });
    expect(page.script).toContain('window.devicePixelRatio');
  });
  leaves('one that is deleted', withWindow('log(delete window.innerWidth);'));
  leaves(
    'the `this` of a function of the program',
    withWindow('globalThis.setTimeout = function () { log(!this); }; window.setTimeout();'),
  );
});

describe('openSpreads', () => {
  const { rewrites, leaves } = testsOf(openSpreads);
  rewrites(
    'takes the items out of an array that is spread at once',
    `log([1, ...[2, ...[3]]], ...[4]);`,
    `log([1, 2, 3], 4);`,
  );
  leaves('a hole', `log([...[, 1]]);`);
  leaves(
    'an array that is looped over otherwise',
    `Array.prototype[Symbol.iterator] = function* () { yield 0; }; log(...[1]);`,
  );
});

testsOf(dropUndefined).rewrites('writes a number that is too large as a division', `log(1e400);`, `log(1 / 0);`);
