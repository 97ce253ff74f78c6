import { describe } from 'vitest';
import { indexProgram } from '../syntax/bindings.ts';
import { testsOf } from './pass.fixture.ts';
import { dissolveSingletons } from './singletons.ts';
import { tidyVariables } from './variables.ts';

const { rewrites, leaves } = testsOf(tidyVariables);

describe('variables', () => {
  rewrites(
    'uses the first name of a value for its later names',
    `const first = unknown(1); const second = first; const third = second; log(second, third);`,
    `const first = unknown(1); log(first, first);`,
  );
  rewrites(
    'drops a variable that nothing reads, and keeps the effects of its values',
    `let unused = log('first'); unused = log('second'); let spare; const size = 1;`,
    `log('first'); log('second');`,
  );
  rewrites(
    'does not make a method call of the value that was assigned',
    `let spare; const hero = { alone() { return !this; } }; log((spare = hero.alone)());`,
    `const hero = { alone() { return !this; } }; log((0, hero.alone)());`,
  );
  leaves('a second name that is assigned', `const first = 1; let second = first; second++; log(first, second);`);
  leaves('a second name for a variable that changes', `let first = 1; const second = first; first++; log(second);`);
  leaves('a second name for a global', `globalThis.turn = 1; const before = turn; turn++; log(before);`);
  leaves(
    'an unread variable that a pattern or a loop assigns',
    `let item; [item] = [1]; let key; for (key in [1]) log('turn');`,
  );
  leaves('a variable that is used too early', `try { late = 1; } catch { log('threw'); } let late;`);
});

describe('statements', () => {
  rewrites('opens blocks, and drops empty statements', `{ log(1); { log(2); } ; }`, `log(1); log(2);`);
  rewrites('keeps only the effects of an expression', `1 + 2; [log(1), 5, log(2)];`, `log(1); log(2);`);
  rewrites('keeps only the test of an empty `if`', `if (log('asked')) {} else {}`, `log('asked');`);
  rewrites('drops an empty loop', `for (const n of [1, 2]) {} log(1);`, `log(1);`);
  rewrites(
    'makes statements of a sequence that is stored',
    `let size = (log(1), 2); size = (log(3), (log(4), 5)); log(size);`,
    `log(1); let size = 2; log(3); log(4); size = 5; log(size);`,
  );
  rewrites(
    'writes an `if` for a choice whose value is not wanted',
    `unknown(1) && log(1); unknown(1) || log(2); unknown(0) ? log(3) : log(4);`,
    `if (unknown(1)) { log(1); } if (unknown(1)) {} else { log(2); } if (unknown(0)) { log(3); } else { log(4); }`,
  );
  leaves('a choice by `??`', `unknown(0) ?? log(1); log(2);`);
  leaves('an `if` with one branch', `if (unknown(0)) {} else log('no'); if (unknown(1)) log('yes');`);
  leaves('an empty loop that runs a generator', `function* steps() { log('ran'); } for (const step of steps()) {}`);
  leaves('a read whose error is caught', `try { null.size; } catch { log('threw'); }`);
  leaves('a sequence after `+=` has read', `let size = 1; size += (size = 5, 2); log(size);`);
  leaves(
    'a sequence after the object was found',
    `const first = {}; let box = first; box.size = (box = {}, 2); log(first);`,
  );
});

describe('declarations', () => {
  testsOf(context => {
    dissolveSingletons(context);
    context.facts.index = indexProgram(context.program);
    return tidyVariables(context);
  }).rewrites(
    'declares the variable of a dissolved object where it gets its first value',
    `let turn; const state = { score: 0 }; turn = 1; state.score += turn; log(state.score);`,
    `let turn; let score = 0; turn = 1; score += turn; log(score);`,
  );
  leaves('any other first assignment', `let size; log(size); size = 1;`);
});

describe('a call that fills an array', () => {
  const program = (list: string, call: string) => `
    const shared = new Float32Array(1);
    const fill = () => { ${list}; list[0] = 2; return list; };
    ${call} log(shared[0], fill() === shared);`;

  for (const list of ['let list = [1]', 'let list = new Float32Array(1)']) {
    rewrites(`goes after ${list}`, program(list, 'fill();'), program(list, ''));
  }
  for (const list of [
    'let list = shared ?? []',
    'let list = []; list = shared',
    'let [list] = [shared]',
    'let list = new Float32Array(shared.buffer)',
    'let list = new Object(shared)',
  ]) {
    leaves(`its array after ${list}`, program(list, 'fill();'));
  }
  leaves(
    'an array of an earlier call',
    `const make = () => { let list = [1]; return [list, () => { list[0] = 2; }]; };
    const [list, fill] = make(); fill(); log(list);`,
  );
});
