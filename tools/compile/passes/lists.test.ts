import { expect, test } from 'vitest';
import { defaultKnobs } from '../knobs.ts';
import { optimize } from '../optimize.ts';
import { unrollLists } from './lists.ts';
import { testsOf, textOf } from './pass.fixture.ts';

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
rewrites(
  'runs any body once for one entry',
  `const list = [{ size: 1 }]; for (const part of list) { const size = part.size; log(() => size); }`,
  `let list = { size: 1 }; { let part = list; { let size = part.size; log(() => size); } }`,
);
leaves(
  'one turn that may stop early',
  `const list = [{}]; for (const part of list) { if (unknown(1)) break; log(2); } log(1);`,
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

test.each(['[]', '[paint(1)]', '[paint(unknown(1))]', '[paint(1), paint(2)]', '[paint(1), {}]', '[{}]'])(
  'all the passes together leave nothing of the list %s',
  list => {
    const code = `
      const paint = depth => ({ text: \`a long piece of depth \${depth}\`, name: \`a long name\`, setup: () => { const made = unknown(depth); log(made, made); log(() => made); } });
      const create = features => {
        const renderer = { features };
        log(renderer.features.map(feature => feature.text).join(''), renderer.features.map(feature => feature.name).join(''));
        for (const feature of features) feature.setup?.(renderer);
        return renderer;
      };
      const renderer = create(${list});
      addEventListener('click', () => { for (const feature of renderer.features) feature.after?.(renderer); });`;
    expect(textOf(optimize({ code }, defaultKnobs, []).program)).not.toMatch(/\.map\(|\.join\(|\bfor\b/);
  },
);
