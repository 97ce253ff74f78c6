// A local object or array that is never handed on, and whose parts are only named outright, becomes a variable for each
// part. Such are left where a function that took or returned one has dissolved.

import { uniqueName } from '../syntax/bindings.ts';
import { isSealed } from '../syntax/realms.ts';
import {
  become,
  declare,
  declared,
  identifier,
  mayCallAsMethod,
  type Node,
  nameOf,
  type Of,
  rewriteStatements,
} from '../syntax/tree.ts';
import type { Pass } from './pass.ts';

/** The keys and values of a literal that holds only plain values, in their order. */
const partsOf = (node: Node): [string, Node][] | undefined => {
  if (node.type === 'ArrayExpression') {
    const isPlain = node.elements.every(item => item && item.type !== 'SpreadElement');
    return isPlain ? node.elements.map((item, at) => [String(at), item!]) : undefined;
  }
  if (node.type !== 'ObjectExpression') return undefined;
  const isPlain = (entry: Node): entry is Of<'Property'> =>
    entry.type === 'Property' &&
    entry.kind === 'init' &&
    !entry.method &&
    !entry.computed &&
    nameOf(entry) !== '__proto__';
  const entries: Node[] = node.properties;
  return entries.every(isPlain) ? entries.map(entry => [nameOf(entry)!, entry.value]) : undefined;
};

export const splitLocals: Pass = ({ program, facts, effects }) => {
  if (isSealed(program)) return false;
  const { parents, bindings } = facts.index;
  let changed = false;

  /** The key that follows a read of the object, if that access could as well be a variable. */
  const keyAfter = (read: Node): string | undefined => {
    const access = parents.get(read)!;
    if (access.type !== 'MemberExpression' || access.object !== read || access.optional) return undefined;
    const user = parents.get(access)!;
    if (mayCallAsMethod(user, access) || (user.type === 'UnaryExpression' && user.operator === 'delete'))
      return undefined;
    return access.computed && access.property.type === 'Literal' ? String(access.property.value) : nameOf(access);
  };

  rewriteStatements(program, node => {
    const { name, init } = declared(node) ?? {};
    const parts = init && parents.get(node) !== program && partsOf(init);
    const binding = name && bindings.get(name);
    if (!parts || !binding || binding.writes.length || !binding.reads.length) return undefined;
    const variables = new Map(parts.map(([key]) => [key, '']));
    if (variables.size < parts.length || !binding.reads.every(read => variables.has(keyAfter(read)!))) return undefined;
    for (const key of variables.keys()) variables.set(key, uniqueName(name));
    for (const read of binding.reads) {
      const access = parents.get(read)!;
      become(access, identifier(variables.get(keyAfter(read)!)!, access));
      facts.sites.delete(access);
    }
    changed = true;
    return parts.map(([key, value]) => declare(identifier(variables.get(key)!, node), value));
  });
  if (changed) effects.forgetFunctions();
  return changed;
};
