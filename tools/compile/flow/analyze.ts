// Follows every value of a whole, normalised program: which objects reach which expressions, which code can run,
// and what the browser gets to see. Types play no part, so a cast, an `any` or plain JavaScript cannot mislead it.

import type { Index } from '../syntax/bindings.ts';
import { isClassic } from '../syntax/scripts.ts';
import { isFunction, type Program, type Statement, usesReceiver } from '../syntax/tree.ts';
import { callFromHost, createFrame, invoke } from './calls.ts';
import { evaluate } from './expressions.ts';
import { Facts } from './facts.ts';
import { escapeThing, reflect } from './heap.ts';
import { callNative, hasModel } from './natives.ts';
import { watchGlobals } from './open.ts';
import { isLoose } from './patches.ts';
import { bind } from './patterns.ts';
import { runStatements } from './statements.ts';
import { Cell, type Thing, WINDOW } from './values.ts';
import { PRECISIONS, type World } from './world.ts';

/** The work allowed at one precision. A count, unlike a clock, gives the same build on every machine. */
const STEPS_PER_NODE = 50;
const STEPS_PER_THING = 20;

const TANGLED = 'its object mixes with too many others to follow';
const LOOSE = 'a built-in prototype of its object may have any member';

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

/** Undefined if that takes more than `mostSteps`. */
const follow = (program: Program, index: Index, world: World, mostSteps: number): Facts | undefined => {
  const spilled = new Cell(true);
  Cell.begin({ most: world.precision.mostThings, spilled });
  const facts = new Facts(index, world, { evaluate, bind, runStatements, callFromHost, invoke, callNative, hasModel });
  const at = { facts, frame: createFrame(program, undefined, 0), node: program };
  at.frame.self.add(isClassic(program) ? WINDOW : undefined);
  spilled.eachThing(thing => escapeThing(at, thing, { cause: TANGLED, node: thing.node }));
  watchGlobals(at);
  runStatements(at, program.body as Statement[]);
  let steps = 0;
  while (Cell.settle(() => ++steps + facts.things.length * STEPS_PER_THING <= mostSteps)) {
    const loose = facts.things.filter(thing => !thing.escaped && isLoose(facts, thing.kind));
    if (!loose.length) return facts;
    for (const thing of loose) escapeThing(at, thing, { cause: LOOSE, node: thing.node });
  }
  return undefined;
};

/** Tries each precision in turn, and leaves the one that served in `world`, for the next round to start from. */
export const analyze = (program: Program, index: Index, world: World): Facts => {
  for (;;) {
    const mostSteps = Math.max(world.precision.leastSteps, STEPS_PER_NODE * index.parents.size);
    const facts = follow(program, index, world, mostSteps);
    if (facts) {
      reflectEscaped(facts);
      return facts;
    }
    world.precision = PRECISIONS[PRECISIONS.indexOf(world.precision) + 1];
  }
};
