// Operators on described values. Constants give constants, by running the same operator here.

import type { Constant } from '../syntax/tree.ts';
import type { Place } from './facts.ts';
import { convertThing } from './implicit.ts';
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

/** The result of an operator that every engine works out alike, boxed since it may be undefined. */
export const calculate = (operator: string, a: Constant, b: Constant): { value: Constant } | undefined =>
  OPERATORS[operator] && { value: OPERATORS[operator](a as number, b as number) };

/** Whether two values are equal, if that is known. */
const equal = (a: Value, b: Value, strict: boolean): boolean | undefined => {
  if (a === HOST || b === HOST) return undefined;
  if (isNullish(a) || isNullish(b)) return strict ? a === b : isNullish(a) && isNullish(b);
  const sameType = typeOf(a) === typeOf(b);
  if (isConstant(a) && isConstant(b) && sameType) return a === b;
  return strict && !sameType && typeOf(a) && typeOf(b) ? false : undefined;
};

/** Objects all act alike under an operator, so one stands for the rest. */
const representatives = (at: Place, operator: string, source: Cell): Cell => {
  const result = new Cell();
  const types = new Set<string | undefined>();
  source.each(value => {
    if (value instanceof Thing) {
      if (!/^([=!]==|in|instanceof)$/.test(operator)) convertThing(at, value, operator === '+');
      if (types.has(typeOf(value))) return;
      types.add(typeOf(value));
    }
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
  const rights = representatives(at, operator, right);
  representatives(at, operator, left).each(a =>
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
    else if (isConstant(value)) {
      result.add(operator === '-' ? -Number(value) : operator === '~' ? ~Number(value) : Number(value));
    } else {
      if (value instanceof Thing) convertThing(at, value, false);
      result.add(NUMBER);
    }
  });
  return result;
};
