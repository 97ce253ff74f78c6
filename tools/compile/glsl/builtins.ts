// How JavaScript's own functions pass values along, for flow.ts. Each rule may say too much, never too little.

import { type Box, type Cell, CUT, FOREIGN, JOINED, type Solver, UNSEEN } from './cells.ts';

const names = (list: string): Set<string> => new Set(list.split(' '));

/** Properties that hold text from the page or the network; the second kind may be the program's own. */
export const DOM_TEXT = /^(textContent|innerText|innerHTML|responseText|nodeValue|wholeText)$/;
export const DOM_TEXT_OR_FIELD = /^(text|value|data|response|result)$/;

/** Globals, properties and methods of the browser that give only numbers. */
export const DOM_NUMBER =
  /^(width|height|(inner|outer|client|offset|natural|drawingBuffer)(Width|Height)|devicePixelRatio|now|getParameter)$/;

/** Methods whose result depends on how a string is spelled. */
export const INSPECTING = names(
  'replace replaceAll split slice substring substr indexOf lastIndexOf includes startsWith endsWith match matchAll search charAt charCodeAt codePointAt toUpperCase toLowerCase',
);
const TO_TEXT = names('join toString trim trimStart trimEnd repeat padStart padEnd normalize');
const STORING = names('push unshift splice fill add set');
const PICKING = names('at get pop shift find findLast');
const LISTING = names('filter slice splice sort toSorted reverse toReversed fill add set keys values');
const MIXING = names(
  'entries with toSpliced next exec copyWithin union intersection difference symmetricDifference take drop toArray return getOrInsert getOrInsertComputed',
);
const VISITING = names('forEach some every findIndex findLastIndex');
const FROM_OUTSIDE = names('text json decode atob fromCharCode fromCodePoint getShaderSource getAttribute');
const PASSING = names(
  'Object Array Promise Reflect Proxy JSON structuredClone setTimeout setInterval encodeURI encodeURIComponent decodeURI decodeURIComponent escape unescape',
);

const WORDLESS = names('undefined NaN Infinity Math Number Boolean parseInt parseFloat isNaN isFinite');

/** Whether this global may give back an object that it is given. */
export const handsOnObjects = (name: string): boolean =>
  /^(Object|Array|Promise|JSON|Set|(Weak)?Map|structuredClone|setTimeout|setInterval)$/.test(name);

/** Whether all that this global can give is either no text or covered by `callGlobal`. */
export const isModelled = (name: string): boolean =>
  WORDLESS.has(name) ||
  DOM_NUMBER.test(name) ||
  PASSING.has(name) ||
  /^(String|Set|(Weak)?Map|\w+\d+(Clamped)?Array)$/.test(name);

/** Anything that went in may come out, or reach a callback, bare or nested to any depth. */
const mix = (solver: Solver, inputs: Cell[]): Cell => {
  const everything = solver.union(...inputs);
  const box = { ...solver.box(everything), isList: false };
  solver.add(everything, box);
  solver.eachBox(everything, inner => {
    solver.pour(inner.all, everything);
    solver.pour(inner.keys, box.keys);
  });
  return everything;
};

/** What `includes`, `has` or `get` compares its argument with. */
export const searchedIn = (solver: Solver, receiver: Cell): Cell => {
  const result = solver.contentsOf(receiver);
  solver.eachBox(receiver, ({ map }) => map && solver.pour(map.keys, result));
  return result;
};

const callMapMethod = (solver: Solver, box: Box, name: string, args: Cell[], result: Cell): void => {
  const { keys, values } = box.map!;
  const [first = solver.cell(), second = first] = args;
  if (name === 'set') {
    solver.pour(first, keys);
    solver.pour(second, values);
  }
  if (name === 'get') solver.pour(values, result);
  if (name === 'keys' || name === 'values') solver.add(result, solver.box(name === 'keys' ? keys : values));
  if (name === 'set' || name === 'entries') solver.add(result, box);
  if (name === 'forEach') solver.call(first, [values, keys, solver.cell(box)]);
};

