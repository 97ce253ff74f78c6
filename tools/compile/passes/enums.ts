// The bundler puts an enum's values where they are used, but leaves its table, which reads itself as it is made:
// `E = (function (E) { E[E.A = 0] = 'A'; return E })(E || {})`. This drops such a table when nothing else reads it.

import { indexProgram } from '../syntax/bindings.ts';
import { contains, isFunction, type Node, type Program, rewriteStatements } from '../syntax/tree.ts';

export const dropEnumTables = (program: Program): void => {
  const { bindings } = indexProgram(program);
  rewriteStatements(program, node => {
    if (node.type !== 'ExpressionStatement' || node.expression.type !== 'AssignmentExpression') return undefined;
    const { left, right } = node.expression;
    if (left.type !== 'Identifier' || right.type !== 'CallExpression' || !isFunction(right.callee)) return undefined;
    const [table, ...others] = right.arguments;
    const [param] = right.callee.params;
    const { reads = [], writes = [], declaration } = bindings.get(left.name) ?? {};
    if (declaration?.type !== 'VariableDeclarator' || declaration.init) return undefined;
    if (others.length || reads.length !== 1 || writes.length !== 1 || param?.type !== 'Identifier') return undefined;
    if (table?.type !== 'LogicalExpression' || table.operator !== '||' || table.left !== reads[0]) return undefined;
    const isForeign = (inner: Node): boolean =>
      inner.type === 'Identifier'
        ? inner.name !== param.name
        : !/Literal|Statement|Assignment|Member|Unary/.test(inner.type);
    const isFresh = table.right.type === 'ObjectExpression' && !table.right.properties.length;
    return isFresh && !contains(right.callee.body, isForeign) ? [] : undefined;
  });
};
