// Writes down what the analysis proved: an expression with one value becomes that value, and code that cannot run
// goes. That covers development checks, enums, WebGL constants, and optional properties that nothing ever sets.
// It must be the first pass after an analysis, since it takes a function without facts for one that is never called.

import {
  isConstant,
  isNullish,
  isWebgl,
  mayBeFalsy,
  mayBeNullish,
  mayBePresent,
  mayBeTruthy,
  mayBeUndefined,
  typeOf,
} from '../flow/values.ts';
import {
  asValue,
  block,
  contains,
  isFunction,
  literal,
  make,
  mapChildren,
  member,
  type Node,
  type Of,
  sequence,
  statement,
} from '../syntax/tree.ts';
import type { Context, Pass } from './pass.ts';

/** A longer constant is cheaper to name than to repeat. */
const LONGEST_CONSTANT = 6;

type Link = Of<'MemberExpression' | 'CallExpression'>;

const below = (link: Link): Node => (link.type === 'MemberExpression' ? link.object : link.callee);

const linksOf = (node: Node): Link[] =>
  node.type === 'MemberExpression' || node.type === 'CallExpression' ? [node, ...linksOf(below(node))] : [];

const asChain = (node: Node): Node =>
  linksOf(node).some(link => link.optional) ? make('ChainExpression', { expression: node }) : node;

const isLiteral = (node: Node): boolean =>
  node.type === 'Literal' ||
  (node.type === 'Identifier' && /^(NaN|Infinity)$/.test(node.name)) ||
  (node.type === 'UnaryExpression' && /^(-|void)$/.test(node.operator) && isLiteral(node.argument));

/** Whether `child` is being assigned, deleted or called as a method, so that its value cannot stand for it. */
const isReference = ({ facts }: Context, child: Node, parent: Node): boolean => {
  if (parent.type === 'Property')
    return facts.index.parents.get(parent)?.type === 'ObjectPattern' && parent.value === child;
  if (parent.type === 'UnaryExpression') return parent.operator === 'delete';
  if (/^(Assignment|For[IO])/.test(parent.type)) return (parent as Of<'AssignmentPattern'>).left === child;
  return isFunction(parent) || /^(UpdateExpression|ArrayPattern|RestElement)$/.test(parent.type);
};

