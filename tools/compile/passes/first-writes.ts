// A variable that is declared at the top and assigned later, as each `var` is, may seem to be undefined anywhere.
// Where nothing can use it before its first assignment, that assignment becomes its declaration.

import { findFirstWrites } from '../effects/first-writes.ts';
import type { Pass } from './pass.ts';
import { joinDeclarations } from './variables.ts';

/** It must come straight after an analysis, since it takes a call without facts for one that never happens. */
export const declareAtFirstWrite: Pass = context => {
  const writes = [...findFirstWrites(context.facts, context.effects).values()];
  for (const write of writes) context.assignedFirst.add(write);
  return writes.length > 0 && joinDeclarations(context);
};
