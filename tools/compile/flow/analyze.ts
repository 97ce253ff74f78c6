// Follows every value of a whole, normalised program: which objects reach which expressions, which code can run,
// and what the browser gets to see. Types play no part, so a cast, an `any` or plain JavaScript cannot mislead it.

import type { Index } from '../syntax/bindings.ts';
import { Opaque } from '../syntax/opaque.ts';
import { isFunction, type Program, type Statement, usesReceiver } from '../syntax/tree.ts';
import { callFromHost, createFrame } from './calls.ts';
import { evaluate } from './expressions.ts';
import { Facts } from './facts.ts';
import { reflect } from './heap.ts';
import { callNative, hasModel } from './natives.ts';
import { bind } from './patterns.ts';
import { runStatements } from './statements.ts';
import { Cell, type Thing } from './values.ts';

/** A few seconds' work. A count, unlike a clock, gives the same build on every machine. */
const MOST_STEPS = 4e6;
const MOST_THINGS = 1e5;

/** A function that the browser holds may come back as any of its values, and be asked for its name or length. */
const reflectEscaped = (facts: Facts): void => {
  const { quoted, mentioned, callsOtherScript } = facts.spellings;
  const isAsked = (name: string): boolean =>
    callsOtherScript || facts.askedOfHost.has(name) || quoted.has(name) || mentioned.has('getOwnPropertyDescriptors');
  const mayConstruct = ({ node, closure, reads, certain }: Thing): boolean =>
    certain.has('prototype') &&
    (!isFunction(node) || usesReceiver(node) || reads.has('prototype') || made.has(closure!.func!));
  const made = new Set(
    [...facts.calls].flatMap(([node, { callees }]) => (node.type === 'NewExpression' ? [...callees] : [])),
  );
  for (const name of ['name', 'length']) {
    for (const thing of facts.things) {
      if (!thing.escaped || thing.kind !== 'function') continue;
      const isConstructorAsked = facts.askedOfHost.has(`constructor.${name}`) && mayConstruct(thing);
      if (isAsked(name) || isConstructorAsked) reflect(facts, thing, name);
    }
  }
};

export const analyze = (program: Program, index: Index): Facts => {
  const facts = new Facts(index, { evaluate, bind, runStatements, callFromHost, callNative, hasModel });
  const frame = createFrame(program, undefined, 0);
  frame.self.add(undefined);
  runStatements({ facts, frame, node: program }, program.body as Statement[]);
  let steps = 0;
  Cell.settle(() => {
    if (++steps > MOST_STEPS || facts.things.length > MOST_THINGS)
      throw new Opaque('its values take too many paths to follow', program);
  });
  reflectEscaped(facts);
  return facts;
};
