// Spells functions the short way where nothing can tell.

import { isFunction, type Node, usesReceiver, walk } from '../syntax/tree.ts';
import type { Context } from './pass.ts';

export const isMethod = (parent: Node | undefined): boolean =>
  parent?.type === 'MethodDefinition' || (parent?.type === 'Property' && (parent.method || parent.kind !== 'init'));

export const makeArrows = ({ program, facts }: Context): void => {
  const isMaker = new Set(
    facts.things.filter(thing => thing.exposed || thing.reads.has('prototype')).map(thing => thing.node),
  );
  walk(program, (node, parent) => {
    const hasName = node.type === 'ClassExpression' || node.type === 'FunctionExpression';
    if (hasName && node.id && !facts.named.has(node) && !facts.index.bindings.get(node.id.name)!.reads.length)
      node.id = null;
    if (node.type !== 'FunctionExpression' || node.generator || node.id || isMethod(parent) || usesReceiver(node))
      return;
    if (facts.constructed.has(node) || facts.named.has(node) || isMaker.has(node)) return;
    Object.assign(node, { type: 'ArrowFunctionExpression' });
  });
};

/** Drops unused parameters from the end. */
export const trimParameters = ({ program, facts }: Context): void =>
  walk(program, (node, parent) => {
    if (!isFunction(node) || facts.measured.has(node) || (parent as { kind?: string }).kind === 'set') return;
    const isUnused = (param: Node | undefined): boolean => {
      const binding = param?.type === 'Identifier' && facts.index.bindings.get(param.name);
      return !!binding && !binding.reads.length && !binding.writes.length;
    };
    while (isUnused(node.params.at(-1))) node.params.pop();
  });
