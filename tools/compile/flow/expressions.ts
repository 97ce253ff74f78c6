// Describes the value of each expression. A branch is looked at only once its condition can go that way.

import { type Func, type Keyed, keyOf, type Node, nameOf, type Of } from '../syntax/tree.ts';
import { awaited, construct, initializeParents, invoke } from './calls.ts';
import { because, escapeCell, iterate, type Place, readKeyed, writeKeyed } from './heap.ts';
import { callMethod, collection, stringify } from './methods.ts';
import { nativeValue } from './natives.ts';
import { createArray, createClass, createFunction, createObject } from './objects.ts';
import { binary, unaryOperator } from './operators.ts';
import { bind, variable } from './statements.ts';
import {
  type Arguments,
  Cell,
  cellOf,
  HOST,
  isConstant,
  mayBeFalsy,
  mayBeNullish,
  mayBePresent,
  mayBeTruthy,
  NUMBER,
  STRING,
  Thing,
  type Value,
} from './values.ts';

export const keysOf = (at: Place, node: Keyed): Cell =>
  node.computed ? evaluate(at, keyOf(node)) : cellOf(nameOf(node));

export const read = (at: Place, receivers: Cell, keys: Cell): Cell => {
  const result = new Cell();
  receivers.each(receiver => keys.each(key => readKeyed(at, receiver, key, result)));
  return result;
};

export const write = (at: Place, receivers: Cell, keys: Cell, value: Cell): void =>
  receivers.each(receiver => keys.each(key => writeKeyed(at, receiver, key, value)));

export const evaluateArguments = (at: Place, nodes: (Node | null)[]): Arguments => {
  const args: Arguments = { cells: [] };
  for (const node of nodes) {
    if (node?.type === 'SpreadElement') iterate(at, evaluate(at, node.argument)).into((args.spread ??= new Cell()));
    else {
      const cell = node ? evaluate(at, node) : cellOf(undefined);
      if (args.spread) cell.into(args.spread);
      else args.cells.push(cell);
    }
  }
  return args;
};

/** For each short-circuit operator: when the right side runs, and when the left side is the answer. */
const SHORT_CIRCUITS: Record<string, ((value: Value) => boolean)[]> = {
  '&&': [mayBeTruthy, mayBeFalsy],
  '||': [mayBeFalsy, mayBeTruthy],
  '??': [mayBeNullish, mayBePresent],
};

const shortCircuit = (operator: string, left: Cell, right: () => Cell): Cell => {
  const [goesOn, stops] = SHORT_CIRCUITS[operator];
  const result = new Cell();
  left.each(value => stops(value) && result.add(value));
  left.when(goesOn, () => right().into(result));
  return result;
};

const assignment = (at: Place, target: Node, operator: string, right: () => Cell): Cell => {
  let current: () => Cell = () => evaluate(at, target);
  let store = (value: Cell): void => bind(at, target, value);
  if (target.type === 'MemberExpression') {
    const place = { ...at, node: target };
    const [receivers, keys] = [evaluate(at, target.object), keysOf(at, target)];
    current = () => at.facts.note(target, read(place, receivers, keys));
    store = value => write(place, target.object.type === 'Super' ? at.frame.self : receivers, keys, value);
  }
  const stored = (value: Cell): Cell => {
    store(value);
    return value;
  };
  if (!operator) return stored(right());
  if (SHORT_CIRCUITS[operator]) return shortCircuit(operator, current(), () => stored(right()));
  return stored(binary(at, operator, current(), right()));
};

const call = (at: Place, callee: Node, args: Arguments, direct: boolean): Cell => {
  if (callee.type === 'Super') return initializeParents(at, at.frame.owner!, at.frame.self, args);
  const access = callee.type === 'ChainExpression' ? callee.expression : callee;
  if (access.type !== 'MemberExpression') return invoke(at, evaluate(at, callee), cellOf(undefined), args, direct);
  const result = new Cell();
  const methods = at.facts.note(access, new Cell());
  const keys = keysOf(at, access);
  evaluate(at, access.object).each(receiver => {
    const found = new Cell();
    const builtIn = (name: string): boolean => {
      const returned = callMethod(at, receiver, name, args);
      returned?.into(result);
      methods.add(HOST);
      return !!returned;
    };
    keys.each(key => readKeyed({ ...at, node: access }, receiver, key, found, builtIn));
    found.into(methods);
    invoke(at, found, access.object.type === 'Super' ? at.frame.self : cellOf(receiver), args, direct).into(result);
  });
  return result;
};

/** An optional chain is undefined if any of its links may be missing. */
const chain = (at: Place, node: Of<'ChainExpression'>): Cell => {
  const result = new Cell();
  evaluate(at, node.expression).into(result);
  for (let link: Node = node.expression; link.type === 'MemberExpression' || link.type === 'CallExpression'; ) {
    const inner: Node = link.type === 'MemberExpression' ? link.object : link.callee;
    if (link.optional)
      at.facts.cells
        .get(inner)!
        .at(-1)!
        .when(mayBeNullish, () => result.add(undefined));
    link = inner;
  }
  return result;
};

