// Which properties and items never change once their object is made. Reading one gives the same at any time.

import type { Facts } from '../flow/facts.ts';
import { type Cell, isHost, Thing, type Value } from '../flow/values.ts';
import type { Node } from '../syntax/tree.ts';

/** A key that could be any name may have written anything, and the browser may have. */
const isClosed = (thing: Thing): boolean => !thing.escaped && !thing.copiedInto && !thing.wild.values.length;

/** Its items and its length are those that it was made with. */
export const hasSettledItems = (value: Value): boolean =>
  value instanceof Thing ? value.kind === 'array' && isClosed(value) && !value.changed : !isHost(value);

/** Makes a test of whether the property that a node names is settled, on every object that it may be read from. */
export const createSettledTest = (facts: Facts): ((node: Node) => boolean) => {
  const assigned = new Set<Cell | undefined>();
  for (const [node, { name, things }] of facts.sites) {
    // A site that is not in the program stands for a name that is given as a string.
    const isAssigned = facts.index.targets.has(node) || !facts.index.parents.has(node);
    if (isAssigned || node.type === 'PropertyDefinition')
      for (const thing of things) assigned.add(thing.fields.get(name));
  }
  return node => {
    const site = facts.sites.get(node);
    if (!site || [...site.receivers].some(value => isHost(value) || (value as Thing | undefined)?.path)) return false;
    const isSize = /^(length|size|byteLength)$/.test(site.name);
    return [...site.things].every(
      thing =>
        isClosed(thing) &&
        !assigned.has(thing.fields.get(site.name)) &&
        (!isSize || thing.kind === 'object' || hasSettledItems(thing)),
    );
  };
};
