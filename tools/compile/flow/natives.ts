// The language's global functions, as far as the analysis needs them. Any that is missing here is treated like
// the browser's: all that it is given escapes. So a gap in this table costs bytes, and never correctness.

import { prototypeOf, readIndex, readNamed } from './access.ts';
import { MATH_FUNCTION, TYPED_ARRAY } from './built-ins.ts';
import { argument, argumentsFrom, awaited, callHost, invoke, noteBuiltIn } from './calls.ts';
import type { Place } from './facts.ts';
import { changeNative, isPrototype } from './globals.ts';
import {
  allocate,
  because,
  collection,
  copyFields,
  createTuple,
  eachField,
  escapeCell,
  readAll,
  writeAny,
} from './heap.ts';
import { consult, convert, iterate, open, stringify } from './implicit.ts';
import {
  type Arguments,
  Cell,
  cellOf,
  HOST,
  isConstant,
  isHost,
  NUMBER,
  STRING,
  Thing,
  typeOf,
  type Value,
  WINDOW,
} from './values.ts';

type Model = (at: Place, args: Arguments) => Cell;

const text: Model = (at, args) => stringify(at, argumentsFrom(args, 0));
const number: Model = () => cellOf(NUMBER);
const test: Model = () => cellOf(true, false);

/** Every engine gives the same result for these, and for the sine and cosine of 0. */
const EXACT = /^(abs|ceil|floor|round|sign|trunc|min|max)$/;

const calculation =
  (name: string): Model =>
  (_, { cells, spread }) => {
    const isWave = name === 'sin' || name === 'cos';
    if (spread || !cells.length || cells.length > 2 || !(isWave || EXACT.test(name))) return cellOf(NUMBER);
    const result = new Cell();
    const isKnown = (value: Value): value is number => typeof value === 'number' && (!isWave || value === 0);
    const work = Math[name as 'max'];
    cells[0].each(a => cells.at(-1)!.each(b => result.add(isKnown(a) && isKnown(b) ? work(a, b) : NUMBER)));
    return result;
  };

/** The values of each source's own properties. */
const valuesIn = (at: Place, sources: Cell, name: string): Cell => {
  const values = new Cell();
  sources.each(source => {
    if (source === WINDOW) at.facts.askedOfWindow.add('*');
    if (source instanceof Thing && !source.path)
      readAll(at, source, values, because(at, `its object goes to ${name}`), name === 'Object.values');
    else values.add(source instanceof Thing || isHost(source) ? HOST : STRING);
  });
  return values;
};

