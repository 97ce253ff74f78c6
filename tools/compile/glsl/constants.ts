// Fills the holes whose number is known at build time, so that `float(${SIZE})` can become `2048.`.

import type { AnyNode } from 'acorn';
import type { Bundle } from '../markup/bundle.ts';
import type { Piece } from './tokens.ts';

const ARITHMETIC: Record<string, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
};

/** NaN unless the expression is arithmetic on literals and on variables that are set once, before it. */
const constantOf = (bundle: Bundle, node: AnyNode): number => {
  if (node.type === 'Literal' && typeof node.value === 'number') return node.value;
  if (node.type === 'BinaryExpression') {
    return ARITHMETIC[node.operator]?.(constantOf(bundle, node.left), constantOf(bundle, node.right)) ?? Number.NaN;
  }
  const variable = bundle.variableOf(node);
  const definition = variable?.defs.length === 1 ? (variable.defs[0].node as AnyNode) : undefined;
  const fixed = variable?.references.every(reference => !reference.isWrite() || reference.init);
  if (!fixed || definition?.type !== 'VariableDeclarator' || definition.id.type !== 'Identifier') return Number.NaN;
  return definition.init && definition.end <= node.start ? constantOf(bundle, definition.init) : Number.NaN;
};

export const fillConstants = (bundle: Bundle, { template, tokens }: Piece): void => {
  tokens.forEach((token, index) => {
    const touchesDot = [tokens[index - 1], tokens[index + 1]].some(side => side?.text === '.');
    if (token.kind !== 'hole' || token.glued || touchesDot) return;
    const value = constantOf(bundle, template.holes.get(token.at)!);
    if (value >= 0 && value < 1e21) Object.assign(token, { kind: 'number', text: String(value), fillings: undefined });
  });
};
