// Finds the top-level variables that are declared with no value, and that nothing can use before they are given one.

import type { Facts } from '../flow/facts.ts';
import { ancestry, isTopLevel } from '../syntax/bindings.ts';
import { isFunction, type Node, type Of, type Program } from '../syntax/tree.ts';
import type { Effects } from './effects.ts';
import { createFirstRuns } from './first-runs.ts';

/** The assignment that comes first, for each such variable. It needs facts that are fresh. */
export const findFirstWrites = (facts: Facts, effects: Effects): Map<string, Node> => {
  const { index } = facts;
  const [program] = index.parents.keys() as Iterable<Program>;
  const firstRunOf = createFirstRuns(facts, effects);
  const places = new Map<Node, number>(program.body.map((node, at) => [node, at]));
  /** The first of the program's statements during which a use may run. */
  const timeOf = (use: Node): number => {
    const path = [...ancestry(index, use)];
    const func = path.findLast(isFunction);
    return func ? firstRunOf(program, func) : places.get(path.at(-2)!)!;
  };

  const found = new Map<string, Node>();
  for (const [at, node] of program.body.entries()) {
    if (node.type !== 'ExpressionStatement' || node.expression.type !== 'AssignmentExpression') continue;
    const { left, operator } = node.expression;
    if (operator !== '=' || left.type !== 'Identifier' || !isTopLevel(index, left.name)) continue;
    const { declaration, reads, writes, isEarly } = index.bindings.get(left.name)!;
    const { id, init } = declaration as Of<'VariableDeclarator'>;
    const isBare = !init && id.type === 'Identifier' && places.get(index.parents.get(declaration)!)! < at;
    if (isBare && !isEarly && [...reads, ...writes].every(use => use === left || timeOf(use) > at)) {
      found.set(left.name, node.expression);
    }
  }
  return found;
};
