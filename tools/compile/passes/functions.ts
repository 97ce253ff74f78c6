// Spells functions the short way where nothing can tell, and pins the names of those that are asked for theirs.

import type { Facts } from '../flow/facts.ts';
import { sourceName } from '../syntax/bindings.ts';
import {
  contains,
  identifier,
  isFunction,
  type Keyed,
  literal,
  make,
  member,
  type Node,
  nameOf,
  type Program,
  rewrite,
  targetsOf,
  usesReceiver,
  walk,
} from '../syntax/tree.ts';
import type { Context } from './pass.ts';

const isMethod = (parent: Node | undefined): boolean =>
  parent?.type === 'MethodDefinition' || (parent?.type === 'Property' && (parent.method || parent.kind !== 'init'));

export const makeArrows = ({ program, facts }: Context): void => {
  const isMaker = new Set(
    facts.things.filter(thing => thing.escaped || thing.reads.has('prototype')).map(thing => thing.node),
  );
  walk(program, (node, parent) => {
    if (node.type === 'ClassExpression' && node.id && !facts.index.bindings.get(node.id.name)!.reads.length)
      node.id = null;
    if (node.type !== 'FunctionExpression' || node.generator || node.id || isMethod(parent) || usesReceiver(node))
      return;
    if (facts.constructed.has(node) || isMaker.has(node)) return;
    Object.assign(node, { type: 'ArrowFunctionExpression' });
  });
};

/** Drops unused parameters from the end. Terser's own option for this also drops defaults that have effects. */
export const trimParameters = ({ program, facts }: Context): void =>
  walk(program, (node, parent) => {
    if (!isFunction(node) || facts.countsParameters || (parent as { kind?: string }).kind === 'set') return;
    const isUnused = (param: Node | undefined): boolean => {
      const binding = param?.type === 'Identifier' && facts.index.bindings.get(param.name);
      return !!binding && !binding.reads.length && !binding.writes.length;
    };
    while (isUnused(node.params.at(-1))) node.params.pop();
  });

/** Terser can drop the default of an unused parameter, even one that has effects. */
export const hasIdleDefault = ({ program, facts, effects }: Context): boolean =>
  contains(program, node => {
    if (node.type !== 'AssignmentPattern' || effects.isPure(node.right) || !facts.cells.has(node.right)) return false;
    return targetsOf(node).every(({ name }) => !facts.index.bindings.get(name)?.reads.length);
  });

const givenName = (node: Node, parent: Node | undefined): string => {
  const id =
    ('id' in node && node.id) || (parent && (('id' in parent && parent.id) || ('left' in parent && parent.left)));
  if (id && id.type === 'Identifier') return sourceName(id.name).replace(/\$\d+$/, '');
  return (parent && 'key' in parent && nameOf(parent as Keyed)) || '';
};

/** Wraps each function whose `name` is read in `Object.defineProperty(..., 'name', ...)`. Gives the methods among them. */
export const pinNames = (program: Program, { named }: Facts): string[] => {
  const methods: string[] = [];
  rewrite(program, (node, parent) => {
    if (!named.has(node) || !/^(Arrow|Function|Class)/.test(node.type)) return undefined;
    if (isMethod(parent)) return void methods.push(givenName(node, parent));
    const value = make('Property', { kind: 'init', key: identifier('value'), value: literal(givenName(node, parent)) });
    return make('CallExpression', {
      callee: member(identifier('Object'), identifier('defineProperty')),
      arguments: [node, literal('name'), make('ObjectExpression', { properties: [value] })],
    });
  });
  return methods;
};
