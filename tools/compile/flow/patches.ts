// Members that the program gives to built-in prototypes. Each reaches only the values of its kind, and only by its name,
// unless the name is not known or the language looks it up by itself.

import { TYPED_ARRAY } from './built-ins.ts';
import type { Facts, Place } from './facts.ts';
import { Cell, HOST } from './values.ts';

/** What is on the prototype of objects is on all. `Function` also stands for whatever a `constructor` is. */
const KINDS: Record<string, string> = {
  Array: 'array',
  Map: 'map',
  WeakMap: 'map',
  Set: 'set',
  WeakSet: 'set',
  Promise: 'promise',
  Function: 'object',
  String: 'string',
  Number: 'number',
  BigInt: 'number',
  Boolean: 'boolean',
  Symbol: 'symbol',
  Object: 'object',
};
const USED_UNASKED = /^(toString|toLocaleString|valueOf|toJSON|then|join|constructor|__proto__|length|\d+)$/;

/** `path` is such as `Array.prototype`. Without a `value`, the member may be anything, an accessor included. */
export const patchPrototype = ({ facts }: Place, path: string, member: string, value?: Cell): void => {
  const [root] = path.split('.');
  const kind = TYPED_ARRAY.test(root) ? 'numbers' : KINDS[root];
  if (!kind) return;
  const isAny = member === '*' || USED_UNASKED.test(member);
  const key = `${kind}.${isAny ? '*' : member}`;
  const stored = facts.patches.get(key) ?? facts.patches.set(key, new Cell()).get(key)!;
  if (isAny || !value) stored.add(HOST);
  else {
    value.eachThing(thing => (thing.isPatch = true));
    value.into(stored);
  }
  facts.patched.add(key);
};

/** Calls `then` with what is stored by each change that a value of this kind may show under `name`, or under any name. */
export const whenPatched = (at: Place, kind: string, name: string | undefined, then: (stored: Cell) => void): void =>
  at.facts.patched.each(key => {
    const [owner, member] = (key as string).split(/\.(.*)/s);
    const isOwner = owner === kind || owner === 'object';
    if (isOwner && (member === '*' || name === undefined || member === name))
      then(at.facts.patches.get(key as string)!);
  });

/** The language itself may hand any value of this kind to the program's code, or to code that cannot be seen. */
export const isLoose = ({ patches }: Facts, kind: string): boolean =>
  patches.has(`${kind}.*`) || patches.has('object.*');

export const patchedNames = ({ patches }: Facts): string[] => [...patches.keys()].map(key => key.replace(/^\w+\./, ''));
