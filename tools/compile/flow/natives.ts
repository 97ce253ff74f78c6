// The language's global functions, as far as the analysis needs them. Any that is missing here is treated like
// the browser's: all that it is given escapes. So a gap in this table costs bytes, and never correctness.

import { argument, argumentsFrom, awaited, callHost, invoke } from './calls.ts';
import {
  allocate,
  because,
  copyFields,
  createTuple,
  escapeCell,
  iterate,
  type Place,
  readAll,
  readNamed,
  writeAny,
} from './heap.ts';
import { collection, stringify } from './methods.ts';
import { isBuiltIn } from './platform.ts';
import { type Arguments, Cell, cellOf, HOST, isHost, NUMBER, STRING, SYMBOL, Thing, type Value } from './values.ts';

type Model = (at: Place, args: Arguments) => Cell;

const TYPED_ARRAY = /^(Float(32|64)|(Int|Uint)(8|16|32)|Uint8Clamped)Array$/;
const NAMESPACES = new Set(['Math', 'JSON', 'Symbol', 'Object', 'Number', 'String', 'Promise']);

const text: Model = (at, args) => stringify(at, argumentsFrom(args, 0));
const number: Model = () => cellOf(NUMBER);
const test: Model = () => cellOf(true, false);

/** The values of each source's own properties. */
const valuesIn = (at: Place, sources: Cell, name: string): Cell => {
  const values = new Cell();
  sources.each(source => {
    if (source instanceof Thing && !source.path) readAll(at, source, values, because(at, `its object goes to ${name}`));
    else values.add(source instanceof Thing || isHost(source) ? HOST : STRING);
  });
  return values;
};

/** What `Array.from` finds: the items of something iterable, or of something with a length. */
const itemsIn = (at: Place, sources: Cell): Cell => {
  const items = iterate(at, sources);
  sources.eachThing(source => {
    if (source.kind === 'object') readNamed(at, source, 'length', new Cell());
    if (source.kind === 'object') items.add(undefined);
  });
  return items;
};

const mapped = (at: Place, args: Arguments): Cell => {
  const items = itemsIn(at, argument(args, 0));
  if (args.cells.length < 2 && !args.spread) return items;
  const result = invoke(at, argument(args, 1), argument(args, 2), { cells: [items, cellOf(NUMBER)] });
  argument(args, 1).when(
    value => value === undefined,
    () => items.into(result),
  );
  return result;
};

const pairsInto = (at: Place, sources: Cell, keys: Cell, values: Cell): void =>
  iterate(at, sources).each(pair => {
    readNamed(at, pair, '0', keys);
    readNamed(at, pair, '1', values);
  });

const createMap: Model = (at, args) => {
  const map = allocate(at, 'map');
  pairsInto(at, argument(args, 0), map.keys, map.items);
  return cellOf(map);
};

const createSet: Model = (at, args) => collection(at, 'set', iterate(at, argument(args, 0)));

const createNumbers: Model = (at, args) => {
  itemsIn(at, argument(args, 0));
  return collection(at, 'numbers', cellOf(NUMBER));
};

const createArray: Model = (at, args) => collection(at, 'array', argumentsFrom(args, 0).add(undefined));

/** The browser calls `callback` later and ignores what it returns. */
export const callLater = (at: Place, callback: Cell, args: Arguments): Cell => {
  callback.eachThing(
    thing => thing.kind !== 'function' && escapeCell(at, cellOf(thing), because(at, 'it is a listener')),
  );
  invoke(at, callback, cellOf(HOST), args);
  return cellOf(NUMBER);
};

const timer: Model = (at, args) => callLater(at, argument(args, 0), { cells: [], spread: argumentsFrom(args, 2) });

export const listen: Model = (at, args) => {
  escapeCell(at, argument(args, 2), because(at, 'its object is handed to the browser'));
  callLater(at, argument(args, 1), { cells: [cellOf(HOST)] });
  return cellOf(undefined);
};

