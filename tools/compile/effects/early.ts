// Finds the variables that may be used before their declaration has run, where something would catch the error
// or where it is plain to see.
// No pass touches such a variable.

import type { Facts } from '../flow/facts.ts';
import { ancestry, type Binding } from '../syntax/bindings.ts';
import {
  contains,
  declared,
  type Func,
  isFunction,
  isPause,
  type Node,
  statementsOf,
  targetsOf,
} from '../syntax/tree.ts';
import type { Effects } from './effects.ts';
import { extendReach } from './reach.ts';

const isExit = (node: Node): boolean => isPause(node) || /^(Return|Break|Continue|Throw)Statement$/.test(node.type);

export const findEarlyVariables = (facts: Facts, effects: Effects): Set<string> => {
  const { index } = facts;
  const escaped = new Set(facts.things.filter(thing => thing.escaped).map(thing => thing.node));
  const firstRuns = new Map<Node, (func: Node) => number>();

  /** For a list of statements: the first of them during which a function may run. */
  const findFirstRuns = (holder: Node): ((func: Node) => number) => {
    const first = new Map<Node, number>();
    const found = new Set<Node>();
    /** What a variable holds cannot reach the browser until the variable is read. */
    const parked = new Map<string, Node>();
    const held: Node[] = [];
    let leftAt = Infinity;
    statementsOf(holder)!.forEach((step, at) => {
      if (leftAt < at) return;
      const isPure = effects.isPure(step);
      // Once a function's statements are left, whoever holds one of its closures can call it.
      if (holder.type !== 'Program' && (!isPure || contains(step, isExit, isFunction))) leftAt = at;
      const name = declared(step)?.name;
      if (name && isPure && !contains(step, node => node.type === 'CallExpression', isFunction)) {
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

  const isEarlyUse = ({ declaration }: Binding, use: Node & { name: string }): boolean => {
    const path = [...ancestry(index, use)];
    const within = (outer: Node): Node | undefined => path[path.indexOf(outer) - 1];
    if (isFunction(declaration)) {
      const declares = (param: Node): boolean => targetsOf(param).some(id => id.name === use.name);
      const at = declaration.params.indexOf(within(declaration) as Func['params'][number]);
      return at >= 0 && at <= declaration.params.findIndex(declares);
    }
    if (declaration.type === 'CatchClause') return within(declaration) === declaration.param;
    if (declaration.type === 'ClassExpression') {
      const member = within(declaration.body);
      return !member || ('key' in member && within(member) === member.key);
    }
    const statement = index.parents.get(declaration)!;
    const holder = index.parents.get(statement)!;
    const list: Node[] | undefined = statementsOf(holder);
    const step = within(holder);
    if (!list) {
      const declarators: Node[] = statement.type === 'VariableDeclaration' ? statement.declarations : [];
      if (step === statement) return declarators.indexOf(within(statement)!) <= declarators.indexOf(declaration);
      return 'right' in holder && step === holder.right;
    }
    // A `switch` may jump past the declaration.
    if (!step) return effects.isWatched(use);
    const declaredAt = list.indexOf(statement);
    if (list.indexOf(step) > declaredAt) return false;
    const between = path.slice(0, path.indexOf(holder));
    const func = between.findLast(isFunction);
    if (!effects.isWatched(use)) return !func && !between.some(node => node.type === 'ClassBody');
    if (!func || holder.type === 'SwitchCase') return true;
    if (!firstRuns.has(holder)) firstRuns.set(holder, findFirstRuns(holder));
    return firstRuns.get(holder)!(func) <= declaredAt;
  };

  const early = new Set<string>();
  for (const [name, binding] of index.bindings) {
    const uses = [...binding.reads, ...binding.writes];
    if (uses.some(use => isEarlyUse(binding, use))) early.add(name);
  }
  return early;
};
