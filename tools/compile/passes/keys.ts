// Sorts the properties of object literals by their short names, so that each key is easy to predict from the last.

import { groupBy } from '../../shared/groups.ts';
import type { Thing } from '../flow/values.ts';
import { contains, isFunction, isPause, type Node, nameOf, type Of, walk } from '../syntax/tree.ts';
import type { Context } from './pass.ts';

const showsOrder = (thing: Thing): boolean => {
  const holders = new Set([thing]);
  for (const holder of holders) {
    if (holder.exposed || holder.listed) return true;
    for (const copy of holder.copies) holders.add(copy);
  }
  return false;
};

export const orderKeys = ({ program, facts, effects }: Context, renamed: Set<string>): void => {
  const made = groupBy(facts.things, thing => thing.node as Node);
  walk(program, node => {
    if (node.type !== 'ObjectExpression' || (made.get(node)?.some(showsOrder) ?? true)) return;
    if (node.properties.some(entry => entry.type !== 'Property' || entry.computed || entry.kind !== 'init')) return;
    const entries = node.properties as Of<'Property'>[];
    const moving = entries.filter(({ value }) => !effects.isStable(value));
    if (moving.length > 1 && !moving.every(({ value }) => effects.isPure(value))) return;
    if (entries.some(({ value }) => contains(value, isPause, isFunction))) return;
    // Names that were short in the source, such as `x`, `y` and `z`, keep their order.
    const rank = (entry: Of<'Property'>): string => (renamed.has(nameOf(entry)!) ? nameOf(entry)!.padStart(4) : '');
    entries.sort((a, b) => +(rank(a) > rank(b)) - +(rank(a) < rank(b)));
  });
};
