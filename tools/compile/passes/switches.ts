// Writes a short `switch` as a chain of `if`. The packer then has one construct less to learn, and the analysis can
// tell which cases never run.

import { uniqueName } from '../syntax/bindings.ts';
import { isSealed, markRealms } from '../syntax/realms.ts';
import {
  block,
  completes,
  contains,
  declare,
  identifier,
  isFunction,
  isLoop,
  make,
  type Node,
  type Of,
  type Program,
  rewrite,
  type Statement,
} from '../syntax/tree.ts';

/** A browser finds the case of a longer one faster than it runs the tests. */
const MOST_CASES = 16;

const isBreak = (node: Node): boolean => node.type === 'BreakStatement' && !node.label;

const withoutLastBreak = (list: Statement[]): Statement[] => {
  const last = list.at(-1);
  if (last?.type === 'BlockStatement') return [...list.slice(0, -1), { ...last, body: withoutLastBreak(last.body) }];
  return last && isBreak(last) ? list.slice(0, -1) : list;
};

const asChain = ({ discriminant, cases }: Of<'SwitchStatement'>): Node | undefined => {
  const name = uniqueName('subject');
  const branches: { tests: (Node | null | undefined)[]; body: Of<'BlockStatement'> }[] = [];
  let tests: (Node | null | undefined)[] = [];
  for (const each of cases) {
    const { test, consequent } = each;
    const isLast = each === cases.at(-1);
    tests.push(test);
    if (!consequent.length && !isLast) continue;
    const body = block(withoutLastBreak(consequent));
    const takesBreak = (node: Node): boolean => isFunction(node) || isLoop(node) || node.type === 'SwitchStatement';
    if ((!isLast && consequent.every(completes)) || contains(body, isBreak, takesBreak)) return undefined;
    // Its variables are shared by all the cases.
    if (consequent.some(node => node.type === 'VariableDeclaration')) return undefined;
    if (!tests.every(Boolean) && (!isLast || tests.length > 1)) return undefined;
    branches.push({ tests, body });
    tests = [];
  }
  const chain = branches.reduceRight((rest: Node | null, { tests, body }) => {
    if (!tests[0]) return body;
    const test = tests
      .map((right): Node => make('BinaryExpression', { operator: '===', left: identifier(name, right!), right }))
      .reduce((left, right) => make('LogicalExpression', { operator: '||', left, right }));
    return block([make('IfStatement', { test, consequent: body, alternate: rest })]);
  }, null);
  return block([declare(identifier(name), discriminant), chain ?? block([])]);
};

export const chainSwitches = (program: Program): void => {
  if (isSealed(program)) return;
  rewrite(program, node =>
    node.type === 'SwitchStatement' && node.cases.length <= MOST_CASES ? asChain(node) : undefined,
  );
  markRealms(program);
};
