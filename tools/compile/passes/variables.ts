// Tidies up after the other passes: second names for one value, variables that nothing reads,
// statements that do nothing, and blocks within blocks.

import { isFixed } from '../syntax/bindings.ts';
import { isSealed } from '../syntax/realms.ts';
import {
  asValue,
  block,
  declare,
  declared,
  make,
  type Node,
  rewrite,
  rewriteStatements,
  type Statement,
  statement,
  statementsOf,
} from '../syntax/tree.ts';
import type { Context, Pass } from './pass.ts';

const isEmpty = (node: Node | null | undefined): boolean => !node || statementsOf(node)?.length === 0;

/** `x = (a, b)` is `a; x = b`. */
const splitSequence = (node: Statement): Statement[] => {
  const isAssignment = node.type === 'ExpressionStatement' && node.expression.type === 'AssignmentExpression';
  const holder = (node.type === 'VariableDeclaration' ? node.declarations[0] : isAssignment && node.expression) as
    | { init?: Node; right?: Node; left?: Node; operator?: string }
    | false;
  if (!holder || (isAssignment && (holder.operator !== '=' || holder.left?.type !== 'Identifier'))) return [node];
  const field = isAssignment ? 'right' : 'init';
  const value = holder[field];
  if (value?.type !== 'SequenceExpression') return [node];
  holder[field] = value.expressions.at(-1);
  return [...value.expressions.slice(0, -1).map(statement), node].flatMap(splitSequence);
};

/** `a && b` or `a ? b : c`, where no value is wanted. */
const asIf = (node: Node): Statement | undefined => {
  const branch = (part: Node | false): Node => block(part ? [asIf(part) ?? statement(part)] : []);
  const choose = (test: Node, taken: Node | false, other: Node | false): Statement =>
    make('IfStatement', { test, consequent: branch(taken), alternate: other ? branch(other) : null, loc: node.loc });
  if (node.type === 'ConditionalExpression') return choose(node.test, node.consequent, node.alternate);
  if (node.type !== 'LogicalExpression' || node.operator === '??') return undefined;
  return choose(node.left, node.operator === '&&' && node.right, node.operator === '||' && node.right);
};

/** `let a; ...; a = 1` becomes `let a = 1`, where nothing reads it in between. */
export const joinDeclarations = ({ program, assignedFirst }: Context): boolean => {
  const joined = new Set<string>();
  const body = (program.body as Statement[]).map(node => {
    if (node.type !== 'ExpressionStatement' || node.expression.type !== 'AssignmentExpression') return node;
    const { left, right } = node.expression;
    if (left.type !== 'Identifier' || !assignedFirst.has(node.expression)) return node;
    joined.add(left.name);
    return declare(left, right);
  });
  program.body = body.filter(node => declared(node)?.init || !joined.has(declared(node)?.name ?? ''));
  return joined.size > 0;
};

export const tidyVariables: Pass = context => {
  const { program, effects } = context;
  const { index } = context.facts;
  let changed = false;
  const aliases = new Map<string, string>();
  const isUnread = (name: string): boolean => index.bindings.get(name)?.reads.length === 0;
  const isPlainWrite = (id: Node): boolean => index.parents.get(id)?.type === 'AssignmentExpression';

  const tidy = (node: Statement): Statement[] => {
    if (node.type === 'BlockStatement') return isSealed(node) ? [node] : node.body;
    if (node.type === 'EmptyStatement') return [];
    if (node.type === 'ExpressionStatement') {
      const parts = effects.remainsOf(node.expression);
      return parts.map(part => asIf(part) ?? (part === node.expression ? node : statement(part)));
    }
    if (node.type === 'IfStatement' && isEmpty(node.consequent) && isEmpty(node.alternate))
      return tidy(statement(node.test));
    if (node.type === 'ForOfStatement' && isEmpty(node.body) && effects.isPure(node)) return [];
    const { name, init } = declared(node) ?? {};
    const binding = name && index.bindings.get(name);
    if (!binding) return [node];
    if (isUnread(name) && binding.writes.every(isPlainWrite)) return init ? tidy(statement(init)) : [];
    if (binding.writes.length || !isFixed(index, init) || init.name === name) return [node];
    aliases.set(name, init.name);
    return [];
  };

  rewrite(program, (node, parent) => {
    const isDead = node.type === 'AssignmentExpression' && node.left.type === 'Identifier' && isUnread(node.left.name);
    changed ||= isDead;
    return isDead ? asValue(node.right, node, parent!) : undefined;
  });
  rewriteStatements(program, node => {
    const result = splitSequence(node).flatMap(tidy);
    changed ||= result.length !== 1 || result[0] !== node;
    return result;
  });
  for (const name of aliases.keys()) {
    const path = new Set([name]);
    for (const step of path) if (aliases.has(step)) path.add(aliases.get(step)!);
    for (const id of index.bindings.get(name)!.reads) id.name = [...path].at(-1)!;
  }
  return joinDeclarations(context) || changed;
};
