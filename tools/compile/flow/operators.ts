// Operators on described values. Constants give constants, by running the same operator here.

import type { Constant } from '../syntax/tree.ts';
import type { Place } from './heap.ts';
import { stringify } from './methods.ts';
import {
  Cell,
  HOST,
  isConstant,
  isNullish,
  mayBeFalsy,
  mayBeTruthy,
  NUMBER,
  STRING,
  Thing,
  typeOf,
  type Value,
} from './values.ts';

const LONGEST_TEXT = 40;

// `**` is missing on purpose: engines round it differently.
const OPERATORS: Record<string, (a: number, b: number) => Constant> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
  '|': (a, b) => a | b,
  '&': (a, b) => a & b,
  '^': (a, b) => a ^ b,
  '<<': (a, b) => a << b,
  '>>': (a, b) => a >> b,
  '>>>': (a, b) => a >>> b,
  '<': (a, b) => a < b,
  '>': (a, b) => a > b,
  '<=': (a, b) => a <= b,
  '>=': (a, b) => a >= b,
};

/** Whether two values are equal, if that is known. */
const equal = (a: Value, b: Value, strict: boolean): boolean | undefined => {
  if (a === HOST || b === HOST) return undefined;
  if (isNullish(a) || isNullish(b)) return strict ? a === b : isNullish(a) && isNullish(b);
  const sameType = typeOf(a) === typeOf(b);
  if (isConstant(a) && isConstant(b) && sameType) return a === b;
  return strict && !sameType && typeOf(a) && typeOf(b) ? false : undefined;
};

/** Objects all act alike under an operator, so one stands for the rest. */
const representatives = (source: Cell): Cell => {
  const result = new Cell();
  const kinds = new Set<string>();
  source.each(value => {
    if (value instanceof Thing && kinds.has(value.kind)) return;
    if (value instanceof Thing) kinds.add(value.kind);
    result.add(value);
  });
  return result;
};

const combine = (operator: string, a: Value, b: Value): Value[] => {
  if (/^[=!]=/.test(operator)) {
    const same = equal(a, b, operator.length === 3);
    return same === undefined ? [true, false] : [same === (operator[0] === '=')];
  }
  if (isConstant(a) && isConstant(b) && OPERATORS[operator]) {
    const value = OPERATORS[operator](a as number, b as number);
    return [typeof value === 'string' && value.length > LONGEST_TEXT ? STRING : value];
  }
  if (/^([<>]=?|in|instanceof)$/.test(operator)) return [true, false];
  if (operator !== '+') return [NUMBER];
  if (typeOf(a) === 'string' || typeOf(b) === 'string') return [STRING];
  return [a, b].every(value => isConstant(value) || value === NUMBER) ? [NUMBER] : [NUMBER, STRING];
};

export const binary = (at: Place, operator: string, left: Cell, right: Cell): Cell => {
  const result = new Cell();
  if (operator === '+') for (const side of [left, right]) stringify(at, side);
  const rights = representatives(right);
  representatives(left).each(a =>
    rights.each(b => {
      for (const value of combine(operator, a, b)) result.add(value);
    }),
  );
  return result;
};

export const unaryOperator = (at: Place, operator: string, operand: Cell): Cell => {
  const result = new Cell();
  operand.each(value => {
    if (operator === '!') {
      if (mayBeTruthy(value)) result.add(false);
      if (mayBeFalsy(value)) result.add(true);
    } else if (operator === 'typeof')
      result.add((value === NUMBER && at.facts.hasBigInt) || !typeOf(value) ? STRING : typeOf(value));
    else if (operator === 'void') result.add(undefined);
    else if (!isConstant(value)) result.add(NUMBER);
    else result.add(operator === '-' ? -Number(value) : operator === '~' ? ~Number(value) : Number(value));
  });
  return result;
};
