// Picks the small top-level functions that flow.ts follows afresh at each call. Otherwise a helper such as
// `times(count, make)` would seem to return every caller's values to all of them, and shaders would seem to go everywhere.

import type { ArrowFunctionExpression, Expression, FunctionDeclaration, Pattern } from 'acorn';
import type { Variable } from 'eslint-scope';
import type { Bundle } from '../markup/bundle.ts';

export type Helper = ArrowFunctionExpression | FunctionDeclaration;

/** In characters of the bundle. */
const LONGEST_HELPER = 300;

export const findHelpers = (bundle: Bundle): Map<Variable | undefined, Helper> => {
  const helpers = new Map<Variable | undefined, Helper>();
  const definitions = bundle.program.body.flatMap<{ id: Pattern; init?: Expression | FunctionDeclaration | null }>(
    statement => {
      if (statement.type === 'FunctionDeclaration') return { id: statement.id, init: statement };
      return statement.type === 'VariableDeclaration' ? statement.declarations : [];
    },
  );
  for (const { id, init } of definitions) {
    const variable = bundle.variableOf(id);
    const fixed = variable?.defs.length === 1 && variable.references.every(use => !use.isWrite() || use.init);
    const isFunction = init?.type === 'ArrowFunctionExpression' || init?.type === 'FunctionDeclaration';
    if (fixed && isFunction && init.end - init.start <= LONGEST_HELPER) helpers.set(variable, init);
  }
  return helpers;
};

export const isLocalTo = (variable: Variable, helper: Helper): boolean =>
  variable.identifiers.some(({ range }) => range![0] >= (helper.id?.end ?? helper.start) && range![1] <= helper.end);
