// The methods of arrays, collections, strings, functions and WebGL. As with the global functions, one that is
// missing here lets its receiver and its arguments escape.

import { behaviourOf } from './built-ins.ts';
import { argument, argumentsFrom, callHost, invoke, noteBuiltIn } from './calls.ts';
import type { Place } from './facts.ts';
import { whenReplaced } from './globals.ts';
import { allocate, because, collection, createTuple, escapeThing, field, storeItem } from './heap.ts';
import { convert, open, stringify } from './implicit.ts';
import { callLater, itemsIn, listen } from './natives.ts';
import { isBuiltIn } from './platform.ts';
import {
  type Arguments,
  Cell,
  cellOf,
  HOST,
  isHost,
  isNullish,
  isWebgl,
  mayBeUndefined,
  NUMBER,
  STRING,
  Thing,
  typeOf,
  type Value,
  WEBGL,
  WEBGL2,
} from './values.ts';

const always = (): boolean => true;

const union = (...cells: Cell[]): Cell => argumentsFrom({ cells }, 0);

/** Arrays give their items, and anything else itself. */
const flattened = (at: Place, source: Cell): Cell => {
  const result = new Cell();
  open(at, source).each(value => {
    if (value instanceof Thing && value.kind === 'array') return value.items.into(result);
    result.add(value);
    // It may say for itself that it is to be spread.
    if (value instanceof Thing) value.gone.each(() => result.add(HOST));
  });
  return result;
};

/** Calls the first argument for each item, and so not at all for a collection that stays empty. */
const visitItems = (at: Place, thing: Thing, args: Arguments, cells: Cell[]): Cell => {
  const result = new Cell();
  thing.items.when(always, () => invoke(at, argument(args, 0), argument(args, 1), { cells }).into(result));
  return result;
};

const MOVES_ITEMS = /^(unshift|pop|shift|splice|sort|reverse|fill|copyWithin|set)$/;

const arrayMethod = (at: Place, array: Thing, name: string, args: Arguments): Cell | undefined => {
  const { items, kind } = array;
  const self = cellOf(array);
  const visit = (): Cell => visitItems(at, array, args, [items, cellOf(NUMBER), self]);
  if (MOVES_ITEMS.test(name)) {
    storeItem(array, union(items, cellOf(...(array.tuple ? [undefined] : []))));
  }
  switch (name) {
    case 'push':
    case 'unshift':
      storeItem(array, argumentsFrom(args, 0));
      return cellOf(NUMBER);
    case 'pop':
    case 'shift':
    case 'at':
      return union(items, cellOf(undefined));
    case 'splice':
      convert(at, union(argument(args, 0), argument(args, 1)));
      storeItem(array, argumentsFrom(args, 2));
      return collection(at, kind, items);
    case 'fill':
      convert(at, argumentsFrom(args, 1));
      storeItem(array, argument(args, 0));
      return self;
    case 'set':
      convert(at, itemsIn(at, open(at, argument(args, 0))));
      return cellOf(undefined);
    case 'sort':
    case 'toSorted':
      convert(at, visitItems(at, array, { cells: [argument(args, 0)] }, [items, items]));
      argument(args, 0).when(mayBeUndefined, () => stringify(at, items));
      return name === 'sort' ? self : collection(at, kind, items);
    case 'reverse':
    case 'copyWithin':
      return self;
    case 'filter':
      visit();
      return collection(at, kind, items);
    case 'slice':
    case 'subarray':
    case 'toReversed':
      return collection(at, kind, items);
    case 'concat':
      return collection(at, kind, union(items, flattened(at, argumentsFrom(args, 0))));
    case 'flat':
      return args.cells.length || args.spread ? undefined : collection(at, kind, flattened(at, items));
    case 'map': {
      const results = visit();
      if (kind === 'numbers') convert(at, results);
      // Holes stay holes.
      items.each(item => item === undefined && results.add(undefined));
      return collection(at, kind, results);
    }
    case 'flatMap':
      return collection(at, kind, flattened(at, visit()));
    case 'forEach':
      visit();
      return cellOf(undefined);
    case 'some':
    case 'every':
      visit();
      return cellOf(true, false);
    case 'find':
    case 'findLast':
      visit();
      return union(items, cellOf(undefined));
    case 'findIndex':
    case 'findLastIndex':
      visit();
      return cellOf(NUMBER);
    case 'reduce':
    case 'reduceRight': {
      const total = union(args.cells[1] ?? union(items, argument(args, 1)));
      visitItems(at, array, { cells: [argument(args, 0)] }, [total, items, cellOf(NUMBER), self]).into(total);
      return total;
    }
    case 'includes':
    case 'indexOf':
    case 'lastIndexOf':
      convert(at, argumentsFrom(args, 1));
      return name === 'includes' ? cellOf(true, false) : cellOf(NUMBER);
    case 'join': {
      const joined = cellOf('');
      stringify(at, items);
      items.each(item => isNullish(item) || joined.add(STRING));
      items.when(always, () => argument(args, 0).each(glue => glue === '' || joined.add(STRING)));
      return joined;
    }
    default:
      return iteratorMethod(at, name, cellOf(NUMBER), items);
  }
};

const iteratorMethod = (at: Place, name: string, keys: Cell, values: Cell): Cell | undefined => {
  if (name === 'entries') return collection(at, 'iterator', cellOf(createTuple(at, [keys, values])));
  return name === 'keys' || name === 'values' ? collection(at, 'iterator', name === 'keys' ? keys : values) : undefined;
};