/** The result of `owner.name(...args)`, were it a method of arrays, strings, maps, promises or functions. */
export const callMethod = (solver: Solver, owner: Cell, name: string, args: Cell[]): Cell => {
  const [result, receiver] = [solver.cell(), solver.passTexts(owner, solver.cell())];
  solver.watch(owner, value =>
    value.kind === 'box' && value.map ? callMapMethod(solver, value, name, args, result) : solver.add(receiver, value),
  );
  const give = (cell: Cell): void => solver.pour(cell, result);
  const given = solver.union(...args);
  if (FROM_OUTSIDE.has(name)) solver.add(result, FOREIGN);
  // Digits in a base above ten are letters.
  if (name === 'toString' && args.length) solver.add(result, UNSEEN);
  if (name === 'call') give(solver.call(receiver, [], given));
  if (name === 'apply') give(solver.call(receiver, [], solver.contentsOf(given)));
  if (name === 'bind') {
    give(receiver);
    solver.call(receiver, [], given);
    // Bound arguments shift the later ones along.
    solver.watch(receiver, value => {
      if (value.kind === 'function' && args.length > 1) solver.call(receiver, [], solver.union(...value.parameters));
    });
  }
  if (name === 'then' || name === 'catch' || name === 'finally')
    give(solver.union(receiver, solver.call(given, [receiver])));
  if (TO_TEXT.has(name)) give(solver.union(solver.textOf(receiver), solver.textOf(given), solver.cell(JOINED)));
  if (INSPECTING.has(name)) {
    const inserted = solver.textOf(solver.union(...args.slice(1), solver.call(given, [])));
    const pattern = solver.textOf(args[0] ?? solver.cell());
    const pieces = solver.passTexts(receiver, solver.cell());
    give(pieces);
    solver.watch(receiver, value => {
      if (value.kind === 'box' || value.kind === 'function') return;
      if (!pieces.values.size) solver.call(given, [], pieces);
      for (const each of [value, CUT]) solver.add(pieces, each);
      solver.add(result, JOINED);
      if (name.startsWith('replace')) give(solver.union(inserted, pattern));
    });
  }
  if (STORING.has(name)) solver.eachBox(receiver, box => solver.pour(given, box.keyed));
  if (name === 'reduce' || name === 'reduceRight') {
    const elements = solver.contentsOf(receiver);
    give(args[1] ?? elements);
    give(solver.call(args[0] ?? given, [result, elements, solver.cell(), receiver]));
  }
  if (name === 'concat') {
    solver.add(result, solver.box(solver.contentsOf(receiver), given, solver.contentsOf(given)));
    solver.passTexts(receiver, result);
    solver.watch(receiver, value => {
      if (value.kind !== 'box') give(solver.union(solver.cell(value, JOINED), solver.textOf(given)));
    });
  }
  if (name === 'flat') {
    const elements = solver.contentsOf(receiver);
    solver.eachBox(elements, inner => solver.pour(inner.keyed, elements));
    solver.add(result, solver.box(elements));
  }
  if (MIXING.has(name)) {
    const everything = mix(solver, [receiver, given]);
    solver.pour(solver.call(given, [], everything), everything);
    give(everything);
  }
  if (name === 'map' || name === 'flatMap' || PICKING.has(name) || LISTING.has(name) || VISITING.has(name)) {
    const elements = solver.contentsOf(receiver);
    // The second parameter is a set's element again, or what `sort` compares with.
    const second = /sort/i.test(name) ? elements : solver.cell();
    solver.eachBox(receiver, box => box.isSet && solver.pour(box.all, second));
    const returned = solver.call(args[0] ?? given, [elements, second, receiver]);
    if (name === 'map') solver.add(result, solver.box(returned));
    if (name === 'flatMap') solver.add(result, solver.box(returned, solver.contentsOf(returned)));
    if (PICKING.has(name)) give(elements);
    if (LISTING.has(name)) give(receiver);
  }
  return result;
};

/** The result of calling the global `owner`, or its method `name`. */
export const callGlobal = (solver: Solver, owner: string, name: string | undefined, args: Cell[]): Cell => {
  const given = solver.union(...args);
  if (FROM_OUTSIDE.has(name ?? owner)) return solver.cell(FOREIGN);
  if (owner === 'String') return solver.union(solver.textOf(given), solver.cell(JOINED));
  if (owner === 'Set') return solver.cell({ ...solver.box(solver.contentsOf(given)), isSet: true });
  if (/^(Weak)?Map$/.test(owner) && !name) {
    const first = solver.contentsOf(solver.contentsOf(given));
    const map = { keys: solver.union(first), values: solver.union(first) };
    return solver.cell({ ...solver.box(solver.cell(solver.box(map.keys, map.values))), map });
  }
  if (!PASSING.has(owner) && owner !== 'Map') return solver.cell();
  if (name === 'keys' || name === 'ownKeys' || name === 'getOwnPropertyNames') {
    return solver.cell(solver.box(solver.keysOf(given)));
  }
  if (owner === 'Array' && name === 'from' && args[0]) {
    const elements = solver.contentsOf(args[0]);
    // A map gives pairs, which are not told from their contents.
    const items = solver.union(elements, solver.cell(solver.box(elements)));
    return solver.cell(solver.box(args[1] ? solver.call(args[1], [items]) : items));
  }
  if (owner === 'Promise' && name === 'all') return solver.cell(solver.box(solver.contentsOf(given)));
  if (/^decodeURI/.test(owner)) return solver.union(solver.textOf(given), solver.cell(JOINED, UNSEEN));
  if (/^encodeURI/.test(owner)) return solver.union(solver.textOf(given), solver.cell(JOINED));
  if (name === 'values') return solver.cell(solver.box(solver.contentsOf(given)));
  if (name === 'assign' && args[0]) {
    solver.eachBox(args[0], target =>
      solver.eachBox(given, source => {
        for (const part of ['all', 'keyed', 'keys'] as const) solver.pour(source[part], target[part]);
      }),
    );
    return args[0];
  }
  // A trap is given the name of whatever property is asked for.
  if (owner === 'Proxy' && args[1]) solver.callFromOutside(solver.contentsOf(args[1]));
  const everything = mix(solver, name === 'entries' ? [given, solver.keysOf(given)] : [given]);
  if (owner === 'JSON') solver.pour(solver.keysOf(everything), everything);
  if (/^(fromEntries|groupBy|parse|defineProperty|set)$/.test(name ?? ''))
    solver.eachBox(everything, box => solver.pour(solver.textOf(everything), box.keys));
  if (/^(defineProperties|create|setPrototypeOf)$/.test(name ?? ''))
    solver.eachBox(everything, box => solver.pour(solver.keysOf(given), box.keys));
  if (/^(un)?escape$/.test(owner)) solver.add(everything, UNSEEN);
  if (owner === 'Promise' && !name) {
    const resolve = { kind: 'function' as const, parameters: [everything], rest: solver.cell(), result: solver.cell() };
    solver.call(given, [solver.cell(resolve)]);
  } else solver.pour(solver.call(given, [], everything), everything);
  return everything;
};
