// A function that only returns an expression becomes that expression: where it is called as it stands, as in one branch
// of `?:`, and at each of its calls if they are few. The packer charges little for code that it has seen before.

import { createWaitTest, findWay } from '../effects/way.ts';
import { ancestry, forgetReads, noteCopy } from '../syntax/bindings.ts';
import { isSealed, shareRealm } from '../syntax/realms.ts';
import {
  asValue,
  contains,
  countNodes,
  declare,
  declared,
  type Func,
  isFunction,
  isPause,
  isPrivateUse,
  literal,
  type Node,
  type Of,
  pathLength,
  replaceChild,
  resultOf,
  rewrite,
  rewriteStatements,
  usesReceiver,
  walk,
} from '../syntax/tree.ts';
import type { Context, Pass } from './pass.ts';

type Call = Of<'CallExpression'>;

/** An expression of this many nodes costs about as much as a call. */
const FREE_NODES = 5;
/** How many more nodes are worth repeating to save a function. */
const MOST_REPEATED_NODES = 25;

const isPlainFunction = (node: Node | null | undefined): node is Func =>
  isFunction(node) && !node.async && !node.generator && !node.id;

const isPlainCall = (call: Call, func: Func): boolean =>
  !call.optional &&
  shareRealm(func, call) &&
  call.arguments.length <= func.params.length &&
  call.arguments.every(arg => arg.type !== 'SpreadElement') &&
  func.params.every(param => param.type === 'Identifier');

const createInliner = ({ facts, effects }: Context) => {
  const { index } = facts;
  const canWait = createWaitTest(facts, effects);

  const fits = (call: Call, func: Func): boolean =>
    isPlainCall(call, func) &&
    (func.params as Of<'Identifier'>[]).every((param, at) => {
      const { reads, writes } = index.bindings.get(param.name)!;
      const arg = call.arguments[at];
      if (writes.length || !arg) return !writes.length;
      const isName = pathLength(arg) === 0 || (arg.type === 'Literal' && !arg.regex);
      if (reads.length !== 1 && (!effects.isPure(arg) || (reads.length > 1 && !isName && pathLength(arg) > 1)))
        return false;
      const way = findWay(facts, effects, func, reads);
      if (!way || (way.repeats && !isName) || !reads.every(read => shareRealm(read, arg))) return false;
      // The arguments may now run in any order.
      for (const other of call.arguments) if (other !== arg) way.passed.add(other);
      return canWait(arg, way);
    });

  /** Puts `result`, which is the function's own or a copy, in the place of the call. */
  const inline = (call: Call, { params }: Func, result: Node): void => {
    const parent = index.parents.get(call)!;
    const used = new Set<Node>();
    const value = rewrite(result, (node, outer) => {
      const at = params.findIndex(param => node.type === 'Identifier' && (param as typeof node).name === node.name);
      if (at < 0) return undefined;
      const arg = call.arguments[at] ?? literal(undefined);
      const given = used.has(arg) ? effects.copy(arg) : arg;
      used.add(arg);
      return outer ? asValue(given, node, outer) : given;
    });
    for (const arg of call.arguments) if (!used.has(arg)) forgetReads(index, arg);
    const placed = asValue(value, call, parent);
    replaceChild(parent, call, placed);
    noteCopy(index, placed, parent);
  };
  return { fits, inline };
};

export const inlineImmediates: Pass = context => {
  const { fits, inline } = createInliner(context);
  let changed = false;
  const calls: Call[] = [];
  walk(context.program, node => void (node.type === 'CallExpression' && isFunction(node.callee) && calls.push(node)));
  for (const call of calls.reverse()) {
    const func = call.callee;
    if (!isPlainFunction(func) || !isPlainCall(call, func)) continue;
    if (func.type === 'FunctionExpression' && usesReceiver(func)) continue;
    const result = resultOf(func);
    if (result && fits(call, func)) {
      inline(call, func, result);
      changed = true;
    }
  }
  return changed;
};

/** The arguments of a function that is called where it stands become its first variables, which can be substituted. */
export const declareArguments: Pass = ({ program, effects }) => {
  // An `eval` among the arguments would see the function's variables.
  if (isSealed(program)) return false;
  let changed = false;
  walk(program, call => {
    const func = call.type === 'CallExpression' && call.callee;
    if (!func || !isPlainFunction(func) || !func.params.length || !isPlainCall(call, func)) return;
    if (
      func.type === 'FunctionExpression' &&
      usesReceiver({ ...func, params: [...func.params, ...call.arguments] } as Func)
    )
      return;
    if (call.arguments.some(arg => contains(arg, isPause, isFunction))) return;
    func.body.body.unshift(...func.params.map((param, at) => declare(param, call.arguments[at] ?? literal(undefined))));
    func.params = [];
    call.arguments = [];
    changed = true;
  });
  if (changed) effects.forgetFunctions();
  return changed;
};

export const inlineSmallFunctions: Pass = context => {
  const { program, facts, effects } = context;
  const { index } = facts;
  const { fits, inline } = createInliner(context);
  let changed = false;
  rewriteStatements(program, node => {
    const { name, init: func } = declared(node) ?? {};
    const result = isPlainFunction(func) && resultOf(func);
    if (!name || !result) return undefined;
    const { reads, writes } = index.bindings.get(name)!;
    if (writes.length || (reads.length - 1) * (countNodes(result) - FREE_NODES) > MOST_REPEATED_NODES) return undefined;
    const isBound = (inner: Node): boolean =>
      isFunction(inner) || inner.type === 'ClassExpression' || isPrivateUse(inner);
    // Each tagged template in the text has one list of strings.
    if (usesReceiver(func) || contains(result, inner => isBound(inner) || inner.type === 'TaggedTemplateExpression'))
      return undefined;
    const calls = reads.map(read => index.parents.get(read) as Call);
    const canGo = (call: Call, at: number): boolean =>
      call.type === 'CallExpression' &&
      call.callee === reads[at] &&
      ![...ancestry(index, call)].includes(func) &&
      fits(call, func);
    if (!calls.every(canGo)) return undefined;
    // A call may have been dropped along with an argument of another.
    const isLeft = (call: Call): boolean => (index.bindings.get(name)!.reads as Node[]).includes(call.callee);
    for (const call of calls.reverse()) if (isLeft(call)) inline(call, func, effects.copy(result));
    forgetReads(index, result);
    changed = true;
    return [];
  });
  return changed;
};
