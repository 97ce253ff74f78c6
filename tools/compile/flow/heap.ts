// Properties of things: reading, writing, copying, and what follows when the browser gets hold of one.
// A thing that escapes may be read, written and called in every way, and may come back as any host value.

import { type Keyed, type Node, nameOf } from '../syntax/tree.ts';
import { callFromHost, invoke } from './calls.ts';
import type { Facts, Site } from './facts.ts';
import { nativeMember } from './natives.ts';
import { isBuiltIn, webglConstant } from './platform.ts';
import {
  Cell,
  cellOf,
  type Frame,
  HOST,
  isConstant,
  isHost,
  isNullish,
  type Kind,
  NUMBER,
  type Reason,
  STRING,
  SYMBOL,
  Thing,
  typeOf,
  type Value,
} from './values.ts';

/** Where the analysis stands: at this node, in this call. */
export interface Place {
  facts: Facts;
  frame: Frame;
  node: Node;
}

/** The language looks these up by itself, so a thing that has one is as good as given away. */
const PROTOCOLS = new Set(['toString', 'valueOf', 'toJSON', 'then', '__proto__']);

export const because = ({ node }: Place, cause: string): Reason => ({ cause, node });

/** Runs `make` the first time that this place asks for `key`, and gives the same ever after. */
export const once = <Made>({ frame, node }: Place, key: unknown, make: () => Made): Made => {
  if (!frame.made.has(node)) frame.made.set(node, new Map());
  const made = frame.made.get(node)!;
  if (!made.has(key)) made.set(key, make());
  return made.get(key) as Made;
};

export const allocate = (at: Place, kind: Kind): Thing => once(at, kind, () => at.facts.create(kind, at.node));

const isIndex = (name: string): boolean => String(Number(name)) === name;

export const field = (thing: Thing, name: string): Cell => {
  let cell = thing.fields.get(name);
  if (!cell) {
    thing.fields.set(name, (cell = new Cell()));
    thing.fieldNames.add(name);
    thing.wild.into(cell);
  }
  return cell;
};

export const eachField = (thing: Thing, visit: (cell: Cell, name: string) => void): void =>
  thing.fieldNames.each(name => visit(field(thing, name as string), name as string));

export const storeItem = (thing: Thing, value: Cell): void => {
  if (thing.kind !== 'numbers') value.into(thing.tuple?.moved ?? thing.items);
};

export const escapeCell = (at: Place, cell: Cell, reason: Reason): void =>
  cell.eachThing(thing => escapeThing(at, thing, reason));

export const escapeThing = (at: Place, thing: Thing, reason: Reason): void => {
  if (thing.escaped || thing.kind === 'native') return;
  thing.escaped = reason;
  thing.gone.add(true);
  thing.exposed ??= reason;
  storeItem(thing, cellOf(HOST));
  for (const cell of [thing.wild.add(HOST), thing.keys.add(HOST), thing.items, thing.prototypes]) {
    escapeCell(at, cell, reason);
  }
  eachField(thing, cell => escapeCell(at, cell, reason));
  for (const { get, set } of thing.accessors?.values() ?? []) escapeCell(at, cellOf(get, set), reason);
  if (thing.kind === 'function') callFromHost(at, thing, reason);
};

/** Gives `thing` its prototypes. The methods of one that escaped may be run on any heir, so the heir escapes too. */
export const inherit = (at: Place, thing: Thing, prototypes: Cell): void => {
  thing.inherits = true;
  prototypes.into(thing.prototypes);
  prototypes.each(parent => {
    const give = (): void =>
      escapeThing(
        at,
        thing,
        (parent as Thing | undefined)?.escaped ?? because(at, "its class extends one of the browser's"),
      );
    if (parent instanceof Thing && parent.kind !== 'native') parent.gone.each(give);
    else give();
  });
};

/** Everything that a thing holds under any key. Its names are then in plain sight. */
export const readAll = (at: Place, thing: Thing, result: Cell, reason: Reason): void => {
  thing.exposed ??= reason;
  if (thing.accessors) escapeThing(at, thing, reason);
  eachField(thing, cell => cell.into(result));
  thing.items.into(result);
  thing.wild.into(result);
};

