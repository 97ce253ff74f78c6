// The calls that the language makes without being asked: to convert a value, to loop over it, or to await it.
// A thing with a method of such a name escapes as soon as it gets one. This covers a plain object's `toString` and
// `valueOf`, and the methods that may have been stored under a key that could be any name.

import type { Place } from './facts.ts';
import { because, CONVERTERS, createTuple, eachField, eachInChain, escapeCell, escapeThing } from './heap.ts';
import { Cell, cellOf, HOST, isHost, STRING, Thing, typeOf, type Value } from './values.ts';

const mayBeCallable = (value: Value): boolean =>
  isHost(value) || (value instanceof Thing && (value.kind === 'function' || value.kind === 'native'));

/** The language looks for one of its own methods on `thing`. */
export const consult = (at: Place, thing: Thing): void => {
  if (thing.consulted) return;
  thing.consulted = true;
  eachInChain(thing, undefined, holder =>
    holder.wild.when(mayBeCallable, () =>
      escapeThing(at, thing, because(at, 'the language may call a method that its object got under a computed key')),
    ),
  );
};

/** The method escapes, since any conversion may call it. Its object does not, unless the method gives it away. */
const callConverters = (at: Place, thing: Thing): void =>
  eachInChain(thing, undefined, holder =>
    eachField(holder, (methods, name) => {
      if (!CONVERTERS.includes(name)) return;
      const reason = because(at, `it is a ${name}, which the language calls`);
      thing.hasConverter = true;
      escapeCell(at, methods, reason);
      escapeCell(at, at.facts.interpreter.invoke(at, methods, cellOf(thing), { cells: [] }), reason);
    }),
  );

/** An array converts its items. A function whose source is read may be run somewhere else, so it escapes. */
export const convertThing = (at: Place, thing: Thing, toText: boolean): void => {
  if (thing.converted === 'text' || (thing.converted && !toText)) return;
  if (!thing.converted && thing.kind === 'object') callConverters(at, thing);
  thing.converted = toText ? 'text' : 'number';
  consult(at, thing);
  if (thing.kind === 'array') thing.items.eachThing(item => convertThing(at, item, toText));
  if (thing.kind === 'function' && thing.closure && toText) {
    at.facts.printed.add(thing);
    escapeThing(at, thing, because(at, "a function's source is read"));
  }
};

/** The built-in function that is being called turns these values into numbers or text. */
export const convert = (at: Place, source: Cell, toText = false): void => {
  at.facts.call(at.node).converted.push(source);
  source.eachThing(thing => convertThing(at, thing, toText));
};

export const stringify = (at: Place, source: Cell): Cell => {
  convert(at, source, true);
  return cellOf(STRING);
};

/** The built-in function that is being called lists these values, or loops over them. */
export const open = (at: Place, source: Cell): Cell => {
  at.facts.call(at.node).opened.push(source);
  source.eachThing(thing => consult(at, thing));
  return source;
};

/** What a `for...of` or a spread gets out of these values. */
export const iterate = (at: Place, source: Cell): Cell => {
  const result = new Cell();
  source.each(value => {
    if (value instanceof Thing && value.kind === 'map') result.add(createTuple(at, [value.keys, value.items]));
    else if (value instanceof Thing) value.items.into(result);
    else if (typeOf(value) === 'string') result.add(STRING);
    if (isHost(value)) result.add(HOST);
    if (value instanceof Thing) consult(at, value);
  });
  return result;
};
