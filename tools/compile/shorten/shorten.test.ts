import { testsWith } from './shorten.fixture.ts';

const { rewrites, leaves } = testsWith();

rewrites('works from the inside out', 'log(`${1 + 2}` + "px");', `log('3px');`);
rewrites(
  'drops the last `return` of every kind of function',
  `function first() { log(1); return; } first(); (() => { log(2); return; })();`,
  `function first() { log(1); } first(); (() => { log(2); })();`,
);
rewrites(
  'shortens the statements of a `case`',
  `switch (a) { case 1: { log(1); } break; log(2); }`,
  `switch (a) { case 1: log(1); break; }`,
);
rewrites('only runs a value that is deleted', `log(delete log(1));`, `log((log(1), true));`);
leaves('the last `return` of a block that is no body', `try { log(1); return; } finally { log(2); } log(3);`);
