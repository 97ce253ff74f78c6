import { describe } from 'vitest';
import { testsOf } from './pass.fixture.ts';
import { substitute } from './substitute.ts';

// One more read of a property is allowed, as by default. A parameter holds what must not be substituted itself.
const { rewrites, leaves } = testsOf(context => substitute(context, 1));
const withBox = code => `for (const box of [{ size: 1, inner: { size: 2 }, alone() { return !this; } }]) { ${code} }`;

rewrites(
  'puts an expression where its one use is',
  withBox(`const area = box.size * 2; const total = area + 1; log(total, total, total, total);`),
  withBox(`const total = box.size * 2 + 1; log(total, total, total, total);`),
);
rewrites(
  'reads a property again',
  withBox(`const size = box.size; log(size, size);`),
  withBox(`log(box.size, box.size);`),
);
rewrites(
  'moves a read past a change to something else',
  withBox(`const size = box.size; box.count = 1; box.size = size + 1; log(box.size);`),
  withBox(`box.count = 1; box.size = box.size + 1; log(box.size);`),
);
rewrites(
  'moves a read that never changes into a loop or a function',
  withBox(`const size = box.size; for (const turn of [1]) { log(size, (() => size)()); }`),
  withBox(`for (const turn of [1]) { log(box.size, (() => box.size)()); }`),
);
rewrites(
  'moves an array to the head of a loop',
  `const list = [1, 2]; for (const n of list) { log(n); }`,
  `for (const n of [1, 2]) { log(n); }`,
);
rewrites('moves a function to its call', `const get = () => 1; log(get());`, `log((() => 1)());`);

rewrites(
  'does one operation again',
  withBox(`const half = box.size / 2; log(half, half);`),
  withBox(`log(box.size / 2, box.size / 2);`),
);

leaves('a longer calculation with two uses', withBox(`const area = box.size * box.size; log(area, area);`));
leaves('more reads than are allowed', withBox(`const size = box.size; log(size, size, size);`));
leaves('a longer path with two uses', withBox(`const size = box.inner.size; log(size, size);`));
leaves('an object with two uses', `const list = []; log(list === list);`);
leaves('a variable that is assigned', `let size = 1; size = 2; log(size);`);
leaves('a variable that is never read', `const size = 1; log(2);`);
leaves('an effect', `const first = log('first'); log('second'); log(first);`);
leaves('a read before a change', withBox(`const size = box.size; box.size++; log(size);`));
leaves(
  'a read before a call that changes it',
  `let turn = 0; function next() { turn++; } const before = turn; next(); next(); log(before);`,
);
leaves(
  'a read before the browser may change it',
  `let turn = 0; const before = turn; unknown(() => turn++)(); log(before);`,
);
leaves(
  'a read that its own statement changes first',
  `let turn = 0; let sum; const before = turn; sum = turn++ + before; log(sum);`,
);
leaves(
  'a read that a pattern changes first',
  `let turn = 0; let sum; const before = turn; [turn, sum = before] = [5]; log(sum);`,
);
leaves(
  'a read that a function makes later',
  withBox(`let get; const size = box.size; get = () => size; box.size++; log(get());`),
);
leaves(
  'a read that a field makes later',
  withBox(`let Crate; const size = box.size; Crate = class { held = size; }; box.size++; log(new Crate().held);`),
);
leaves('an object that a loop uses', `const list = []; for (const n of [1, 2]) log(list.push(n));`);
leaves('an object that a function uses', `const list = []; [1, 2].forEach(n => log(list.push(n)));`);
leaves('a use in an earlier function', withBox(`let get; get = () => size; const size = box.size; log(get());`));
leaves('a method that is called without its object', withBox(`const alone = box.alone; log(alone());`));
leaves('a method that is a tag without its object', withBox('const alone = box.alone; log(alone``);'));
leaves('a declaration in a `case`', `switch (1) { case 1: const size = 2; log(size); }`);

describe('an expression with effects', () => {
  const withNext = code => `let turn = 0; const next = () => ++turn; next(); next(); let out; ${code} log(turn, out);`;
  rewrites(
    'moves to a use that comes first',
    withNext(`const a = next(); const b = next(); out = [a, b];`),
    withNext(`out = [next(), next()];`),
  );
  rewrites('moves as a constructor', `const Hero = function () {}; log(!new Hero());`, `log(!new (function () {})());`);
  rewrites(
    'keeps its order',
    withNext(`const a = next(); const b = next(); out = [b, a];`),
    withNext(`const a = next(); out = [next(), a];`),
  );
  for (const [title, use] of [
    ['a read of what it changes', 'out = turn + a;'],
    ['the old value of a compound assignment', 'turn += a;'],
    ['a branch', 'if (!turn) out = a;'],
    ['the right of `&&`', 'out = out && a;'],
    ['a logical assignment', 'out &&= a;'],
    ['an optional call', 'out?.(a);'],
    ['a later link of an optional chain', 'out?.list[a];'],
    ['a loop', 'for (const n of [1, 2]) out = a;'],
    ['a `try`', 'try { out = a; } catch {}'],
    ['a default', '[out = a] = [1];'],
  ]) {
    leaves(`one before ${title}`, withNext(`const a = next(); ${use}`));
  }
  leaves('one before a jump', withNext(`for (const n of [1, 2]) { const a = next(); if (n < 2) continue; out = a; }`));
  leaves('one before an error that is caught', withNext(`try { const a = next(); out = [out.size, a]; } catch {}`));
  leaves('one before a conversion', withNext('out = { toString: () => turn }; const a = next(); out = `${out}${a}`;'));
  leaves('a pause', withNext(`const a = await 1; out = [next, a];`));
});

