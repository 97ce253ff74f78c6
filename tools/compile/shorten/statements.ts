// Shorter spellings of statements. They hold for any program, sloppy code included, so none needs the analysis.

import type { Knobs } from '../knobs.ts';
import { isBoundary } from '../syntax/scripts.ts';
import {
  block,
  completes,
  contains,
  isFunction,
  make,
  type Node,
  type Of,
  type Statement,
  sequence,
  statement,
  targetsOf,
} from '../syntax/tree.ts';
import { asTest, conditional, negate } from './expressions.ts';

const listOf = (node: Node | null | undefined): Statement[] =>
  !node ? [] : node.type === 'BlockStatement' ? node.body : [node as Statement];

const declares = (node: Node): boolean => node.type.endsWith('Declaration') || node.type === 'LabeledStatement';

/** An `else` after it would be taken for its own. */
const endsInIf = (node: Node): boolean => {
  if (node.type === 'IfStatement') return !node.alternate || endsInIf(node.alternate);
  return node.type !== 'BlockStatement' && 'body' in node && endsInIf(node.body as Node);
};

/** A body without braces, where it needs none. */
const asBody = (list: Statement[]): Statement => {
  if (!list.length) return make('EmptyStatement', {});
  return list.length === 1 && !declares(list[0]) ? list[0] : block(list);
};

/** The expression of a statement that is only that. A directive such as "use strict" is more. */
const expressionOf = (node: Node | null | undefined): Node | undefined =>
  node?.type === 'ExpressionStatement' && !node.directive ? node.expression : undefined;

/** A string that is no directive does nothing, and could become one. */
const isIdle = (node: Node): boolean => node.type === 'EmptyStatement' || expressionOf(node)?.type === 'Literal';

const joined = (...parts: Node[]): Node =>
  sequence(parts.flatMap<Node>(part => (part.type === 'SequenceExpression' ? part.expressions : part)));

const logical = (operator: string, left: Node, right: Node): Node =>
  right.type === 'LogicalExpression' && right.operator === operator
    ? logical(operator, logical(operator, left, right.left), right.right)
    : make('LogicalExpression', { operator, left, right });

const returnedBy = (node: Node | null | undefined): Node | undefined =>
  (node?.type === 'ReturnStatement' && node.argument) || undefined;

const isNegative = (test: Node): boolean => test.type === 'UnaryExpression' && test.operator === '!';

/** `a ? b : c` for an `if` whose branches are expressions, or both return one. */
const asExpression = ({ test, consequent, alternate }: Of<'IfStatement'>): Statement | undefined => {
  const [taken, other] = [expressionOf(consequent), expressionOf(alternate)];
  if (taken && other) return statement(conditional(test, taken, other));
  if (taken && !alternate)
    return statement(isNegative(test) ? logical('||', negate(test), taken) : logical('&&', test, taken));
  const [first, second] = [returnedBy(consequent), returnedBy(alternate)];
  return first && second && make('ReturnStatement', { argument: conditional(test, first, second) });
};

const buildIf = (test: Node, taken: Statement[], other: Statement[], knobs: Knobs, from: Node): Statement => {
  if (other.length && !taken.length) return buildIf(negate(test), other, taken, knobs, from);
  const [inner] = taken;
  if (knobs.conditionals && !other.length && taken.length === 1 && inner.type === 'IfStatement' && !inner.alternate) {
    return buildIf(logical('&&', test, inner.test), listOf(inner.consequent), [], knobs, from);
  }
  const body = asBody(taken);
  const node = make('IfStatement', {
    test,
    consequent: other.length && endsInIf(body) ? block(taken) : body,
    alternate: other.length ? asBody(other) : null,
    loc: from.loc,
  });
  return (knobs.conditionals && asExpression(node)) || node;
};

/** The one statement that does the work of two in a row, if there is one. */
const merge = (first: Statement, second: Statement, knobs: Knobs): Statement | undefined => {
  if (first.type === 'VariableDeclaration' && second.type === 'VariableDeclaration') {
    if (!knobs.joinVars || first.kind !== second.kind) return undefined;
    return { ...first, declarations: [...first.declarations, ...second.declarations] };
  }
  if (knobs.conditionals && first.type === 'IfStatement' && !first.alternate && returnedBy(first.consequent)) {
    return returnedBy(second) && asExpression({ ...first, alternate: second });
  }
  const before = knobs.sequences ? expressionOf(first) : undefined;
  if (!before) return undefined;
  if (expressionOf(second)) return statement(joined(before, expressionOf(second)!));
  if (returnedBy(second)) return make('ReturnStatement', { argument: joined(before, returnedBy(second)!) });
  return second.type === 'IfStatement' ? ({ ...second, test: joined(before, second.test) } as Statement) : undefined;
};

