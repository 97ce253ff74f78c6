// A `var` or an implicit global is declared at the top and assigned later, so it may seem to be undefined anywhere.
// Where nothing can use it before its first assignment, that assignment becomes its declaration.

import { createFirstRuns } from '../effects/first-runs.ts';
import { ancestry, isTopLevel } from '../syntax/bindings.ts';
import { isFunction, type Node, type Of } from '../syntax/tree.ts';
import type { Pass } from './pass.ts';
import { joinDeclarations } from './variables.ts';

/** It must come straight after an analysis, since it takes a call without facts for one that never happens. */
export const declareAtFirstWrite: Pass = context => {
  const { program, facts, effects, world, assignedFirst } = context;
  const { index } = facts;
  const firstRunOf = createFirstRuns(facts, effects);
  const places = new Map<Node, number>(program.body.map((node, at) => [node, at]));
  /** The first of the program's statements during which a use may run. */
  const timeOf = (use: Node): number => {
    const path = [...ancestry(index, use)];
    const func = path.findLast(isFunction);
    return func ? firstRunOf(program, func) : places.get(path.at(-2)!)!;
  };

  for (const [at, node] of program.body.entries()) {
    if (node.type !== 'ExpressionStatement' || node.expression.type !== 'AssignmentExpression') continue;
    const { left, operator } = node.expression;
    if (operator !== '=' || left.type !== 'Identifier' || !isTopLevel(index, left.name)) continue;
    const { declaration, reads, writes, isEarly } = index.bindings.get(left.name)!;
    const { id, init } = declaration as Of<'VariableDeclarator'>;
    if (!/^(var|implicit)$/.test(world.kinds.get(left.name) ?? '') || isEarly || init || id.type !== 'Identifier')
      continue;
    if ([...reads, ...writes].every(use => use === left || timeOf(use) > at)) assignedFirst.add(node.expression);
  }
  return joinDeclarations(context);
};
