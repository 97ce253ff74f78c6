// Finds the variables that may be used before their declaration has run, where something would catch the error
// or where it is plain to see.
// No pass touches such a variable.

import type { Facts } from '../flow/facts.ts';
import { ancestry, type Binding } from '../syntax/bindings.ts';
import { isSloppy } from '../syntax/realms.ts';
import { isBoundary } from '../syntax/scripts.ts';
import { type Func, isFunction, type Node, statementsOf, targetsOf } from '../syntax/tree.ts';
import type { Effects } from './effects.ts';
import { createFirstRuns } from './first-runs.ts';
import { findFirstWrites } from './first-writes.ts';

export const findEarlyVariables = (facts: Facts, effects: Effects): Set<string> => {
  const { index } = facts;
  const firstRunOf = createFirstRuns(facts, effects);
  const places = new Map<Node, number>();
  const placeIn = (list: Node[], node: Node): number => {
    if (!places.has(list[0])) list.forEach((each, at) => places.set(each, at));
    return places.get(node) ?? -1;
  };

  /** Before its script has run, a global does not exist. `typeof` and sloppy assignments find that without an error. */
  const findsItMissing = (use: Node, between: () => Node[]): boolean => {
    const parent = index.parents.get(use);
    const isTested = parent?.type === 'UnaryExpression' && parent.operator === 'typeof';
    return (isTested || index.targets.has(use)) && between().some(isBoundary);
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
    const declaredAt = placeIn(list, statement);
    const usedAt = placeIn(list, step);
    if (usedAt > declaredAt) return false;
    const between = path.slice(0, path.indexOf(holder));
    const func = between.findLast(isFunction);
    const mayTell = effects.isWatched(use) || findsItMissing(use, () => list.slice(usedAt, declaredAt));
    if (!mayTell) return !func && !between.some(node => node.type === 'ClassBody');
    if (!func || holder.type === 'SwitchCase') return true;
    return firstRunOf(holder, func) <= declaredAt;
  };

  const isOnlyStored = (use: Node): boolean => {
    const parent = index.parents.get(use)!;
    return index.targets.has(use) && (!('operator' in parent) || parent.operator === '=');
  };
  const firstWrites = findFirstWrites(facts, effects);
  const early = new Set<string>();
  for (const [name, binding] of index.bindings) {
    if (binding.isEarly) continue;
    const uses = [...binding.reads, ...binding.writes];
    // Until it is first assigned, an implicit global does not exist, or is an element of the page.
    const isImplicit = facts.world.kinds.get(name) === 'implicit' && !firstWrites.has(name);
    const mayFail = (use: Node): boolean => effects.isWatched(use) && !(isSloppy(use) && isOnlyStored(use));
    if (isImplicit && (facts.world.mayBeElements.has(name) || uses.some(mayFail))) early.add(name);
    if (uses.some(use => isEarlyUse(binding, use))) early.add(name);
  }
  return early;
};
