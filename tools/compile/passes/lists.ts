// A list of plug-ins that never changes, such as a renderer's features, needs no list: each entry gets a variable, each
// loop becomes one call for each entry, and `list.map(entry => entry.text).join('')` becomes a template. The next round
// drops the calls of hooks that are missing, and dissolves the rest. The new nodes have no facts, so an analysis must follow.

import { isPrimitive, Thing, type Value } from '../flow/values.ts';
import { type Index, uniqueName } from '../syntax/bindings.ts';
import {
  block,
  contains,
  copyTree,
  declare,
  declared,
  identifier,
  isFunction,
  literal,
  make,
  type Node,
  nameOf,
  type Of,
  rewrite,
  rewriteStatements,
  type Statement,
  UNIQUE_MARK,
  walk,
} from '../syntax/tree.ts';
import type { Context, Pass } from './pass.ts';

/** A loop or a join, and how to write it out for the variables that hold the entries. */
interface Use {
  node: Node;
  unroll: (entries: string[]) => Node;
}

/** Of any other value, the next round could not tell which hooks it has. */
const isPlugIn = (value: Value): boolean =>
  value instanceof Thing && /^(object|function)$/.test(value.kind) && !value.exposed;

const copyFor = <Copy extends Node>(node: Copy, variable: string | undefined, entry: string): Copy => {
  const copy = copyTree(node);
  walk(copy, inner => {
    if (inner.type === 'Identifier' && inner.name === variable) inner.name = entry;
  });
  return copy;
};

/** Whether the variable has no use, or one as `entry(…)` or `entry.hook(…)`. */
const isOnlyCalled = ({ bindings, parents }: Index, variable: string): boolean => {
  const { reads, writes } = bindings.get(variable)!;
  if (!reads.length) return !writes.length;
  const parent = parents.get(reads[0]);
  const callee = parent?.type === 'MemberExpression' && !parent.computed ? parent : reads[0];
  const call = parents.get(callee);
  return reads.length === 1 && !writes.length && call?.type === 'CallExpression' && call.callee === callee;
};

/** A loop over one entry needs no copy, so its body may be anything that does not jump. */
const asOneTurn = ({ bindings }: Index, loop: Of<'ForOfStatement'>, variable: string): Use | undefined => {
  const jumps = contains(loop.body, inner => /^(Break|Continue)Statement$/.test(inner.type), isFunction);
  if (jumps || bindings.get(variable)!.isEarly) return undefined;
  return { node: loop, unroll: ([entry]) => block([declare(identifier(variable), identifier(entry)), loop.body]) };
};

const asLoop = ({ facts, effects }: Context, list: Node, length: number): Use | undefined => {
  const loop = facts.index.parents.get(list);
  if (loop?.type !== 'ForOfStatement' || loop.right !== list || loop.await || !effects.isPlain(loop)) return undefined;
  const variable = declared(loop.left)?.name;
  const [step, ...others] = (loop.body as Of<'BlockStatement'>).body;
  if (!variable) return undefined;
  const declares = (inner: Node): boolean => isFunction(inner) || /^(Class|TaggedTemplate)Expression$/.test(inner.type);
  const isOneStep = step?.type === 'ExpressionStatement' && !others.length && !contains(step, declares);
  if (!isOneStep || !isOnlyCalled(facts.index, variable))
    return length === 1 ? asOneTurn(facts.index, loop, variable) : undefined;
  return {
    node: loop,
    unroll: entries => block(entries.map(entry => copyFor(step, variable, entry))),
  };
};

/** The call of the array's own method `name` on `receiver`, with one argument. */
const builtInCall = ({ facts }: Context, receiver: Node, name: string): Of<'CallExpression'> | undefined => {
  const method = facts.index.parents.get(receiver);
  if (method?.type !== 'MemberExpression' || method.optional || nameOf(method) !== name) return undefined;
  const call = facts.index.parents.get(method);
  if (call?.type !== 'CallExpression' || call.callee !== method || call.optional) return undefined;
  return call.arguments.length === 1 && facts.calls.get(call)?.unknown === false && !facts.active.has(method)
    ? call
    : undefined;
};

const READS = /^(Literal|Template(Literal|Element)|(Member|Binary|Logical|Conditional)Expression)$/;

/** `entry.text`, or whatever that became when the list's only entry was dissolved. It means the same outside its function. */
const isPiece = (picked: Node): boolean =>
  !contains(picked, node => (node.type === 'Identifier' ? !node.name.includes(UNIQUE_MARK) : !READS.test(node.type)));

const asJoin = (context: Context, list: Node): Use | undefined => {
  const { facts } = context;
  const map = builtInCall(context, list, 'map');
  const join = map && builtInCall(context, map, 'join');
  const [picker, glue] = [map?.arguments[0], join?.arguments[0]];
  if (glue?.type !== 'Literal' || glue.value !== '' || !isFunction(picker) || picker.async || picker.generator) return;
  const [[entry, ...more], [only, ...others]] = [picker.params, picker.body.body];
  const picked = only?.type === 'ReturnStatement' && only.argument;
  if ((entry && entry.type !== 'Identifier') || more.length || others.length || !picked) return undefined;
  // `join` turns an object into text only after all are picked.
  if (!isPiece(picked) || !facts.always(picked, isPrimitive)) return undefined;
  const hole = (name: string): Node =>
    make('LogicalExpression', { operator: '??', left: copyFor(picked, entry?.name, name), right: literal('') });
  return {
    node: join!,
    unroll: entries =>
      make('TemplateLiteral', {
        quasis: [...entries, ''].map(() => make('TemplateElement', { value: { raw: '', cooked: '' } })),
        expressions: entries.map(hole),
      }),
  };
};

export const unrollLists: Pass = context => {
  const { program, facts } = context;
  const unrolled = new Map<Node, () => Node>();
  rewriteStatements(program, (node): Statement[] | undefined => {
    const { name, init } = declared(node) ?? {};
    const binding = name && facts.index.bindings.get(name);
    if (!binding || init?.type !== 'ArrayExpression' || binding.writes.length || !binding.reads.length) return;
    const { elements } = init;
    if (!elements.every(entry => entry && entry.type !== 'SpreadElement' && facts.always(entry, isPlugIn))) return;
    const uses = binding.reads.map(read => asLoop(context, read, elements.length) ?? asJoin(context, read));
    if (!uses.every(use => !!use)) return undefined;
    const entries = elements.map(() => uniqueName(name));
    for (const use of uses) unrolled.set(use.node, () => use.unroll(entries));
    return entries.map((entry, at) => declare(identifier(entry, node), elements[at]));
  });
  if (unrolled.size) rewrite(program, node => unrolled.get(node)?.());
  return unrolled.size > 0;
};
