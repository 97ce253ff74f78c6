import MagicString from 'magic-string';
import { expect, test } from 'vitest';
import { defaultKnobs } from '../knobs.ts';
import { findScopes, parseModule } from '../syntax/text.ts';
import { UNIQUE_MARK } from '../syntax/tree.ts';
import { chooseNames } from './names.ts';
import { expectSameLogs, runModule } from './pass.fixture.ts';

/** From the letter a, and in the order of the source, unless a test says otherwise. */
const renamed = (code, { pinned = [], ...knobs } = {}) => {
  const settings = { ...defaultKnobs, alphabet: 1, topNames: 0, innerFirst: 0, ...knobs };
  const text = new MagicString(code);
  for (const [{ start, end }, name] of chooseNames(findScopes(parseModule(code)), settings, pinned)) {
    text.update(start, end, name);
  }
  return text.toString();
};

const renames = (title, input, output, options?) =>
  test(title, () => {
    expect(renamed(input, options)).toBe(output);
    expectSameLogs(runModule(input), runModule(output));
  });

renames(
  'starts each function from the first letter',
  `let add = (left, right) => left + right; log(add(1, 2));`,
  `let a = (a, b) => a + b; log(a(1, 2));`,
);
renames(
  'does not hide a variable that is used further in',
  `let gain = 2; log((size => () => size * gain)(3)());`,
  `let a = 2; log((b => () => b * a)(3)());`,
);
renames('does not hide a global', `let size = 1; log(size, typeof a);`, `let b = 1; log(b, typeof a);`);
renames(
  'keeps a pinned name, and gives it to nothing else',
  `function a() {} let size = 1; log(a.name, size);`,
  `function a() {} let b = 1; log(a.name, b);`,
  { pinned: ['a'] },
);
renames(
  'gives a class one name, inside and outside',
  `class Hero { static is(other) { return other === Hero; } } log(Hero.is(Hero));`,
  `class a { static is(b) { return b === a; } } log(a.is(a));`,
);
renames(
  'keeps a caught error apart from the variables of its block',
  `try { throw 1; } catch (error) { let size = 2; log(size); }`,
  `try { throw 1; } catch (a) { let b = 2; log(b); }`,
);
renames(
  'keeps a `var` apart from the blocks that it is declared in',
  `{ let size = 1; { var spare; } log(size, (other => other)(2)); }`,
  `{ let b = 1; { var a; } log(b, (a => a)(2)); }`,
);
renames(
  'lets inner functions choose first, and their parameters before the rest',
  `log((outer => inner => { let sum = outer + inner; return sum; })(1)(2));`,
  `log((c => a => { let b = c + a; return b; })(1)(2));`,
  { innerFirst: 1 },
);
renames('leaves the first letters to locals', `let size = 1; log(size);`, `let d = 1; log(d);`, { topNames: 1 });
renames(
  'gives top-level neighbours one first letter, and passes over a global',
  `let size = 1, gain = 2; log(size, gain, typeof Ab);`,
  `let Aa = 1, Ac = 2; log(Aa, Ac, typeof Ab);`,
  { topNames: 3 },
);

test('never spells a keyword', () => {
  const names = Array.from({ length: 600 }, (_, at) => `size${at}`);
  const code = renamed(`let ${names.join()};`);
  expect(code).toContain(',dn,dp,');
  expect(code).toContain(',ie,ig,');
});

test('refuses a variable that a pass moved out of its scope', () => {
  expect(() => renamed(`log(size${UNIQUE_MARK}1);`)).toThrow('size was moved out of its scope');
});
