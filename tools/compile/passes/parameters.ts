// Removes parameters that are never used, and those that every caller gives the same value or leaves out.
// It needs every call of a function in sight. Functions that share a call lose a parameter together or not at all.

import { isFixed, isTopLevel } from '../syntax/bindings.ts';
import { print } from '../syntax/text.ts';
import { contains, declare, type Func, literal, type Node, type Of, type Program, targetsOf } from '../syntax/tree.ts';
import { type CallNode, type Context, findCallers, type Pass } from './pass.ts';

interface Group {
  functions: Func[];
  calls: CallNode[];
}

const findGroups = ({ facts }: Context): Group[] => {
  const callers = findCallers(facts);
  const seen = new Set<Func>();
  const groups: Group[] = [];
  for (const first of callers.keys()) {
    if (seen.has(first)) continue;
    const functions = new Set([first]);
    const calls = new Set<CallNode>();
    for (const func of functions) {
      seen.add(func);
      for (const call of callers.get(func)!) {
        calls.add(call);
        for (const other of facts.calls.get(call)!.callees) functions.add(other);
      }
    }
    const isRegular = [...functions].every(
      func =>
        !facts.irregular.has(func) &&
        !func.generator &&
        facts.index.parents.has(func) &&
        !func.params.flatMap(targetsOf).some(({ name }) => facts.index.bindings.get(name)?.isEarly),
    );
    if (isRegular && [...calls].every(call => !facts.calls.get(call)!.foreign)) {
      groups.push({ functions: [...functions], calls: [...calls] });
    }
  }
  return groups;
};

/** Means the same in any function: made of constants and the program's fixed, top-level variables. */
const isUniversal = ({ facts, effects }: Context, node: Node): boolean =>
  effects.isStable(node) &&
  !contains(node, inner => {
    if (inner.type === 'Identifier')
      return facts.index.bindings.has(inner.name) && !isTopLevel(facts.index, inner.name);
    return /Function|Object|Array|This/.test(inner.type) || 'regex' in inner;
  });

const textOf = (node: Node): string => print(node as Program, false).code;

const split = (param: Node | undefined): { id?: Of<'Identifier'>; fallback?: Node } => {
  if (param?.type === 'Identifier') return { id: param };
  return param?.type === 'AssignmentPattern' && param.left.type === 'Identifier'
    ? { id: param.left, fallback: param.right }
    : {};
};

/** What the parameter at `at` always starts as, if its declaration can move into the body. */
const commonValue = (context: Context, func: Func, calls: CallNode[], at: number): Node | undefined => {
  const { id, fallback } = split(func.params[at]);
  const isOwn = (node: Node | undefined): boolean => node?.type === 'Identifier' && node.name === id?.name;
  const later = func.params.slice(at + 1);
  if (!id || func.params.some((param, other) => other !== at && contains(param, isOwn))) return undefined;
  // A function that hands the parameter on to itself does not vary it.
  const given = calls
    .map(call => call.arguments[at])
    .filter(node => !(isOwn(node) && isFixed(context.facts.index, node)));
  if (given.every(node => !node)) {
    const keepsOrder =
      !fallback || context.effects.isStable(fallback) || later.every(param => param.type === 'Identifier');
    // Handed on, a default that makes an object stays one object.
    if (fallback && given.length < calls.length && !isUniversal(context, fallback)) return undefined;
    return keepsOrder ? (fallback ?? literal(undefined)) : undefined;
  }
  if (fallback || !given.every(node => node && isUniversal(context, node))) return undefined;
  return given.every(node => textOf(node) === textOf(given[0])) ? given[0] : undefined;
};

export const inlineParameters: Pass = context => {
  const { facts, effects } = context;
  let changed = false;
  for (const { functions, calls } of findGroups(context)) {
    const lists = [...functions.map(func => func.params), ...calls.map(call => call.arguments)] as Node[][];
    for (let at = Math.max(...lists.map(list => list.length)); at--; ) {
      if (lists.some(list => list.slice(0, at + 1).some(node => /^(Spread|Rest)Element$/.test(node.type)))) continue;
      const isUnused = (func: Func): boolean => {
        const { id, fallback } = split(func.params[at]);
        const binding = id && facts.index.bindings.get(id.name);
        if (!binding) return !func.params[at];
        return !binding.reads.length && !binding.writes.length && (!fallback || effects.isPure(fallback));
      };
      const common = functions.length === 1 && commonValue(context, functions[0], calls, at);
      if (common) functions[0].body.body.unshift(declare(split(functions[0].params[at]).id!, common));
      else if (
        !functions.every(isUnused) ||
        calls.some(call => call.arguments[at] && !effects.isPure(call.arguments[at]))
      )
        continue;
      for (const list of lists) list.splice(at, 1);
      changed = true;
    }
  }
  return changed;
};
