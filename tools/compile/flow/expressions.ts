// Describes the value of each expression. A branch is looked at only once its condition can go that way.

import { isDirectEval } from '../syntax/realms.ts';
import type { Func, Node, Of } from '../syntax/tree.ts';
import { readKeyed } from './access.ts';
import { argument, awaited, callHost, construct, initializeParents, invoke } from './calls.ts';
import type { Place } from './facts.ts';
import { isPrototype, markReplaced, nativeValue } from './globals.ts';
import { because, escapeCell, field } from './heap.ts';
import { convertThing } from './implicit.ts';
import { evaluateArguments, keysOf, read, selfFor, write } from './members.ts';
import { callMethod } from './methods.ts';
import { createArray, createClass, createFunction, createObject } from './objects.ts';
import { runInScope } from './open.ts';
import { binary, unaryOperator } from './operators.ts';
import { whenPatched } from './patches.ts';
import { bind } from './patterns.ts';
import { isBuiltIn } from './platform.ts';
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
  WINDOW,
} from './values.ts';
import { variable } from './variables.ts';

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
    store = value => write(place, receivers, keys, value);
  }
  const stored = (value: Cell): Cell => {
    store(value);
    return value;
  };
  if (!operator) return stored(right());
  if (SHORT_CIRCUITS[operator]) return shortCircuit(operator, current(), () => stored(right()));
  return stored(binary(at, operator, current(), right()));
};

/** The `this` of a method call. The language's functions do not keep theirs, so a namespace is not given away. */
const receiverCell = (receiver: Value): Cell => {
  const isNamespace = receiver instanceof Thing && receiver.kind === 'native' && !isPrototype(receiver);
  return cellOf(isNamespace || receiver === WINDOW ? HOST : receiver);
};

const call = (at: Place, callee: Node, args: Arguments, direct: boolean): Cell => {
  if (callee.type === 'Super') return initializeParents(at, at.frame.owner!, at.frame.self, args);
  if (isDirectEval(at.node)) {
    runInScope(at, argument(args, 0), () => argumentsObject(at));
    return callHost(at, new Cell(), args);
  }
  const access = callee.type === 'ChainExpression' ? callee.expression : callee;
  if (access.type !== 'MemberExpression') return invoke(at, evaluate(at, callee), cellOf(undefined), args, direct);
  const result = new Cell();
  const methods = at.facts.note(access, new Cell());
  const place = { ...at, node: access };
  const keys = keysOf(at, access);
  const self = selfFor(place);
  at.facts.call(at.node);
  evaluate(at, access.object).each(receiver => {
    const found = new Cell();
    const onBuiltIn = (name: string): boolean => {
      const returned = self ? undefined : callMethod(at, receiver, name, args);
      returned?.into(result);
      methods.add(HOST);
      return !!returned;
    };
    keys.each(key => readKeyed(place, receiver, key, found, { self, onBuiltIn }));
    found.into(methods);
    invoke(at, found, self ?? receiverCell(receiver), args, direct).into(result);
  });
  return result;
};

/** An optional chain is undefined if any of its links may be missing. */
const chain = (at: Place, node: Of<'ChainExpression'>): Cell => {
  const result = new Cell();
  evaluate(at, node.expression).into(result);
  for (let link: Node = node.expression; link.type === 'MemberExpression' || link.type === 'CallExpression'; ) {
    const inner: Node = link.type === 'MemberExpression' ? link.object : link.callee;
    const operand: Node = inner.type === 'ChainExpression' && link.type === 'CallExpression' ? inner.expression : inner;
    if (link.optional) at.facts.lastCell(operand).when(mayBeNullish, () => result.add(undefined));
    link = operand;
  }
  return result;
};

const template = (at: Place, { quasis, expressions }: Of<'TemplateLiteral'>): Cell =>
  expressions.reduce((text, part, position) => {
    const hole = new Cell();
    const value = evaluate(at, part);
    value.eachThing(thing => convertThing(at, thing, true));
    value.each(each => hole.add(isConstant(each) ? `${each}${quasis[position + 1].value.cooked}` : STRING));
    return binary(at, '+', text, hole);
  }, cellOf(quasis[0].value.cooked));

