// Reading and writing a property, by its name or by a computed key.

import { isSloppy } from '../syntax/realms.ts';
import { type Keyed, keyPattern, type Node, nameOf } from '../syntax/tree.ts';
import { invoke, storeInWindow } from './calls.ts';
import type { Place, Site } from './facts.ts';
import { changeNative, isNativeName, markReplaced, nativeValue, releaseWindow } from './globals.ts';
import {
  because,
  CONVERTERS,
  eachInChain,
  escapeCell,
  escapeThing,
  field,
  isIndex,
  once,
  PROTOCOLS,
  readAll,
  reflect,
  storeItem,
  writeAny,
} from './heap.ts';
import { convertThing } from './implicit.ts';
import { whenPatched } from './patches.ts';
import { isBuiltIn, webglConstant } from './platform.ts';
import {
  Cell,
  cellOf,
  HOST,
  isConstant,
  isHost,
  isNullish,
  isWebgl,
  NUMBER,
  STRING,
  SYMBOL,
  Thing,
  typeOf,
  type Value,
  WINDOW,
} from './values.ts';

export interface Access {
  /** The `this` of a getter or setter, where it is not the object that is looked in. */
  self?: Cell;
  /** For a method call: runs the model of a built-in method, and says whether there is one. */
  onBuiltIn?: (name: string) => boolean;
  /** For literals and classes, which pass by setters. */
  defines?: boolean;
}

const FROM_BROWSER = 'its object may come from the browser, or from JSON';

/** Properties of events, documents and frames. It matters only where variables are properties of the window. */
const GIVES_WINDOW = /^(target|currentTarget|srcElement|source|view|defaultView|window|self|top|parent|opener)$/;

const isOwnThing = (value: Value): value is Thing => value instanceof Thing && value.kind !== 'native';

const isNamed = (node: Node, name: string): boolean => node.type === 'MemberExpression' && nameOf(node) === name;

/** A named access's record. A key that is computed has none, and keeps the name on each thing that it meets. */
const siteFor = (at: Place, name: string): Site => {
  if ('computed' in at.node && nameOf(at.node as Keyed) === name) return at.facts.site(at.node, name);
  const site = at.facts.site({ ...at.node }, name);
  site.kept = because(at, 'it is looked up by a string, or by the language itself');
  return site;
};

/** What `Object.getPrototypeOf` may give, besides something that the browser holds. */
export const prototypeOf = (at: Place, value: Value): Cell => {
  if (isWebgl(value)) return cellOf(value);
  const isBuiltInInstance = !isHost(value) && !(value instanceof Thing && value.inherits);
  // All the built-in prototypes are treated alike.
  return isBuiltInInstance ? nativeValue(at, 'Object.prototype') : new Cell();
};

/** Notes the global that an access may mean. A plain function's `this` is the window when the browser calls it. */
const askWindow = (at: Place, receiver: Value, name: string | symbol): void => {
  const { node } = at;
  const isThis = node.type === 'MemberExpression' && node.object.type === 'ThisExpression' && isSloppy(node);
  if (receiver === WINDOW && name === 'hasOwnProperty') releaseWindow(at);
  if (typeof name === 'string' && (receiver === WINDOW || isThis)) at.facts.askedOfWindow.add(name);
  else if (name === STRING && receiver === WINDOW) at.facts.askedOfWindow.add(keyPattern(node));
};

/** The access may meet what the program has put on a built-in prototype. Anything but its own value may be an accessor. */
const meetPatches = (at: Place, receivers: Cell, kind: string, site: Site | undefined, result?: Cell): void =>
  whenPatched(at, kind, site?.name, stored => {
    const reason = because(at, 'a built-in prototype may have a member of that name');
    at.facts.active.add(at.node);
    if (site) site.kept ??= reason;
    if (result) stored.into(result);
    stored.when(isHost, () => escapeCell(at, receivers, reason));
  });

/** Reads a name that no object of the program's has in the way. */
const readBuiltIn = (at: Place, receiver: Value, site: Site, result: Cell, { self, onBuiltIn }: Access): void => {
  const { name } = site;
  const thing = receiver instanceof Thing ? receiver : undefined;
  const kind = thing?.kind ?? typeOf(receiver)!;
  meetPatches(at, self ?? cellOf(receiver), kind, site, result);
  if (name === 'toString' && thing?.closure) at.facts.printed.add(thing);
  if (thing?.memberOf) result.add(undefined);
  if (!isBuiltIn(kind, name) && !(thing?.memberOf && isBuiltIn('statics', name))) return void result.add(undefined);
  site.kept ??= because(at, `it may be the language's own ${name}`);
  if (thing) reflect(at.facts, thing, name);
  // A weak collection has no size.
  if (name === 'size' && thing?.isWeak) result.add(undefined);
  if (/^(length|size|byteLength)$/.test(name)) result.add(NUMBER);
  else if (name === 'name') result.add(STRING);
  else if (!onBuiltIn?.(name)) {
    if (name === '__proto__') (self ?? cellOf(receiver)).each(value => prototypeOf(at, value).into(result));
    if (name === 'constructor') nativeValue(at, 'Function').into(result);
    escapeCell(at, self ?? cellOf(receiver), because(at, `its object's ${name} is used`));
    result.add(HOST);
  }
};

