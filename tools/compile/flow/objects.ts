// The expressions that make things: object and array literals, functions and classes.

import { Opaque } from '../syntax/opaque.ts';
import { type Func, isFunction, type Keyed, type Node, nameOf, type Of } from '../syntax/tree.ts';
import { readNamed, writeKeyed } from './access.ts';
import { argumentsFrom } from './calls.ts';
import type { Place } from './facts.ts';
import { because, collection, copyFields, createTuple, escapeThing, field, inherit, isIndex } from './heap.ts';
import { evaluateArguments, evaluatePart, keysOf } from './members.ts';
import { Cell, cellOf, HOST, Thing } from './values.ts';
import { variable } from './variables.ts';

const LONGEST_TUPLE = 12;

const givePrototype = (at: Place, maker: Thing): Thing => {
  const prototype = at.facts.create('object', maker.node);
  maker.certain.add('prototype');
  prototype.certain.add('constructor');
  field(maker, 'prototype').add(prototype);
  field(prototype, 'constructor').add(maker);
  return prototype;
};

/** `home` is the object that a method is defined on. */
export const createFunction = (at: Place, func: Func, home?: Thing): Thing => {
  const thing = at.facts.create('function', func);
  thing.closure = { func, outer: at.frame, home };
  if (func.type === 'FunctionExpression' && !home && !func.async && !func.generator) givePrototype(at, thing);
  return thing;
};

export const createArray = (at: Place, { elements }: Of<'ArrayExpression'>): Cell => {
  const args = evaluateArguments(at, elements);
  const isTuple = !args.spread && elements.length > 0 && elements.length <= LONGEST_TUPLE;
  return isTuple ? cellOf(createTuple(at, args.cells)) : collection(at, 'array', argumentsFrom(args, 0));
};

const define = (place: Place, owners: Cell, entry: Keyed, value: Cell): void => {
  const at = { ...place, node: entry };
  const keys = keysOf(at, entry);
  owners.each(owner => keys.each(key => writeKeyed(at, owner, key, value, { defines: true })));
};

/** A property of a literal, or a method of a class. */
const defineMember = (at: Place, owner: Thing, entry: Of<'Property' | 'MethodDefinition'>): void => {
  const name = nameOf(entry);
  const isAccessor = entry.kind === 'get' || entry.kind === 'set';
  const isMethod = isAccessor || entry.type === 'MethodDefinition' || entry.method;
  const method = isMethod && isFunction(entry.value) ? createFunction(at, entry.value, owner) : undefined;
  if (name !== undefined) owner.certain.add(name);
  if (isAccessor) {
    owner.accessors ??= new Map();
    const key = name ?? `computed ${owner.accessors.size}`;
    owner.accessors.set(key, { ...owner.accessors.get(key), [entry.kind]: method });
    if (name === undefined || isIndex(name)) escapeLater(at, owner, entry);
  }
  define(at, cellOf(owner), entry, isAccessor ? new Cell() : method ? cellOf(method) : evaluatePart(at, entry.value));
};

/** Waits until the thing has all its members. */
const escapeLater = (at: Place, thing: Thing, node: Node): void =>
  cellOf(thing).each(() => escapeThing(at, thing, because({ ...at, node }, 'its object has a computed accessor')));

export const createObject = (at: Place, node: Of<'ObjectExpression'>): Cell => {
  const object = at.facts.create('object', node);
  for (const entry of node.properties) {
    if (entry.type === 'SpreadElement') copyFields({ ...at, node: entry }, evaluatePart(at, entry.argument), object);
    else defineMember(at, object, entry);
  }
  return cellOf(object);
};

export const createClass = (at: Place, node: Of<'ClassExpression'>): Cell => {
  const maker = at.facts.create('function', node);
  const prototype = givePrototype(at, maker);
  const instances = new Cell();
  maker.closure = { func: undefined, outer: at.frame, home: prototype, fields: instances, substitutes: new Cell() };
  if (node.id) variable(at, node.id.name)!.add(maker);
  if (node.superClass) {
    const parents = new Cell();
    // Extending one of the language's classes does not change it.
    evaluatePart(at, node.superClass).each(parent =>
      parents.add(parent instanceof Thing && !parent.closure ? HOST : parent),
    );
    const above = new Cell();
    parents.each(parent => readNamed(at, parent, 'prototype', above));
    inherit(at, maker, parents);
    inherit(at, prototype, above);
  }
  if (node.body.body.some(entry => entry.type === 'MethodDefinition' && entry.key.type === 'PrivateIdentifier')) {
    maker.closure.substitutes!.eachThing(() => {
      throw new Opaque('a class puts private methods on an object that its parent returns', node);
    });
  }
  const inside = (self: Cell, home: Thing): Place => ({ ...at, frame: { ...at.frame, self, home } });
  for (const entry of node.body.body) {
    if (entry.type === 'StaticBlock') at.facts.interpreter.runStatements(inside(cellOf(maker), maker), entry.body);
    else if (entry.type === 'PropertyDefinition') {
      const place = entry.static ? inside(cellOf(maker), maker) : inside(instances, prototype);
      define(at, place.frame.self, entry, entry.value ? evaluatePart(place, entry.value) : cellOf(undefined));
    } else if (entry.kind === 'constructor') maker.closure.func = entry.value as Func;
    else defineMember(at, entry.static ? maker : prototype, entry);
  }
  return cellOf(maker);
};
