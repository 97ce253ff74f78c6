import { describe } from 'vitest';
import { testsWith } from './shorten.fixture.ts';

describe('with the knobs as they come', () => {
  const { rewrites, leaves } = testsWith();

  rewrites(
    'drops braces',
    `if (a) { log(1); } { log(2); } for (const n of [1]) { log(n); }`,
    `if (a) log(1); log(2); for (const n of [1]) log(n);`,
  );
  rewrites('drops what does nothing or cannot run', `; 5; log(1); return a; log(2);`, `log(1); return a;`);
  rewrites('drops a text that would become a directive', `{ 'use strict'; } return !this;`, `return !this;`);
  rewrites('negates a test with an empty branch', `if (a) {} else log(1); log(2);`, `if (!a) log(1); log(2);`);
  rewrites(
    'drops `else` after a jump',
    `if (a) return 1; else log(2); return 3;`,
    `if (a) return 1; log(2); return 3;`,
  );
  rewrites(
    'turns an early `return` into a test',
    `if (a) return; let size = b; log(size);`,
    `if (!a) { let size = b; log(size); }`,
  );
  rewrites(
    'turns an early `continue` into `else`',
    `for (const n of [a, b]) { if (n) { log(1); continue; } log(2); }`,
    `for (const n of [a, b]) if (n) log(1); else log(2);`,
  );
  rewrites(
    'writes `while` as `for`',
    `while (!!a--) log(a); while (true) break; while (false) log(1);`,
    `for (; a--; ) log(a); for (;;) break; for (; !1; ) log(1);`,
  );
  leaves('a directive', `'use strict'; return !this;`);
  leaves('the braces of a declaration', `if (a) { let b = 5; } { let c = 6; } log(b, c);`);
  leaves(
    'the braces that keep `else` from an inner `if`',
    `if (a) { if (b) log(1); } else log(2); if (a) { for (const n of [b]) if (n) log(3); } else log(4); return 5;`,
  );
  leaves('declarations that are never reached', `log(size, get()); return 1; var size; function get() {}`);
  leaves('an `else` that declares', `if (a) return 1; else { let b = 5; log(b); } return b;`);
  leaves(
    'a last `return` with a value, and a `continue` with a label',
    `outer: for (const n of [1]) for (const m of [1, 2]) { log(m); continue outer; } return a;`,
  );
  leaves('a `return` that ends a loop', `for (const n of [1, 2]) { log(n); return; }`);
  leaves(
    'an early `return` before a name that earlier code uses',
    `const get = () => size; if (a) return; let size = b; log(get());`,
  );
  leaves(
    'an early `return` before a name that `eval` may use',
    `const get = () => eval('size'); if (a) return; let size = b; log(get());`,
  );
  leaves('an early `return` before a function', `log(get()); if (a) return; function get() {}`);
  leaves(
    'declarations and statements in a row',
    `let x = a; let y = b; log(x); log(y); if (a) if (b) log(1); if (c) return 1; return 2;`,
  );
});

describe('with `ifReturn` and `loops` off', () => {
  const { leaves } = testsWith({ ifReturn: 0, loops: 0 });

  leaves('jumps and loops', `if (a) return 1; else log(2); if (b) return; while (c--) log(c);`);
});

describe('with `conditionals`', () => {
  const { rewrites, leaves } = testsWith({ conditionals: 1 });

  rewrites(
    'makes an expression of an `if`',
    `if (a) log(1); if (!a) log(2); if (a) log(3); else log(4); if (a) b && log(5);`,
    `a && log(1); a || log(2); a ? log(3) : log(4); a && b && log(5);`,
  );
  rewrites('joins two returns', `if (a) return 1; if (b) return 2; else return 3;`, `return a ? 1 : b ? 2 : 3;`);
  rewrites('joins two tests', `if (a) { if (b) return 1; } log(2);`, `if (a && b) return 1; log(2);`);
  leaves(
    'two tests where either has an `else`',
    `if (a) { if (b) return 1; } else log(2); if (a) if (c) log(3); else return 4; log(5);`,
  );
  leaves('two tests with more after the inner one', `if (a) { if (b) return 1; log(2); } log(3);`);
  leaves('an expression beside a statement', `if (a) log(1); else return 2; log(3);`);
});

describe('with `sequences` and `joinVars`', () => {
  const { rewrites, leaves } = testsWith({ sequences: 1, joinVars: 1 });

  rewrites(
    'joins statements with commas',
    `log(1); log(2); if (a) return b; log(3); return c;`,
    `if (log(1), log(2), a) return b; return log(3), c;`,
  );
  rewrites(
    'joins declarations of one kind',
    `let x = a; let y = b; var z = c; return [x, y, z];`,
    `let x = a, y = b; var z = c; return [x, y, z];`,
  );
  leaves('a directive, and a statement before a loop', `'use strict'; log(!this); for (const n of [1]) log(n);`);
});
