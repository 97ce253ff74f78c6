// Removes methods and properties that nothing reads, and the assignments to them.

import type { Thing } from '../flow/values.ts';
import { asValue, isFunction, type Node, rewrite, sequence } from '../syntax/tree.ts';
import type { Pass } from './pass.ts';

const isRead = (thing: Thing, name: string): boolean => {
  const holders = new Set([thing]);
  for (const holder of holders) {
    if (holder.exposed || holder.listed || holder.reads.has(name)) return true;
    for (const copy of holder.copies) holders.add(copy);
  }
  return false;
};

export const removeUnread: Pass = ({ program, facts, effects }) => {
  let changed = false;
  const isUnread = (node: Node): boolean => {
    const site = facts.sites.get(node);
    if (!site || site.kept || facts.active.has(node) || /^(#|prototype$|constructor$)/.test(site.name)) return false;
    return ![...site.things].some(thing => isRead(thing, site.name));
  };
  const accessorNames = new Set(facts.things.flatMap(thing => [...(thing.accessors?.keys() ?? [])]));
  /** A class's field or method may stand in the way of an accessor that it inherits. */
  const mayHide = (entry: Node): boolean =>
    (entry.type === 'PropertyDefinition' || (entry.type === 'MethodDefinition' && entry.kind === 'method')) &&
    accessorNames.has(facts.sites.get(entry)!.name);
  const keep = <Entry extends Node>(entries: Entry[]): Entry[] =>
    entries.filter(entry => {
      if (!('key' in entry) || !isUnread(entry) || mayHide(entry)) return true;
      const { value } = entry;
      // A setter runs without being read.
      const stays = isFunction(value)
        ? facts.reached.has(value) && 'kind' in entry && entry.kind === 'set'
        : value && !effects.isPure(value);
      changed ||= !stays;
      return stays;
    });
  rewrite(program, (node, parent) => {
    if (node.type === 'ObjectExpression') node.properties = keep(node.properties);
    if (node.type === 'ClassBody') node.body = keep(node.body);
    if (node.type !== 'AssignmentExpression' || node.operator !== '=' || node.left.type !== 'MemberExpression') return;
    const { object } = node.left;
    if (!isUnread(node.left) || object.type === 'Super' || !effects.isPlain(node)) return undefined;
    changed = true;
    return asValue(sequence([...effects.remainsOf(object), node.right]), node, parent!);
  });
  return changed;
};
