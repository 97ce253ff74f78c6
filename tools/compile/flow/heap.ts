// What things hold, how it is copied, and what follows when the browser gets hold of one.
// A thing that escapes may be read, written and called in every way, and may come back as any host value.

import type { Facts, Place } from './facts.ts';
import { changeNative, releaseWindow } from './globals.ts';
import { Cell, cellOf, HOST, isHost, type Kind, NUMBER, type Reason, STRING, Thing, typeOf, WINDOW } from './values.ts';

/** The language looks these up by itself, so a thing that has one is as good as given away. */
export const PROTOCOLS = new Set(['toString', 'valueOf', 'toJSON', 'then', '__proto__']);

/** On a plain object, these two are followed as calls instead. */
export const CONVERTERS = ['toString', 'valueOf'];

export const because = ({ node }: Place, cause: string): Reason => ({ cause, node });

/** Runs `make` the first time that this place asks for `key`, and gives the same ever after. */
export const once = <Made>({ frame, node }: Place, key: unknown, make: () => Made): Made => {
  if (!frame.made.has(node)) frame.made.set(node, new Map());
  const made = frame.made.get(node)!;
  if (!made.has(key)) made.set(key, make());
  return made.get(key) as Made;
};

export const allocate = (at: Place, kind: Kind): Thing => once(at, kind, () => at.facts.create(kind, at.node));

export const collection = (at: Place, kind: Kind, items: Cell): Cell => {
  const thing = allocate(at, kind);
  if (kind === 'numbers') thing.items.add(NUMBER);
  else items.into(thing.items);
  return cellOf(thing);
};

export const isIndex = (name: string): boolean => String(Number(name)) === name;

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
  cell.each(value => {
    if (value instanceof Thing) escapeThing(at, value, reason);
    else if (value === WINDOW) releaseWindow(at);
  });

export const escapeThing = (at: Place, thing: Thing, reason: Reason): void => {
  if (thing.kind === 'native') return void changeNative(at, thing);
  if (thing.escaped) return;
  thing.escaped = reason;
  thing.gone.add(true);
  thing.exposed ??= reason;
  storeItem(thing, cellOf(HOST));
  for (const cell of [thing.wild.add(HOST), thing.keys.add(HOST), thing.items, thing.prototypes]) {
    escapeCell(at, cell, reason);
  }
  eachField(thing, cell => escapeCell(at, cell, reason));
  for (const { get, set } of thing.accessors?.values() ?? []) escapeCell(at, cellOf(get, set), reason);
  if (thing.bound) escapeThing(at, thing.bound.target, reason);
  if (thing.kind === 'function' && !thing.memberOf) at.facts.interpreter.callFromHost(at, thing, reason);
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
    // The methods of an array or a collection have models only for their own kind.
    const isPlain = parent instanceof Thing && (parent.kind === 'object' || parent.kind === thing.kind);
    if (isPlain) parent.gone.each(give);
    else give();
  });
};

/** Everything that a thing holds under any key. Its names are then in plain sight, unless only its values are listed. */
export const readAll = (at: Place, thing: Thing, result: Cell, reason: Reason, valuesOnly = false): void => {
  if (valuesOnly) thing.listed = true;
  else thing.exposed ??= reason;
  if (thing.accessors) escapeThing(at, thing, reason);
  eachField(thing, cell => cell.into(result));
  thing.items.into(result);
  thing.wild.into(result);
};

/** Copies own properties, as a spread does. */
export const copyFields = (at: Place, sources: Cell, target: Thing): void =>
  sources.each(source => {
    const unknown = because(at, 'properties of unknown names are copied into its object');
    if (source === WINDOW) at.facts.askedOfWindow.add('*');
    if (typeOf(source) === 'string') target.items.add(STRING);
    if (isHost(source) || (source instanceof Thing && source.kind === 'native')) {
      writeAny(target, cellOf(HOST), unknown);
    } else if (source instanceof Thing && !source.copies.has(target)) {
      source.copies.add(target);
      if (source.accessors) escapeThing(at, source, because(at, 'an object with getters is copied'));
      eachField(source, (cell, name) => {
        cell.into(field(target, name));
        if (PROTOCOLS.has(name) && !CONVERTERS.includes(name))
          cell.when(Boolean, () => escapeThing(at, target, unknown));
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

/** Notes that a function's `name` or `length` may be read. Any other name is ignored. */
export const reflect = (facts: Facts, thing: Thing, name: string): void => {
  const target = thing.bound?.target ?? thing;
  if (!target.closure) return;
  if (name === 'name') facts.named.add(target.node);
  if (name !== 'length' || !target.closure.func) return;
  facts.measured.add(target.closure.func);
  facts.irregular.add(target.closure.func);
};

/** The thing and its prototypes, as far as the first that surely has the name. */
export const eachInChain = (start: Thing, name: string | undefined, visit: (thing: Thing) => void): void => {
  if (!start.inherits) return void visit(start);
  const chain = cellOf(start);
  chain.eachThing(thing => {
    visit(thing);
    // Private names of two classes are two names.
    if (name === undefined || name[0] === '#' || !thing.certain.has(name)) thing.prototypes.into(chain);
  });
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
