import { unrollLists } from './lists.ts';
import { testsOf } from './pass.fixture.ts';

const { rewrites, leaves } = testsOf(unrollLists);

const OWN = `const a = { text: 'a', run: () => log(1) }, b = {};`;

rewrites(
  'calls each entry of a list of functions',
  `const list = [n => log(n)]; for (const step of list) step(1);`,
  `let list = n => log(n); { list(1); }`,
);
rewrites(
  'calls the hook of each entry',
  `const a = { run: n => log(n) }; { const list = [a]; for (const part of list) part.run?.(unknown(2)); }`,
  `let a = { run: n => log(n) }; { let list = a; { list.run?.(unknown(2)); } }`,
);
rewrites(
  'joins the pieces in a template',
  `const list = [{ text: 'a' }]; log(list.map(part => part.text).join(''));`,
  `let list = { text: 'a' }; log(\`\${list.text ?? ''}\`);`,
);
rewrites(
  'runs a step that ignores the entry',
  `const list = [{}]; for (const part of list) log(1);`,
  `let list = {}; { log(1); }`,
);
rewrites(
  'joins a piece that ignores the entry',
  `const text = unknown(1) ? 'a' : 'b'; const list = [{}]; log(list.map(() => text).join(''));`,
  `let text = unknown(1) ? 'a' : 'b'; let list = {}; log(\`\${text ?? ''}\`);`,
);

leaves(
  'a picker that reads its own arguments',
  `const list = [{}]; log(list.map(function () { return arguments.length; }).join(''));`,
);
leaves('a list that grows', `${OWN} const list = [b]; list.push(a); for (const part of list) part.run?.();`);
leaves(
  'a variable that gets another list',
  `${OWN} let list = [b]; list = [a]; for (const part of list) part.run?.();`,
);
leaves('a list with a spread', `${OWN} const list = [...[a, b]]; for (const part of list) part.run?.();`);
leaves('entries that the browser has', `${OWN} const list = [unknown(a)]; for (const part of list) part.run?.();`);
leaves('a loop of two statements', `${OWN} const list = [a, b]; for (const part of list) { part.run?.(); log(2); }`);
leaves('a loop that does more than call', `${OWN} const list = [a, b]; for (const part of list) log(part.text);`);
leaves(
  'a loop that makes a function',
  `${OWN} const list = [a, b]; for (const part of list) part.run?.(count => count);`,
);
leaves('a join with glue', `${OWN} const list = [a, b]; log(list.map(part => part.text).join('+'));`);
leaves('a picker that counts', `${OWN} const list = [a, b]; log(list.map((part, at) => part[at]).join(''));`);
leaves(
  'pieces that are objects',
  `const list = [{ text: { toString: () => (log(1), 'a') } }]; log(list.map(part => part.text).join(''));`,
);
leaves(
  'a list whose methods are replaced',
  `Array.prototype.join = () => 'mine'; ${OWN} const list = [a, b]; log(list.map(part => part.text).join(''));`,
);
leaves(
  'a list whose iterator is replaced',
  `${OWN} const list = [b]; Array.prototype[Symbol.iterator] = function* () { yield a; }; for (const part of list) part.run?.();`,
);
