import { testsOf } from './pass.fixture.ts';
import { chainSwitches } from './switches.ts';

const { rewrites, leaves } = testsOf(({ program }) => chainSwitches(program));

rewrites(
  'tests the cases in their order',
  `switch (unknown(2)) { case 1: case 2: log('few'); break; case 3: { log('three'); break; } default: log('many'); }`,
  `{
     let subject = unknown(2);
     { if (subject === 1 || subject === 2) { log('few'); } else { if (subject === 3) { { log('three'); } } else { log('many'); } } }
   }`,
);
rewrites(
  'keeps the jumps that belong to a loop',
  `for (const n of [1]) { switch (n) { case 1: for (;;) { break; } log(n); continue; } }`,
  `for (const n of [1]) { { let subject = n; { if (subject === 1) { for (;;) { break; } log(n); continue; } } } }`,
);

leaves('a case that runs into the next', `switch (1) { case 1: log(1); case 2: log(2); }`);
leaves('an early `break`', `switch (1) { case 1: if (unknown(1)) break; log(1); } log(2);`);
leaves('a `default` that is not last', `switch (1) { default: log(0); break; case 1: log(1); }`);
leaves('a `default` that shares its statements', `switch (2) { default: case 1: log(1); }`);
leaves('a variable that the cases share', `switch (1) { case 1: let size = 1; log(size); break; case 2: size = 2; }`);
leaves('a long one', `switch (1) { ${'case 1: log(1); break;'.repeat(17)} }`);