const readOfHost = (at: Place, receiver: Value, name: string, result: Cell, { self, onBuiltIn }: Access): void => {
  const constant = isWebgl(receiver) ? webglConstant((receiver as symbol).description!, name) : undefined;
  if (constant !== undefined) return void result.add(constant);
  at.facts.active.add(at.node);
  askWindow(at, receiver, name);
  if (receiver === WINDOW) return void nativeValue(at, name).into(result);
  const isOfConstructor = at.node.type === 'MemberExpression' && isNamed(at.node.object, 'constructor');
  at.facts.askedOfHost.add(isOfConstructor ? `constructor.${name}` : name);
  if (self) escapeCell(at, self, because(at, 'its object is handed to the browser'));
  // The global object may be among the browser's values.
  if (/^[A-Z]/.test(name) && isNativeName(at, name)) nativeValue(at, name).into(result);
  if (name === '__proto__') prototypeOf(at, receiver).into(result);
  if (GIVES_WINDOW.test(name) && at.facts.world.globals.size) result.add(WINDOW);
  if (!onBuiltIn?.(name)) result.add(HOST);
};

export const readNamed = (at: Place, receiver: Value, name: string, result: Cell, access: Access = {}): void => {
  if (isIndex(name)) return void readIndex(receiver, Number(name), result);
  const site = siteFor(at, name);
  site.receivers.add(receiver);
  if (isNullish(receiver)) return;
  if (!isHost(receiver) && !(receiver instanceof Thing)) return void readBuiltIn(at, receiver, site, result, access);
  if (!isOwnThing(receiver)) {
    site.kept ??= because(at, FROM_BROWSER);
    if (isHost(receiver)) return void readOfHost(at, receiver, name, result, access);
    const native = receiver as unknown as Thing;
    if (/^(call|apply)$/.test(name) && at.facts.interpreter.hasModel(native.path!) && access.onBuiltIn?.(name)) return;
    return void nativeValue(at, `${native.path}.${name}`).into(result);
  }
  eachInChain(receiver, name, thing => {
    site.things.add(thing);
    thing.reads.add(name);
    field(thing, name).into(result);
    const accessor = thing.accessors?.get(name);
    if (accessor) at.facts.active.add(at.node);
    if (accessor?.get) invoke(at, cellOf(accessor.get), access.self ?? cellOf(receiver), { cells: [] }).into(result);
    else if (accessor) result.add(undefined);
    else if (thing.certain.has(name)) return;
    // Each class has a name and a length of its own, whatever it extends.
    else if (!thing.inherits || (thing.kind === 'function' && /^(name|length)$/.test(name))) {
      readBuiltIn(at, thing.kind === 'function' && thing.inherits ? thing : receiver, site, result, access);
    }
  });
  const { self } = access;
  if (self) receiver.gone.each(() => escapeCell(at, self, receiver.escaped!));
};

export const readIndex = (receiver: Value, index: number | undefined, result: Cell): void => {
  if (isOwnThing(receiver)) {
    const element = index === undefined ? undefined : receiver.tuple?.cells[index];
    if (element) element.into(result);
    else eachInChain(receiver, undefined, thing => thing.items.into(result.add(undefined)));
  } else if (typeOf(receiver) === 'string') result.add(STRING).add(undefined);
  else if (!isNullish(receiver)) result.add(isConstant(receiver) || receiver === NUMBER ? undefined : HOST);
};

/** The name that a key stands for: a string, NUMBER for any index, or STRING for any name at all. */
const asName = (at: Place, key: Value): string | symbol => {
  if (isConstant(key)) return String(key);
  if (key instanceof Thing) convertThing(at, key, true);
  return key === NUMBER || key === SYMBOL ? key : STRING;
};

/** Stands for `toString`, `constructor` and every other member that a value of this kind has from the language. */
const builtInMember = (at: Place, kind: string): Thing =>
  once(at, `member of ${kind}`, () => Object.assign(at.facts.create('function', at.node), { memberOf: kind }));

export const readKeyed = (at: Place, receiver: Value, key: Value, result: Cell, access: Access = {}): void => {
  const name = asName(at, key);
  if (typeof name === 'string') return void readNamed(at, receiver, name, result, access);
  if (isHost(receiver)) at.facts.active.add(at.node);
  askWindow(at, receiver, name);
  readIndex(receiver, undefined, result);
  if (name === NUMBER || isNullish(receiver)) return;
  const reason = because(at, 'its object is read with a computed key');
  if (access.self) escapeCell(at, access.self, reason);
  if (receiver === HOST) at.facts.askedOfHost.add('name').add('length');
  if (isHost(receiver) || (receiver instanceof Thing && receiver.kind === 'native')) return;
  const kind = receiver instanceof Thing ? receiver.kind : typeOf(receiver)!;
  meetPatches(at, cellOf(receiver), kind, undefined, result);
  if (name === SYMBOL) {
    escapeCell(at, cellOf(receiver), reason);
    result.add(HOST);
  } else result.add(builtInMember(at, kind));
  if (kind !== 'object') result.add(NUMBER);
  if (!(receiver instanceof Thing)) return;
  if (kind === 'function') result.add(STRING);
  for (const own of ['name', 'length']) reflect(at.facts, receiver, own);
  eachInChain(receiver, undefined, thing => {
    if (thing.accessors) at.facts.active.add(at.node);
    readAll(at, thing, result, reason);
  });
};

