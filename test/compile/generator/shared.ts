// Small functions that share objects and change them in the middle of expressions, which is what inlining, removing
// parameters and taking objects apart get wrong.

import type { Grammar, Words } from './grammar.ts';

const EXTRA: Words = {
  object: [
    '{ size: <number>, speed: <number>, width: <number>, extra: <number> }',
    '{ ...<object>, speed: <number> }',
    '<number> > 2 ? <object> : <object>',
  ],
  number: [
    '<object>.extra ?? <number>',
    '<object>.hook?.(<number>) ?? 1',
    '<array>.length',
    '<array>[0]',
    '<array>.push(<number>)',
  ],
};

const SIMPLE = ['log(<number>, <value>);', '<number>;', '<statement>', '<held>.hook = step => step + <variable>++;'];

/** A keyword, a value, and the word that the variable joins. */
const DECLARATIONS = [
  ['const', '<number>', 'constant'],
  ['const', '<number>', 'constant'],
  ['let', '<number>', 'variable'],
  ['const', '<object>', 'held'],
  ['const', '[<number>]', 'array'],
];

const declare = (scope: Grammar): string => {
  const [keyword, value, word] = scope.dice.pick(DECLARATIONS);
  const name = scope.fresh(word);
  const code = scope.write(`${keyword} ${name} = ${value};`);
  scope.add(word, name, name);
  return code;
};

const define = (scope: Grammar, depth: number): string[] => {
  const { dice } = scope;
  const own = scope.inner();
  const [name, given, first, second] = ['helper', 'given', 'first', 'second'].map(stem => scope.fresh(stem));
  const unpacks = dice.chance(0.25);
  const parameters = scope.write(`${unpacks ? `{ size: ${given} }` : given}, ${first} = <number>, ${second} = 2`, 1);
  own.add(unpacks ? 'constant' : 'held', given, given);
  own.add('constant', first, second);
  const gives = dice.pick(['number', 'number', 'object']);
  const exit = `return <${gives}>;`;
  const body = [...statements(own, dice.below(3), depth - 1, exit), own.write(exit)];
  const calls = ['<object>', '<object>, <number>', '<object>, <number>, <number>'].map(list => `${name}(${list})`);
  scope.add(gives, ...calls);
  const use = `log(${dice.pick(calls)}${gives === 'object' ? '.<field>' : ''});`;
  return [`const ${name} = (${parameters}) => {`, ...body, '};', scope.write(use)];
};

const statements = (scope: Grammar, count: number, depth: number, exit?: string): string[] => {
  const block = (): string => `{ ${statements(scope.inner(), 2, 0, exit).join(' ')} }`;
  const simple = [() => [declare(scope)], () => [scope.write(scope.dice.pick(SIMPLE))]];
  const nested = [
    () => define(scope, depth),
    () => define(scope, depth),
    () => [`if (${scope.write('<number>')} > 1) ${block()} else ${block()}`],
    () => [`for (const ${scope.fresh('turn')} of [1, 2]) ${block()}`],
    () => [scope.write(`if (<number> > 2) ${exit ?? '<change>;'}`)],
  ];
  return Array.from({ length: count }, () => scope.dice.pick(depth > 0 ? [...simple, ...nested] : simple)()).flat();
};

export const sharedObjects = (outer: Grammar, count: number): string[] => {
  const scope = outer.inner();
  for (const [word, templates] of Object.entries(EXTRA)) scope.add(word, ...templates);
  return [...statements(scope, count, 2), scope.write('log(<number>, <held>.<field>, <held>.<field>);')];
};
