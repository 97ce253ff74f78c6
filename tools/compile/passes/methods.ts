// A method that is called from one place moves there as a function, with its object as the first argument. From there
// it can dissolve as any other function does.

import { findFamilies } from '../flow/families.ts';
import { Thing } from '../flow/values.ts';
import { ancestry, uniqueName } from '../syntax/bindings.ts';
import { shareRealm } from '../syntax/realms.ts';
import {
  contains,
  type Func,
  identifier,
  isFunction,
  isPrivateUse,
  mapChildren,
  maySkip,
  type Node,
  type Of,
  replaceChild,
} from '../syntax/tree.ts';
import type { Pass } from './pass.ts';

/** Its scope is the program's, so that whatever it uses can be seen from anywhere. */
const IN_TOP_SCOPE =
  /^(Program|Variable\w+|ExpressionStatement|Property|ClassBody|(Class|New|Object|Assignment)Expression)$/;

export const moveMethods: Pass = ({ facts, effects }) => {
  const { index } = facts;
  let changed = false;

  const canLeave = (entry: Node, func: Func): boolean => {
    const around = [...ancestry(index, entry)].slice(1);
    const classNames = around.flatMap(outer => (outer.type === 'ClassExpression' && outer.id?.name) || []);
    const isBound = (node: Node): boolean =>
      isPrivateUse(node) ||
      /^(Super|MetaProperty|ClassExpression)$/.test(node.type) ||
      (node.type === 'Identifier' && ['arguments', 'eval', ...classNames].includes(node.name));
    const isPlain = !func.generator && !func.id && !facts.irregular.has(func) && !facts.constructed.has(func);
    return isPlain && around.every(outer => IN_TOP_SCOPE.test(outer.type)) && !contains(func, isBound);
  };

  /** The call finds this function, and nothing else. */
  const findsOnly = (access: Of<'MemberExpression'>, func: Func): boolean =>
    access.object.type !== 'Super' &&
    !facts.active.has(access) &&
    !maySkip(index.parents.get(access)!) &&
    facts.always(access, value => value instanceof Thing && value.node === func) &&
    (!effects.isWatched(access) || facts.always(access.object, value => value instanceof Thing));

  const nameThis = (node: Node, name: string): void =>
    mapChildren(node, child => {
      if (child.type !== 'ThisExpression') return void (child.type === 'FunctionExpression' || nameThis(child, name));
      const id = identifier(name, child);
      effects.mirror(child, id);
      return id;
    });

  for (const { nodes, things, kept } of findFamilies(facts)) {
    if (kept || nodes.length !== 2 || [...things].some(thing => thing.listed || thing.copies.size)) continue;
    const entry = nodes.find(node => node.type === 'MethodDefinition' || node.type === 'Property');
    const access = nodes.find(node => node.type === 'MemberExpression');
    const func = entry && /^(method|init)$/.test(entry.kind) && entry.value;
    if (!access || !func || !isFunction(func)) continue;
    const call = index.parents.get(access)!;
    if (call.type !== 'CallExpression' || call.callee !== access || !shareRealm(func, call)) continue;
    if (!canLeave(entry, func) || !findsOnly(access, func) || [...ancestry(index, call)].includes(func)) continue;

    const self = uniqueName('self');
    nameThis(func, self);
    Object.assign(func, { type: 'ArrowFunctionExpression', params: [identifier(self), ...func.params] });
    call.arguments.unshift(access.object as Of<'ThisExpression'>);
    replaceChild(call, access, func);
    index.parents.set(func, call).set(access.object, call);
    const holder = index.parents.get(entry) as Of<'ObjectExpression' | 'ClassBody'>;
    const entries: Node[] = holder.type === 'ClassBody' ? holder.body : holder.properties;
    entries.splice(entries.indexOf(entry), 1);
    changed = true;
  }
  return changed;
};
