import { declareAtFirstWrite } from './first-writes.ts';
import { testsOf } from './pass.fixture.ts';

const { rewrites, leaves } = testsOf(declareAtFirstWrite);

rewrites(
  'declares a `var` where it is first assigned',
  `var size = 2; function show() { log(size); } show();`,
  `let show = function () { log(size); }; let size = 2; show();`,
);
leaves('one that a call reads sooner', `show(); var size = 2; function show() { log(size); }`);
leaves('one that its own value reads', `var size = size || 2; log(size);`);
leaves('one that the browser may have read', `unknown(show)(); var size = 2; function show() { log(size); }`);
leaves('one that is first assigned in a branch', `if (unknown(0)) { var size = 2; } log(size);`);
leaves('one that is added to', `var size; size += 2; log(size); var size;`);
rewrites('does the same for a `let`', `let size; size = 2; log(size);`, `let size = 2; log(size);`);
leaves('a `let` that has a value', `let size = log(1); size = 2; log(size);`);
