// What a piece of code reads and what it changes, the functions that it calls included.
// Two pieces can swap when neither changes what the other reads.

import type { Facts } from '../flow/facts.ts';
import { homeOf } from '../syntax/bindings.ts';
import { isFunction, isPause, type Node, nameOf, referencesOf } from '../syntax/tree.ts';
import { ITEMS, type Operations, OUTSIDE, PROPERTIES, UNSEEN } from './operations.ts';

export interface Footprint {
  /** It has a step without a model, which may read anything, and change all that the browser can reach. */
  unknown: boolean;
  /** Any other code may run in the middle of it. */
  pauses: boolean;
  reads: Set<string>;
  writes: Set<string>;
  /** Something that it reads can be changed by code elsewhere. */
  isShared: boolean;
}

/** `callees` are functions, and classes whose fields are set up. */
type Measured = Omit<Footprint, 'isShared'> & { callees: Set<Node> };

const isProperty = (place: string): boolean => place[0] === '.';

/** Whether running `writer` may change what `reader` finds. */
export const disturbs = (writer: Footprint, reader: Footprint): boolean => {
  if (reader.unknown) return writer.unknown || writer.writes.size > 0;
  if (writer.pauses && reader.isShared) return true;
  if (writer.unknown && [ITEMS, PROPERTIES, OUTSIDE, UNSEEN].some(place => reader.reads.has(place))) return true;
  if (reader.reads.has(PROPERTIES) && [...writer.writes].some(isProperty)) return true;
  return [...reader.reads].some(
    place => writer.writes.has(place) || (isProperty(place) && writer.writes.has(PROPERTIES)),
  );
};

/** What the browser may run in the middle of a step. A timer's function waits until the program is idle. */
const findReentries = ({ things, calls, reached }: Facts): Node[] => [
  ...things.flatMap(({ escaped, closure, node }) => (escaped && closure ? [node, closure.func ?? node] : [])),
  ...[...calls.values()].flatMap(({ builtIns, callbacks }) =>
    builtIns.has('addEventListener') || builtIns.has('host.addEventListener') ? [...callbacks] : [],
  ),
  ...[...reached].filter(node => isFunction(node) && node.generator),
];

const targetOf = (node: Node): Node | null => {
  if (node.type === 'UpdateExpression' || (node.type === 'UnaryExpression' && node.operator === 'delete'))
    return node.argument;
  return /^(AssignmentExpression|For(In|Of)Statement)$/.test(node.type) && 'left' in node ? node.left : null;
};

const codeOf = (callee: Node): Node[] => {
  if (isFunction(callee)) return [...callee.params, callee.body];
  const members = callee.type === 'ClassExpression' ? callee.body.body : [];
  return members.flatMap(member => (member.type === 'PropertyDefinition' && member.value) || []);
};

export const createFootprints = (facts: Facts, operations: Operations): ((nodes: Iterable<Node>) => Footprint) => {
  const own = new Map<Node, Measured>();
  let reentries: Measured | undefined;

  /** The variable belongs to the function that is running, and no other assigns it. */
  const isPrivate = (place: string, reader: Node): boolean => {
    const { owner, writes } = facts.index.bindings.get(place) ?? {};
    return !!writes && [reader, ...writes].every(node => homeOf(facts.index, node) === owner);
  };

  const measure = (roots: Iterable<Node>): Measured => {
    const found: Measured = { unknown: false, pauses: false, reads: new Set(), writes: new Set(), callees: new Set() };
    const addCalls = (node: Node): void => {
      const call = facts.calls.get(node);
      if (!call) return;
      for (const callee of [...call.callees, ...call.callbacks, ...call.classes]) found.callees.add(callee);
      if (call.builtIns.has('Object.assign')) found.writes.add(PROPERTIES);
    };
    const pending = [...roots];
    for (const node of pending) {
      const { unknown, reads, writes } = operations.of(node);
      for (const place of reads) found.reads.add(place);
      for (const place of writes) found.writes.add(place);
      for (const part of operations.partsOf(node)) pending.push(part);
      addCalls(node);
      if (!unknown) continue;
      found.unknown = true;
      found.pauses ||= isPause(node) || (node.type === 'ForOfStatement' && node.await);
      for (const target of referencesOf(targetOf(node))) {
        addCalls(target);
        if (target.type === 'Identifier') found.writes.add(target.name);
        else if (!target.computed) found.writes.add(`.${nameOf(target)}`);
      }
    }
    return found;
  };

  const addCallees = (total: Measured): Measured => {
    for (const callee of total.callees) {
      if (!own.has(callee)) own.set(callee, measure(codeOf(callee)));
      const inner = own.get(callee)!;
      total.unknown ||= inner.unknown;
      // A call has its own copy of its variables, but a generator goes on with those that it had.
      const isFresh = isFunction(callee) && !callee.generator;
      const isShared = (place: string): boolean => !isFresh || facts.index.bindings.get(place)?.owner !== callee;
      for (const place of inner.reads) if (isShared(place)) total.reads.add(place);
      for (const place of inner.writes) if (isShared(place)) total.writes.add(place);
      for (const other of inner.callees) total.callees.add(other);
    }
    return total;
  };

  return nodes => {
    const { callees, ...total } = addCallees(measure(nodes));
    if (total.unknown) {
      reentries ??= addCallees({ ...measure([]), callees: new Set(findReentries(facts)) });
      for (const place of reentries.writes) total.writes.add(place);
    }
    const [first] = nodes;
    return { ...total, isShared: total.unknown || [...total.reads].some(place => !isPrivate(place, first)) };
  };
};