const template = (at: Place, { quasis, expressions }: Of<'TemplateLiteral'>): Cell =>
  expressions.reduce((text, part, position) => {
    const hole = new Cell();
    const value = evaluate(at, part);
    stringify(at, value);
    value.each(each => hole.add(isConstant(each) ? `${each}${quasis[position + 1].value.cooked}` : STRING));
    return binary(at, '+', text, hole);
  }, cellOf(quasis[0].value.cooked));

const identifier = (at: Place, name: string): Cell => {
  if (name !== 'arguments') return variable(at, name) ?? cellOf(nativeValue(at, name));
  let { frame } = at;
  while (frame.node.type === 'ArrowFunctionExpression') frame = frame.outer!;
  const items = new Cell();
  at.facts.irregular.add(frame.node);
  // The parameters of a frame that is still being opened are not all there yet.
  cellOf(true).each(() => [...frame.parameters, frame.extra].forEach(cell => cell.into(items)));
  return collection(at, 'array', items);
};

const describe = (at: Place, node: Node): Cell => {
  const { facts, frame } = at;
  switch (node.type) {
    case 'Literal':
      return cellOf(node.regex ? HOST : node.bigint ? NUMBER : (node.value as Value));
    case 'Identifier':
      return identifier(at, node.name);
    case 'ThisExpression':
      frame.self.each(self => (facts.needsStrict ||= !(self instanceof Thing)));
      return frame.self;
    case 'Super':
      return frame.home?.inherits ? frame.home.prototypes : cellOf(HOST);
    case 'TemplateLiteral':
      return template(at, node);
    case 'ArrayExpression':
      return createArray(at, node);
    case 'ObjectExpression':
      return createObject(at, node);
    case 'ArrowFunctionExpression':
    case 'FunctionExpression':
      return cellOf(createFunction(at, node as Func));
    case 'ClassExpression':
      return createClass(at, node);
    case 'MemberExpression':
      return read(at, evaluate(at, node.object), keysOf(at, node));
    case 'ChainExpression':
      return chain(at, node);
    case 'CallExpression':
      return call(at, node.callee, evaluateArguments(at, node.arguments), true);
    case 'NewExpression':
      return construct(at, evaluate(at, node.callee), evaluateArguments(at, node.arguments));
    case 'TaggedTemplateExpression':
      return call(
        at,
        node.tag,
        { cells: [cellOf(HOST), ...evaluateArguments(at, node.quasi.expressions).cells] },
        false,
      );
    case 'SequenceExpression':
      return node.expressions.map(part => evaluate(at, part)).at(-1)!;
    case 'ConditionalExpression': {
      const result = new Cell();
      const test = evaluate(at, node.test);
      test.when(mayBeTruthy, () => evaluate(at, node.consequent).into(result));
      test.when(mayBeFalsy, () => evaluate(at, node.alternate).into(result));
      return result;
    }
    case 'LogicalExpression':
      return shortCircuit(node.operator, evaluate(at, node.left), () => evaluate(at, node.right));
    case 'AssignmentExpression':
      return assignment(at, node.left, node.operator.slice(0, -1), () => evaluate(at, node.right));
    case 'UpdateExpression':
      assignment(at, node.argument, '-', () => cellOf(NUMBER));
      return cellOf(NUMBER);
    case 'BinaryExpression': {
      const right = evaluate(at, node.right);
      const left = node.left.type === 'PrivateIdentifier' ? cellOf(`#${node.left.name}`) : evaluate(at, node.left);
      if (node.operator === 'in') read(at, right, left);
      if (node.operator === 'instanceof') read(at, right, cellOf('prototype'));
      return binary(at, node.operator, left, right);
    }
    case 'UnaryExpression': {
      if (node.operator !== 'delete') return unaryOperator(at, node.operator, evaluate(at, node.argument));
      const target = node.argument.type === 'ChainExpression' ? node.argument.expression : node.argument;
      if (target.type !== 'MemberExpression') evaluate(at, target);
      else {
        const receivers = evaluate(at, target.object);
        // What a prototype holds shows through again.
        receivers.eachThing(thing => thing.inherits && escapeCell(at, cellOf(thing), because(at, 'it is deleted')));
        write({ ...at, node: target }, receivers, keysOf(at, target), cellOf(undefined));
        facts.active.add(target);
      }
      return cellOf(true, false);
    }
    case 'AwaitExpression':
      return awaited(evaluate(at, node.argument));
    case 'YieldExpression': {
      const value = node.argument ? evaluate(at, node.argument) : cellOf(undefined);
      if (node.delegate) escapeCell(at, value, because(at, 'its object passes through yield*'));
      (node.delegate ? cellOf(HOST) : value).into(frame.generator!.items);
      return cellOf(HOST);
    }
    case 'MetaProperty':
      if (node.meta.name === 'new') escapeCell(at, frame.self, because(at, 'new.target is used'));
      return cellOf(HOST);
    default:
      for (const part of [(node as Of<'ImportExpression'>).source, (node as Of<'ImportExpression'>).options]) {
        if (part) escapeCell(at, evaluate(at, part), because(at, 'its object is handed to import()'));
      }
      return cellOf(HOST);
  }
};

export const evaluate = ({ facts, frame }: Place, node: Node): Cell =>
  facts.note(node, describe({ facts, frame, node }, node));
