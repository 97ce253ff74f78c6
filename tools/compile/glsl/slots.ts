// Deletes the slots that nothing fills: `${features.map(feature => feature.shine).join('')}`, written out or through
// a helper, where the program never gives a `shine` any text. The slot must stand between statements.

import type { AnyNode } from 'acorn';
import { type Bundle, propertyName } from '../markup/bundle.ts';
import { FOREIGN, textsIn } from './cells.ts';
import type { Flow } from './findings.ts';
import { type Piece, sweep } from './tokens.ts';

/** A name, or a chain of named properties. */
const isPath = (node: AnyNode): boolean =>
  node.type === 'Identifier' || (node.type === 'MemberExpression' && !node.computed && isPath(node.object));

const methodCall = (node: AnyNode, name: string): { receiver: AnyNode; argument: AnyNode } | undefined =>
  node.type === 'CallExpression' &&
  node.arguments.length === 1 &&
  node.callee.type === 'MemberExpression' &&
  propertyName(node.callee.property, node.callee.computed) === name
    ? { receiver: node.callee.object, argument: node.arguments[0] }
    : undefined;

/** The `picker` of `list.map(picker).join('')`. */
const pickerOf = (node: AnyNode): AnyNode | undefined => {
  const join = methodCall(node, 'join');
  const map = join?.argument.type === 'Literal' && join.argument.value === '' && methodCall(join.receiver, 'map');
  return map && isPath(map.receiver) ? map.argument : undefined;
};

/** The same, for a call of `const helper = (..., picker) => list.map(picker).join('')`. */
const pickerThroughHelper = (bundle: Bundle, node: AnyNode): AnyNode | undefined => {
  if (node.type !== 'CallExpression') return;
  const helper = bundle.variableOf(node.callee);
  if (helper?.defs.length !== 1 || helper.references.some(reference => reference.isWrite() && !reference.init)) return;
  const definition = helper.defs[0].node as AnyNode;
  if (definition.type !== 'VariableDeclarator' || definition.init?.type !== 'ArrowFunctionExpression') return;
  const { params, body } = definition.init;
  const used = pickerOf(body);
  if (used?.type !== 'Identifier' || !params.every(isPath)) return;
  const picker = node.arguments[params.findIndex(param => param.type === 'Identifier' && param.name === used.name)];
  return node.arguments.every(argument => argument === picker || isPath(argument)) ? picker : undefined;
};

const isEmptySlot = (bundle: Bundle, flow: Flow, hole: AnyNode): boolean => {
  const picker = pickerOf(hole) ?? pickerThroughHelper(bundle, hole);
  if (picker?.type !== 'ArrowFunctionExpression' || !isPath(picker.body)) return false;
  const picked = flow.textAt.get(picker.body);
  return !!picked && !textsIn(picked).length && !picked.values.has(FOREIGN);
};

export const dropEmptySlots = (bundle: Bundle, flow: Flow, piece: Piece): void => {
  const { tokens, template } = piece;
  tokens.forEach((token, index) => {
    if (token.kind !== 'hole' || token.directive) return;
    // The analysis does not follow numbers, but none can stand here.
    const [before, after] = [tokens[index - 1], tokens[index + 1]];
    const opens = before ? before.kind === 'hole' || before.directive || /^[;{}]$/.test(before.text) : after;
    const closes = !after || after.kind === 'hole' || (after.kind === 'word' && after.gap) || /^[}#]$/.test(after.text);
    if (opens && closes && !token.glued && isEmptySlot(bundle, flow, template.holes.get(token.at)!)) token.text = '';
  });
  sweep(piece);
};
