import { inlineParameters } from './parameters.ts';
import { testsOf } from './pass.fixture.ts';

const { rewrites, leaves } = testsOf(inlineParameters);

rewrites(
  'removes a parameter that is never used',
  `const show = (unused, n) => log(n); show(1, 2); show(3, 4);`,
  `const show = n => log(n); show(2); show(4);`,
);
rewrites(
  'removes an argument without a parameter',
  `const show = () => log(0); show(1); show(2);`,
  `const show = () => log(0); show(); show();`,
);
rewrites(
  'moves a value that every caller gives into the body',
  `const world = {}; const show = (where, n) => log(where, n); show(world, 1); show(world, 2);`,
  `const world = {}; const show = n => { const where = world; return log(where, n); }; show(1); show(2);`,
);
rewrites(
  'moves a default that no caller replaces into the body',
  `const add = (list = [], last) => log(list.push(last)); add(); add();`,
  `const add = () => { const list = []; const last = void 0; return log(list.push(last)); }; add(); add();`,
);
rewrites(
  'sees that a function which hands a parameter to itself does not vary it',
  `const count = (n, limit) => (n < limit ? count(n + 1, limit) : n); log(count(0, 3));`,
  `const count = n => { const limit = 3; return n < limit ? count(n + 1) : n; }; log(count(0));`,
);
rewrites(
  'removes a parameter from all the functions that share a call',
  `for (const show of [(unused, n) => log(n), (spare, n) => log(-n)]) { show(0, unknown(1)); }`,
  `for (const show of [n => log(n), n => log(-n)]) { show(unknown(1)); }`,
);

leaves('a parameter that varies', `const show = n => log(n); show(1); show(2);`);
leaves('a parameter that only some callers give', `const show = n => log(n); show(1); show();`);
leaves('a parameter that is only assigned', `const reset = n => { n = 0; }; log(reset(1), reset(2));`);
leaves(
  'a parameter that one function of a shared call uses',
  `for (const show of [unused => log(0), n => log(n)]) show(1);`,
);
leaves('an unused argument with an effect', `const ignore = unused => {}; ignore(log(1)); ignore(log(2));`);
leaves('an unused default with an effect', `const ignore = (unused = log('default')) => {}; ignore(); ignore(1);`);
leaves(
  'a default that a given undefined sets off',
  `const show = (n = 1) => log(n); show(undefined); show(undefined);`,
);
leaves('a function that the browser calls too', `const show = n => log(n); show(1); unknown(show)(2);`);
leaves('a function that a built-in calls too', `const show = n => log(n); show(1); [2].forEach(show);`);
leaves('a call that may reach the browser', `for (const show of [unused => {}, log]) show(1);`);
leaves(
  'a generator, whose body runs later than its defaults',
  `function* steps(first = log('default')) { yield first; } steps(); log('made');`,
);
leaves('arguments from a spread on', `const show = (unused, n) => log(n); show(...[1, 2]);`);
leaves('a rest', `const show = (...all) => log(all); show(1); show(1);`);
leaves('a pattern', `const show = ([first]) => log(first); show('ab'); show('ab');`);
leaves(
  'an object that each caller makes',
  `const seen = new Set(); const add = item => log(seen.add(item).size); add({}); add({});`,
);
leaves('a regular expression that each caller makes', `const show = pattern => log(pattern); show(/a/); show(/a/);`);
leaves(
  'a variable that changes',
  `let turn = 0; const show = (n, other) => log(n, other); show(turn, turn++); show(turn, ++turn);`,
);
leaves("a caller's own variable", `const show = n => log(n); for (const turn of [1, 2]) show(turn);`);
leaves('a parameter that a default reads', `const show = (n, twice = n * 2) => log(twice); show(1); show(1, 5);`);
leaves(
  'a parameter that a function changes before it hands it on',
  `const count = n => (n-- ? count(n) : 'landed'); log(count(2));`,
);
leaves(
  'an object from a default that is handed on',
  `const fill = (n, list = []) => (list.push(n) < 3 ? fill(n + 1, list) : list); log(fill(0));`,
);
leaves(
  'a parameter that is read before it has its value',
  `const show = (first = second, second) => log(first); try { show(); } catch { log('threw'); }`,
);
