import { testsOf } from './pass.fixture.ts';
import { substitute } from './substitute.ts';

// One more read of a property is allowed, as by default. A parameter holds what must not be substituted itself.
const { rewrites, leaves } = testsOf(context => substitute(context, 1));
const withBox = code => `for (const box of [{ size: 1, inner: { size: 2 }, alone() { return !this; } }]) { ${code} }`;

rewrites(
  'puts an expression where its one use is',
  withBox(`const area = box.size * 2; const total = area + 1; log(total, total);`),
  withBox(`const total = box.size * 2 + 1; log(total, total);`),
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

leaves('more reads than are allowed', withBox(`const size = box.size; log(size, size, size);`));
leaves('a longer path with two uses', withBox(`const size = box.inner.size; log(size, size);`));
leaves('an object with two uses', `const list = []; log(list === list);`);
leaves('a variable that is assigned', `let size = 1; size = 2; log(size);`);
leaves('a variable that is never read', `const size = 1; log(2);`);
leaves('an effect', `const first = log('first'); log('second'); log(first);`);
leaves('a function that may be a constructor', `const Hero = function () {}; log(new Hero());`);
leaves('a read before a change', withBox(`const size = box.size; box.size++; log(size);`));
leaves(
  'a read before a call that changes it',
  `let turn = 0; function next() { turn++; } const before = turn; next(); log(before);`,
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
