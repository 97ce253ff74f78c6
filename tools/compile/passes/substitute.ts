// Puts a variable's expression where the variable is used, when nothing on the way can tell the difference.
// Each name costs bytes twice, and the packer predicts `a.x` better than a fresh letter.

import { createWaitTest, findWay } from '../effects/way.ts';
import { noteCopy } from '../syntax/bindings.ts';
import { shareRealm } from '../syntax/realms.ts';
import {
  asValue,
  childrenOf,
  countNodes,
  declared,
  type Node,
  type Of,
  pathLength,
  replaceChild,
  type Statement,
  statementsOf,
  walk,
} from '../syntax/tree.ts';
import type { Context } from './pass.ts';

/** Anything longer, and all calls and allocation, stays outside loops and functions. */
const LONGEST_REPEATED_PATH = 2;
const MOST_ARITHMETIC_NODES = 5;
const MOST_CALCULATIONS = 3;

/** One operation on short operands, such as `a.b * 2`, may be done a few times over. */
const isShortArithmetic = (node: Node): boolean =>
  node.type === 'BinaryExpression' &&
  countNodes(node) <= MOST_ARITHMETIC_NODES &&
  childrenOf(node).every(side => pathLength(side) < Infinity || typeof (side as Of<'Literal'>).value === 'number');

export const substitute = (context: Context, mostRepeats: number): boolean => {
  const { program, facts, effects } = context;
  const { index } = facts;
  const canWait = createWaitTest(facts, effects);
  let changed = false;

  const tryOn = (declaration: Statement): boolean => {
    const { name, init } = declared(declaration) ?? {};
    const binding = name && index.bindings.get(name);
    if (!binding || !init || binding.writes.length || !binding.reads.length) return false;
    const uses = binding.reads;
    const length = pathLength(init);
    const isCheap = isShortArithmetic(init) && uses.length <= MOST_CALCULATIONS && mostRepeats > 0;
    if (uses.length > 1 && ((!isCheap && (uses.length - 1) * length > mostRepeats) || !effects.isPure(init)))
      return false;
    if (!uses.every(use => shareRealm(init, use) && asValue(init, use, index.parents.get(use)!) === init)) return false;
    const way = findWay(facts, effects, declaration, uses);
    if (!way || (way.repeats && !isCheap && length > LONGEST_REPEATED_PATH) || !canWait(init, way)) return false;
    for (const use of uses) {
      const value = use === uses.at(-1) ? init : effects.copy(init);
      const parent = index.parents.get(use)!;
      replaceChild(parent, use, value);
      noteCopy(index, value, parent);
    }
    return true;
  };

  // Last first, so that the steps of one calculation come together in their order.
  walk(program, node => {
    const list = (node.type !== 'SwitchCase' && statementsOf(node)) || [];
    for (let at = list.length; at--; ) {
      if (!tryOn(list[at])) continue;
      list.splice(at, 1);
      changed = true;
    }
  });
  return changed;
};