const collectionMethod = (at: Place, thing: Thing, name: string, args: Arguments): Cell | undefined => {
  const { items } = thing;
  const keys = thing.kind === 'map' ? thing.keys : items;
  switch (name) {
    case 'set':
    case 'add':
      argument(args, 0).into(keys);
      if (name === 'set') argument(args, 1).into(items);
      return cellOf(thing);
    case 'get':
      return union(items, cellOf(undefined));
    case 'has':
    case 'delete':
      return cellOf(true, false);
    case 'forEach':
      visitItems(at, thing, args, [items, keys, cellOf(thing)]);
      return cellOf(undefined);
    case 'clear':
      return cellOf(undefined);
    default:
      return iteratorMethod(at, name, keys, items);
  }
};

const functionMethod = (at: Place, target: Thing, name: string, args: Arguments): Cell | undefined => {
  if (!args.cells.length) return undefined;
  const [self, ...cells] = args.cells;
  const rest = { cells, spread: args.spread };
  if (name === 'call') return invoke(at, cellOf(target), self, rest);
  if (name === 'apply') {
    const list = open(at, argument(args, 1));
    return invoke(at, cellOf(target), self, { cells: [], spread: itemsIn(at, list) });
  }
  if (name !== 'bind' || !target.closure) return undefined;
  return cellOf(Object.assign(at.facts.create('function', at.node), { bound: { target, self, args: rest } }));
};

const GIVES_TEXT =
  /^(slice|substr|substring|charAt|repeat|pad(Start|End)|trim\w*|to(Upper|Lower)Case|toFixed|toString)$/;

/** What `match` gives: a list of texts that also says where they were found. */
const createMatch = (at: Place): Cell => {
  const match = allocate(at, 'array');
  match.exposed ??= because(at, 'its object comes from a regular expression');
  match.items.add(STRING).add(undefined);
  for (const name of ['index', 'input', 'groups', 'indices']) field(match, name).add(HOST);
  return cellOf(match, null);
};

const textMethod = (at: Place, name: string, args: Arguments): Cell | undefined => {
  // An object with a method under such a symbol does the work itself.
  if (at.facts.spellings.symbols.has(name.replace('All', ''))) return undefined;
  if (name === 'match' || name === 'replace' || name === 'replaceAll') {
    stringify(at, argument(args, 0));
    if (name === 'match') return createMatch(at);
    const replacement = argument(args, 1);
    replacement.eachThing(thing => thing.kind !== 'function' && stringify(at, cellOf(thing)));
    return stringify(at, invoke(at, replacement, cellOf(undefined), { cells: [cellOf(STRING)], spread: cellOf(HOST) }));
  }
  if (GIVES_TEXT.test(name)) return cellOf(STRING);
  if (/^(charCodeAt|indexOf|lastIndexOf)$/.test(name)) return cellOf(NUMBER);
  if (/^(includes|startsWith|endsWith)$/.test(name)) return cellOf(true, false);
  // A group of a pattern that took no part is undefined.
  return name === 'split' ? collection(at, 'array', cellOf(STRING, undefined)) : undefined;
};

const hostMethod = (at: Place, receiver: Value, name: string, args: Arguments): Cell | undefined => {
  if (isWebgl(receiver)) {
    // WebGL reads numbers and text from its arguments, and keeps none of them.
    if (!isBuiltIn((receiver as symbol).description!, name)) return undefined;
    whenReplaced(at, `webgl.${name}`, () => callHost(at, new Cell(), args));
    return cellOf(HOST);
  }
  if (at.facts.spellings.defined.has(name)) return undefined;
  if (name === 'addEventListener') return listen(at, args);
  // A headset's session has its own, which also passes a frame.
  if (name === 'requestAnimationFrame')
    return callLater(at, argument(args, 0), { cells: [cellOf(NUMBER), cellOf(HOST)] });
  if (name !== 'getContext') return undefined;
  const context = cellOf(null);
  stringify(at, argument(args, 0));
  argument(args, 0).each(type => context.add(type === 'webgl2' ? WEBGL2 : type === 'webgl' ? WEBGL : HOST));
  argument(args, 1).eachThing(options => escapeThing(at, options, because(at, 'its object is handed to the browser')));
  return context;
};

const modelMethod = (at: Place, receiver: Value, name: string, args: Arguments): Cell | undefined => {
  if (isHost(receiver)) return hostMethod(at, receiver, name, args);
  if (!(receiver instanceof Thing)) return typeOf(receiver) === 'symbol' ? undefined : textMethod(at, name, args);
  if (name === 'hasOwnProperty') {
    receiver.exposed ??= because(at, 'its object is asked hasOwnProperty');
    return cellOf(true, false);
  }
  if (name === 'isPrototypeOf') return cellOf(true, false);
  if (receiver.kind === 'array' || receiver.kind === 'numbers') return arrayMethod(at, receiver, name, args);
  if (receiver.kind === 'map' || receiver.kind === 'set') return collectionMethod(at, receiver, name, args);
  return /function|native/.test(receiver.kind) ? functionMethod(at, receiver, name, args) : undefined;
};

const familyOf = (receiver: Value): string => {
  if (receiver instanceof Thing) return receiver.kind === 'native' ? 'function' : receiver.kind;
  return isWebgl(receiver) ? 'webgl' : isHost(receiver) ? 'host' : 'text';
};

/** What a built-in method returns, or undefined if it has no model. */
export const callMethod = (at: Place, receiver: Value, name: string, args: Arguments): Cell | undefined => {
  const result = modelMethod(at, receiver, name, args);
  if (!result) return undefined;
  const path = `${familyOf(receiver)}.${name}`;
  noteBuiltIn(at, path, args);
  if (receiver instanceof Thing) receiver.changed ||= behaviourOf(path)?.access !== 'reads';
  return result;
};
