import { alignOperators } from './operators.ts';
import { testsOf } from './pass.fixture.ts';

const { rewrites, leaves } = testsOf(alignOperators);

rewrites(
  'puts a constant on the right',
  `const n = unknown(3); log(2 * n, -1 < n, 'a' === n, 1 + n / 2, -1 + n / 2);`,
  `const n = unknown(3); log(n * 2, n > -1, n === 'a', n / 2 + 1, n / 2 - 1);`,
);
rewrites(
  'writes a compound assignment',
  `const box = { size: 1 }; let n = 1; n = n * 3; box.size = box.size + n; log(box.size);`,
  `const box = { size: 1 }; let n = 1; n *= 3; box.size += n; log(box.size);`,
);
rewrites(
  'writes each step whose value is not used alike',
  `let n = 1; ++n; n += 1; n = n - 1; log(n);`,
  `let n = 1; n++; n++; n--; log(n);`,
);

leaves('a sum that may be a text', `log(1 + unknown('a'), unknown('a') + -1, 'a' + Math.abs(unknown(1)));`);
leaves('operators whose sides differ', `const n = unknown(3); log(1 - n, 1 / n, 2 ** n);`);
leaves('another target', `const box = { a: 1, b: 2 }; box.a = box.b + 1; log(box.a);`);
leaves(
  'a target behind a getter',
  `const box = { get inner() { log(1); return {}; } }; box.inner.n = box.inner.n + 1;`,
);
leaves('a key that is converted', `const box = {}; const key = { toString: () => log(1) }; box[key] = box[key] + 1;`);
leaves('a step whose value is used', `let n = 1; log(++n, (n += 1));`);
leaves('a step of what may be a text', `let n = unknown('a'); n += 1; log(n);`);
leaves('a step of what may be a bigint', `let n = 1n; try { n -= 1; } catch { log('threw'); }`);
