// Writes 1 and 0 for `true` and `false` where nothing can see more than their truth.

import { createUseFinder } from '../effects/uses.ts';
import type { Node } from '../syntax/tree.ts';
import type { Context } from './pass.ts';

/** These take only numbers and flags. */
const TAKES_FLAGS = /^webgl\.(uniform\w+|vertexAttribPointer|depthMask|colorMask|pixelStorei)$/;

export const numberBooleans = ({ facts }: Context): void => {
  const { parents } = facts.index;
  const findUses = createUseFinder(facts);
  const isAlike = (operand: Node): boolean => {
    const parent = parents.get(operand)!;
    if (parent.type === 'CallExpression') return parent.callee !== operand && facts.callsOnly(parent, TAKES_FLAGS);
    return parent.type === 'BinaryExpression' && /^([-*/%&|^]|<<|>>>?)$/.test(parent.operator);
  };
  const found = [...parents.keys()].filter(
    node => node.type === 'Literal' && typeof node.value === 'boolean' && findUses(node)?.operands.every(isAlike),
  ) as (Node & { value: boolean })[];
  for (const node of found) Object.assign(node, { value: +node.value, raw: undefined });
};
