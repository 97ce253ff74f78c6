// Gives the variables that no pass could touch what normalising took from them: an open one its name and its kind of
// declaration, and an assigned constant its `const`.

import { sourceName } from '../syntax/bindings.ts';
import { isBoundary } from '../syntax/scripts.ts';
import { declared, identifier, type Node, rewriteStatements, targetsOf, walk } from '../syntax/tree.ts';
import type { Kind } from '../syntax/variables.ts';
import type { Context } from './pass.ts';

/** Returns the names that must now stay as they are. */
export const restoreOpenVariables = ({
  program,
  early,
  world: { open, kinds, assignedConstants },
}: Context): string[] => {
  const kindOf = (name: string): Kind | undefined =>
    open.has(name) || assignedConstants.has(name) ? kinds.get(name) : undefined;
  // A script that stops at an error must leave its `var`s undefined for the next, where a `let` would throw.
  const lastScript = program.body.slice(0, -1).findLastIndex(isBoundary);
  const wasVar = (node: Node): boolean =>
    !!declared(node)?.init && /^(var|implicit)$/.test(kinds.get(declared(node)!.name) ?? '');
  const needsVar = program.body.some((node, at) => at < lastScript && wasVar(node));

  walk(program, (node, parent) => {
    if (node.type !== 'VariableDeclaration') return;
    const names = node.declarations.flatMap(({ id }) => targetsOf(id).map(({ name }) => name));
    const own = names.map(kindOf);
    const isFree = parent === program && !names.some(name => early.has(name));
    if (own.includes('const')) node.kind = 'const';
    else if (own.includes('var') || (needsVar && isFree)) node.kind = 'var';
  });
  rewriteStatements(program, node => {
    const { name = '', init } = declared(node) ?? {};
    if (kindOf(name) === 'implicit') return [];
    if (kindOf(name) !== 'function' || init?.type !== 'FunctionExpression') return undefined;
    return [{ ...init, type: 'FunctionDeclaration', id: identifier(name, init) }];
  });
  walk(program, node => {
    if (node.type === 'Identifier' && open.has(node.name)) node.name = sourceName(node.name);
  });
  return [...open].map(sourceName);
};
