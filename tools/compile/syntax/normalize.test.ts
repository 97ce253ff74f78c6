import { describe, expect, test } from 'vitest';
import { expectSameLogs, laidOut, runModule, textOf } from '../passes/pass.fixture.ts';
import { normalize } from './normalize.ts';
import { Opaque } from './opaque.ts';
import { parseModule } from './text.ts';
import { UNIQUE_MARK } from './tree.ts';

const normalized = code => {
  const program = parseModule(code);
  normalize(program, { isStandard: () => false, mayBeElement: () => false });
  return textOf(program);
};

const rewrites = (title, input, output) =>
  test(title, () => {
    expect(laidOut(normalized(input))).toBe(laidOut(output));
    expectSameLogs(runModule(input), runModule(normalized(input)));
  });
const leaves = (title, input) => rewrites(`leaves ${title}`, input, input);

test('gives each variable a name of its own, and the same one in every build', () => {
  const code = `let size = 1; { let size = 2; log(size); } log(size);`;
  const expected = `let size_0 = 1; { let size_1 = 2; log(size_1); } log(size_0);`;
  expect(normalized(code).replaceAll(UNIQUE_MARK, '_')).toBe(laidOut(expected));
  expect(normalized(code)).toBe(normalized(code));
});

describe('declarations', () => {
  rewrites(
    'are each alone, with `let`',
    `const x = 1, y = 2; var z = 3; log(x, y, z);`,
    `let x = 1; let y = 2; let z = 3; log(x, y, z);`,
  );
  rewrites(
    'of functions go to the top',
    `log(one()); function one() { return 1; }`,
    `let one = function () { return 1; }; log(one());`,
  );
  rewrites(
    'of classes become expressions',
    `class Hero { static self = Hero; } const first = Hero; Hero = 0; log(first.self === first);`,
    `let Hero = class Hero { static self = Hero; }; let first = Hero; Hero = 0; log(first.self === first);`,
  );
  rewrites('of a `var` that is read early are hoisted', `log(size); var size = 1;`, `let size; log(size); size = 1;`);
  rewrites(
    'of a `var` in a block are hoisted',
    `{ var size = 1; var spare; } log(size);`,
    `let size; let spare; { size = 1; 0; } log(size);`,
  );
  rewrites(
    'of a `var` that comes twice are hoisted',
    `var size = 1; var size = 2; log(size);`,
    `let size; size = 1; size = 2; log(size);`,
  );
  rewrites(
    'of a `var` that a hoisted function reads are hoisted',
    `show(); var size = 1; function show() { (() => { log(size); })(); }`,
    `let size; let show = function () { (() => { log(size); })(); }; show(); size = 1;`,
  );
  rewrites(
    "of a `var` in a loop's head are hoisted within their function",
    `(() => { for (var at = 0; at < 1; at++) {} for (var key in [5]) {} log(at, key); })();`,
    `(() => { let at; let key; for (at = 0; at < 1; at++) {} for (key in [5]) {} log(at, key); })();`,
  );
  rewrites(
    'of a `var` for a parameter only assign',
    `(size => { var size = 2; log(size); })(1);`,
    `(size => { size = 2; log(size); })(1);`,
  );
});

describe('functions', () => {
  rewrites(
    'that are declared twice keep only the later',
    `(() => { function show() { log(1); } show(); function show() { log(2); } })();`,
    `(() => { let show = function () { log(2); }; show(); })();`,
  );
  rewrites(
    'that share their name with a `var` are assigned to it',
    `(() => { log(typeof show); var show = 1; function show() {} })();`,
    `(() => { let show; show = function () {}; log(typeof show); show = 1; })();`,
  );
  rewrites(
    'in a case go around the switch',
    `switch (2) { case 1: function show() { log(1); } case 2: show(); }`,
    `{ let show = function () { log(1); }; switch (2) { case 1: case 2: show(); } }`,
  );
});

describe('forms', () => {
  rewrites(
    'every body is a block',
    `if (unknown(1)) log(1); else log(2); for (let n of [3]) log((() => n)());`,
    `if (unknown(1)) { log(1); } else { log(2); } for (let n of [3]) { log((() => { return n; })()); }`,
  );
  rewrites(
    'a shorthand is written out, and sets no prototype',
    `let size = 1; let __proto__ = null; log({ size, __proto__ });`,
    `let size = 1; let __proto__ = null; log({ size: size, ['__proto__']: __proto__ });`,
  );
  rewrites('a directive goes', `'use strict'; log(1);`, `log(1);`);
  rewrites(
    'deleting a value only runs it',
    `log(delete log(1), delete [].size, !log(2));`,
    `log((log(1), true), delete [].size, !log(2));`,
  );
  rewrites(
    "the module's `this` is undefined, also in a computed key",
    `log(this, new (class { [this] = 1; })());`,
    `log(void 0, new (class { [void 0] = 1; })());`,
  );
  leaves(
    'any other `this`',
    `log(new (class { own = !this; static { log(!this); } get() { return !this; } })().get());`,
  );
});

describe('patterns', () => {
  rewrites(
    'become plain reads, but for a default',
    `let { size, hp = 3 } = { size: 1 }; log(size, hp);`,
    `let whole = { size: 1 }; let size = whole.size; let { hp: hp = 3 } = whole; log(size, hp);`,
  );
  rewrites(
    'move from the parameters into the body',
    `(({ size } = {}, gain = 2) => { log(size, gain); })();`,
    `((options = {}, gain = 2) => { let whole = options; let size = whole.size; log(size, gain); })();`,
  );
  leaves('an empty pattern, which still throws', `try { let {} = null; } catch { log('threw'); }`);
  leaves(
    'a rest, a computed key and an array',
    `let { ...rest } = {}; let { ['x']: x } = {}; let [y] = []; log(rest, x, y);`,
  );
  leaves(
    "a generator's parameter, which is read at the call",
    `try { (function* ({ x: x }) {})(); } catch { log('threw'); }`,
  );
  leaves('a parameter that a later default reads', `(({ x: x }, y = x) => { log(y); })({ x: 1 });`);
  leaves('a parameter before a later pattern', `(({ x: x }, [y = x]) => { log(y); })({ x: 1 }, []);`);
  leaves(
    'a parameter that an earlier default sees',
    `((get = () => { return x; }, { x: x }) => { log(get()); })(undefined, { x: 1 });`,
  );
});

test.each([
  [`import 'three';`, 'it imports at run time'],
  [`using file = open();`, 'it declares with using'],
  [`switch (1) { case 1: let size; function show() { size; } }`, 'a function in a case without braces uses'],
  [`((size, get = () => size) => { var size; })();`, 'size is declared twice'],
])('gives up on %s', (code, reason) => {
  expect(() => normalized(code)).toThrow(Opaque);
  expect(() => normalized(code)).toThrow(reason);
});
