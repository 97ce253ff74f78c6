import { describe } from 'vitest';
import { fold } from './fold.ts';
import { testsOf } from './pass.fixture.ts';

const { rewrites, leaves } = testsOf(fold);

describe('constants', () => {
  rewrites('writes the one value that an expression has', `const size = 4; log(size * 2);`, `const size = 4; log(8);`);
  rewrites(
    'writes a WebGL constant as its number',
    `const gl = document.getContext('webgl2'); gl.clear(gl.COLOR_BUFFER_BIT);`,
    `const gl = document.getContext('webgl2'); gl.clear(16384);`,
  );
  rewrites(
    "writes it in a headset's frame too, whose errors no handler of a promise can see",
    `const gl = document.getContext('webgl2'); Promise.reject().catch(() => log(1));
    document.onclick = () => unknown(location).session.requestAnimationFrame(() => gl.clear(gl.COLOR_BUFFER_BIT));`,
    `const gl = document.getContext('webgl2'); Promise.reject().catch(() => log(1));
    document.onclick = () => unknown(location).session.requestAnimationFrame(() => gl.clear(16384));`,
  );
  rewrites(
    'writes undefined for a property that nothing sets',
    `const options = {}; log(options.fog);`,
    `const options = {}; log(void 0);`,
  );
  rewrites(
    'writes infinity, however long its name',
    `const far = 1 / 0; log(far);`,
    `const far = Infinity; log(Infinity);`,
  );
  leaves('literals as they are', `log(1, -1, 'a', void 0, NaN, Infinity);`);
  leaves('a long text and a long number', `const title = 'The long way'; const pi = 3.14159265; log(title, pi);`);
  leaves('a variable with two values', `let side = 'left'; side = 'right'; log(side);`);
  leaves('a call with an effect', `const one = () => { log('called'); return 1; }; log(one());`);
  leaves(
    'the places that are assigned or deleted',
    `let lives = 1; const hero = { hp: 1 };
     lives = 1; hero.hp = 1; [lives] = [1]; ({ hp: lives } = hero); for (lives of [1]) log('turn');
     const empty = {}; delete empty.none; log(empty);`,
  );
});

describe('branches', () => {
  rewrites(
    'keeps the one branch of an `if` that can run',
    `const DEV = false; if (DEV) { log('checked'); } else { log('shipped'); } if (DEV) { log('again'); }`,
    `const DEV = false; { false; { log('shipped'); } } { false; {} }`,
  );
  rewrites(
    'keeps the effects of a test whose answer is known',
    `const yes = () => { log('asked'); return true; }; log(yes() ? 'a' : 'b', !yes() ? 'c' : 'd');`,
    `const yes = () => { log('asked'); return true; }; log((yes(), 'a'), (yes(), 'd'));`,
  );
  rewrites(
    'keeps the side of a logical operator that gives the result',
    `const list = []; log(list || unknown(1), list && unknown(2), list ?? unknown(3), null ?? unknown(4));`,
    `const list = []; log(list, unknown(2), list, unknown(4));`,
  );
  rewrites(
    'does not turn the branch that is left into a method call',
    `const hero = { alone() { return !this; } }; log((null ?? hero.alone)(), hero.alone());`,
    `const hero = { alone() { return !this; } }; log((0, hero.alone)(), hero.alone());`,
  );
  rewrites(
    'writes `||` for `??` where nothing else is falsy',
    `for (const list of [null, []]) { log(list ?? 1 + 1); }`,
    `for (const list of [null, []]) { log(list || 2); }`,
  );
  leaves('`??` where the value may be zero', `for (const count of [null, 0]) log(count ?? 5);`);
  leaves('tests that can go either way', `if (unknown(1)) log(unknown(0) ? 1 : 2, unknown(0) && 3, unknown(0) || 4);`);
});

