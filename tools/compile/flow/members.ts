// Property accesses and argument lists, which expressions, literals and patterns all have.

import { type Keyed, keyOf, type Node, nameOf } from '../syntax/tree.ts';
import { readKeyed, writeKeyed } from './access.ts';
import type { Place } from './facts.ts';
import { iterate } from './implicit.ts';
import { type Arguments, Cell, cellOf } from './values.ts';

/** The same as `evaluate` in expressions.ts, for the files below it. */
export const evaluatePart = (at: Place, node: Node): Cell => at.facts.interpreter.evaluate(at, node);

export const keysOf = (at: Place, node: Keyed): Cell =>
  node.computed ? evaluatePart(at, keyOf(node)) : cellOf(nameOf(node));

/** `super.name` is looked up above the method's home, but it is `this` that a getter, a setter or a method gets. */
export const selfFor = ({ node, frame }: Place): Cell | undefined =>
  node.type === 'MemberExpression' && node.object.type === 'Super' ? frame.self : undefined;

export const read = (at: Place, receivers: Cell, keys: Cell): Cell => {
  const result = new Cell();
  const self = selfFor(at);
  receivers.each(receiver => keys.each(key => readKeyed(at, receiver, key, result, { self })));
  return result;
};

export const write = (at: Place, receivers: Cell, keys: Cell, value: Cell): void => {
  const self = selfFor(at);
  at.facts.reached.add(at.node);
  receivers.each(receiver => keys.each(key => writeKeyed(at, receiver, key, value, { self })));
  self?.each(receiver => keys.each(key => writeKeyed(at, receiver, key, value, { defines: true })));
};

export const evaluateArguments = (at: Place, nodes: (Node | null)[]): Arguments => {
  const args: Arguments = { cells: [] };
  for (const node of nodes) {
    if (node?.type === 'SpreadElement') iterate(at, evaluatePart(at, node.argument)).into((args.spread ??= new Cell()));
    else {
      const cell = node ? evaluatePart(at, node) : cellOf(undefined);
      if (args.spread) cell.into(args.spread);
      else args.cells.push(cell);
    }
  }
  return args;
};
