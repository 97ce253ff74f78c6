// Gives each construct its short spelling, children first. This is all that a program which cannot be analysed gets.

import type { Knobs } from '../knobs.ts';
import { withoutIdleDelete } from '../syntax/normalize.ts';
import { type Func, isFunction, type Program, rewrite, statementsOf } from '../syntax/tree.ts';
import { shortenExpression } from './expressions.ts';
import { shortenList, shortenStatement, withoutLastJump } from './statements.ts';

export const shorten = (program: Program, knobs: Knobs): void =>
  void rewrite(program, (node, parent) => {
    const list = statementsOf(node);
    if (list) {
      const isBody =
        parent && (isFunction(parent) || parent.type === 'FunctionDeclaration') && (parent as Func).body === node;
      const shorter = shortenList(list, knobs);
      list.splice(0, list.length, ...(isBody ? withoutLastJump(shorter, 'ReturnStatement', knobs) : shorter));
      return undefined;
    }
    return withoutIdleDelete(node) ?? shortenStatement(node, knobs) ?? shortenExpression(node, parent!, knobs);
  });
