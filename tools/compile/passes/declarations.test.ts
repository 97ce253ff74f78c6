import { narrowDeclarations } from './declarations.ts';
import { testsOf } from './pass.fixture.ts';

const { rewrites, leaves } = testsOf(narrowDeclarations);

rewrites(
  'declares a variable at its first assignment',
  `let size; log(1); size = 2; log(size);`,
  `log(1); let size = 2; log(size);`,
);
rewrites(
  'drops a first value that nothing reads',
  `let size = 0; size = 2; log(() => size);`,
  `let size = 2; log(() => size);`,
);
rewrites(
  'gives each loop a counter of its own',
  `let at; for (at = 0; at < 2; at++) log(at); for (at = 5; at--; ) log(at);`,
  `for (let at = 0; at < 2; at++) { log(at); } for (let at = 5; at--; ) { log(at); }`,
);
rewrites(
  'moves a variable into the block that uses it',
  `let twice; for (const n of [1, 2]) { twice = n * 2; log(twice); }`,
  `for (const n of [1, 2]) { let twice = n * 2; log(twice); }`,
);

leaves('a read before the assignment', `let size; log(size); size = 2;`);
leaves('a value that reads the variable', `let size = 1; size = size + 1; log(size);`);
leaves('a compound assignment', `let size = 1; size += 1; log(size);`);
leaves('a first value with an effect', `let size = log(1); size = 2; log(size);`);
leaves('a read after the branch', `let size; if (unknown(0)) { size = 2; } log(size);`);
leaves('a read after the loop', `let at; for (at = 0; at < 2; at++) {} log(at);`);
leaves('a value from the last turn', `let last; for (const n of [1, 2]) { log(last); last = n; }`);
leaves('an earlier closure', `let size; const get = () => size; size = 2; log(get());`);
leaves(
  'closures that share it between turns',
  `const gets = []; let size; for (const n of [1, 2]) { size = n; gets.push(() => size); } log(gets[0]());`,
);
leaves(
  'closures that share a counter',
  `const gets = []; let at; for (at = 0; at < 2; at++) gets.push(() => at); log(gets[0]());`,
);
leaves(
  'a closure that sees a later stretch',
  `const gets = []; let size; if (unknown(1)) { size = 1; gets.push(() => size); } if (unknown(1)) { size = 2; } log(gets[0]());`,
);
leaves('a variable that calls share', `let depth; function go(n) { depth = n; if (n) go(0); log(depth); } go(1);`);
leaves('an assignment that a `switch` may skip', `let size; switch (2) { case 1: size = 2; case 2: log(size); }`);
leaves('a variable that `eval` reads', `let size; eval('typeof size'); size = 2; log(size);`);
