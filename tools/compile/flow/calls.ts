// Calls. A function is analysed only once something calls it. Most have one frame for all their callers; a small
// helper gets one for each call, or else `times(3, makeTree)` and `times(3, makeNumber)` would seem to give the same.

import { isSloppy } from '../syntax/realms.ts';
import { completes, contains, type Func, isFunction, type Node, walk } from '../syntax/tree.ts';
import { behaviourOf } from './built-ins.ts';
import type { Place } from './facts.ts';
import { because, escapeCell, escapeThing, field, inherit, once } from './heap.ts';
import { consult, convert, open } from './implicit.ts';
import {
  type Arguments,
  Cell,
  cellOf,
  type Frame,
  HOST,
  isHost,
  isNullish,
  isPrimitive,
  mayBePresent,
  type Reason,
  STRING,
  Thing,
  WINDOW,
} from './values.ts';

const HELPER_NODES = 90;

export const argument = ({ cells, spread }: Arguments, at: number): Cell => {
  if (cells[at]) return cells[at];
  const cell = cellOf(undefined);
  spread?.into(cell);
  return cell;
};

export const argumentsFrom = ({ cells, spread }: Arguments, start: number): Cell => {
  const all = new Cell();
  for (const cell of cells.slice(start)) cell.into(all);
  spread?.into(all);
  return all;
};

/** What `await` gives. */
export const awaited = (at: Place, source: Cell): Cell => {
  const result = new Cell();
  const pending = new Cell();
  source.into(pending);
  pending.each(value => {
    if (value instanceof Thing && value.kind === 'promise') return value.items.into(pending);
    result.add(value);
    if (!(value instanceof Thing)) return;
    consult(at, value);
    value.gone.each(() => result.add(HOST));
  });
  return result;
};

export const createFrame = (node: Frame['node'], outer: Frame | undefined, depth: number): Frame => {
  const returned = new Cell();
  const [self, extra] = [new Cell(), new Cell()];
  return {
    node,
    outer,
    variables: new Map(),
    made: new Map(),
    self,
    parameters: [],
    extra,
    returned,
    result: returned,
    depth,
  };
};

const helpers = new WeakMap<Func, boolean>();

/** Small, makes no record of its own, and hands on something that it was given. */
const isHelper = (func: Func): boolean => {
  if (helpers.has(func)) return helpers.get(func)!;
  const names = new Set<string>();
  for (const param of func.params) walk(param, node => void (node.type === 'Identifier' && names.add(node.name)));
  let size = 0;
  let handsOn = false;
  walk(func.body, (node, parent) => {
    size++;
    if (node.type !== 'Identifier' || !names.has(node.name) || /^(Binary|Unary)/.test(parent!.type)) return;
    handsOn ||= parent!.type !== 'MemberExpression' || parent!.computed || /^[a-z]{3}/.test(propertyText(parent!));
  });
  const isRecord = (node: Node): boolean =>
    node.type === 'ObjectExpression' && node.properties.length > 1 && node.properties[0].type === 'Property';
  helpers.set(func, handsOn && size <= HELPER_NODES && !contains(func.body, isRecord));
  return helpers.get(func)!;
};

const propertyText = (node: Node): string => (node as { property: { name: string } }).property.name;

const openFrame = ({ facts }: Place, thing: Thing, func: Func, depth: number): Frame => {
  const { outer, home } = thing.closure!;
  const frame = createFrame(func, outer, depth);
  const at = { facts, frame, node: func };
  facts.reached.add(func);
  if (func.type === 'ArrowFunctionExpression')
    Object.assign(frame, { self: outer.self, home: outer.home, owner: outer.owner });
  else Object.assign(frame, { home, owner: thing });
  if (func.id) frame.variables.set(func.id.name, cellOf(thing));
  for (const param of func.params) {
    if (param.type === 'RestElement') {
      const rest = facts.create('array', param);
      frame.extra.into(rest.items);
      at.facts.interpreter.bind(at, param.argument, cellOf(rest));
    } else {
      frame.parameters.push(facts.note(param, new Cell()));
      at.facts.interpreter.bind(at, param, frame.parameters.at(-1)!);
    }
  }
  if (func.generator || func.async) {
    const wrapper = facts.create(func.generator ? 'iterator' : 'promise', func);
    frame.generator = wrapper;
    frame.returned.into(wrapper.items);
    frame.result = cellOf(wrapper);
    if (func.async) awaited(at, frame.returned);
  }
  if (completes(func.body)) frame.returned.add(undefined);
  at.facts.interpreter.runStatements(at, func.body.body);
  return frame;
};

