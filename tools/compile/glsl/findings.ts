// What flow.ts finds out about a bundle's strings, and what it carries along while it does.

import type { CallExpression, Node } from 'acorn';
import { type Callable, type Cell, type Text, type Value, valuesIn } from './cells.ts';
import type { Helper } from './helpers.ts';

export interface Flow {
  /** What an expression may turn into as a string. Known for holes, the arguments in `calls`, and `a => a.b`'s body. */
  textAt: Map<Node, Cell>;
  /** What each expression may hold, and each pattern be given. A helper's expressions have a cell for each copy of it. */
  cellsAt: Map<Node, Cell[]>;
  /** Every call whose callee is written `something.name`, for the names that were asked for. */
  calls: { name: string; node: CallExpression }[];
  inspections: { subject: Cell; node: CallExpression }[];
  comparisons: [Cell, Cell][];
  lookups: { container: Cell; key: Cell }[];
  strings: Text[];
  /** The names of the properties that may be read from the browser's own objects. */
  browserReads: Set<string>;
  /** The result of each `+` and each template with holes. */
  joins: Cell[];
  /** Text that is assigned to `innerHTML` or its kin. */
  markupWritten?: Cell;
  propertyUses: Map<string, number>;
}

/** Where in the program an expression is being followed. */
export interface Place {
  callable?: Callable;
  self: Cell;
  parentClass?: Cell;
  /** Set inside one call's own copy of a helper. */
  copy?: { helper: Helper; locals: Map<unknown, Cell>; depth: number };
}

export const emptyFlow = (): Flow => ({
  textAt: new Map(),
  cellsAt: new Map(),
  calls: [],
  inspections: [],
  comparisons: [],
  lookups: [],
  strings: [],
  browserReads: new Set(),
  joins: [],
  propertyUses: new Map(),
});

export const valuesAt = ({ cellsAt }: Flow, node: Node | undefined): Value[] =>
  (cellsAt.get(node!) ?? []).flatMap(valuesIn);
