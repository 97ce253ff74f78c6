// The language's globals as values. Each is trusted only until the program may have replaced it: from then on it may
// also be anything else.

import type { Place } from './facts.ts';
import { patchPrototype } from './patches.ts';
import { type Cell, cellOf, HOST, NUMBER, SYMBOL, Thing, type Value, WINDOW } from './values.ts';

const NAMESPACES = /^(Math|JSON|Symbol|Object|Number|String|Promise|Function|Reflect|BigInt)$/;
const MATH_CONSTANT = /^Math\.(E|PI|LN2|LN10|LOG2E|LOG10E|SQRT2|SQRT1_2)$/;
const WELL_KNOWN_SYMBOL =
  /^Symbol\.(iterator|asyncIterator|toPrimitive|toStringTag|hasInstance|species|isConcatSpreadable)$/;

export const isPrototype = ({ path }: Thing): boolean => !!path?.endsWith('.prototype');

export const isNativeName = (at: Place, path: string): boolean =>
  NAMESPACES.test(path) || /^\w+(\.prototype){1,2}$/.test(path) || at.facts.interpreter.hasModel(path);

/** `pattern` is a path, `Math.*` for every member, `*.random` for that name on anything, or `*` for every global. */
export const markReplaced = (at: Place, pattern: string): void => void at.facts.replaced.add(pattern);

export const whenReplaced = (at: Place, path: string, then: () => void): void => {
  const [root, member] = path.split('.');
  const patterns: Value[] = [path, `*.${member ?? root}`, member ? `${root}.*` : '*'];
  at.facts.replaced.when(pattern => patterns.includes(pattern), then);
};

/** The program assigns one member of a native, or any of them. */
export const changeNative = (at: Place, native: Thing, member = '*', value?: Cell): void => {
  if (isPrototype(native)) patchPrototype(at, native.path!, member, value);
  if (native.path === 'eval') at.facts.globalCode.add(HOST);
  markReplaced(at, `${native.path}.${member}`);
};

/** Code that is handed the global object, such as `Object.assign`, can reach any name that the program supplies. */
export const releaseWindow = (at: Place): void => {
  if (at.facts.replaced.has('window')) return;
  const { defined, quoted, mentioned } = at.facts.spellings;
  for (const name of mentioned) if (name && !name.includes('*')) at.facts.askedOfWindow.add(name);
  for (const name of ['window', ...defined, ...quoted]) if (name && isNativeName(at, name)) markReplaced(at, name);
  markReplaced(at, 'window');
};

/** The value of a global, or of a path such as `Math.sin`. */
export const nativeValue = (at: Place, path: string): Cell => {
  if (path === 'undefined') return cellOf(undefined);
  if (path === 'NaN' || path === 'Infinity') return cellOf(Number(path));
  if (path === 'window' || path === 'globalThis') return cellOf(WINDOW);
  if (/^(self|top|parent|frames)$/.test(path)) return cellOf(WINDOW, HOST);
  if (MATH_CONSTANT.test(path)) return cellOf(NUMBER);
  if (WELL_KNOWN_SYMBOL.test(path)) return cellOf(SYMBOL);
  if (!isNativeName(at, path)) return cellOf(HOST);
  const { natives } = at.facts;
  if (!natives.has(path)) {
    const cell = cellOf(Object.assign(new Thing('native', at.node), { path }));
    natives.set(path, cell);
    whenReplaced(at, path, () => cell.add(HOST));
  }
  return natives.get(path)!;
};
