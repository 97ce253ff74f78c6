// Puts a variable's expression where the variable is used, when nothing in between can change what it gives.
// Each name costs bytes twice, and the packer predicts `a.x` better than a fresh letter.

import { createFootprints, disturbs, type Footprint } from '../effects/footprint.ts';
import { ancestry } from '../syntax/bindings.ts';
import { shareRealm } from '../syntax/realms.ts';
import { become, declared, isFunction, isLoop, type Node, type Statement, statementsOf, walk } from '../syntax/tree.ts';
import type { Context } from './pass.ts';

/** `a`, `a.b` or `a.b.c`: cheap to read again, and the same object each time. */
const pathLength = (node: Node): number =>
  node.type === 'Identifier'
    ? 0
    : node.type === 'MemberExpression' && !node.computed
      ? pathLength(node.object) + 1
      : Infinity;

export const substitute = (context: Context, mostRepeats: number): boolean => {
  const { program, facts, effects } = context;
  const { index } = facts;
  const footprintOf = createFootprints(facts, effects.operations);
  const moved = new Set<string>();
  let changed = false;

  const copy = (node: Node): Node => {
    const twin = node.type === 'MemberExpression' ? { ...node, object: copy(node.object) } : { ...node };
    effects.mirror(node, twin as Node);
    return twin as Node;
  };

  /** What a statement may change before its last read of anything. A plain assignment stores after that. */
  const changesOf = (node: Statement, isLast: boolean): Footprint => {
    const store = isLast && node.type === 'ExpressionStatement' ? node.expression : undefined;
    if (store?.type !== 'AssignmentExpression' || store.left.type.endsWith('Pattern')) return footprintOf([node]);
    return footprintOf([...(store.operator === '=' ? [] : [store.left]), ...effects.operations.partsOf(store)]);
  };

  const tryAt = (list: Statement[], at: number, places: Map<Node, number>): boolean => {
    const { name, init } = declared(list[at]) ?? {};
    const binding = name && index.bindings.get(name);
    if (!binding || !init || binding.writes.length || !binding.reads.length || init.type === 'FunctionExpression')
      return false;
    const uses = binding.reads;
    const length = pathLength(init);
    if ((uses.length > 1 && (uses.length - 1) * length > mostRepeats) || !effects.isPure(init)) return false;
    let last = at;
    let inFunction = false;
    for (const use of uses) {
      const outer = [...ancestry(index, use)];
      const depth = outer.findIndex(node => places.has(node));
      const parent = outer[1] as { callee?: Node; tag?: Node };
      if (depth < 0 || !shareRealm(init, use) || places.get(outer[depth])! <= at) return false;
      if ((parent.callee === use || parent.tag === use) && /Member|Chain/.test(init.type)) return false;
      const repeats = outer.slice(0, depth + 1).some(node => isLoop(node) && (node as { right?: Node }).right !== use);
      inFunction ||= outer.slice(0, depth + 1).some(node => isFunction(node) || node.type === 'ClassBody');
      // Work and allocation stay outside loops.
      if ((repeats || inFunction) && length > 1) return false;
      last = Math.max(last, places.get(outer[depth])!);
    }
    if (inFunction && !effects.isStable(init)) return false;
    const footprint = footprintOf([init]);
    for (let step = at + 1; step <= last && footprint.reads.size && !inFunction; step++) {
      if (disturbs(changesOf(list[step], step === last), footprint)) return false;
    }
    for (const use of uses) {
      const value = uses.length > 1 ? copy(init) : init;
      become(use, value);
      effects.mirror(value, use);
      walk(use, (node, parent) => {
        if (parent) index.parents.set(node, parent);
        // What it reads is now read from here, so that variable waits for the next sweep.
        if (node.type === 'Identifier') moved.add(node.name);
      });
    }
    return true;
  };

  walk(program, node => {
    const list = node.type === 'SwitchCase' ? undefined : statementsOf(node);
    if (!list) return;
    const places = new Map<Node, number>(list.map((inner, at) => [inner, at]));
    const kept = list.filter((inner, at) => moved.has(declared(inner)?.name ?? '') || !tryAt(list, at, places));
    changed ||= kept.length < list.length;
    list.splice(0, list.length, ...kept);
  });
  return changed;
};
