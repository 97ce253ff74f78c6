// What may run on the way from a statement to a later expression, and whether a value can wait until then.

import type { Facts } from '../flow/facts.ts';
import { isPrimitive } from '../flow/values.ts';
import { homeOf } from '../syntax/bindings.ts';
import {
  childrenOf,
  contains,
  type Func,
  isFunction,
  isLoop,
  isPause,
  isPrivateUse,
  maySkip,
  type Node,
  statementsOf,
} from '../syntax/tree.ts';
import type { Effects } from './effects.ts';
import { createFootprints, disturbs } from './footprint.ts';

export class Way {
  /** All that may run before the expression does. */
  passed = new Set<Node>();
  /** The expression runs exactly once, unless what is passed jumps or throws. */
  isCertain = true;
  /** It is in a loop or a function. */
  repeats = false;
  /** It is in a function that may be called at any time, so `passed` is not all. */
  isLate = false;
  /** `this` or a private name may mean something else there. */
  hidesThis = false;
}

/** Each runs its children from left to right, and then does its own work. */
const IN_ORDER =
  /^((Block|Return|Expression|Throw)Statement|(Call|New|Member|Array|Object|Binary|Unary|Update|Await|Sequence|Chain)Expression|SpreadElement|VariableDeclaration)$/;
/** These call their argument and do not keep it. */
const VISITOR = /^(array|numbers)\.(map|flatMap|filter|forEach|some|every|find\w*|reduce\w*|sort|toSorted)$/;

const MOST_HANDOVERS = 2;

/** The calls during which a function runs, if it can run at no other time. */
const findRuns = (facts: Facts, func: Func): Node[] | undefined => {
  const { index, calls, irregular } = facts;
  const runsOf = (value: Node, depth: number): Node[] | undefined => {
    const parent = index.parents.get(value);
    if (parent?.type === 'VariableDeclarator' && parent.id.type === 'Identifier' && value === func) {
      const { reads, writes } = index.bindings.get(parent.id.name)!;
      const runs = reads.map(read => runsOf(read, depth));
      return writes.length || runs.includes(undefined) ? undefined : (runs.flat() as Node[]);
    }
    if (parent?.type !== 'CallExpression') return undefined;
    if (parent.callee === value) return [parent];
    const call = calls.get(parent);
    const at = (parent.arguments as Node[]).indexOf(value);
    if (at === 0 && facts.callsOnly(parent, VISITOR)) return [parent];
    if (!call?.callees.size || call.foreign || depth > MOST_HANDOVERS) return undefined;
    if (parent.arguments.some(arg => arg.type === 'SpreadElement')) return undefined;
    const onlyCalls = (callee: Func): boolean => {
      const param = callee.params[at];
      const binding = param?.type === 'Identifier' && index.bindings.get(param.name);
      if (!binding || binding.writes.length || callee.async || callee.generator) return false;
      const isCalled = (read: Node): boolean => homeOf(index, read) === callee && !!runsOf(read, depth + 1);
      return !irregular.has(callee) && binding.reads.every(isCalled);
    };
    return [...call.callees].every(onlyCalls) ? [parent] : undefined;
  };
  const isPlain = func.type === 'ArrowFunctionExpression' && !func.async;
  return isPlain ? runsOf(func, 0) : undefined;
};