/** The frame for one call of a program's function, with the arguments passed in. */
const enter = (at: Place, thing: Thing, func: Func, args: Arguments, shared: boolean): Frame => {
  const closure = thing.closure!;
  const depth = Math.max(at.frame.depth, closure.outer.depth);
  const mayBeOwn = !shared && depth < at.facts.world.precision.helperDepth && func !== at.frame.node;
  // A method of a built-in prototype is also called by the browser, whose values must not mix with the program's.
  const isOwn = mayBeOwn && (thing.isPatch || isHelper(func));
  const frame = isOwn
    ? once(at, thing, () => openFrame(at, thing, func, depth + 1))
    : (closure.shared ??= openFrame(at, thing, func, closure.outer.depth));
  frame.parameters.forEach((cell, position) => argument(args, position).into(cell));
  for (const cell of args.cells.slice(frame.parameters.length)) cell.into(frame.extra);
  args.spread?.into(frame.extra);
  return frame;
};

export const callHost = (at: Place, self: Cell, args: Arguments): Cell => {
  const reason = because(at, 'its object is handed to the browser');
  Object.assign(at.facts.call(at.node), { foreign: true, unknown: true });
  escapeCell(at, self, reason);
  escapeCell(at, argumentsFrom(args, 0), reason);
  return cellOf(HOST);
};

/** Notes the call of a built-in function that has a model, and what it does to its arguments. */
export const noteBuiltIn = (at: Place, name: string, args: Arguments): void => {
  const call = at.facts.call(at.node);
  call.foreign = true;
  call.builtIns.add(name);
  const handling = behaviourOf(name)?.handling;
  if (handling === 'converts') convert(at, argumentsFrom(args, 0), /^(text\.|String|.*join$)/.test(name));
  if (handling === 'opens') open(at, argumentsFrom(args, 0));
};

/** Those of a plain object give text, a boolean, or an object that they were given. Other kinds have many more. */
const callBuiltInMember = (at: Place, { memberOf }: Thing, self: Cell, args: Arguments): Cell => {
  const result = cellOf(STRING, true, false, undefined);
  Object.assign(at.facts.call(at.node), { foreign: true, unknown: true });
  if (memberOf === 'object') for (const given of [self, argument(args, 0)]) given.into(result);
  else self.when(mayBePresent, () => callHost(at, self, args).into(result));
  return result;
};

/** Sloppy code gets the window for no `this`, and an object for a primitive one. */
const passSelf = (self: Cell, { node, self: target }: Frame): void =>
  isSloppy(node)
    ? self.each(value => target.add(isNullish(value) ? WINDOW : isPrimitive(value) ? HOST : value))
    : self.into(target);

/** Calls each of `callees`. A `direct` call is the node itself, with its arguments as written. */
export const invoke = (at: Place, callees: Cell, self: Cell, args: Arguments, direct = false): Cell => {
  const result = new Cell();
  const call = at.facts.call(at.node);
  callees.each(callee => {
    if (isHost(callee)) return callHost(at, self, args).into(result);
    if (!(callee instanceof Thing)) return;
    if (callee.path) {
      // `Array.from` and its kin make their result with `this`.
      if (/\.(from|of|all)$/.test(callee.path))
        self.eachThing(maker => maker.closure && callHost(at, self, args).into(result));
      return at.facts.interpreter.callNative(at, callee, args, false).into(result);
    }
    if (callee.memberOf) return callBuiltInMember(at, callee, self, args).into(result);
    if (callee.bound) {
      const { target, self: boundSelf, args: first } = callee.bound;
      const all = first.cells.length || first.spread ? { cells: [], spread: new Cell() } : args;
      if (all !== args) for (const part of [first, args]) argumentsFrom(part, 0).into(all.spread!);
      call.foreign = true;
      return invoke(at, cellOf(target), boundSelf, all).into(result);
    }
    const func = callee.closure?.func;
    if (!func || !isFunction(callee.node)) return;
    call[direct ? 'callees' : 'callbacks'].add(func);
    if (!direct) at.facts.irregular.add(func);
    const frame = enter(at, callee, func, args, !direct);
    if (func.type === 'FunctionExpression') passSelf(self, frame);
    frame.result.into(result);
  });
  return result;
};

