// How JavaScript's own functions pass values along, for flow.ts. Each rule may say too much, never too little.

import { type Cell, CUT, FOREIGN, JOINED, type Solver } from './cells.ts';

const names = (list: string): Set<string> => new Set(list.split(' '));

/** Properties that hold text from the page or the network; the second kind may be the program's own. */
export const DOM_TEXT = /^(textContent|innerText|innerHTML|responseText|nodeValue|wholeText)$/;
export const DOM_TEXT_OR_FIELD = /^(text|value|data|response|result)$/;

/** Methods whose result depends on how a string is spelled. */
export const INSPECTING = names(
  'replace replaceAll split slice substring substr indexOf lastIndexOf includes startsWith endsWith match matchAll search charAt charCodeAt codePointAt toUpperCase toLowerCase',
);
const TO_TEXT = names('join toString trim trimStart trimEnd repeat padStart padEnd normalize');
const STORING = names('push unshift splice fill add set');
const PICKING = names('at get pop shift find findLast');
const LISTING = names('filter slice splice sort toSorted reverse toReversed fill add set keys values');
const MIXING = names('concat flat flatMap entries with toSpliced next exec reduce reduceRight');
const VISITING = names('forEach some every findIndex findLastIndex');
const FROM_OUTSIDE = names('text json decode atob fromCharCode fromCodePoint getShaderSource getAttribute');
const PASSING = names(
  'Object Array Map Set WeakMap Promise Reflect Proxy JSON structuredClone setTimeout setInterval encodeURI encodeURIComponent decodeURI decodeURIComponent escape unescape',
);

/** Anything that went in may come out, or reach a callback, bare or nested to any depth. */
const mix = (solver: Solver, inputs: Cell[]): Cell => {
  const everything = solver.union(...inputs);
  const box = solver.box(everything);
  solver.add(everything, box);
  solver.eachBox(everything, inner => {
    solver.pour(inner.all, everything);
    solver.pour(inner.keys, box.keys);
  });
  return everything;
};

/** The result of `receiver.name(...args)`, were it a method of arrays, strings, maps, promises or functions. */
export const callMethod = (solver: Solver, receiver: Cell, name: string, args: Cell[]): Cell => {
  const result = solver.cell();
  const give = (cell: Cell): void => solver.pour(cell, result);
  const given = solver.union(...args);
  if (FROM_OUTSIDE.has(name)) solver.add(result, FOREIGN);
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
    solver.watch(receiver, value => {
      if (value.kind === 'box' || value.kind === 'function') return;
      give(solver.cell(value, CUT, JOINED));
      solver.call(given, [], solver.cell(value, CUT));
      if (name.startsWith('replace')) give(solver.union(inserted, pattern));
    });
  }
  if (STORING.has(name)) solver.eachBox(receiver, box => solver.pour(given, box.keyed));
  if (MIXING.has(name) && name !== 'flatMap') {
    const everything = mix(solver, [receiver, given]);
    solver.pour(solver.call(given, [], everything), everything);
    give(everything);
    if (name === 'concat') solver.add(result, JOINED);
  }
  if (name === 'map' || name === 'flatMap' || PICKING.has(name) || LISTING.has(name) || VISITING.has(name)) {
    const elements = solver.contentsOf(receiver);
    // The second parameter is a map's key, or what `sort` compares with.
    const returned = solver.call(given, [elements, elements, receiver]);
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
  if (!PASSING.has(owner)) return solver.cell();
  if (name === 'keys' || name === 'ownKeys' || name === 'getOwnPropertyNames') {
    return solver.cell(solver.box(solver.keysOf(given)));
  }
  if (name === 'values') return solver.cell(solver.box(solver.contentsOf(given)));
  if (name === 'assign' && args[0]) {
    solver.eachBox(args[0], target =>
      solver.eachBox(given, source => {
        for (const part of ['all', 'keyed', 'keys'] as const) solver.pour(source[part], target[part]);
      }),
    );
    return args[0];
  }
  const everything = mix(solver, name === 'entries' ? [given, solver.keysOf(given)] : [given]);
  if (name === 'fromEntries') solver.eachBox(everything, box => solver.pour(solver.textOf(everything), box.keys));
  if (owner === 'Promise' && !name) {
    const resolve = { kind: 'function' as const, parameters: [everything], rest: solver.cell(), result: solver.cell() };
    solver.call(given, [solver.cell(resolve)]);
  } else solver.pour(solver.call(given, [], everything), everything);
  return everything;
};
