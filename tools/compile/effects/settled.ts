// Which properties and items never change once their object is made. Reading one gives the same at any time.

import type { Facts } from '../flow/facts.ts';
import { type Cell, isHost, Thing, type Value } from '../flow/values.ts';
import type { Node } from '../syntax/tree.ts';

/** A key that could be any name may have written anything, and the browser may have. */
const isClosed = (thing: Thing): boolean => !thing.escaped && !thing.copiedInto && !thing.wild.values.length;

/** Its items and its length are those that it was made with. */
export const hasSettledItems = (value: Value): boolean =>
  value instanceof Thing ? value.kind === 'array' && isClosed(value) && !value.changed : !isHost(value);

/**
 * How the property that a node names may change, on all the objects that it may be read from: `never`, only through
 * code that names it or calls `Object.assign`, or in ways that cannot be seen.
 */
export type Change = 'never' | 'in sight' | 'unseen';

export const createChangeTest = (facts: Facts): ((node: Node) => Change) => {
  const assigned = new Set<Cell | undefined>();
  const assignedUnseen = new Set<Cell | undefined>();
  for (const [node, { name, things }] of facts.sites) {
    // A site that is not in the program stands for a name that is given as a string.
    const isUnseen = !facts.index.parents.has(node) || node.type === 'PropertyDefinition';
    if (!isUnseen && !facts.index.targets.has(node)) continue;
    for (const thing of things) (isUnseen ? assignedUnseen : assigned).add(thing.fields.get(name));
  }
  return node => {
    const site = facts.sites.get(node);
    if (!site || [...site.receivers].some(value => isHost(value) || (value as Thing | undefined)?.path))
      return 'unseen';
    const isSize = /^(length|size|byteLength)$/.test(site.name);
    let change: Change = 'never';
    for (const thing of site.things) {
      const cell = thing.fields.get(site.name);
      if (thing.escaped || thing.wild.values.length || assignedUnseen.has(cell)) return 'unseen';
      if (isSize && thing.kind !== 'object' && !hasSettledItems(thing)) return 'unseen';
      if (thing.copiedInto || assigned.has(cell)) change = 'in sight';
    }
    return change;
  };
};
