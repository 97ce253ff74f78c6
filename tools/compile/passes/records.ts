// A class that has only a constructor, which only fills in properties, becomes a function that returns an object
// literal. The passes for functions and singletons can then take it further.

import { shareRealm } from '../syntax/realms.ts';
import { block, contains, declared, type Func, make, type Node, nameOf, type Of } from '../syntax/tree.ts';
import type { Pass } from './pass.ts';

const isOwnContext = (node: Node): boolean =>
  /^(ThisExpression|Super|MetaProperty)$/.test(node.type) ||
  (node.type === 'Identifier' && /^(arguments|eval)$/.test(node.name));

/** Calls change their meaning, so the program has to be analysed again straight after. */
export const makeRecords: Pass = ({ program, facts }) => {
  const { index } = facts;
  let changed = false;

  /** The property that `this.name = value` makes. */
  const asEntry = (step: Node): Of<'Property'> | undefined => {
    const store = step.type === 'ExpressionStatement' ? step.expression : undefined;
    if (store?.type !== 'AssignmentExpression' || store.operator !== '=') return undefined;
    const { left, right } = store;
    if (left.type !== 'MemberExpression' || left.object.type !== 'ThisExpression' || left.computed) return undefined;
    if (facts.active.has(left) || contains(right, isOwnContext)) return undefined;
    return make('Property', { kind: 'init', key: left.property, value: right, computed: false, loc: left.loc });
  };

  for (const node of program.body) {
    const { name, init } = declared(node) ?? {};
    if (!name || init?.type !== 'ClassExpression' || init.superClass || init.body.body.length !== 1) continue;
    const [only] = init.body.body;
    if (only.type !== 'MethodDefinition' || only.kind !== 'constructor' || !shareRealm(init, node)) continue;
    const func = only.value as Func;
    const { reads, writes } = index.bindings.get(name)!;
    const makers = reads.map(read => index.parents.get(read)!);
    if (writes.length || !makers.every((maker, at) => maker.type === 'NewExpression' && maker.callee === reads[at]))
      continue;
    if (init.id && index.bindings.get(init.id.name)!.reads.length) continue;
    // An instance could show its class.
    const things = facts.things.filter(thing => thing.node === init);
    if (things.some(thing => thing.escaped || thing.exposed || thing.reads.has('constructor'))) continue;
    const properties = func.body.body.map(asEntry);
    if (properties.includes(undefined) || func.params.some(param => contains(param, isOwnContext))) continue;
    if (new Set(properties.map(entry => nameOf(entry!))).size < properties.length) continue;
    const body = block([make('ReturnStatement', { argument: make('ObjectExpression', { properties }) })]);
    (node as Of<'VariableDeclaration'>).declarations[0].init = Object.assign(func, {
      type: 'ArrowFunctionExpression',
      body,
    });
    for (const maker of makers) Object.assign(maker, { type: 'CallExpression', optional: false });
    changed = true;
  }
  return changed;
};
