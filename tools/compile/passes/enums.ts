// The bundler puts an enum's values where they are used, but leaves its table, which reads itself as it is made:
// `E = (function (E) { E[E.A = 0] = 'A'; return E })(E || {})`. This drops such a table when nothing else reads it.

import { indexProgram } from '../syntax/bindings.ts';
import { type Func, isFunction, type Node, type Program, rewriteStatements, statementsOf } from '../syntax/tree.ts';

/** All that the function does is to store constants in its one parameter, which can neither throw nor run code. */
const onlyFills = ({ params, body }: Func): boolean => {
  const [param, ...others] = params;
  if (param?.type !== 'Identifier' || others.length) return false;
  const isTable = (node: Node | null | undefined): boolean => node?.type === 'Identifier' && node.name === param.name;
  const isHarmless = (node: Node): boolean => {
    if (node.type === 'Literal') return !node.regex && !node.bigint;
    if (node.type === 'UnaryExpression') return isHarmless(node.argument);
    if (node.type !== 'AssignmentExpression' || node.left.type !== 'MemberExpression') return false;
    const { object, computed, property } = node.left;
    return node.operator === '=' && isTable(object) && (!computed || isHarmless(property)) && isHarmless(node.right);
  };
  return body.body.every(step =>
    step.type === 'ReturnStatement'
      ? isTable(step.argument)
      : step.type === 'ExpressionStatement' && isHarmless(step.expression),
  );
};

export const dropEnumTables = (program: Program): void => {
  const { bindings, parents } = indexProgram(program);
  rewriteStatements(program, node => {
    if (node.type !== 'ExpressionStatement' || node.expression.type !== 'AssignmentExpression') return undefined;
    const { left, right } = node.expression;
    if (left.type !== 'Identifier' || right.type !== 'CallExpression' || !isFunction(right.callee)) return undefined;
    const [table, ...others] = right.arguments;
    const { reads = [], writes = [], declaration } = bindings.get(left.name) ?? {};
    if (declaration?.type !== 'VariableDeclarator' || declaration.init) return undefined;
    // Declared anywhere else, it may have a value from a loop, or be used too early.
    const list: Node[] = statementsOf(parents.get(node)!)!;
    if (!list.slice(0, list.indexOf(node)).includes(parents.get(declaration)!)) return undefined;
    if (others.length || reads.length !== 1 || writes.length !== 1) return undefined;
    if (table?.type !== 'LogicalExpression' || table.operator !== '||' || table.left !== reads[0]) return undefined;
    const isFresh = table.right.type === 'ObjectExpression' && !table.right.properties.length;
    return isFresh && onlyFills(right.callee) ? [] : undefined;
  });
};
