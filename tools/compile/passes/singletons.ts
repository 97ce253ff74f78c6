// An object that is made once, such as a renderer or a game's state, needs no handing around: each property that is
// only ever looked up on that one object becomes a top-level variable. Its parameters then fall out of use.

import type { Site } from '../flow/facts.ts';
import { isNullish, type Thing } from '../flow/values.ts';
import { ancestry, uniqueName } from '../syntax/bindings.ts';
import {
  assign,
  contains,
  declare,
  identifier,
  isFunction,
  isPause,
  type Node,
  nameOf,
  type Of,
  rewrite,
  sequence,
  usesReceiver,
} from '../syntax/tree.ts';
import { type Context, createOnceTest, type Pass } from './pass.ts';

const canReplace = ({ facts, effects }: Context, thing: Thing, node: Node, site: Site): boolean => {
  if (site.kept || facts.active.has(node) || site.name.startsWith('#')) return false;
  if (![...site.receivers].every(value => value === thing || isNullish(value))) return false;
  // The object of a `with` could have a property with the new variable's name.
  if ([...ancestry(facts.index, node)].some(outer => outer.type === 'WithStatement')) return false;
  const parent = facts.index.parents.get(node);
  if (node.type === 'Property') {
    return parent === thing.node && !(node.method && isFunction(node.value) && usesReceiver(node.value));
  }
  if (
    node.type !== 'MemberExpression' ||
    !effects.isPure(node.object) ||
    (effects.isWatched(node) && !facts.never(node.object, isNullish))
  )
    return false;
  // The way to the object is dropped, so it must not be what makes the object.
  if (
    contains(
      node,
      inner =>
        !/^(Identifier|Literal|(This|Member)Expression)$/.test(inner.type) ||
        !!(inner as Of<'MemberExpression'>).optional,
    )
  )
    return false;
  if (parent?.type === 'TaggedTemplateExpression') return false;
  const call = parent?.type === 'CallExpression' && parent.callee === node && facts.calls.get(parent);
  return !call || (!call.foreign && ![...call.callees].some(usesReceiver));
};

/** The literal without the properties that became variables, which are assigned in the same order as before. */
const takeApart = (context: Context, node: Of<'ObjectExpression'>, variables: Map<Node, string>): Node => {
  const entries = node.properties as Of<'Property'>[];
  const taken = entries.filter(entry => variables.has(entry));
  node.properties = node.properties.filter(entry => !variables.has(entry));
  // A method is no constructor, and nor is an arrow function.
  for (const { method, value } of taken) {
    if (method && isFunction(value) && !value.generator) Object.assign(value, { type: 'ArrowFunctionExpression' });
  }
  const assignments = taken.map(entry => assign(identifier(variables.get(entry)!, entry), entry.value));
  for (const assignment of assignments) context.assignedFirst.add(assignment);
  return sequence([...assignments, node]);
};

export const dissolveSingletons: Pass = context => {
  const { program, facts, effects } = context;
  const runsOnce = createOnceTest(facts);
  const candidates = new Map<Thing, Map<string, [Node, Site][]>>();
  for (const thing of facts.things) {
    const { node } = thing;
    if (
      node.type !== 'ObjectExpression' ||
      thing.exposed ||
      thing.listed ||
      thing.accessors ||
      thing.copiedInto ||
      thing.copies.size
    )
      continue;
    const names = node.properties.map(entry => (entry.type === 'Property' ? nameOf(entry) : undefined));
    // A variable may get its first value during a pause.
    const isPlain =
      !contains(node, isPause, isFunction) && !names.includes(undefined) && new Set(names).size === names.length;
    if (isPlain && facts.index.parents.has(node) && runsOnce(node)) candidates.set(thing, new Map());
  }
  for (const [node, site] of facts.sites) {
    if (!site.kept && !facts.index.parents.has(node)) continue;
    for (const thing of site.things) {
      const uses = candidates.get(thing);
      uses?.set(site.name, [...(uses.get(site.name) ?? []), [node, site]]);
    }
  }

  const variables = new Map<Node, string>();
  for (const [thing, uses] of candidates) {
    const entries = (thing.node as Of<'ObjectExpression'>).properties as Of<'Property'>[];
    const names = [...uses.keys()].filter(name => uses.get(name)!.every(use => canReplace(context, thing, ...use)));
    // Properties that go are worked out ahead of those that stay, which must make no difference.
    const overtakes = (name: string): boolean => {
      const at = entries.findIndex(entry => nameOf(entry) === name);
      const commutes = ({ value }: Of<'Property'>): boolean =>
        effects.isStable(value) || (effects.isPure(value) && effects.isPure(entries[at].value));
      return (
        at > 0 &&
        !effects.isStable(entries[at].value) &&
        !entries.slice(0, at).every(entry => variables.has(entry) || commutes(entry))
      );
    };
    for (const name of new Set([...entries.map(entry => nameOf(entry)!), ...names])) {
      if (!names.includes(name) || overtakes(name)) continue;
      const variable = uniqueName(name.replace(/^(?=\d)|[^\w$]/g, '_'));
      program.body.unshift(declare(identifier(variable)));
      for (const [node] of uses.get(name)!) variables.set(node, variable);
    }
  }
  rewrite(program, node => {
    if (node.type === 'MemberExpression' && variables.has(node)) {
      const id = identifier(variables.get(node)!, node);
      facts.shareValues(node, id);
      return id;
    }
    const isTaken = node.type === 'ObjectExpression' && node.properties.some(entry => variables.has(entry));
    return isTaken ? takeApart(context, node, variables) : undefined;
  });
  effects.forgetFunctions();
  return variables.size > 0;
};