/** Copies own properties, as a spread does. */
export const copyFields = (at: Place, sources: Cell, target: Thing): void =>
  sources.each(source => {
    const unknown = because(at, 'properties of unknown names are copied into its object');
    if (typeOf(source) === 'string') target.items.add(STRING);
    if (isHost(source) || (source instanceof Thing && source.kind === 'native')) {
      writeAny(target, cellOf(HOST), unknown);
    } else if (source instanceof Thing && !source.copies.has(target)) {
      source.copies.add(target);
      if (source.accessors) escapeThing(at, source, because(at, 'an object with getters is copied'));
      eachField(source, (cell, name) => {
        cell.into(field(target, name));
        if (PROTOCOLS.has(name)) cell.when(Boolean, () => escapeThing(at, target, unknown));
      });
      storeItem(target, source.items);
      source.wild.when(
        () => true,
        () => writeAny(target, source.wild, source.exposed ?? unknown),
      );
    }
  });

export const writeAny = (thing: Thing, value: Cell, reason: Reason): void => {
  thing.exposed ??= reason;
  value.into(thing.wild);
  storeItem(thing, value);
};

/** A named access's record. A key that is computed has none, and keeps the name on each thing that it meets. */
const siteFor = (at: Place, name: string): Site => {
  if ('computed' in at.node && nameOf(at.node as Keyed) === name) return at.facts.site(at.node, name);
  const site = at.facts.site({ ...at.node }, name);
  site.kept = because(at, 'it is looked up by a string, or by the language itself');
  return site;
};

/** Called for a method of the language's own. It returns false to have the receiver treated as given away. */
export type OnBuiltIn = (name: string) => boolean;

export const readNamed = (at: Place, receiver: Value, name: string, result: Cell, onBuiltIn?: OnBuiltIn): void => {
  if (isIndex(name)) return void readIndex(receiver, Number(name), result);
  const site = siteFor(at, name);
  site.receivers.add(receiver);
  if (isNullish(receiver)) return;
  const builtIn = (kind: string): void => {
    if (!isBuiltIn(kind, name)) return void result.add(undefined);
    site.kept ??= because(at, `it may be the language's own ${name}`);
    if (kind === 'function' && (name === 'length' || name === 'name')) {
      at.facts.countsParameters ||= name === 'length';
      at.facts[name === 'name' ? 'named' : 'irregular'].add((receiver as Thing).node);
    }
    if (/^(length|size|byteLength)$/.test(name)) result.add(NUMBER);
    else if (name === 'name') result.add(STRING);
    else if (!onBuiltIn?.(name)) {
      escapeCell(at, cellOf(receiver), because(at, `its object's ${name} is used`));
      result.add(HOST);
    }
  };
  if (!(receiver instanceof Thing) || receiver.kind === 'native') {
    if (!isHost(receiver) && !(receiver instanceof Thing)) return void builtIn(typeOf(receiver)!);
    site.kept ??= because(at, 'its object may come from the browser, or from JSON');
    if (receiver instanceof Thing) return void result.add(nativeMember(at, receiver, name));
    const constant = receiver === HOST ? undefined : webglConstant((receiver as symbol).description!, name);
    if (constant !== undefined) return void result.add(constant);
    at.facts.active.add(at.node);
    if (!onBuiltIn?.(name)) result.add(HOST);
    return;
  }
  eachInChain(receiver, name, thing => {
    site.things.add(thing);
    thing.reads.add(name);
    field(thing, name).into(result);
    const accessor = thing.accessors?.get(name);
    if (accessor) at.facts.active.add(at.node);
    if (accessor?.get) invoke(at, cellOf(accessor.get), cellOf(receiver), { cells: [] }).into(result);
    else if (accessor || (!thing.certain.has(name) && !thing.inherits)) builtIn(thing.kind);
  });
};

/** The thing and its prototypes, as far as the first that surely has the name. */
const eachInChain = (start: Thing, name: string | undefined, visit: (thing: Thing) => void): void => {
  if (!start.inherits) return void visit(start);
  const chain = cellOf(start);
  chain.eachThing(thing => {
    visit(thing);
    if (name === undefined || !thing.certain.has(name)) thing.prototypes.into(chain);
  });
};

const readIndex = (receiver: Value, index: number | undefined, result: Cell): void => {
  if (receiver instanceof Thing && receiver.kind !== 'native') {
    const element = index === undefined ? undefined : receiver.tuple?.cells[index];
    if (element) element.into(result);
    else eachInChain(receiver, undefined, thing => thing.items.into(result.add(undefined)));
  } else if (typeOf(receiver) === 'string') result.add(STRING).add(undefined);
  else if (!isNullish(receiver)) result.add(isConstant(receiver) || receiver === NUMBER ? undefined : HOST);
};

