// The statements that tempt a compiler: a read that it would like to move, and a value that it would like to drop.

import type { Grammar } from './grammar.ts';

/** Some statements, and an expression that gives their outcome. */
export interface Body {
  lines: string[];
  outcome: string;
}

const DISCARDS = [
  '<unused>;',
  '<unused>;',
  '<unused>;',
  'void <unused>;',
  '!<unused>;',
  'typeof <unused>;',
  '<unused> === 0;',
  '[<unused>];',
  '({ spare: <unused> });',
  '<unused> <logical> 0;',
  '<unused> ? 1 : 1;',
  'if (<unused>) {}',
  'switch (<unused>) {}',
  '{ const spare = <unused>; }',
  '{ let spare; spare = <unused>; }',
  '{ const spare = { kept: 1, lost: <unused> }; <cell> += spare.kept; }',
  '(spare => 1)(<unused>);',
  '(() => 1)(<unused>);',
  '((spare = <unused>) => 1)();',
  '(() => <unused>)();',
  '[1, 2].<map|forEach|filter|some>(() => <unused>);',
];

const DISTURBANCES = [
  '<change>;',
  '<change>;',
  '<change>;',
  '<change>;',
  '<change>;',
  '<statement>',
  '<statement>',
  '<read>;',
  'if (<value>) <change>;',
  'for (let turn = 0; turn < 2; turn++) <change>;',
];

const discard = (scope: Grammar): string =>
  scope.inner({ unused: ['<read>', '<read>', '<change>'] }).write(scope.dice.pick(DISCARDS));

const disturb = (scope: Grammar): string => scope.write(scope.dice.pick(DISTURBANCES));

const readThenChange = (scope: Grammar): Body => {
  const name = scope.fresh('before');
  const declarations = [`const ${name} = <read>;`, `const ${name} = <read>;`, `let ${name} = <value>;`];
  const uses = [name, name, name, `\`\${${name}}/\${<read>}\``, `<read> + ${name}`, `<value> ? ${name} : 0`];
  const lines = [scope.write(scope.dice.pick(declarations)), disturb(scope)];
  if (scope.dice.chance(0.2)) lines.push(discard(scope));
  return { lines, outcome: scope.write(scope.dice.pick(uses)) };
};

const copyThenChange = (scope: Grammar): Body => {
  const name = scope.fresh('copy');
  const uses = [`${name}.join()`, `\`\${${name}}\``, `${name}[0]`, `${name}.length`];
  return { lines: [scope.write(`const ${name} = <copy>;`), disturb(scope)], outcome: scope.dice.pick(uses) };
};

const useOutOfOrder = (scope: Grammar): Body => {
  const [early, late] = [scope.fresh('early'), scope.fresh('late')];
  const uses = [`${late} + '/' + ${early}`, `[${late}, ${early}].join()`, `${late} <logical> ${early}`, early, late];
  const lines = [`const ${early} = <read>;`, `const ${late} = ${scope.dice.pick(['<read>', '(<change>, <read>)'])};`];
  return { lines: lines.map(line => scope.write(line)), outcome: scope.write(scope.dice.pick(uses)) };
};

/** An argument or a field is worked out before the code that uses it. */
const passThenChange = (scope: Grammar): Body => {
  const name = scope.fresh('pass');
  const [declaration, use] = scope.dice.pick([
    [`const ${name} = given => { <change>; return given; };`, `${name}(<read>)`],
    [`const ${name} = (left, right) => right + '/' + left;`, `${name}(<read>, (<change>, <read>))`],
    [`const ${name} = (given, spare) => given;`, `${name}(<read>, <change>)`],
    [`const ${name} = given => given + '/' + given;`, `${name}(<read>)`],
    [`const ${name} = given => <value> && given;`, `${name}(<read>)`],
    [`const ${name} = { early: <read>, late: <change> };`, `${name}.early`],
    [`const [${name}] = [<read>, <change>];`, name],
    [`const ${name} = (given => () => given)(<read>);`, `(<change>, ${name}())`],
  ]);
  return { lines: [scope.write(declaration)], outcome: scope.write(use) };
};

/** A function that is called from one place has its statements put before the expression around the call. */
const callInTheMiddle = (scope: Grammar): Body => {
  const name = scope.fresh('middle');
  const [inside, use] = scope.dice.pick([
    ['<change>; return given;', `[<read>, ${name}(1), <read>].join()`],
    ['<change>; return given;', `\`\${<read>}/\${${name}(<read>)}\``],
    ['<change>; return given;', `<read> <logical> ${name}(1)`],
    ["const padded = given + '!'; return padded;", `[<changed>, ${name}(<read>)].join()`],
    ["const padded = given + '!'; return padded;", `[typeof <change>, ${name}(<read>)].join()`],
    ['const noted = <read>; return noted + given;', `<changed> + ${name}(1)`],
  ]);
  return { lines: [scope.write(`const ${name} = given => { ${inside} };`)], outcome: scope.write(use) };
};

/** A compiler that is sure what kinds of value an expression gives will answer these itself. */
const askAbout = (scope: Grammar): Body => {
  const questions = [
    "typeof <read> === '<number|string|undefined|boolean>'",
    '<read> === <literal>',
    '<read> == null',
    "<read> ? 'yes' : 'no'",
    "<read> <logical> 'other'",
  ];
  const [first, second] = [scope.dice.pick(questions), scope.dice.pick(questions)];
  return { lines: [disturb(scope)], outcome: scope.write(`[${first}, ${second}].join()`) };
};

const leaveUnused = (scope: Grammar): Body => ({
  lines: [discard(scope), ...(scope.dice.chance(0.5) ? [disturb(scope)] : [])],
  outcome: scope.write(scope.dice.pick(['<cell>', '<digit>', '<read>'])),
});

const mix = (scope: Grammar): Body => ({ lines: [scope.write('<statement>')], outcome: scope.write('<value>', 3) });

const BODIES = [
  readThenChange,
  readThenChange,
  readThenChange,
  readThenChange,
  copyThenChange,
  useOutOfOrder,
  passThenChange,
  callInTheMiddle,
  askAbout,
  leaveUnused,
  leaveUnused,
  mix,
];

export const writeBody = (scope: Grammar): Body => scope.dice.pick(BODIES)(scope);
