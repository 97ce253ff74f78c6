// Follows every value of a whole, normalised program: which objects reach which expressions, which code can run,
// and what the browser gets to see. Types play no part, so a cast, an `any` or plain JavaScript cannot mislead it.

import { indexProgram } from '../syntax/bindings.ts';
import { Opaque } from '../syntax/normalize.ts';
import { type Keyed, nameOf, type Program, type Statement } from '../syntax/tree.ts';
import { createFrame } from './calls.ts';
import { Facts } from './facts.ts';
import { runStatements } from './statements.ts';
import { Cell } from './values.ts';

/** A few seconds' work. A count, unlike a clock, gives the same build on every machine. */
const MOST_STEPS = 4e6;
const MOST_THINGS = 1e5;

export const analyze = (program: Program): Facts => {
  const facts = new Facts(indexProgram(program));
  for (const [node, parent] of facts.index.parents) {
    const isAssigned =
      node.type === 'MemberExpression' && parent?.type === 'AssignmentExpression' && parent.left === node;
    if (isAssigned || 'key' in node) facts.ownNames.add(nameOf(node as Keyed));
    if (node.type === 'MemberExpression' && nameOf(node) === 'toPrimitive') facts.ownNames.add('valueOf');
    facts.hasBigInt ||= 'bigint' in node || (node.type === 'Identifier' && /^Big(Int|Uint)/.test(node.name));
  }
  const frame = createFrame(program, undefined, 0);
  frame.self.add(undefined);
  runStatements({ facts, frame, node: program }, program.body as Statement[]);
  let steps = 0;
  Cell.settle(() => {
    if (++steps > MOST_STEPS || facts.things.length > MOST_THINGS)
      throw new Opaque('its values take too many paths to follow', program);
  });
  return facts;
};