/** The name that a key stands for: a string, NUMBER for any index, or STRING for any name at all. */
const asName = (key: Value): string | symbol => {
  if (isConstant(key)) return String(key);
  return key === NUMBER || key === SYMBOL ? key : STRING;
};

export const readKeyed = (at: Place, receiver: Value, key: Value, result: Cell, onBuiltIn?: OnBuiltIn): void => {
  const name = asName(key);
  if (isHost(receiver) && typeof name !== 'string') at.facts.active.add(at.node);
  if (typeof name === 'string') return void readNamed(at, receiver, name, result, onBuiltIn);
  readIndex(receiver, undefined, result);
  if (name === NUMBER || isNullish(receiver)) return;
  const reason = because(at, 'its object is read with a computed key');
  const isPlain = receiver instanceof Thing && receiver.kind === 'object';
  // The key might be `length`, or name one of the language's own methods.
  if (name === SYMBOL || (onBuiltIn && !isPlain)) escapeCell(at, cellOf(receiver), reason);
  if (!isPlain) result.add(name === SYMBOL || onBuiltIn ? HOST : NUMBER);
  if (!(receiver instanceof Thing)) return;
  eachInChain(receiver, undefined, thing => {
    if (thing.accessors) at.facts.active.add(at.node);
    readAll(at, thing, result, reason);
  });
};

/** `defines` is for literals and classes, which pass by setters. */
export const writeKeyed = (at: Place, receiver: Value, key: Value, value: Cell, defines = false): void => {
  const name = asName(key);
  const site = typeof name === 'string' && !isIndex(name) ? siteFor(at, name) : undefined;
  site?.receivers.add(receiver);
  if (!(receiver instanceof Thing) || receiver.kind === 'native') {
    if (!isHost(receiver) && !(receiver instanceof Thing)) return;
    if (site) site.kept ??= because(at, 'its object may come from the browser, or from JSON');
    return void escapeCell(at, value, because(at, "its object is stored in one of the browser's"));
  }
  if (name === SYMBOL || PROTOCOLS.has(name as string)) {
    escapeThing(
      at,
      receiver,
      because(at, `its object has ${name === SYMBOL ? 'a symbol key' : `a ${name as string}`}`),
    );
  }
  if (!site) {
    if (name === STRING || name === SYMBOL) {
      const reason = because(at, 'its object is written with a computed key');
      writeAny(receiver, value, reason);
      eachInChain(receiver, undefined, thing => thing.accessors && escapeThing(at, thing, reason));
    } else storeItem(receiver, value);
    // Writing past the end leaves holes.
    if (receiver.kind === 'array') receiver.items.add(undefined);
    return;
  }
  if (isBuiltIn(receiver.kind, site.name)) site.kept ??= because(at, `it may be the language's own ${site.name}`);
  if (receiver.kind === 'array' && site.name === 'length') storeItem(receiver, cellOf(undefined));
  site.things.add(receiver);
  value.into(field(receiver, site.name));
  if (defines) return;
  eachInChain(receiver, site.name, thing => {
    const accessor = thing.accessors?.get(site.name);
    site.things.add(thing);
    field(thing, site.name);
    if (!accessor) return;
    at.facts.active.add(at.node);
    if (accessor.set) invoke(at, cellOf(accessor.set), cellOf(receiver), { cells: [value] });
    else at.facts.needsStrict = true;
  });
};

/** What a `for...of` or a spread gets out of these values. */
export const iterate = (at: Place, source: Cell): Cell => {
  const result = new Cell();
  source.each(value => {
    if (value instanceof Thing && value.kind === 'map') result.add(createTuple(at, [value.keys, value.items]));
    else if (value instanceof Thing) value.items.into(result);
    else if (typeOf(value) === 'string') result.add(STRING);
    if (isHost(value)) result.add(HOST);
  });
  return result;
};

export const createTuple = (at: Place, elements: Cell[]): Thing => {
  const thing = once(at, elements.length, () => {
    const array = at.facts.create('array', at.node);
    array.tuple = { cells: elements.map(() => new Cell()), moved: new Cell() };
    for (const cell of array.tuple.cells) {
      array.tuple.moved.into(cell);
      cell.into(array.items);
    }
    return array;
  });
  elements.forEach((element, position) => element.into(thing.tuple!.cells[position]));
  return thing;
};
