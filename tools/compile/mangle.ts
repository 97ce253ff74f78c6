// Which names Terser may shorten in a program that the flow analysis has not seen.

import type { MangleOptions } from 'terser';
import { findNamingVariables } from './passes/function-names.ts';
import { contains, nameOf, type Program, targetsOf, walk } from './syntax/tree.ts';

/** Names that a function's parameters use and its body declares. Terser takes the two for one variable. */
const findHiddenDefaults = (program: Program): string[] => {
  const names: string[] = [];
  walk(program, func => {
    if (!('params' in func) || func.params.every(param => param.type === 'Identifier')) return;
    const used = new Set<string>();
    for (const param of func.params) walk(param, node => void (node.type === 'Identifier' && used.add(node.name)));
    walk(func.body, node => {
      for (const { name } of targetsOf(('id' in node && node.id) || null)) if (used.has(name)) names.push(name);
    });
  });
  return names;
};

/** Terser's options for names, in a program that may ask any function for its own. */
export const mangleCautiously = (program: Program): MangleOptions | boolean => {
  const asksNames = contains(program, node =>
    node.type === 'Literal' ? node.value === 'name' : 'computed' in node && nameOf(node) === 'name',
  );
  const reserved = findHiddenDefaults(program);
  if (!asksNames) return { reserved };
  // It cannot keep a private name and shorten the rest.
  const hasPrivateMethod = contains(program, node => node.type === 'MethodDefinition' && nameOf(node)?.[0] === '#');
  return !hasPrivateMethod && { reserved: [...reserved, ...findNamingVariables(program)] };
};
