// A function that is called from one place moves there, and its statements join the caller's where the order of
// evaluation allows. Set-up code thus ends at the top level, where the other passes can see that it runs once.

import { isPrimitive } from '../flow/values.ts';
import { ancestry } from '../syntax/bindings.ts';
import { shareRealm } from '../syntax/realms.ts';
import {
  asValue,
  block,
  completes,
  contains,
  declare,
  declared,
  type Func,
  isFunction,
  isPause,
  isPrivateUse,
  literal,
  make,
  mapChildren,
  type Node,
  type Of,
  rewriteStatements,
  type Statement,
  statement,
  targetsOf,
  usesReceiver,
} from '../syntax/tree.ts';
import { type Context, isInAsyncGenerator, type Pass } from './pass.ts';

type Immediate = Of<'CallExpression'> & { callee: Func };
type Sequence = Of<'SequenceExpression'>;

/** Moves each function that has one use, a call, into that call. */
export const moveFunctions: Pass = ({ program, facts: { index } }) => {
  const classOf = (node: Node): Node | undefined => [...ancestry(index, node)].find(({ type }) => type === 'ClassBody');
  let changed = false;
  rewriteStatements(program, node => {
    const { name, init } = declared(node) ?? {};
    // A function that names itself must stay one function.
    if (!name || !isFunction(init) || init.id || usesReceiver(init)) return undefined;
    const { reads, writes } = index.bindings.get(name)!;
    const call = index.parents.get(reads[0]);
    if (reads.length !== 1 || writes.length || call?.type !== 'CallExpression' || call.callee !== reads[0]) return;
    if (!shareRealm(init, call) || [...ancestry(index, call)].includes(init)) return undefined;
    if (classOf(call) !== classOf(init) && contains(init, isPrivateUse)) return undefined;
    call.callee = init;
    index.parents.set(init, call);
    changed = true;
    return [];
  });
  return changed;
};

const hasReturn = (node: Node): boolean => contains(node, inner => inner.type === 'ReturnStatement', isFunction);

/** The same statements without `return`, for a caller that wants no value. Undefined if that takes more than `else`. */
const withoutReturns = (list: Statement[]): Statement[] | undefined => {
  const at = list.findIndex(hasReturn);
  if (at < 0) return list;
  const [before, node, rest] = [list.slice(0, at), list[at], list.slice(at + 1)];
  if (node.type === 'ReturnStatement') {
    return rest.length ? undefined : [...before, ...(node.argument ? [statement(node.argument)] : [])];
  }
  if (node.type !== 'IfStatement' || (rest.length && completes(node.consequent))) return undefined;
  // A closure made earlier must still see what is declared later.
  const later = rest.flatMap(step => (step.type === 'VariableDeclaration' ? targetsOf(step.declarations[0].id) : []));
  const isLater = (inner: Node): boolean => inner.type === 'Identifier' && later.some(id => id.name === inner.name);
  if ([...before, node].some(earlier => contains(earlier, isLater))) return undefined;
  const bodyOf = (branch: Node | null | undefined): Statement[] => (branch as Of<'BlockStatement'>)?.body ?? [];
  const taken = withoutReturns(bodyOf(node.consequent));
  const other = withoutReturns([...bodyOf(node.alternate), ...rest]);
  return taken && other && [...before, { ...node, consequent: block(taken), alternate: block(other) }];
};

const isImmediate = (node: Node): node is Immediate => {
  if (node.type !== 'CallExpression' || !isFunction(node.callee)) return false;
  const { callee, arguments: args } = node;
  if (callee.async || callee.generator || callee.id || !shareRealm(callee, node)) return false;
  if (callee.type === 'FunctionExpression' && usesReceiver(callee)) return false;
  if (contains(callee, inner => inner.type === 'LabeledStatement', isFunction)) return false;
  const firstSpread = args.findIndex(arg => arg.type === 'SpreadElement');
  const rest = callee.params.findIndex(param => param.type === 'RestElement');
  if (firstSpread >= 0 && (rest < 0 || firstSpread < rest)) return false;
  // Defaults and patterns run after all the arguments, so none may come before an argument.
  return callee.params.every(
    (param, at) =>
      param.type === 'Identifier' ||
      (param.type === 'AssignmentPattern' ? at >= args.length : at >= args.length - 1 || param.type === 'RestElement'),
  );
};

/** The parts of a node that always run, in order, before the node itself does anything. */
const eagerParts = (node: Node): Node[] => {
  const parts: Node[] = [];
  switch (node.type) {
    case 'VariableDeclaration':
      return node.declarations[0].init ? [node.declarations[0].init] : [];
    case 'IfStatement':
    case 'ConditionalExpression':
      return [node.test];
    case 'LogicalExpression':
      return [node.left];
    case 'ForOfStatement':
      return [node.right];
    case 'AssignmentExpression':
      if (node.operator !== '=') return [];
      if (node.left.type !== 'MemberExpression') return [node.right];
      return [...eagerParts(node.left), node.right];
    case 'TemplateLiteral':
      return node.expressions;
  }
  const isEager =
    /^((Return|Expression)Statement|(Call|New|Member|Array|Object|Binary|Unary|Await|Sequence)Expression|Property|SpreadElement)$/;
  if (isEager.test(node.type)) mapChildren(node, child => void parts.push(child));
  return parts;
};

