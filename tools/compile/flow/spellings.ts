// The names that a program spells out. What it never spells, it can reach only by building the name as it runs.

import type { Index } from '../syntax/bindings.ts';
import { type Keyed, type Node, nameOf } from '../syntax/tree.ts';
import { isStandardGlobal, isStandardMethod } from './platform.ts';
import type { Outside } from './world.ts';

export interface Spellings {
  /** Keys of literals and classes, and properties that are assigned. */
  defined: Set<string | undefined>;
  /** The text of each string, and each word of the page's other code. */
  quoted: Set<string | undefined>;
  /** Every key, property, string and global. */
  mentioned: Set<string | undefined>;
  globals: Set<string>;
  /** What follows `Symbol.`. */
  symbols: Set<string | undefined>;
  /** It calls a script that is neither the program nor the browser, and that may look at anything it is given. */
  callsOtherScript: boolean;
  /** It has a way to run the text of a function, as a worker or as a handler in markup. */
  runsTexts: boolean;
}

export const findSpellings = ({ parents, bindings, targets }: Index, outside: Outside): Spellings => {
  const found: Spellings = {
    defined: new Set(),
    quoted: new Set(),
    mentioned: new Set(),
    globals: new Set(),
    symbols: new Set(),
    callsOtherScript: outside.isUnknown,
    runsTexts: outside.words.size > 0,
  };
  const isOthers = (callee: Node): boolean => {
    if (callee.type === 'MemberExpression') return isOthers(callee.object) && !isStandardMethod(nameOf(callee) ?? '');
    if (callee.type !== 'Identifier' || /^(globalThis|arguments|undefined)$/.test(callee.name)) return false;
    return !bindings.has(callee.name) && !isStandardGlobal(callee.name);
  };
  for (const node of parents.keys()) {
    if ('callee' in node) found.callsOtherScript ||= isOthers(node.callee);
    if ('computed' in node) found.mentioned.add(nameOf(node as Keyed));
    if ('key' in node || (node.type === 'MemberExpression' && targets.has(node)))
      found.defined.add(nameOf(node as Keyed));
    if (node.type === 'MemberExpression' && node.object.type === 'Identifier' && node.object.name === 'Symbol') {
      found.symbols.add(nameOf(node));
    }
    if (node.type === 'Literal' && typeof node.value === 'string') found.quoted.add(node.value);
    if (node.type === 'TemplateElement') found.quoted.add(node.value.cooked ?? undefined);
    if (node.type === 'Literal' && node.bigint) found.mentioned.add('BigInt');
    if (node.type === 'Identifier' && !bindings.has(node.name)) found.globals.add(node.name);
  }
  found.callsOtherScript ||= found.globals.has('eval');
  for (const word of outside.words) found.quoted.add(word);
  for (const name of [...found.quoted, ...found.globals]) found.mentioned.add(name);
  found.runsTexts ||= ['Worker', 'SharedWorker', 'addModule'].some(name => found.mentioned.has(name));
  return found;
};
