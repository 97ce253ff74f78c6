// What a piece of code reads and what it changes, the functions that it calls included.
// Two pieces can swap when neither changes what the other reads.

import type { Facts } from '../flow/facts.ts';
import type { Func, Node } from '../syntax/tree.ts';
import { type Operations, PROPERTIES } from './operations.ts';

export interface Footprint {
  /** It may read and change anything. */
  unknown: boolean;
  reads: Set<string>;
  writes: Set<string>;
}

const isProperty = (place: string): boolean => place[0] === '.';

/** Whether running `writer` may change what `reader` finds. */
export const disturbs = (writer: Footprint, reader: Footprint): boolean => {
  if (writer.unknown) return reader.unknown || reader.reads.size > 0;
  if (reader.unknown) return writer.writes.size > 0;
  if (reader.reads.has(PROPERTIES) && [...writer.writes].some(isProperty)) return true;
  return [...reader.reads].some(
    place => writer.writes.has(place) || (isProperty(place) && writer.writes.has(PROPERTIES)),
  );
};

export const createFootprints = (facts: Facts, operations: Operations): ((nodes: Node[]) => Footprint) => {
  const own = new Map<Node, Footprint & { callees: Set<Func> }>();

  const measure = (roots: Node[]): Footprint & { callees: Set<Func> } => {
    const found = { unknown: false, reads: new Set<string>(), writes: new Set<string>(), callees: new Set<Func>() };
    const pending = [...roots];
    for (const node of pending) {
      const { unknown, reads, writes, calls } = operations.of(node);
      if (unknown) return { ...found, unknown };
      for (const place of reads) found.reads.add(place);
      for (const place of writes) found.writes.add(place);
      for (const func of calls) found.callees.add(func);
      for (const part of operations.partsOf(node)) pending.push(part);
    }
    return found;
  };

  return nodes => {
    const { callees, ...total } = measure(nodes);
    for (const func of callees) {
      if (total.unknown) break;
      if (!own.has(func)) own.set(func, measure([...func.params, func.body]));
      const inner = own.get(func)!;
      total.unknown = inner.unknown;
      // A call has its own copy of its variables.
      const isShared = (place: string): boolean => facts.index.bindings.get(place)?.owner !== func;
      for (const place of inner.reads) if (isShared(place)) total.reads.add(place);
      for (const place of inner.writes) if (isShared(place)) total.writes.add(place);
      for (const callee of inner.callees) callees.add(callee);
    }
    return total;
  };
};
