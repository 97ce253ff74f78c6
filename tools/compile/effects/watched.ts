// Finds the code whose errors something may see: a `catch`, a promise's handler, or a listener for errors.
// An error anywhere else ends the game, and the compiler is free to lose it.

import type { Facts } from '../flow/facts.ts';
import type { Value } from '../flow/values.ts';
import { isFunction, type Node, nameOf } from '../syntax/tree.ts';
import type { Operations } from './operations.ts';
import { extendReach } from './reach.ts';

/** `.catch(…)` and its kin. `.then(…)` with one argument catches nothing. */
const handlesRejection = (node: Node, parent: Node | undefined): boolean => {
  const name = node.type === 'MemberExpression' || node.type === 'Property' ? nameOf(node) : undefined;
  if (name !== 'then') return /^(catch|finally|allSettled|any)$/.test(name ?? '');
  const args = parent?.type === 'CallExpression' && parent.callee === node ? parent.arguments : [];
  return args.length !== 1 || args[0].type === 'SpreadElement';
};

/** An image's or a request's `onerror` hears nothing of the program's errors. The window's does. */
const listensForErrors = ({ spellings: { mentioned }, replaced, heard }: Facts): boolean => {
  const reachesWindow = replaced.has('window') || replaced.has('*') || mentioned.has('defaultView');
  const mayBeError = (type: Value): boolean => type === 'error' || (typeof type !== 'string' && mentioned.has('error'));
  return (
    mentioned.has('onunhandledrejection') ||
    mentioned.has('unhandledrejection') ||
    replaced.has('onerror') ||
    heard.values.some(mayBeError) ||
    (reachesWindow && (mentioned.has('onerror') || mentioned.has('error')))
  );
};

/** A headset's frame runs by itself, so its errors never reach the code that asked for it. */
const asksForFrame = (facts: Facts, node: Node): boolean => {
  const call = facts.calls.get(node);
  return !!call?.builtIns.has('host.requestAnimationFrame') && call.builtIns.size === 1 && !call.callees.size;
};

/** The nodes whose errors nothing can see. A node that a pass makes later is not among them. */
export const findUnwatched = (facts: Facts, operations: Operations): Set<Node> => {
  if (listensForErrors(facts)) return new Set();
  const nodes = [...facts.index.parents.keys()];
  const functions = nodes.filter(isFunction);
  const asynchronous = functions.filter(func => func.async);
  // What the browser may be running when it passes an error on.
  const relayed = [
    ...facts.things.flatMap(({ escaped, closure, node }) => (escaped && closure ? [node, closure.func ?? node] : [])),
    ...functions.filter(func => func.generator),
    ...(facts.things.some(thing => thing.kind === 'promise' && thing.escaped) ? asynchronous : []),
  ];
  const hasHandler =
    nodes.some(node => handlesRejection(node, facts.index.parents.get(node))) ||
    facts.spellings.quoted.has('catch') ||
    facts.spellings.quoted.has('then') ||
    facts.spellings.callsOtherScript;
  const roots: Node[] = nodes.flatMap(node =>
    node.type === 'TryStatement' ? [node.block, node.handler ?? []].flat() : [],
  );
  const watched = new Set<Node>();
  let relays = hasHandler;
  let awaits = false;
  const visit = (node: Node): Node[] | undefined => {
    const isAwait = node.type === 'AwaitExpression' || (node.type === 'ForOfStatement' && node.await);
    if (isAwait && !awaits) {
      awaits = relays = true;
      return [...asynchronous, ...relayed];
    }
    if (relays || !operations.of(node).unknown) return undefined;
    relays = true;
    return relayed;
  };
  extendReach(facts, watched, hasHandler ? [...roots, ...relayed] : roots, visit, call => asksForFrame(facts, call));
  return new Set(nodes.filter(node => !watched.has(node)));
};
