// What a piece of code reads and what it changes, the functions that it calls included.
// Two pieces can swap when neither changes what the other reads.

import type { Facts } from '../flow/facts.ts';
import { ancestry } from '../syntax/bindings.ts';
import { type Func, isFunction, type Node } from '../syntax/tree.ts';
import { type Operations, PROPERTIES } from './operations.ts';

export interface Footprint {
  /** It may also read and change anything that code elsewhere can reach. */
  unknown: boolean;
  reads: Set<string>;
  writes: Set<string>;
  /** Something that it reads can be changed by code elsewhere. */
  isExposed: boolean;
}

type Measured = Omit<Footprint, 'isExposed'> & { callees: Set<Func> };

const isProperty = (place: string): boolean => place[0] === '.';

/** Whether running `writer` may change what `reader` finds. */
export const disturbs = (writer: Footprint, reader: Footprint): boolean => {
  if (reader.unknown) return writer.unknown || writer.writes.size > 0;
  if (writer.unknown && reader.isExposed) return true;
  if (reader.reads.has(PROPERTIES) && [...writer.writes].some(isProperty)) return true;
  return [...reader.reads].some(
    place => writer.writes.has(place) || (isProperty(place) && writer.writes.has(PROPERTIES)),
  );
};

export const createFootprints = (facts: Facts, operations: Operations): ((nodes: Node[]) => Footprint) => {
  const own = new Map<Node, Measured>();

  /** The variable belongs to the function that is running, and no other assigns it. */
  const isPrivate = (place: string, reader: Node): boolean => {
    const { owner, writes } = facts.index.bindings.get(place) ?? {};
    const homeOf = (node: Node): Node | undefined =>
      [...ancestry(facts.index, node)].find(outer => isFunction(outer) || /^(ClassBody|Program)$/.test(outer.type));
    return !!writes && [reader, ...writes].every(node => homeOf(node) === owner);
  };

  const measure = (roots: Node[]): Measured => {
    const found = { unknown: false, reads: new Set<string>(), writes: new Set<string>(), callees: new Set<Func>() };
    const pending = [...roots];
    for (const node of pending) {
      const { unknown, reads, writes, calls } = operations.of(node);
      found.unknown ||= unknown;
      // A pattern or a loop's head assigns without saying so.
      if (facts.index.targets.has(node) && node.type === 'Identifier') found.writes.add(node.name);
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
    return { ...total, isExposed: [...total.reads].some(place => !isPrivate(place, nodes[0])) };
  };
};
