// Makes a program smaller, one edit of its syntax tree at a time, for as long as it still shows a fault.

import type { AnyNode } from 'acorn';
import { generate } from 'astring';
import { parseSource } from './classic.ts';

/** Makes an edit, and gives the way to undo it. */
type Edit = () => () => void;

const REMOVABLE = /^(body|consequent|cases|properties|elements|arguments|params|declarations)$/;
/** Without these a loop may never end. */
const LOOP_PARTS = /^(For|While|DoWhile)Statement\.(init|test|update)$/;
const ZERO = { type: 'Literal', value: 0, raw: '0' } as AnyNode;

const isNode = (value: unknown): value is AnyNode => typeof (value as AnyNode | null)?.type === 'string';
const childrenOf = (node: AnyNode): AnyNode[] => Object.values(node).flat().filter(isNode);
const isExpression = ({ type }: AnyNode): boolean => /Expression$|^(Identifier|Literal|TemplateLiteral)$/.test(type);
const isStatement = ({ type }: AnyNode): boolean => /(Statement|Declaration)$/.test(type);

/** Smaller nodes that could stand in a node's place. */
const simplerThan = (node: AnyNode): AnyNode[] => {
  if (isStatement(node)) return childrenOf(node).filter(isStatement);
  if (!isExpression(node) || !childrenOf(node).length) return [];
  // A number in place of an object makes the program throw, which is seldom the fault that it had.
  if (/^(Function|ArrowFunction|Class|Object|Array|New)Expression$/.test(node.type)) return [];
  const parts = node.type === 'MemberExpression' && !node.computed ? [node.object] : childrenOf(node);
  return [ZERO, ...parts.filter(isExpression)];
};

/** Outer edits come first, since they remove the most. */
const editsOf = (program: AnyNode): Edit[] => {
  const edits: Edit[] = [];
  const queue = [program];
  for (const node of queue) {
    for (const [key, value] of Object.entries(node)) {
      if (LOOP_PARTS.test(`${node.type}.${key}`)) continue;
      const offer = (replacement: unknown): unknown =>
        edits.push(() => {
          Reflect.set(node, key, replacement);
          return () => Reflect.set(node, key, value);
        });
      if (isNode(value) && key !== 'callee') simplerThan(value).forEach(offer);
      const items: unknown[] = Array.isArray(value) ? value : [];
      // From the end, since later statements use earlier ones.
      for (const [index, item] of [...items.entries()].reverse()) {
        if (!isNode(item)) continue;
        if (REMOVABLE.test(key)) offer(items.toSpliced(index, 1));
        if (item.type === 'BlockStatement') offer(items.toSpliced(index, 1, ...item.body));
        else for (const simpler of simplerThan(item)) offer(items.with(index, simpler));
      }
      queue.push(...[value].flat().filter(isNode));
    }
  }
  return edits;
};

/** The text of the edited tree, unless that is no program. */
const printEdited = (program: AnyNode, edit: Edit): string | undefined => {
  const undo = edit();
  try {
    return generate(parseSource(generate(program)));
  } catch {
    return undefined;
  } finally {
    undo();
  }
};

export const shrink = async (source: string, stillFails: (source: string) => Promise<boolean>): Promise<string> => {
  let smallest = source;
  const tried = new Set<string>();
  for (let before = ''; before !== smallest; ) {
    before = smallest;
    let program = parseSource(smallest);
    let edits = editsOf(program);
    for (let index = 0; index < edits.length; index++) {
      const candidate = printEdited(program, edits[index]);
      if (candidate === undefined || tried.has(candidate)) continue;
      tried.add(candidate);
      if (!(await stillFails(candidate))) continue;
      smallest = candidate;
      program = parseSource(smallest);
      edits = editsOf(program);
      // Another edit has moved into this place.
      index--;
    }
  }
  return smallest.trim();
};
