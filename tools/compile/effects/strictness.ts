// A script is strict only if it spends bytes to say so. This tells whether the code that was strict has to.

import type { Facts } from '../flow/facts.ts';
import { isStandardGlobal } from '../flow/platform.ts';
import { isNullish, isPrimitive, Thing } from '../flow/values.ts';
import { ancestry } from '../syntax/bindings.ts';
import { isSloppy } from '../syntax/realms.ts';
import type { Node } from '../syntax/tree.ts';
import type { Effects } from './effects.ts';

/** These make an assignment fail, or give away a function's caller. */
const TELLING_NAMES = ['freeze', 'seal', 'preventExtensions', 'defineProperty', 'defineProperties', 'callee', 'caller'];

export const needsStrictMode = (facts: Facts, effects: Effects): boolean => {
  const { index, spellings } = facts;
  if (TELLING_NAMES.some(name => spellings.mentioned.has(name))) return true;

  /** Sloppy code ignores an assignment that fails, or makes a global. */
  const mayFail = (target: Node): boolean => {
    if (target.type === 'Identifier') {
      // A function's own name cannot be assigned, and an open global may be missing or be the browser's.
      const { assignedConstants, open } = facts.world;
      if (assignedConstants.has(target.name) || (open.has(target.name) && effects.isWatched(target))) return true;
      return (
        !index.bindings.has(target.name) &&
        (effects.isWatched(target) || !/^on/.test(target.name) || !isStandardGlobal(target.name))
      );
    }
    if (target.type !== 'MemberExpression') return false;
    const site = facts.sites.get(target);
    const lacksSetter = [...(site?.things ?? [])].some(thing => {
      const accessor = thing.accessors?.get(site!.name);
      return accessor && !accessor.set;
    });
    if (lacksSetter || facts.always(target.object, isPrimitive)) return true;
    const { unknown, throws } = effects.operations.ofStore(target);
    const isPlain = facts.always(target.object, value => isNullish(value) || (value as Thing).kind === 'object');
    return effects.isWatched(target) && (unknown || (throws && !isPlain));
  };

  const differs = (node: Node): boolean => {
    if (isSloppy(node)) return false;
    if (node.type === 'ThisExpression') return !facts.always(node, value => value instanceof Thing);
    if (node.type === 'Identifier' && /^(arguments|eval)$/.test(node.name)) return true;
    return index.targets.has(node) && mayFail(node);
  };

  // A class is strict wherever it stands.
  return [...index.parents.keys()].some(
    node => differs(node) && ![...ancestry(index, node)].some(outer => outer.type === 'ClassBody'),
  );
};