/** Even code that never runs declares its names. */
const isHoisted = (node: Node): boolean => contains(node, inner => inner.type.endsWith('Declaration'), isFunction);

export const shortenList = (list: Statement[], knobs: Knobs): Statement[] => {
  const result: Statement[] = [];
  const pending = list.toReversed();
  let isReached = true;
  for (let node = pending.pop(); node; node = pending.pop()) {
    // An error ends only its own script.
    isReached ||= isBoundary(node);
    if (isIdle(node) || (!isReached && !isHoisted(node))) continue;
    if (node.type === 'BlockStatement' && !node.body.some(declares)) {
      pending.push(...node.body.toReversed());
      continue;
    }
    if (knobs.ifReturn && node.type === 'IfStatement' && node.alternate && !completes(node.consequent)) {
      if (!listOf(node.alternate).some(declares)) {
        pending.push(node.alternate, buildIf(node.test, listOf(node.consequent), [], knobs, node));
        continue;
      }
    }
    isReached &&= completes(node);
    for (
      let merged: Statement | undefined;
      result.length && (merged = merge(result.at(-1)!, node, knobs));
      node = merged
    )
      result.pop();
    result.push(node);
  }
  return result;
};

/** Whether `later` can move into a block of its own. */
const canNest = (earlier: Statement[], later: Statement[]): boolean => {
  if (later.some(node => declares(node) && node.type !== 'VariableDeclaration')) return false;
  const declarators = later.flatMap(node => (node.type === 'VariableDeclaration' ? node.declarations : []));
  const names = new Set(['eval', ...declarators.flatMap(({ id }) => targetsOf(id).map(({ name }) => name))]);
  return !earlier.some(node => contains(node, inner => inner.type === 'Identifier' && names.has(inner.name)));
};

/** The statements of a function or a loop, without a `return` or `continue` that their end makes needless. */
export const withoutLastJump = (
  list: Statement[],
  type: 'ReturnStatement' | 'ContinueStatement',
  knobs: Knobs,
): Statement[] => {
  const isJump = (node: Node): boolean =>
    node.type === type && !(node.type === 'ReturnStatement' ? node.argument : node.label);
  // `if (a) return; b` is `if (!a) b`, unless what follows declares a name that earlier code may use.
  const at = list.findLastIndex(
    node => node.type === 'IfStatement' && !node.alternate && listOf(node.consequent).slice(-1).some(isJump),
  );
  const [guard, ...rest] = list.slice(at);
  if (
    knobs.ifReturn &&
    at >= 0 &&
    guard.type === 'IfStatement' &&
    rest.length &&
    canNest(list.slice(0, at + 1), rest)
  ) {
    const nested = buildIf(guard.test, listOf(guard.consequent), rest, knobs, guard);
    return withoutLastJump([...list.slice(0, at), nested], type, knobs);
  }
  const last = list.at(-1);
  const before = list.slice(0, -1);
  if (last && isJump(last)) return withoutLastJump(before, type, knobs);
  if (last?.type !== 'IfStatement') return list;
  const [taken, other] = [last.consequent, last.alternate].map(branch => withoutLastJump(listOf(branch), type, knobs));
  return shortenList([...before, buildIf(last.test, taken, other, knobs, last)], knobs);
};

export const shortenStatement = (node: Node, knobs: Knobs): Node | undefined => {
  switch (node.type) {
    case 'IfStatement':
      return buildIf(asTest(node.test), listOf(node.consequent), listOf(node.alternate), knobs, node);
    case 'WhileStatement':
    case 'DoWhileStatement':
    case 'ForStatement':
    case 'ForInStatement':
    case 'ForOfStatement': {
      node.body = asBody(withoutLastJump(listOf(node.body), 'ContinueStatement', knobs));
      if (node.type !== 'WhileStatement' || !knobs.loops) return undefined;
      const { test } = node;
      const isEndless = isNegative(test) && (test as { argument?: { value?: unknown } }).argument?.value === 0;
      return make('ForStatement', {
        init: null,
        test: isEndless ? null : asTest(test),
        update: null,
        body: node.body,
        loc: node.loc,
      });
    }
    default:
      return undefined;
  }
};