const writeToHost = (at: Place, receiver: Value, name: string | symbol, value: Cell): void => {
  const member = typeof name === 'string' ? name : '*';
  escapeCell(at, value, because(at, "its object is stored in one of the browser's"));
  if (name === NUMBER) return;
  if (isHost(receiver)) askWindow(at, receiver, name);
  if (receiver === WINDOW) storeInWindow(at, member, value);
  if (receiver instanceof Thing) changeNative(at, receiver, member, value);
  else if (receiver === WINDOW) markReplaced(at, member);
  else if (member === 'onerror' && at.node.type === 'MemberExpression' && isNamed(at.node.object, 'body'))
    markReplaced(at, member);
  else if (isWebgl(receiver)) markReplaced(at, `webgl.${member}`);
  value.eachThing(({ kind }) => {
    if (kind !== 'function' && kind !== 'native') return;
    if (member === '*' || PROTOCOLS.has(member)) at.facts.storesMethodInHost = true;
    if (member !== '*' && receiver === HOST) markReplaced(at, `*.${member}`);
  });
};

const writeUnnamed = (at: Place, receiver: Thing, name: string | symbol, value: Cell): void => {
  receiver.changed = true;
  if (name === STRING || name === SYMBOL) {
    const reason = because(at, 'its object is written with a computed key');
    writeAny(receiver, value, reason);
    eachInChain(receiver, undefined, thing => thing.accessors && escapeThing(at, thing, reason));
    if (at.facts.spellings.quoted.has('__proto__')) escapeThing(at, receiver, reason);
    // The key may be `length`.
    if (receiver.kind === 'array') storeItem(receiver, cellOf(undefined));
  } else storeItem(receiver, value);
  if (receiver.kind === 'numbers') value.eachThing(thing => convertThing(at, thing, false));
  // Writing past the end leaves holes.
  if (receiver.kind === 'array') receiver.items.add(undefined);
};

export const writeKeyed = (at: Place, receiver: Value, key: Value, value: Cell, access: Access = {}): void => {
  const name = asName(at, key);
  const site = typeof name === 'string' && !isIndex(name) ? siteFor(at, name) : undefined;
  site?.receivers.add(receiver);
  const { self } = access;
  if (!isOwnThing(receiver)) {
    if (!isHost(receiver) && typeof receiver !== 'object') return;
    if (receiver === null) return;
    if (site) site.kept ??= because(at, FROM_BROWSER);
    if (self) escapeCell(at, self, because(at, 'its object is handed to the browser'));
    return void writeToHost(at, receiver, name, value);
  }
  // An array makes its methods' results with its `constructor`, and its text with its `join`.
  const isFollowed =
    CONVERTERS.includes(name as string) && receiver.kind === 'object' && !receiver.accessors?.has(name as string);
  const isProtocol =
    (PROTOCOLS.has(name as string) && !isFollowed) ||
    (receiver.kind === 'iterator' && /^(next|return|throw)$/.test(String(name))) ||
    (/^(constructor|join)$/.test(String(name)) && receiver.kind !== 'object');
  if (name === SYMBOL || isProtocol) {
    const what = name === SYMBOL ? 'a symbol key' : `a ${name as string}`;
    escapeThing(at, receiver, because(at, `its object has ${what}`));
  }
  if (self) receiver.gone.each(() => escapeCell(at, self, receiver.escaped!));
  if (!access.defines && name !== NUMBER) meetPatches(at, cellOf(receiver), receiver.kind, site);
  if (!site) return void writeUnnamed(at, receiver, name, value);
  if (isBuiltIn(receiver.kind, site.name)) site.kept ??= because(at, `it may be the language's own ${site.name}`);
  if (receiver.kind === 'array' && site.name === 'length') {
    receiver.changed = true;
    storeItem(receiver, cellOf(undefined));
    value.eachThing(thing => convertThing(at, thing, false));
  }
  site.things.add(receiver);
  value.into(field(receiver, site.name));
  if (access.defines) return;
  eachInChain(receiver, site.name, thing => {
    const accessor = thing.accessors?.get(site.name);
    site.things.add(thing);
    field(thing, site.name);
    if (!accessor) return;
    at.facts.active.add(at.node);
    // A getter alone makes the assignment fail.
    if (!accessor.set) thing.reads.add(site.name);
    else invoke(at, cellOf(accessor.set), self ?? cellOf(receiver), { cells: [value] });
  });
};
