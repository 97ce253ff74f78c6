import { testsOf } from './pass.fixture.ts';
import { dissolveSingletons } from './singletons.ts';

const { rewrites, leaves } = testsOf(dissolveSingletons, ['kept']);

rewrites(
  'makes a variable of each property',
  `const state = { score: 0, lives: 3 }; const hit = game => game.lives--; hit(state); log(state.score, state.lives);`,
  `let lives; let score; const state = (score = 0, lives = 3, {}); const hit = game => lives--; hit(state); log(score, lives);`,
);
rewrites(
  'takes a property that is added later',
  `const state = {}; state.score = 1; log(state.score);`,
  `let score; const state = {}; score = 1; log(score);`,
);
rewrites(
  'makes an arrow function of a method, but not of a generator',
  `const game = { start() { return 1; }, *steps() { yield 2; } }; log(game.start(), ...game.steps());`,
  `let steps; let start; const game = (start = () => 1, steps = function* () { yield 2; }, {}); log(start(), ...steps());`,
);
rewrites(
  'keeps a method that uses `this` on its object',
  `const game = { score: 1, show() { log(this.score); } }; game.show();`,
  `let score; const game = (score = 1, { show() { log(score); } }); game.show();`,
);
rewrites(
  'takes a property past one that stays, if the order makes no difference',
  `const state = { kept: 1, score: unknown(2) }; log(state.score);`,
  `let score; const state = (score = unknown(2), { kept: 1 }); log(score);`,
);
rewrites(
  'takes a constant past an effect',
  `const state = { kept: log('first'), score: 2 }; log(state.score);`,
  `let score; const state = (score = 2, { kept: log('first') }); log(score);`,
);
rewrites(
  'keeps effects in their order',
  `const state = { first: log(1), second: log(2) };`,
  `let second; let first; const state = (first = log(1), second = log(2), {});`,
);

leaves('an effect that would overtake another', `const state = { kept: log('first'), score: log('second') };`);
leaves(
  'a read that would overtake a change',
  `let turn = 0; const state = { kept: turn++, score: turn }; log(state.score);`,
);
leaves(
  'a change that would overtake a read',
  `let turn = 0; const state = { kept: turn, score: turn++ }; log(state.kept);`,
);
leaves(
  'an object that is made twice',
  `const make = () => ({ count: 0 }); const first = make(); make().count; first.count++; log(make().count);`,
);
leaves('an object that the browser gets', `const state = { score: 1 }; log(state);`);
leaves('an object whose values are listed', `const state = { score: 1 }; log(Object.values(state));`);
leaves('an object that is copied', `const state = { score: 1 }; const { ...copy } = state; log(copy.score);`);
leaves(
  'an object that is copied into',
  `const state = { score: 1 }; Object.assign(state, { score: 2 }); log(state.score);`,
);
leaves(
  'an object with an accessor',
  `const state = { score: 1, get twice() { return 2; } }; log(state.score, state.twice);`,
);
leaves('an object with a computed key', `const state = { score: 1, ['lives']: 2 }; log(state.score);`);
leaves('an object with a key twice', `const state = { score: 1, score: 2 }; log(state.score);`);
leaves('an object that pauses as it is made', `const state = { score: await 1 }; log(state.score);`);
leaves(
  'a property that one place reads from two objects',
  `for (const side of [{ score: 1 }, { score: 2 }]) log(side.score);`,
);
leaves('a property that is given as a string', `const state = { score: 1 }; log('score' in state);`);
leaves(
  'a property that a pattern reads',
  `const state = { score: 1 }; let found; ({ score: found } = state); log(found);`,
);
leaves(
  'a property that is reached through a call',
  `const state = { score: 1 }; const get = () => state; log(get().score);`,
);
leaves('a property that is read from the literal itself', `log({ score: 1 }.score);`);
leaves('a property behind a question mark', `let state; log(state?.score); state = { score: 1 };`);
leaves(
  'a read whose error is caught',
  `let state; try { log(state.score); } catch { log('threw'); } state = { score: 1 };`,
);
leaves(
  'a function that is called for its `this`',
  `const game = { alone: function () { return !this; } }; log(game.alone());`,
);
leaves('a function that is used as a tag', 'const game = { alone: function () { return !this; } }; log(game.alone``);');
leaves(
  "a function of the browser's, which may use `this`",
  `const game = { alone: unknown(function () { return !this; }) }; log(game.alone());`,
);
leaves(
  'a method that uses `super`',
  `const game = { show() { return super.missing; } }; const show = game.show; log(show());`,
);
