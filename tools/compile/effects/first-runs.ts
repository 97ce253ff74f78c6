// When each function may first run, among a list of statements.

import type { Facts } from '../flow/facts.ts';
import { contains, declared, isFunction, isPause, type Node, statementsOf } from '../syntax/tree.ts';
import type { Effects } from './effects.ts';
import { extendReach } from './reach.ts';

const isExit = (node: Node): boolean => isPause(node) || /^(Return|Break|Continue|Throw)Statement$/.test(node.type);

/** Makes a function that gives the place of the first of `holder`'s statements during which `func` may run. */
export const createFirstRuns = (facts: Facts, effects: Effects): ((holder: Node, func: Node) => number) => {
  const { index } = facts;
  const escaped = new Set(facts.things.filter(thing => thing.escaped).map(thing => thing.node));
  const firstRuns = new Map<Node, (func: Node) => number>();

  const findFirstRuns = (holder: Node): ((func: Node) => number) => {
    const first = new Map<Node, number>();
    const found = new Set<Node>();
    /** What a variable holds cannot reach the browser until the variable is read. */
    const parked = new Map<string, Node>();
    const held: Node[] = [];
    let leftAt = Infinity;
    statementsOf(holder)!.forEach((step, at) => {
      if (leftAt < at) return;
      const { name, init } = declared(step) ?? {};
      // Declaring runs no code, even for a variable that no pass may touch.
      const isPure = name ? !init || effects.isPure(init) : effects.isPure(step);
      // Once a function's statements are left, whoever holds one of its closures can call it.
      if (holder.type !== 'Program' && (!isPure || contains(step, isExit, isFunction))) leftAt = at;
      const isOpen = !!name && facts.world.open.has(name);
      if (name && !isOpen && isPure && !contains(step, node => node.type === 'CallExpression', isFunction)) {
        return void parked.set(name, step);
      }
      extendReach(facts, found, [step, ...(isPure ? [] : held.splice(0))], node => {
        const func = index.parents.get(node);
        if (isFunction(func) && !first.has(func)) first.set(func, at);
        if (node.type === 'Identifier' && parked.has(node.name)) return [parked.get(node.name)!];
        const isConstructor = func?.type === 'MethodDefinition' && func.kind === 'constructor';
        if (!isFunction(node) || !escaped.has(isConstructor ? index.parents.get(index.parents.get(func)!)! : node))
          return undefined;
        return isPure ? void held.push(node) : [node];
      });
    });
    return func => Math.min(first.get(func) ?? Infinity, leftAt);
  };

  return (holder, func) => {
    if (!firstRuns.has(holder)) firstRuns.set(holder, findFirstRuns(holder));
    return firstRuns.get(holder)!(func);
  };
};