describe('a read of what changes', () => {
  const withTurn = code => `let turn = 0; turn++; ${code}`;
  rewrites(
    'passes a call of the browser',
    withTurn(`const now = turn; log(1); log(now);`),
    withTurn(`log(1); log(turn);`),
  );
  rewrites(
    'passes what runs after it',
    withTurn(`const now = turn; if (now) { turn++; } log(1);`),
    withTurn(`if (turn) { turn++; } log(1);`),
  );
  rewrites(
    'moves into a function that runs at once',
    withTurn(`const now = turn; [1].map(() => log(now)); turn++;`),
    withTurn(`[1].map(() => log(turn)); turn++;`),
  );
  leaves(
    'one in a function that changes it each time',
    withTurn(`const now = turn; [1, 2].map(() => { log(now); turn++; });`),
  );
  leaves(
    'one in a function that is kept',
    withTurn(
      `let kept; const keep = get => { kept = get; }; keep(0); const now = turn; keep(() => now); turn++; log(kept());`,
    ),
  );
  leaves(
    'one in an async function',
    withTurn(`const now = turn; [1].map(async () => { await 0; log(now); }); turn++; await 0;`),
  );
  leaves('one before a pause', withTurn(`(async () => { await 0; turn++; })(); const now = turn; await 0; log(now);`));
  leaves(
    'one before the next turn of a loop',
    withTurn(`const now = turn; for (const n of [1, 2]) { log(now); turn++; }`),
  );
  leaves(
    'one before a getter',
    withTurn(`let up; const now = turn; ({ up } = { get up() { return turn++; } }); log(now, up);`),
  );
  leaves('one before a field', withTurn(`const now = turn; new (class { up = turn++; })(); log(now);`));
  leaves(
    'one before a generator goes on',
    `function* run() { let turn = 0; yield () => { const now = turn; steps.next(); log(now); }; turn++; }
     let steps; steps = run(); steps.next().value(); run();`,
  );
  leaves('a property before a pattern', withBox(`const size = box.size; [box.size] = [5]; log(size);`));
  leaves(
    'a property before `Object.assign`',
    withBox(`const size = box.size; Object.assign(box, { size: 5 }); log(size);`),
  );
  leaves('a property before a computed key', withBox(`const size = box.size; [box['size']] = [5]; log(size);`));
  leaves(
    'a property of what the browser holds',
    withBox(`const size = box.size; Reflect.set(box, 'size', 5); log(size);`),
  );
});

leaves(
  'a `this` that would be another',
  `({ size: 1, go() { const size = this.size; ({ size: 2, go() { log(size); } }).go(); } }).go();`,
);

describe('a value of the browser', () => {
  const withPage = code => `let turn = 0; turn++; let out; ${code} document.getContext('2d').clear(turn, out);`;
  rewrites(
    'passes a change to a variable',
    withPage(`const href = location.href; turn++; out = href;`),
    withPage(`turn++; out = location.href;`),
  );
  rewrites(
    'lets an effect pass a method that the program does not define',
    withPage(`const step = turn++; document.getContext(step);`),
    withPage(`document.getContext(turn++);`),
  );
  leaves(
    'one before a change to the page',
    withPage(`const href = location.href; location.href = 'next'; out = href;`),
  );
  leaves('one with two uses', withPage(`const href = location.href; out = href + href;`));
  leaves('one that may not be read', withPage(`const href = location.href; out = turn++ && href;`));
  leaves(
    'one that may be a getter',
    withPage(
      `Object.defineProperty(location, 'hash', { get: () => turn }); const hash = location.hash; turn++; out = hash;`,
    ),
  );
  leaves(
    'one that may be a getter from `Object.create`',
    withPage(`const clock = Object.create(null, { now: { get: () => turn } });
      const now = clock.now; turn++; out = [now, clock === clock, clock === clock];`),
  );
  leaves(
    'the last match before another use of a pattern',
    withPage(`/(.)/.test('ab'); const first = RegExp.$1; out = ['ab'.split(/(.)$/), first];`),
  );
  leaves(
    'an effect that replaces the method',
    withPage(`const step = (location.reload = () => turn++); location.reload(step);`),
  );
});

leaves(
  'a private name that an inner class has too',
  `(class { static #go() {} static run(it) { const go = it.#go; log(!new (class { #go; held = go; })().held); } static { this.run(this); } });`,
);
