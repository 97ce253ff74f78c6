// A function that only returns an expression, and is called where it stands, becomes that expression. This reaches
// the calls that cannot be dissolved into statements, such as those in one branch of `?:`.

import { createFootprints, disturbs } from '../effects/footprint.ts';
import { ancestry } from '../syntax/bindings.ts';
import { shareRealm } from '../syntax/realms.ts';
import { asValue, become, isFunction, literal, type Node, rewrite } from '../syntax/tree.ts';
import type { Pass } from './pass.ts';

export const inlineImmediates: Pass = ({ program, facts, effects }) => {
  const { index } = facts;
  const footprintOf = createFootprints(facts, effects.operations);
  /** Calls around one that was inlined wait for the next sweep, when the index is right again. */
  const stale = new Set<Node>();
  let changed = false;
  rewrite(program, (node, parent) => {
    if (node.type !== 'CallExpression' || node.optional || stale.has(node)) return undefined;
    const { callee: func, arguments: args } = node;
    if (func.type !== 'ArrowFunctionExpression' || !isFunction(func) || func.async || !shareRealm(func, node))
      return undefined;
    const [only, ...others] = func.body.body;
    const value = only?.type === 'ReturnStatement' && !others.length && only.argument;
    if (!value || args.length > func.params.length || args.some(arg => arg.type === 'SpreadElement')) return undefined;

    const canWait = (arg: Node, uses: Node[]): boolean => {
      // Whether it is a constructor is known of this node, and would not be of its copy.
      if (arg.type === 'FunctionExpression' && uses.length) return false;
      const isName = arg.type === 'Identifier' || (arg.type === 'Literal' && !arg.regex);
      if (isName && effects.isStable(arg)) return true;
      const runsOnce = uses.every(
        use => [...ancestry(index, use)].find(outer => /Function|Class/.test(outer.type)) === func,
      );
      if (!runsOnce || (uses.length > 1 && !isName) || !effects.isPure(arg)) return false;
      return !disturbs(footprintOf([value]), footprintOf([arg]));
    };
    const bindings = func.params.map(param => param.type === 'Identifier' && index.bindings.get(param.name));
    const given = func.params.map((_, at) => args[at] ?? literal(undefined));
    if (!bindings.every((binding, at) => binding && !binding.writes.length && canWait(given[at], binding.reads))) {
      return undefined;
    }
    bindings.forEach((binding, at) => {
      for (const use of binding ? binding.reads : []) {
        const argument = asValue(given[at], use, index.parents.get(use)!);
        become(use, argument);
        effects.mirror(argument, use);
      }
    });
    for (const outer of ancestry(index, node)) stale.add(outer);
    changed = true;
    return asValue(value, node, parent!);
  });
  return changed;
};