/** A call whose steps only name things, so that it makes no difference when they run. */
const isInert = ({ effects }: Context, call: Immediate): boolean =>
  [...bindArguments(call), ...call.callee.body.body.slice(0, -1)].every(step => {
    const declaration = declared(step);
    return declaration && (!declaration.init || effects.isStable(declaration.init));
  });

/** As in `(0, a.b)()`. */
const hidesReference = ({ expressions: [first, second, third] }: Sequence): boolean =>
  first.type === 'Literal' && !third && /Member|Chain|Identifier/.test(second.type);

const hasCandidate = (node: Node): boolean =>
  node.type === 'SequenceExpression' ||
  (node.type === 'CallExpression' && isFunction(node.callee)) ||
  eagerParts(node).some(hasCandidate);

/**
 * A call or a sequence in `node` whose steps can run ahead of it: they are inert, or all that comes first is the same
 * whenever it runs.
 */
const findFirst = (context: Context, node: Node, order: 'first' | 'later'): Immediate | Sequence | undefined => {
  const { effects } = context;
  if (node.type === 'SequenceExpression' && order === 'first' && !hidesReference(node)) return node;
  if (isImmediate(node)) {
    const { body } = node.callee.body;
    const hasOneExit = body.at(-1)?.type === 'ReturnStatement' && !body.slice(0, -1).some(hasReturn);
    if (hasOneExit && (order === 'first' || isInert(context, node))) return node;
  }
  for (const part of eagerParts(node)) {
    const found = findFirst(context, part, order);
    if (found) return found;
    // A variable may get its first value during a pause.
    if (contains(part, isPause, isFunction)) return undefined;
    const isMethod = node.type === 'CallExpression' && node.callee === part && effects.isStableMethod(part);
    // A hole of a template and a computed key are converted at once.
    const isConverted = node.type === 'TemplateLiteral' || node.type === 'Property';
    const waits = (isMethod || effects.isStable(part)) && (!isConverted || context.facts.always(part, isPrimitive));
    if (!waits) order = 'later';
  }
  return undefined;
};

const bindArguments = ({ callee: { params }, arguments: args }: Immediate): Statement[] => {
  const hasRest = params.at(-1)?.type === 'RestElement';
  const bound = params.map((param, at) => {
    if (param.type === 'RestElement')
      return declare(param.argument, make('ArrayExpression', { elements: args.slice(at) }));
    return param.type === 'AssignmentPattern'
      ? declare(param.left, param.right)
      : declare(param, args[at] ?? literal(undefined));
  });
  return [...bound, ...(hasRest ? [] : args.slice(params.length).map(statement))];
};

const expand = (context: Context, node: Statement): Statement[] | undefined => {
  if (!hasCandidate(node)) return undefined;
  const whole =
    node.type === 'ReturnStatement' ? node.argument : node.type === 'ExpressionStatement' && node.expression;
  const returnsLate = (): boolean => node.type === 'ReturnStatement' && isInAsyncGenerator(context.facts.index, node);
  if (whole && isImmediate(whole) && !returnsLate()) {
    const { body } = whole.callee.body;
    const ending = completes(whole.callee.body) ? [make('ReturnStatement', { argument: null })] : [];
    const inner = node.type === 'ReturnStatement' ? [...body, ...ending] : withoutReturns(body);
    if (inner) return [...bindArguments(whole), ...inner];
  }
  const first = findFirst(context, node, 'first');
  if (!first) return undefined;
  const steps =
    first.type === 'SequenceExpression'
      ? first.expressions.map(statement)
      : [...bindArguments(first), ...first.callee.body.body];
  const last = steps.pop() as Of<'ReturnStatement' | 'ExpressionStatement'>;
  const value = (last.type === 'ReturnStatement' ? last.argument : last.expression) ?? literal(undefined);
  const swap = (outer: Node): void =>
    mapChildren(outer, child => (child === first ? asValue(value, first, outer) : void swap(child)));
  swap(node);
  return [...steps, node];
};

/** Dissolves functions that are called where they stand. */
export const dissolveCalls: Pass = context => {
  let changed = false;
  const expandAll = (node: Statement): Statement[] => {
    const expanded = expand(context, node);
    changed ||= !!expanded;
    return expanded?.flatMap(expandAll) ?? [node];
  };
  rewriteStatements(context.program, expandAll);
  return changed;
};