describe('optional chains', () => {
  rewrites(
    'drops a call of a hook that nothing sets, with its arguments',
    `const hero = {}; log(hero.onHit?.(log('argument')));`,
    `const hero = {}; log(void 0);`,
  );
  rewrites(
    'drops a needless question mark, and keeps `this`',
    `const hero = { show() { log(this === hero); } }; hero?.show(); (hero?.show)();`,
    `const hero = { show() { log(this === hero); } }; hero.show(); hero.show();`,
  );
  leaves('a chain that may stop', `for (const hero of [null, { bag: { size: 1 } }]) log(hero?.bag.size);`);
  leaves('a chain that is deleted', `const hero = {}; log(delete hero?.hp);`);
});

describe('defaults', () => {
  rewrites(
    'drops a default that is never needed',
    `const show = (size = 5) => log(size); show(1); show(2);`,
    `const show = size => log(size); show(1); show(2);`,
  );
  rewrites(
    'writes a default in a pattern with `??`, if the value is never null',
    `for (const box of [{}, { size: 0 }]) { const { size = 5 } = box; log(size); }`,
    `for (const box of [{}, { size: 0 }]) { const whole = box; const size = whole.size ?? 5; log(size); }`,
  );
  leaves('a default that is needed', `const show = (size = 5) => log(size); show(); show(2);`);
  leaves(
    'a default that shortens a `length` which is read',
    `const show = (size = 5) => log(size); show(1); show(2); log(show.length);`,
  );
  leaves('a default beside a null', `for (const box of [{}, { size: null }]) { const { size = 5 } = box; log(size); }`);
  leaves(
    'a default under a computed key',
    `for (const box of [{}, { size: 0 }]) { const { ['size']: size = 5 } = box; log(size); }`,
  );
  leaves(
    'a default beside a rest',
    `for (const box of [{}, { size: 0 }]) { const { size = 5, ...rest } = box; log(size, Object.keys(rest)); }`,
  );
});

describe('arithmetic', () => {
  rewrites(
    'drops a step that changes no number',
    `for (const n of [2, 3]) { log(n * 1, 1 * n, n / 1, n - 0); }`,
    `for (const n of [2, 3]) { log(n, n, n, n); }`,
  );
  leaves('adding zero, which changes -0', `for (const n of [-0, 3]) log(n + 0);`);
  leaves('steps that do change a number', `for (const n of [2, 3]) log(1 / n, 0 - n, n * 2, 2 * n);`);
  leaves('a step that turns text into a number', `for (const n of ['2', 3]) log(n * 1, 1 * n);`);
  leaves(
    'a factor with an effect',
    `const one = () => { log('called'); return 1; }; for (const n of [2, 3]) log(n * one());`,
  );
  leaves('a step that throws for a bigint', `for (const n of [2n, 3]) try { log(n * 1); } catch { log('threw'); }`);
});

describe('code that never runs', () => {
  rewrites(
    'empties a function that is never called',
    `const unused = size => log(size); log(1);`,
    `const unused = () => {}; log(1);`,
  );
  rewrites(
    'keeps the parameters of a setter, and of a function whose `length` is read',
    `const unused = size => log(size); const hero = { set hp(value) { log(value); } }; log(unused.length);`,
    `const unused = size => {}; const hero = { set hp(value) {} }; log(unused.length);`,
  );
  rewrites('drops a loop over nothing', `for (const item of []) { log(item); } log(1);`, `{ []; } log(1);`);
  leaves('a function that is empty already', `const unused = () => {}; log(1);`);
  leaves('a loop whose error is caught', `try { for (const item of 5) log(item); } catch { log('threw'); }`);
  leaves('a loop that waits', `(async () => { for await (const item of []); log('second'); })(); log('first');`);
  leaves('a loop that reads its own variable', `try { for (const item of (item, [])); } catch { log('threw'); }`);
});

describe('Math', () => {
  rewrites(
    'works out what every engine gives alike',
    `log(Math.cos(0), Math.max(2, 3), Math.floor(2.5));`,
    `log(1, 3, 2);`,
  );
  leaves('what engines may round differently', `log(Math.cos(1), Math.exp(0));`);
  leaves('a zero with a sign', `log(Math.round(-0.2));`);
});
