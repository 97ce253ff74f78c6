// Where two spellings mean the same, picks the commoner: `==` for `===` when the types agree, and `map` for `forEach`.

import { isHost, isNullish, Thing, typeOf, type Value } from '../flow/values.ts';
import { identifier, nameOf, walk } from '../syntax/tree.ts';
import type { Context } from './pass.ts';

const agree = (a: Value, b: Value): boolean => {
  if (isHost(a) || isHost(b)) return false;
  if (isNullish(a) || isNullish(b)) return a === b || !(isNullish(a) && isNullish(b));
  return typeOf(a) !== undefined && typeOf(a) === typeOf(b);
};

export const loosenEquality = ({ program, facts }: Context): void =>
  walk(program, node => {
    if (node.type !== 'BinaryExpression' || !/^[=!]==$/.test(node.operator) || facts.hasBigInt) return;
    const rights = facts.valuesOf(node.right);
    if (facts.valuesOf(node.left).every(a => rights.every(b => agree(a, b)))) {
      node.operator = node.operator === '===' ? '==' : '!=';
    }
  });

export const mapForEach = ({ program, facts }: Context): void =>
  walk(program, node => {
    const call = node.type === 'ExpressionStatement' ? node.expression : undefined;
    if (call?.type !== 'CallExpression' || call.callee.type !== 'MemberExpression' || nameOf(call.callee) !== 'forEach')
      return;
    const isArray = (value: Value): boolean =>
      isNullish(value) ||
      (value instanceof Thing &&
        value.kind === 'array' &&
        !value.exposed &&
        !value.fields.get('forEach')?.values.length &&
        !value.fields.get('map')?.values.length);
    if (facts.valuesOf(call.callee.object).every(isArray))
      call.callee.property = identifier('map', call.callee.property);
  });
