import { describe } from 'vitest';
import { testsWith } from './shorten.fixture.ts';

const { rewrites, leaves } = testsWith();

describe('constants', () => {
  rewrites('writes booleans with `!`', `log(true, false);`, `log(!0, !1);`);
  rewrites('works out arithmetic', `log(2 * 3, -1 - 1, 1 / 4, 1e6 * 1e6);`, `log(6, -2, 0.25, 1e12);`);
  leaves('a result that is longer, or has no literal', `log(1 / 3, 1 / 0, 0 / 0, 1e308 * 1e308);`);
  leaves('bigints, regular expressions and negated text', `log(2n * 3n, /a/ === /a/, -'1' + 1, ~1 + 1);`);
  leaves('a constant on the right', `log(a * 2);`);
  const first = testsWith({ constantsFirst: 1 });
  first.rewrites('puts a constant first, by a knob', `log(a * 2, a === 1, a | 4);`, `log(2 * a, 1 === a, 4 | a);`);
  first.leaves('sides that may not change places, or need not', `log(a + '', a - 1, a * b, 0.1 * 3);`);
});

describe('tests', () => {
  rewrites('negates an equality', `log(!(a === b), !(a != b));`, `log(a !== b, a == b);`);
  rewrites(
    'drops an operand that cannot change a test',
    `log(a && true ? 1 : 2, !(a || 0), a && 0 ? 1 : 2, a && 1);`,
    `log(a ? 1 : 2, !a, a && 0 ? 1 : 2, a && 1);`,
  );
  rewrites('drops `!!` where only truth counts', `log(!!a && !!b ? 1 : 2, !!!a);`, `log(a && b ? 1 : 2, !a);`);
  rewrites('swaps the branches of a negated test', `log(!a ? 1 : 2);`, `log(a ? 2 : 1);`);
  rewrites(
    "uses De Morgan's law where it saves a `!`",
    `if (!(!a && b === 2)) log(1); if (!(!a || !b)) log(2);`,
    `if (a || b !== 2) log(1); if (a && b) log(2);`,
  );
  rewrites(
    'regroups one logical operator to the left',
    `log(a && (b && c), a || (b || c));`,
    `log(a && b && c, a || b || c);`,
  );
  leaves('`!!` whose value is used', `log(!!a, !!a && b);`);
  leaves('a negated order, which NaN tells apart', `log(!(a < NaN));`);
  leaves('a negation that would grow', `if (!(a && b)) log(1); if (!(!a && b < c)) log(2);`);
  leaves('the sides of `??`', `if (!!unknown(null) ?? 1) log(1); if (!(!a ?? !b)) log(2);`);
  leaves('mixed logical operators', `log(a && (b || c));`);
  leaves('other operators before a test', `log(+!!a, -(a === b));`);
});

describe('text', () => {
  rewrites(
    'writes constants and inner templates into a template',
    'log(`${1}-${`${a}x`}-${b}`);',
    'log(`1-${a}x-${b}`);',
  );
  rewrites('joins texts that are added', 'log("a" + "b", `${a}` + "px");', 'log("ab", `${a}px`);');
  rewrites('escapes what a template would read', 'log(`${a}${"`${\\\\\\""}`);', 'log(`${a}\\`\\${\\\\"`);');
  rewrites('spells no hole between two pieces', 'log(`${a}$${"{b}"}`);', 'log(`${a}$\\{b}`);');
  rewrites('spells no escape between two pieces', 'log(`${a}\\0${1}`);', 'log(`${a}\\x001`);');
  leaves('a tagged template', 'log(Array.of`${1}`);');
  leaves(
    'a sum with one text, which converts differently',
    `const two = { valueOf: () => 2 }; log('' + two, two + '');`,
  );
  leaves('texts with another operator', 'log(`${a}` - "1");');
});

describe('objects', () => {
  rewrites(
    'writes a constant key as a name',
    `log({ ['size']: 1 }['size'], new (class { ['hp'] = 1; ['get']() {} })(), a['constructor'].name);`,
    `log({ size: 1 }.size, new (class { hp = 1; get() {} })(), a.constructor.name);`,
  );
  rewrites('opens a spread of a literal', `log({ ...{ a, ...[b] }, ...void 0, c });`, `log({ a, ...[b], c });`);
  rewrites(
    'keeps a shorthand `__proto__` from setting the prototype once it is renamed',
    `const __proto__ = null; log({ __proto__ });`,
    `const __proto__ = null; log({ ['__proto__']: __proto__ });`,
  );
  leaves('keys that are no names', `log({ ['a b']: 1 }['a b'], [1][0], [1][null]);`);
  leaves(
    'keys that mean more as names',
    `log({ ['__proto__']: null }, new (class { ['constructor']() { log(1); } })());`,
  );
  leaves('a prototype that is set', `log({ __proto__: null });`);
  leaves(
    'a spread of more than values',
    `log({ ...{ get size() { return 1; } } }, { ...{ __proto__: null } }, { ...{ up() { return super.up; } } });`,
  );
  leaves('a spread with an effect, and one of text', `log({ ...void log(1) }, { ...typeof 1 });`);
});

describe('sequences', () => {
  rewrites('flattens a sequence', `log((a, (b, c)));`, `log((a, b, c));`);
  rewrites('brackets a pattern in a later argument, for V8', `log([1], ([a] = [2]));`, `log([1], (0, [a] = [2]));`);
  leaves('a pattern in the first argument, and a plain assignment', `log(([a] = [2]), (b = 3));`);
});