/** Runs a constructor on `self`. Gives the objects that it may return instead. */
export const initialize = (at: Place, maker: Thing, self: Cell, args: Arguments, direct: boolean): Cell => {
  const { func, fields, substitutes } = maker.closure!;
  const result = new Cell();
  substitutes?.into(result);
  if (fields) {
    self.into(fields);
    at.facts.call(at.node).classes.add(maker.node);
  }
  if (!func) {
    at.facts.call(at.node).foreign = true;
    return maker.inherits ? initializeParents(at, maker, self, args) : result;
  }
  at.facts.constructed.add(func);
  at.facts.call(at.node)[direct ? 'callees' : 'callbacks'].add(func);
  if (!direct) at.facts.irregular.add(func);
  const frame = enter(at, maker, func, args, true);
  self.into(frame.self);
  frame.returned.each(value => (value instanceof Thing || isHost(value)) && result.add(value));
  return result;
};

/** What `super(...)` does. */
export const initializeParents = (at: Place, maker: Thing, self: Cell, args: Arguments): Cell => {
  const result = new Cell();
  at.facts.call(at.node).foreign = true;
  maker.prototypes.each(parent => {
    const isOwn = parent instanceof Thing && parent.closure;
    (isOwn ? initialize(at, parent, self, args, false) : callHost(at, self, args)).into(result);
  });
  // A parent that returns another object makes that one the instance.
  for (const target of [self, maker.closure!.fields!, maker.closure!.substitutes!]) result.into(target);
  return result;
};

const instanceOf = (at: Place, maker: Thing): Thing => {
  const closure = maker.closure!;
  if (!closure.instance) {
    closure.instance = at.facts.create('object', maker.node);
    inherit(at, closure.instance, field(maker, 'prototype'));
  }
  return closure.instance;
};

export const construct = (at: Place, makers: Cell, args: Arguments): Cell => {
  const result = new Cell();
  makers.each(maker => {
    if (isHost(maker) || (maker instanceof Thing && maker.bound)) return callHost(at, cellOf(maker), args).into(result);
    if (!(maker instanceof Thing)) return;
    if (maker.path) return at.facts.interpreter.callNative(at, maker, args, true).into(result);
    if (maker.memberOf) return callBuiltInMember(at, maker, new Cell(), args).into(result);
    if (!maker.closure || !maker.certain.has('prototype')) return;
    const instance = instanceOf(at, maker);
    at.facts.call(at.node).unknown = true;
    initialize(at, maker, cellOf(instance), args, true).into(result.add(instance));
  });
  return result;
};

/** The browser may call an escaped function with anything, and keeps what it returns. */
export const callFromHost = (place: Place, thing: Thing, reason: Reason): void => {
  const at = { ...place, node: thing.node };
  const args = { cells: [], spread: cellOf(HOST) };
  escapeCell(at, invoke(at, cellOf(thing), cellOf(HOST), args), reason);
  if (!thing.closure || !thing.certain.has('prototype')) return;
  const instance = instanceOf(at, thing);
  escapeThing(at, instance, reason);
  escapeCell(at, initialize(at, thing, cellOf(instance), args, false), reason);
};

/** The window is the `this` of its own handlers, through which classic scripts can reach their globals. */
export const storeInWindow = (at: Place, name: string, value: Cell): void => {
  if (!name.startsWith('on') || !at.facts.world.globals.size) return;
  value.eachThing(
    thing =>
      thing.closure &&
      invoke({ ...at, node: thing.node }, cellOf(thing), cellOf(WINDOW), { cells: [], spread: cellOf(HOST) }),
  );
};
