// Reads each string of a program as a template, however it is written: as a literal, as a row of `+`, or as a list of
// strings that is joined on the spot.

import type { AnyNode, Node } from 'acorn';
import { type Bundle, propertyName } from './bundle.ts';

export interface Join {
  node: AnyNode;
  /** The text before each hole, and then the text after the last. */
  parts: string[];
  holes: AnyNode[];
  /** The literals that the parts come from. */
  literals: Node[];
}

const isString = (node: AnyNode | null | undefined): boolean =>
  node?.type === 'Literal' && typeof node.value === 'string';

/** Gives only the outermost of each row. The templates in `closed` are not looked into. */
export const findJoins = ({ nodes }: Bundle, closed: Node[] = []): Join[] => {
  const skipped = new Set([
    ...closed,
    ...nodes.flatMap(node => (node.type === 'TaggedTemplateExpression' ? node.quasi : [])),
  ]);
  /** For each expression that is sure to give a string, what it is made of. A template and a literal have nothing here. */
  const members = new Map<AnyNode | null, AnyNode[]>();
  for (const node of nodes.toReversed()) {
    if (isString(node) || (node.type === 'TemplateLiteral' && !skipped.has(node))) members.set(node, []);
    if (node.type === 'BinaryExpression' && node.operator === '+') {
      if (members.has(node.left) || members.has(node.right)) members.set(node, [node.left, node.right]);
    }
    if (node.type !== 'CallExpression' || node.callee.type !== 'MemberExpression') continue;
    const { object: list, property, computed } = node.callee;
    const [separator, ...others] = node.arguments;
    if (propertyName(property, computed) !== 'join' || !isString(separator) || others.length) continue;
    if (list.type === 'ArrayExpression' && list.elements.length && list.elements.every(item => members.has(item))) {
      members.set(node, list.elements.flatMap(item => [separator, item!]).slice(1));
      skipped.add(separator);
    }
  }

  const append = (join: Join, node: AnyNode): void => {
    const { parts, holes, literals } = join;
    const addHole = (hole: AnyNode): void => {
      holes.push(hole);
      parts.push('');
    };
    if (!members.has(node)) return void addHole(node);
    skipped.add(node);
    for (const member of members.get(node)!) append(join, member);
    if (node.type === 'Literal' || node.type === 'TemplateLiteral') literals.push(node);
    if (node.type === 'Literal') parts[parts.length - 1] += node.value;
    if (node.type !== 'TemplateLiteral') return;
    for (const [index, quasi] of node.quasis.entries()) {
      parts[parts.length - 1] += quasi.value.cooked;
      if (!quasi.tail) addHole(node.expressions[index]);
    }
  };
  return nodes.flatMap(node => {
    if (!members.has(node) || skipped.has(node)) return [];
    const join: Join = { node, parts: [''], holes: [], literals: [] };
    append(join, node);
    return join;
  });
};
