// Writes `==` for `===` where the two sides can only be of types for which they agree.

import { isHost, isNullish, typeOf, type Value } from '../flow/values.ts';
import { walk } from '../syntax/tree.ts';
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
