// What a piece of code reads and what it changes, the functions that it calls included. A variable goes by its name
// and a property by `.name`, whatever the object. Two pieces can swap when neither changes what the other reads.

import type { Facts } from '../flow/facts.ts';
import { isHost, NUMBER, Thing, WEBGL, WEBGL2 } from '../flow/values.ts';
import { type Func, isFunction, type Node, nameOf, type Of, walk } from '../syntax/tree.ts';

export interface Footprint {
  reads: Set<string>;
  writes: Set<string>;
}

const ANYTHING = '*';
/** The contents and the length of any array or collection. */
const ITEMS = '.length';

export const conflicts = (reads: Set<string>, writes: Set<string>): boolean =>
  (writes.has(ANYTHING) && reads.size > 0) ||
  (reads.has(ANYTHING) && writes.size > 0) ||
  [...reads].some(name => writes.has(name));

export const createFootprints = (facts: Facts): ((node: Node) => Footprint) => {
  const own = new Map<Node, Footprint & { callees: Set<Func> }>();
  const written = new Set<Node>([...facts.index.bindings.values()].flatMap(({ writes }) => writes));

  const placeOf = (node: Of<'MemberExpression'>): string => {
    const name = nameOf(node);
    const receivers = facts.valuesOf(node.object);
    if (
      facts.active.has(node) ||
      !receivers.length ||
      receivers.some(value => isHost(value) || (value instanceof Thing && value.escaped))
    )
      return ANYTHING;
    if (name !== undefined) return name === 'size' ? ITEMS : `.${name}`;
    const keys = facts.valuesOf(node.property);
    return keys.length && keys.every(key => key === NUMBER || key === undefined || typeof key === 'number')
      ? ITEMS
      : ANYTHING;
  };

  const isWebglCall = ({ callee }: Of<'CallExpression' | 'NewExpression'>): boolean =>
    callee.type === 'MemberExpression' &&
    !facts.ownNames.has(nameOf(callee)) &&
    !callee.computed &&
    facts.valuesOf(callee.object).every(value => !value || value === WEBGL || value === WEBGL2);

  const measure = (root: Node): Footprint & { callees: Set<Func> } => {
    const found = { reads: new Set<string>(), writes: new Set<string>(), callees: new Set<Func>() };
    const { reads, writes, callees } = found;
    const both = (name: string): unknown => reads.add(name) && writes.add(name);
    const methods = new Set<Node>();
    walk(root, (node, parent) => {
      if (isFunction(node)) return node === root && facts.reached.has(node);
      if (node.type === 'Identifier') {
        const binding = facts.index.bindings.get(node.name);
        if (binding?.writes.length) (written.has(node) ? writes : reads).add(node.name);
        else if (!binding && facts.valuesOf(node).some(isHost)) both(ANYTHING);
      } else if (node.type === 'MemberExpression' && !methods.has(node)) {
        const isTarget = !!parent && 'left' in parent && parent.left === node && !/Binary|Logical/.test(parent.type);
        const place = placeOf(node);
        if (isTarget || place === ANYTHING || /Update|Pattern|Rest/.test(parent?.type ?? '')) both(place);
        else reads.add(place);
      } else if (node.type === 'CallExpression' || node.type === 'NewExpression') {
        const call = facts.calls.get(node);
        if (!call || (node.type === 'NewExpression' && call.effect)) return both(ANYTHING);
        for (const func of [...call.callees, ...call.callbacks]) callees.add(func);
        const isMath =
          node.callee.type === 'MemberExpression' &&
          facts.valuesOf(node.callee).every(value => (value as Thing)?.path?.startsWith('Math.'));
        if (isMath || isWebglCall(node)) methods.add(node.callee);
        else if (call.reachesHost) both(ANYTHING);
        else if (call.effect) both(ITEMS);
        else if (call.foreign)
          reads.add(
            facts.valuesOf(node.callee).some(value => (value as Thing)?.path?.startsWith('Object')) ? ANYTHING : ITEMS,
          );
      } else if (
        /^(Await|Yield|Class|Tagged|Import|ObjectPattern|ForIn)/.test(node.type) ||
        (node as { operator?: string }).operator === 'delete'
      )
        both(ANYTHING);
      else if (/^(SpreadElement|ForOfStatement|ArrayPattern)$/.test(node.type)) {
        const source =
          node.type === 'SpreadElement' ? node.argument : node.type === 'ForOfStatement' && !node.await && node.right;
        const isArray =
          source &&
          facts
            .valuesOf(source)
            .every(value => !value || (value instanceof Thing && value.kind === 'array' && !value.escaped));
        if (isArray) reads.add(ITEMS);
        else both(ANYTHING);
      } else if (/^(Binary|Unary)Expression$|^TemplateLiteral$/.test(node.type)) {
        // An array that is turned into text is read, and an object may run code.
        if (facts.ownNames.has('valueOf') || facts.ownNames.has('toString')) both(ANYTHING);
        const parts =
          node.type === 'TemplateLiteral'
            ? node.expressions
            : node.type === 'BinaryExpression'
              ? [node.left, node.right]
              : [];
        if (parts.some(part => facts.valuesOf(part).some(value => value instanceof Thing))) reads.add(ITEMS);
      }
      return true;
    });
    return found;
  };

  return node => {
    const { reads, writes, callees } = measure(node);
    for (const func of callees) {
      if (!own.has(func)) own.set(func, measure(func));
      const inner = own.get(func)!;
      // A call has its own copy of its variables.
      const isShared = (name: string): boolean => facts.index.bindings.get(name)?.owner !== func;
      for (const name of inner.reads) if (isShared(name)) reads.add(name);
      for (const name of inner.writes) if (isShared(name)) writes.add(name);
      for (const callee of inner.callees) callees.add(callee);
    }
    return { reads, writes };
  };
};