/** These change nothing, and neither throw nor run code of the program's but the callbacks that they are given. */
const PURE: Record<string, Model> = {
  Array: createArray,
  'Array.from': (at, args) => collection(at, 'array', mapped(at, args)),
  'Array.of': (at, args) => collection(at, 'array', argumentsFrom(args, 0)),
  'Array.isArray': test,
  Map: createMap,
  WeakMap: createMap,
  Set: createSet,
  WeakSet: createSet,
  Boolean: test,
  Number: number,
  'Number.isFinite': test,
  'Number.isInteger': test,
  'Number.isNaN': test,
  isNaN: test,
  isFinite: test,
  parseInt: number,
  parseFloat: number,
  String: text,
  'String.fromCharCode': text,
  'Object.is': test,
  'Object.keys': (at, args) => {
    valuesIn(at, argument(args, 0), 'Object.keys');
    return collection(at, 'array', cellOf(STRING));
  },
  'Object.values': (at, args) => collection(at, 'array', valuesIn(at, argument(args, 0), 'Object.values')),
  'Object.entries': (at, args) => {
    const entry = createTuple(at, [cellOf(STRING), valuesIn(at, argument(args, 0), 'Object.entries')]);
    return collection(at, 'array', cellOf(entry));
  },
  'Object.fromEntries': (at, args) => {
    const object = allocate(at, 'object');
    const values = new Cell();
    pairsInto(at, argument(args, 0), new Cell(), values);
    writeAny(object, values, because(at, 'its object comes from Object.fromEntries'));
    return cellOf(object);
  },
};

const IMPURE: Record<string, Model> = {
  'Math.random': number,
  encodeURIComponent: text,
  requestAnimationFrame: (at, args) => callLater(at, argument(args, 0), { cells: [cellOf(NUMBER)] }),
  setTimeout: timer,
  setInterval: timer,
  addEventListener: listen,
  'Promise.all': (at, args) =>
    collection(at, 'promise', collection(at, 'array', awaited(iterate(at, argument(args, 0))))),
  'Object.assign': (at, args) => {
    const sources = argumentsFrom(args, 1);
    argument(args, 0).each(target => {
      const isPlain = target instanceof Thing && target.kind === 'object' && !target.accessors && !target.inherits;
      if (isPlain) copyFields(at, sources, Object.assign(target, { copiedInto: true }));
      else if (target) callHost(at, cellOf(target), { cells: [sources] });
    });
    return argument(args, 0);
  },
  'JSON.stringify': (at, args) => {
    const seen = cellOf();
    argument(args, 0).into(seen);
    seen.eachThing(thing => {
      if (thing.kind !== 'function') readAll(at, thing, seen, because(at, 'its object goes to JSON.stringify'));
    });
    argument(args, 1).when(Boolean, () => callHost(at, new Cell(), args));
    return cellOf(STRING, undefined);
  },
};

const modelOf = (path: string): Model | undefined => {
  for (const table of [IMPURE, PURE]) if (Object.hasOwn(table, path)) return table[path];
  if (TYPED_ARRAY.test(path)) return createNumbers;
  if (path.endsWith('.from') && TYPED_ARRAY.test(path.slice(0, -5))) {
    return (at, args) => createNumbers(at, { cells: [mapped(at, args)] });
  }
  return /^Math\.[a-z]\w*$/.test(path) && isBuiltIn('math', path.slice(5)) ? number : undefined;
};

const natives = new WeakMap<object, Map<string, Thing>>();

/** The value of a global, or of a path such as `Math.sin`. */
export const nativeValue = (at: Place, path: string): Value => {
  if (path === 'undefined') return undefined;
  if (path === 'NaN' || path === 'Infinity') return Number(path);
  if (/^Object\.(freeze|seal|preventExtensions|definePropert)/.test(path)) at.facts.needsStrict = true;
  if (/^Math\.[A-Z]/.test(path) && isBuiltIn('math', path.slice(5))) return NUMBER;
  if (/^Symbol\.(?!for$|keyFor$)/.test(path)) return SYMBOL;
  if (!NAMESPACES.has(path) && !modelOf(path)) return HOST;
  const known = natives.get(at.facts) ?? new Map<string, Thing>();
  natives.set(at.facts, known);
  if (!known.has(path)) known.set(path, Object.assign(new Thing('native', at.node), { path }));
  return known.get(path);
};

export const nativeMember = (at: Place, { path }: Thing, name: string): Value => nativeValue(at, `${path}.${name}`);

export const callNative = (at: Place, { path }: Thing, args: Arguments, isNew: boolean): Cell => {
  const model = modelOf(path!);
  // `new String()` and its kin make objects.
  if (!model || (isNew && !/Array$|Map$|Set$/.test(path!))) return callHost(at, new Cell(), args);
  const call = at.facts.call(at.node);
  call.foreign = true;
  call.effect ||= Object.hasOwn(IMPURE, path!);
  call.reachesHost ||= call.effect;
  // Reading an iterator uses it up, and the browser's objects may do anything when read.
  if (model !== number) {
    argumentsFrom(args, 0).each(value => {
      if (isHost(value) || (value instanceof Thing && value.kind === 'iterator')) call.effect = call.reachesHost = true;
    });
  }
  return model(at, args);
};