/** What `Array.from` finds: the items of something iterable, or of something with a length. */
export const itemsIn = (at: Place, sources: Cell): Cell => {
  const items = iterate(at, sources);
  sources.eachThing(source => {
    if (source.kind !== 'object' && source.kind !== 'function') return;
    const length = new Cell();
    readNamed(at, source, 'length', length);
    convert(at, length);
    readIndex(source, undefined, items);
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
  open(at, iterate(at, sources)).each(pair => {
    readNamed(at, pair, '0', keys);
    readNamed(at, pair, '1', values);
  });

const createMap: Model = (at, args) => {
  const map = allocate(at, 'map');
  pairsInto(at, argument(args, 0), map.keys, map.items);
  return cellOf(map);
};

const createSet: Model = (at, args) => collection(at, 'set', iterate(at, argument(args, 0)));

const weak =
  (create: Model): Model =>
  (at, args) => {
    const made = create(at, args);
    (made.values[0] as Thing).isWeak = true;
    return made;
  };

const createNumbers: Model = (at, args) => {
  convert(at, itemsIn(at, argument(args, 0)));
  return collection(at, 'numbers', cellOf(NUMBER));
};

const createArray: Model = (at, args) => collection(at, 'array', argumentsFrom(args, 0).add(undefined));

/** The browser calls `callback` later and ignores what it returns. */
export const callLater = (at: Place, callback: Cell, args: Arguments): Cell => {
  callback.eachThing(
    thing => thing.kind !== 'function' && escapeCell(at, cellOf(thing), because(at, 'it is a listener')),
  );
  invoke(at, callback, at.facts.world.globals.size ? cellOf(HOST, WINDOW) : cellOf(HOST), args);
  return cellOf(NUMBER);
};

const timer: Model = (at, args) => {
  convert(at, argument(args, 1));
  argument(args, 0).each(code => typeOf(code) === 'string' && at.facts.globalCode.add(code));
  return callLater(at, argument(args, 0), { cells: [], spread: argumentsFrom(args, 2) });
};

const runAsGlobalCode: Model = (at, args) => {
  argumentsFrom(args, 0).into(at.facts.globalCode);
  return callHost(at, new Cell(), args);
};

/** Each property of `sources` becomes a member of a built-in prototype. With `described`, it may be an accessor. */
const patchFrom = (at: Place, prototype: Thing, sources: Cell, described: boolean): Cell => {
  sources.each(source => {
    if (!(source instanceof Thing) || source.path) return void (isConstant(source) || changeNative(at, prototype));
    for (const unnamed of [source.wild, source.items]) unnamed.each(() => changeNative(at, prototype));
    eachField(source, (cell, name) => changeNative(at, prototype, name, described ? undefined : cell));
  });
  return callHost(at, new Cell(), { cells: [valuesIn(at, sources, 'a built-in prototype')] });
};

/** The browser does the work. A built-in prototype is not handed to it, since then any of its members might change. */
const definingWith =
  (patch: (at: Place, prototype: Thing, args: Arguments) => void): Model =>
  (at, args) => {
    const result = new Cell();
    argument(args, 0).each(target => {
      const isPatched = target instanceof Thing && isPrototype(target);
      if (isPatched) patch(at, target, args);
      else callHost(at, cellOf(target), { cells: [argumentsFrom(args, 1)] });
      result.add(isPatched ? target : HOST);
    });
    return result;
  };

const getPrototype: Model = (at, args) => {
  const result = callHost(at, new Cell(), args);
  argument(args, 0).each(value => prototypeOf(at, value).into(result));
  return result;
};

export const listen: Model = (at, args) => {
  stringify(at, argument(args, 0));
  escapeCell(at, argument(args, 2), because(at, 'its object is handed to the browser'));
  callLater(at, argument(args, 1), { cells: [cellOf(HOST)] });
  return cellOf(undefined);
};

const MODELS: Record<string, Model> = {
  Array: createArray,
  'Array.from': (at, args) => collection(at, 'array', mapped(at, args)),
  'Array.of': (at, args) => collection(at, 'array', argumentsFrom(args, 0)),
  'Array.isArray': test,
  Map: createMap,
  WeakMap: weak(createMap),
  Set: createSet,
  WeakSet: weak(createSet),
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
    const keys = new Cell();
    pairsInto(at, argument(args, 0), keys, values);
    stringify(at, keys);
    writeAny(object, values, because(at, 'its object comes from Object.fromEntries'));
    return cellOf(object);
  },
  eval: runAsGlobalCode,
  Function: runAsGlobalCode,
  'Object.defineProperty': definingWith((at, prototype, args) => {
    argument(args, 1).each(key => changeNative(at, prototype, isConstant(key) ? String(key) : '*'));
    callHost(at, new Cell(), { cells: [argumentsFrom(args, 1)] });
  }),
  'Object.defineProperties': definingWith((at, prototype, args) => patchFrom(at, prototype, argument(args, 1), true)),
  'Object.getPrototypeOf': getPrototype,
  'Reflect.getPrototypeOf': getPrototype,
  'Object.getOwnPropertyNames': (at, args) => {
    valuesIn(at, argument(args, 0), 'Object.getOwnPropertyNames');
    return collection(at, 'array', cellOf(STRING));
  },
  'Math.random': number,
  encodeURIComponent: text,
  requestAnimationFrame: (at, args) => callLater(at, argument(args, 0), { cells: [cellOf(NUMBER)] }),
  setTimeout: timer,
  setInterval: timer,
  addEventListener: (at, args) => {
    argument(args, 0).into(at.facts.heard);
    return listen(at, args);
  },
  'Promise.all': (at, args) =>
    collection(at, 'promise', collection(at, 'array', awaited(at, iterate(at, argument(args, 0))))),
  'Object.assign': (at, args) => {
    const sources = argumentsFrom(args, 1);
    const result = new Cell();
    argument(args, 0).each(target => {
      result.add(target instanceof Thing || isHost(target) ? target : HOST);
      const isPlain = target instanceof Thing && target.kind === 'object' && !target.accessors && !target.inherits;
      if (isPlain) copyFields(at, sources, Object.assign(target, { copiedInto: true }));
      else if (target instanceof Thing && isPrototype(target)) patchFrom(at, target, sources, false);
      else callHost(at, cellOf(target), { cells: [sources] });
    });
    return result;
  },
  'JSON.stringify': (at, args) => {
    const seen = cellOf();
    argument(args, 0).into(seen);
    seen.eachThing(thing => {
      consult(at, thing);
      if (thing.kind !== 'function') readAll(at, thing, seen, because(at, 'its object goes to JSON.stringify'));
    });
    argument(args, 1).when(Boolean, () => callHost(at, new Cell(), args));
    return cellOf(STRING, undefined);
  },
};

const modelOf = (path: string): Model | undefined => {
  if (Object.hasOwn(MODELS, path)) return MODELS[path];
  if (TYPED_ARRAY.test(path)) return createNumbers;
  if (path.endsWith('.from') && TYPED_ARRAY.test(path.slice(0, -5))) {
    return (at, args) => {
      convert(at, mapped(at, args));
      return collection(at, 'numbers', cellOf(NUMBER));
    };
  }
  return MATH_FUNCTION.test(path) ? calculation(path.slice('Math.'.length)) : undefined;
};

export const hasModel = (path: string): boolean => !!modelOf(path);

export const callNative = (at: Place, { path }: Thing, args: Arguments, isNew: boolean): Cell => {
  const model = modelOf(path!);
  // `new String()` and its kin make objects.
  if (!model || (isNew && !/Array$|Map$|Set$|^Function$/.test(path!))) return callHost(at, new Cell(), args);
  noteBuiltIn(at, path!, args);
  return model(at, args);
};
