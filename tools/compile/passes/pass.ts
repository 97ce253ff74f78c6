// What passes work with. One analysis serves several passes in a row: each only removes or moves code,
// so what was true of a node stays true. Only the index of variables has to be made again.

import type { Effects } from '../effects/effects.ts';
import type { Facts } from '../flow/facts.ts';
import type { World } from '../flow/world.ts';
import { ancestry, type Index } from '../syntax/bindings.ts';
import { type Func, isFunction, isLoop, type Node, type Of, type Program } from '../syntax/tree.ts';

export interface Context {
  program: Program;
  facts: Facts;
  effects: Effects;
  world: World;
  /** Variables that no pass may touch: those that are open, or may be used before their declaration has run. */
  early: Set<string>;
  /** Assignments that are known to come before every other use of their variable. */
  assignedFirst: Set<Node>;
}

/** Says whether it changed anything. */
export type Pass = (context: Context) => boolean;

export type CallNode = Of<'CallExpression' | 'NewExpression'>;

/** An async generator waits for any value that it returns, even undefined, before its `finally` blocks run. */
export const isInAsyncGenerator = (index: Index, node: Node): boolean => {
  const owner = [...ancestry(index, node)].find(isFunction);
  return !!owner?.async && owner.generator;
};

/** The direct calls of each function that are still in the program. */
export const findCallers = ({ calls, index }: Facts): Map<Func, CallNode[]> => {
  const callers = new Map<Func, CallNode[]>();
  for (const [node, { callees }] of calls) {
    if (!index.parents.has(node)) continue;
    for (const func of callees) {
      if (!callers.has(func)) callers.set(func, []);
      callers.get(func)!.push(node as CallNode);
    }
  }
  return callers;
};

/** Makes a test of whether a node runs at most once in the life of the page. */
export const createOnceTest = (facts: Facts): ((node: Node) => boolean) => {
  const callers = findCallers(facts);
  const runsOnce = (node: Node, depth = 0): boolean => {
    for (const outer of ancestry(facts.index, node)) {
      if (isLoop(outer) || outer.type === 'PropertyDefinition' || depth > 50) return false;
      if (outer === node || !isFunction(outer)) continue;
      const calls = callers.get(outer) ?? [];
      return !facts.irregular.has(outer) && calls.length === 1 && runsOnce(calls[0], depth + 1);
    }
    return true;
  };
  return runsOnce;
};