export const fold: Pass = context => {
  const { facts, effects, program } = context;
  let changed = false;
  const after = (first: Node, then: Node): Node => sequence([...effects.remainsOf(first), then]);

  const constant = (node: Node): Node | undefined => {
    const values = facts.valuesOf(node);
    const value = values?.[0];
    if (values?.length !== 1 || !isConstant(value) || isLiteral(node) || asChain(node) !== node) return undefined;
    const text =
      typeof value === 'number' ? String(value).replace(/^-?0?/, '') : typeof value === 'string' ? value : '';
    const isNamed = node.type === 'MemberExpression' && !facts.never(node.object, isWebgl);
    if (text.length > LONGEST_CONSTANT && !isNamed && Math.abs(value as number) !== Infinity) return undefined;
    return effects.isPure(node) ? literal(value, node) : undefined;
  };

  const chain = (node: Of<'ChainExpression'>): Node | undefined => {
    for (const link of linksOf(node.expression).reverse()) {
      if (link.optional && facts.never(below(link), mayBePresent))
        return after(asChain(below(link)), literal(undefined));
      if (link.optional && facts.never(below(link), mayBeNullish)) link.optional = false;
    }
    return asChain(node.expression) === node.expression ? node.expression : undefined;
  };

  /** `let { a = 1 } = b`, once it is known whether `b.a` can be undefined or null. */
  const defaulted = (node: Of<'VariableDeclarator'>): Node | undefined => {
    const entry =
      node.id.type === 'ObjectPattern' && node.id.properties.length === 1 ? node.id.properties[0] : undefined;
    if (entry?.type !== 'Property' || entry.computed || entry.value.type !== 'AssignmentPattern') return;
    const { left, right } = entry.value;
    if (!node.init || !facts.never(entry.value, value => mayBeNullish(value) && value !== undefined)) return undefined;
    const read = Object.assign(member(node.init, entry.key), { loc: entry.loc });
    effects.mirror(entry, read);
    facts.shareValues(entry.value, read);
    return { ...node, id: left, init: make('LogicalExpression', { operator: '??', left: read, right }) };
  };

  const simplify = (node: Node, parent: Node): Node | undefined => {
    switch (node.type) {
      case 'ChainExpression':
        return parent.type === 'UnaryExpression' && parent.operator === 'delete' ? undefined : chain(node);
      case 'VariableDeclarator':
        return defaulted(node);
      case 'AssignmentPattern':
        return facts.never(node, mayBeUndefined) && !facts.irregular.has(parent) ? node.left : undefined;
      case 'ConditionalExpression':
        if (facts.never(node.test, mayBeFalsy)) return after(node.test, node.consequent);
        return facts.never(node.test, mayBeTruthy) ? after(node.test, node.alternate) : undefined;
      case 'IfStatement': {
        const isTrue = facts.never(node.test, mayBeFalsy);
        if (!isTrue && !facts.never(node.test, mayBeTruthy)) return undefined;
        return block([statement(node.test), (isTrue ? node.consequent : node.alternate) ?? block([])]);
      }
      case 'ForOfStatement':
        // What it loops over may read the loop's own variable, which then has to stay.
        if (
          contains(node.left, inner => inner.type === 'Identifier' && !!facts.index.bindings.get(inner.name)?.isEarly)
        )
          return undefined;
        return !facts.reached.has(node.body) && !node.await && effects.isPlain(node)
          ? block([statement(node.right)])
          : undefined;
      case 'LogicalExpression': {
        const tests = {
          '&&': [mayBeTruthy, mayBeFalsy],
          '||': [mayBeFalsy, mayBeTruthy],
          '??': [mayBeNullish, mayBePresent],
        };
        const [goesOn, stops] = tests[node.operator];
        if (facts.never(node.left, goesOn)) return node.left;
        if (facts.never(node.left, stops)) return after(node.left, node.right);
        if (node.operator === '??' && facts.never(node.left, value => mayBeFalsy(value) && !isNullish(value)))
          node.operator = '||';
        return undefined;
      }
      case 'BinaryExpression': {
        const is = (side: Node, number: number): boolean =>
          facts.never(side, value => value !== number) && effects.isPure(side);
        const isNumber = (side: Node): boolean =>
          !facts.hasBigInt && facts.never(side, value => typeOf(value) !== 'number');
        const neutral = { '*': 1, '/': 1, '-': 0 }[node.operator as string];
        if (neutral !== undefined && is(node.right, neutral) && isNumber(node.left)) return node.left;
        return node.operator === '*' && is(node.left, 1) && isNumber(node.right) ? node.right : undefined;
      }
    }
    if (isFunction(node) && !facts.reached.has(node) && node.body.body.length) {
      const keepsParameters = facts.measured.has(node) || (parent as Of<'Property'>).kind === 'set';
      Object.assign(node, { body: block([]), params: keepsParameters ? node.params : [] });
      changed = true;
    }
    return undefined;
  };

  const visit = (node: Node, parent: Node): Node => {
    const simpler = (isReference(context, node, parent) ? undefined : constant(node)) ?? simplify(node, parent);
    if (!simpler) {
      mapChildren(node, child => visit(child, node));
      return node;
    }
    changed = true;
    const result = visit(simpler, parent);
    if (!facts.valuesOf(result)) facts.shareValues(node, result);
    // A chain that has lost its question marks is still the same property.
    const isSame = node.type === 'ChainExpression' && simpler === node.expression;
    return isSame ? result : asValue(result, node, parent);
  };
  mapChildren(program, child => visit(child, program));
  return changed;
};