/** One object for each call, which holds the arguments and is no array. */
const argumentsObject = (at: Place): Cell => {
  let { frame } = at;
  while (frame.node.type === 'ArrowFunctionExpression') frame = frame.outer!;
  if (frame.node.type === 'Program') return cellOf(HOST);
  if (!frame.all) {
    const all = (frame.all = at.facts.create('object', frame.node));
    all.exposed = because(at, 'its object is `arguments`');
    field(all, 'length').add(NUMBER);
    // Its length may be set.
    if (at.facts.spellings.defined.has('length')) all.items.add(undefined);
    at.facts.irregular.add(frame.node);
    // The parameters of a frame that is still being opened are not all there yet.
    cellOf(true).each(() => [...frame.parameters, frame.extra].forEach(cell => cell.into(all.items)));
    // Sloppy code may reach the function through it, and may tie it to the parameters.
    const hasCallee = at.facts.spellings.mentioned.has('callee');
    if (hasCallee) escapeCell(at, cellOf(frame.owner), all.exposed);
    const isOpen = (param: Node): boolean => param.type === 'Identifier' && at.facts.world.open.has(param.name);
    if (hasCallee || frame.node.params.some(isOpen)) escapeCell(at, cellOf(all), all.exposed);
  }
  return cellOf(frame.all);
};

const identifier = (at: Place, name: string): Cell =>
  name === 'arguments' ? argumentsObject(at) : (variable(at, name) ?? nativeValue(at, name));

const remove = (at: Place, operand: Node): void => {
  if (operand.type === 'Identifier') return void markReplaced(at, operand.name);
  const target = (operand.type === 'ChainExpression' ? operand.expression : operand) as Of<'MemberExpression'>;
  const receivers = evaluate(at, target.object);
  const keys = keysOf(at, target);
  const reveal = (thing: Thing): void => escapeCell(at, cellOf(thing), because(at, 'it is deleted'));
  // What a prototype holds shows through again.
  receivers.eachThing(thing => {
    if (thing.inherits || thing.certain.has('constructor') || thing.kind === 'function') reveal(thing);
    keys.each(key => {
      const names = isConstant(key) ? [String(key)] : [...thing.certain];
      if (names.some(name => isBuiltIn(thing.kind, name))) reveal(thing);
      for (const name of names) whenPatched(at, thing.kind, name, () => reveal(thing));
    });
  });
  write({ ...at, node: target }, receivers, keys, cellOf(undefined));
  at.facts.active.add(target);
};

const describe = (at: Place, node: Node): Cell => {
  const { facts, frame } = at;
  switch (node.type) {
    case 'Literal':
      return cellOf(node.regex ? HOST : node.bigint ? NUMBER : (node.value as Value));
    case 'Identifier':
      return identifier(at, node.name);
    case 'ThisExpression':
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
    case 'NewExpression': {
      const [makers, args] = [evaluate(at, node.callee), evaluateArguments(at, node.arguments)];
      // A script may make a worker of its own functions.
      const isBlob = node.callee.type === 'Identifier' && node.callee.name === 'Blob';
      if (isBlob && facts.spellings.runsTexts && facts.world.globals.size) {
        argument(args, 0).eachThing(parts => convertThing(at, parts, true));
      }
      return construct(at, makers, args);
    }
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
      if (node.operator === 'instanceof' && facts.spellings.mentioned.has('hasInstance')) {
        escapeCell(at, left, because(at, 'its object goes to Symbol.hasInstance'));
      }
      return binary(at, node.operator, left, right);
    }
    case 'UnaryExpression':
      if (node.operator !== 'delete') return unaryOperator(at, node.operator, evaluate(at, node.argument));
      remove(at, node.argument);
      return cellOf(true, false);
    case 'AwaitExpression':
      return awaited(at, evaluate(at, node.argument));
    case 'YieldExpression': {
      const value = node.argument ? evaluate(at, node.argument) : cellOf(undefined);
      if (node.delegate) escapeCell(at, value, because(at, 'its object passes through yield*'));
      if ((frame.node as Func).async) awaited(at, value);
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
