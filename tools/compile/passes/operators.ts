// Gives arithmetic one form throughout: a constant stands on the right, and a variable is updated with `+=` or `++`.
// Nothing is regrouped, so each result stays the same.

import { isPrimitive, typeOf, type Value } from '../flow/values.ts';
import { become, make, type Node, nameOf, type Of, walk } from '../syntax/tree.ts';
import type { Context } from './pass.ts';

const MIRRORED: Record<string, string> = { '<': '>', '>': '<', '<=': '>=', '>=': '<=' };
const COMMUTES = /^([*&|^]|[=!]==?)$/;
const COMPOUNDS = /^([-+*/%&|^]|\*\*|<<|>>>?)$/;

const isLiteral = (node: Node): boolean =>
  node.type === 'UnaryExpression'
    ? node.operator === '-' && isLiteral(node.argument)
    : node.type === 'Literal' && !node.regex;

const isSamePath = (a: Node, b: Node): boolean => {
  if (a.type === 'Identifier') return b.type === 'Identifier' && a.name === b.name;
  if (a.type !== 'MemberExpression' || b.type !== 'MemberExpression')
    return a.type === 'ThisExpression' && b.type === a.type;
  const isSameKey = a.computed ? b.computed && isSamePath(a.property, b.property) : nameOf(a) === nameOf(b);
  return isSameKey && isSamePath(a.object, b.object);
};

export const alignOperators = ({ program, facts, effects }: Context): void => {
  const addsAsNumber = (node: Node): boolean =>
    !facts.hasBigInt && facts.always(node, (value: Value) => isPrimitive(value) && typeOf(value) !== 'string');

  const putConstantLast = (node: Of<'BinaryExpression'>): void => {
    const { left, right, operator } = node;
    if (!isLiteral(left) || isLiteral(right)) return;
    const isSum = operator === '+' && addsAsNumber(left) && addsAsNumber(right);
    if (isSum || MIRRORED[operator] || COMMUTES.test(operator)) {
      Object.assign(node, { left: right, right: left, operator: MIRRORED[operator] ?? operator });
    }
  };

  /** `a - 1` for `a + -1`. */
  const subtract = (node: Of<'BinaryExpression'>): void => {
    const { left, right } = node;
    if (node.operator !== '+' || right.type !== 'UnaryExpression' || !isLiteral(right) || !addsAsNumber(left)) return;
    Object.assign(node, { operator: '-', right: right.argument });
  };

  /** The target is then worked out once, and not twice. */
  const compound = (node: Of<'AssignmentExpression'>): void => {
    const { left, right } = node;
    if (node.operator !== '=' || right.type !== 'BinaryExpression' || !COMPOUNDS.test(right.operator)) return;
    if (!isSamePath(left, right.left)) return;
    const isPlain =
      left.type === 'MemberExpression'
        ? effects.isPure(left.object) &&
          (!left.computed || (effects.isPure(left.property) && facts.always(left.property, isPrimitive)))
        : effects.isPure(right.left);
    if (!isPlain) return;
    facts.shareValues(right.left, left);
    Object.assign(node, { operator: `${right.operator}=`, right: right.right });
  };

  const step = (node: Node): void => {
    if (node.type === 'UpdateExpression') node.prefix = false;
    if (node.type !== 'AssignmentExpression' || node.right.type !== 'Literal' || node.right.value !== 1) return;
    if (node.operator === '-=' ? facts.hasBigInt : node.operator !== '+=' || !addsAsNumber(node.left)) return;
    become(
      node,
      make('UpdateExpression', { operator: node.operator[0].repeat(2), argument: node.left, prefix: false }),
    );
  };

  walk(program, (node, parent) => {
    if (node.type === 'BinaryExpression') for (const align of [putConstantLast, subtract]) align(node);
    if (node.type === 'AssignmentExpression') compound(node);
    if (parent?.type === 'ExpressionStatement' || (parent?.type === 'ForStatement' && parent.update === node))
      step(node);
  });
};
