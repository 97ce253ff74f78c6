import type { Facts } from '../flow/facts.ts';
import { isFunction, type Node, walk } from '../syntax/tree.ts';

/**
 * Adds to `found` each node that may run when `roots` do, through the calls that the analysis saw.
 * `visit` may name more roots for a node. The calls that `isCutOff` picks lead nowhere.
 */
export const extendReach = (
  facts: Facts,
  found: Set<Node>,
  roots: Node[],
  visit: (node: Node) => Iterable<Node> | undefined,
  isCutOff?: (call: Node) => boolean,
): void => {
  const entered = new Set(roots);
  for (const root of entered) {
    if (found.has(root)) continue;
    walk(root, node => {
      for (const other of visit(node) ?? []) entered.add(other);
      // Making a function does not run it.
      if (found.has(node) || (node !== root && isFunction(node))) return false;
      found.add(node);
      if (isCutOff?.(node)) return true;
      const { callees = [], callbacks = [], classes = [] } = facts.calls.get(node) ?? {};
      for (const other of [...callees, ...callbacks, ...classes]) entered.add(other);
      return true;
    });
  }
};
