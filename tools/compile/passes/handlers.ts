// The browser looks at the result of a handler such as `onkeydown` only to see whether it is false. Any other result
// need not be returned, which keeps its object out of the browser's hands.

import { isStandardGlobal } from '../flow/platform.ts';
import { HOST, isHost, isPrimitive } from '../flow/values.ts';
import { isFunction, type Node, nameOf, statement } from '../syntax/tree.ts';
import type { Pass } from './pass.ts';

/** The results of `onerror` and `onbeforeunload` mean more. */
const HANDLER = /^on(?!error|beforeunload)[a-z]+$/;

const nameIn = (node: Node): string | undefined =>
  node.type === 'Identifier' ? node.name : 'computed' in node && 'object' in node ? nameOf(node) : undefined;

export const dropHandlerResults: Pass = ({ facts }) => {
  const { parents, targets } = facts.index;
  const stores: Node[] = [];
  /** The program may call these itself, and use the result. */
  const read = new Set(facts.spellings.quoted);
  for (const [node, parent] of parents) {
    const name = node.type === 'Property' && parent!.type === 'ObjectPattern' ? nameOf(node) : nameIn(node);
    if (!name || !HANDLER.test(name)) continue;
    const isWhole = parent && parents.get(parent)?.type === 'ExpressionStatement';
    if (isWhole && parent.type === 'AssignmentExpression' && parent.operator === '=' && targets.has(node))
      stores.push(parent);
    else if (!isWhole || parent.type !== 'CallExpression' || parent.callee !== node) read.add(name);
  }
  let changed = false;
  for (const store of stores) {
    if (store.type !== 'AssignmentExpression' || !isFunction(store.right)) continue;
    const { left, right: func } = store;
    const name = nameIn(left)!;
    const isBrowsers =
      left.type !== 'MemberExpression' || (!facts.spellings.callsOtherScript && facts.always(left.object, isHost));
    if (read.has(name) || !isStandardGlobal(name) || !isBrowsers || func.async || func.generator || func.id) continue;
    const last = func.body.body.at(-1);
    const result = last?.type === 'ReturnStatement' && last.argument;
    if (!result || !facts.never(result, value => value === false || value === HOST)) continue;
    if (facts.always(result, isPrimitive)) continue;
    func.body.body.splice(-1, 1, statement(result));
    changed = true;
  }
  return changed;
};