/** The way from `start`, a statement or the top of a function, to each of `ends`. Undefined unless they all follow it. */
export const findWay = (facts: Facts, effects: Effects, start: Node, ends: Node[]): Way | undefined => {
  const { parents } = facts.index;
  const holder = isFunction(start) ? start.body : parents.get(start)!;
  const list: Node[] = statementsOf(holder)!;
  const at = list.indexOf(start);
  const way = new Way();
  const pending = new Set(ends);
  const branch = (nodes: Node[]): Node[] => {
    way.isCertain = false;
    return nodes;
  };

  /** What may run between entering `parent` and reaching `child`. */
  const enter = (child: Node, parent: Node): Node[] => {
    const earlier = (): Node[] => {
      const children = childrenOf(parent);
      return children.slice(0, children.indexOf(child));
    };
    if (isFunction(parent) || parent.type === 'ClassBody') {
      const runs = isFunction(parent) ? findRuns(facts, parent) : undefined;
      way.repeats = true;
      way.isLate ||= !runs;
      way.hidesThis ||= parent.type !== 'ArrowFunctionExpression';
      for (const run of runs ?? []) pending.add(run);
      return branch(runs ?? []);
    }
    switch (parent.type) {
      case 'IfStatement':
      case 'ConditionalExpression':
        return child === parent.test ? [] : branch([parent.test]);
      case 'LogicalExpression':
        return child === parent.left ? [] : branch([parent.left]);
      case 'VariableDeclarator':
        return child === parent.init ? [] : branch([parent]);
      case 'SwitchStatement':
        return child === parent.discriminant ? [] : branch([parent]);
      case 'TemplateLiteral':
      case 'Property': {
        // A hole and a computed key are converted at once.
        const converted = earlier().filter(node => node.type !== 'TemplateElement');
        return converted.every(node => facts.always(node, isPrimitive)) ? converted : branch([parent]);
      }
      case 'AssignmentExpression': {
        const { left, operator } = parent;
        const isConverted =
          left.type === 'MemberExpression' && left.computed && !facts.always(left.property, isPrimitive);
        if (left.type.endsWith('Pattern') || (child !== left && isConverted)) return branch([parent]);
        if (child === left) return [];
        if (operator === '=') return childrenOf(left);
        return /^(&&|\|\||\?\?)=$/.test(operator) ? branch([left]) : [left];
      }
    }
    if (isLoop(parent)) {
      if (('init' in parent && parent.init === child) || ('right' in parent && parent.right === child)) return [];
      way.repeats = true;
    }
    if (!IN_ORDER.test(parent.type)) return branch([parent]);
    const isFound = (node: Node): boolean =>
      'callee' in parent &&
      parent.callee === node &&
      !effects.isWatched(node) &&
      effects.operations.isBrowserFunction(node);
    const before = earlier();
    if (before.length && maySkip(parent)) way.isCertain = false;
    return before.flatMap(node => (isFound(node) ? childrenOf(node) : node));
  };

  let last = at;
  for (const end of pending) {
    let node = end;
    for (let parent = parents.get(node); parent !== holder; node = parent, parent = parents.get(node)) {
      if (!parent) return undefined;
      for (const earlier of enter(node, parent)) way.passed.add(earlier);
    }
    const place = list.indexOf(node, at + 1);
    if (place < 0) return undefined;
    last = Math.max(last, place);
  }
  for (const step of list.slice(at + 1, last)) way.passed.add(step);
  return way;
};

const isJump = (node: Node): boolean => /^(Return|Break|Continue)Statement$/.test(node.type);

/** Makes a test of whether an expression gives the same, and does the same, at the end of a way as at its start. */
export const createWaitTest = (facts: Facts, effects: Effects): ((value: Node, way: Way) => boolean) => {
  const footprintOf = createFootprints(facts, effects.operations);
  return (value, { passed, isCertain, isLate, hidesThis }) => {
    if (hidesThis && contains(value, node => node.type === 'ThisExpression' || isPrivateUse(node))) return false;
    const isPure = effects.isPure(value);
    if (!isPure && (!isCertain || [...passed].some(node => contains(node, isJump, isFunction)))) return false;
    if (isPure || effects.onlyReads(value)) {
      const footprint = footprintOf([value]);
      return !footprint.reads.size || (!isLate && !disturbs(footprintOf(passed), footprint));
    }
    if (!passed.size) return true;
    // A variable may get its first value during a pause.
    if (contains(value, isPause, isFunction)) return false;
    return [...passed].every(node => effects.onlyReads(node)) && !disturbs(footprintOf([value]), footprintOf(passed));
  };
};
