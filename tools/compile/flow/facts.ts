// What the analysis learned, by syntax node. A node that was never reached has no facts, and never runs.

import type { Index } from '../syntax/bindings.ts';
import type { Func, Node } from '../syntax/tree.ts';
import { type Cell, type Kind, type Reason, Thing, type Value } from './values.ts';

/** A place that names a property: `a.name`, `{ name: 1 }`, a method or a pattern. */
export interface Site {
  name: string;
  /** Every thing looked in, prototypes included. */
  things: Set<Thing>;
  /** Every value that the property was asked of. */
  receivers: Set<Value>;
  kept?: Reason;
}

export interface Call {
  /** The program's functions that it calls directly, with its own arguments. */
  callees: Set<Func>;
  /** Those that it has called some other way, as `map` does. */
  callbacks: Set<Func>;
  /** It may call something other than `callees`. */
  foreign: boolean;
  /** That something may change the world, or throw. */
  effect: boolean;
  /** It may run the browser's code, or change more than a collection's items. */
  reachesHost?: boolean;
}

export class Facts {
  index: Index;
  cells = new Map<Node, Cell[]>();
  /** Statements, and functions that are called. */
  reached = new Set<Node>();
  sites = new Map<Node, Site>();
  calls = new Map<Node, Call>();
  /** Called by anything but a plain call, or asked for its length, so its parameters must stay where they are. */
  irregular = new Set<Node>();
  constructed = new Set<Node>();
  /** Functions and classes that are asked for their name. */
  named = new Set<Node>();
  /** Property accesses that may run code. */
  active = new Set<Node>();
  things: Thing[] = [];
  /** Every property name that the program defines or assigns. */
  ownNames = new Set<string | undefined>();
  /** The program can tell strict mode from sloppy mode. */
  needsStrict = false;
  hasBigInt = false;
  /** Some function is asked for its `length`. */
  countsParameters = false;
  private merged = new Map<Cell[], Value[]>();

  constructor(index: Index) {
    this.index = index;
  }

  create(kind: Kind, node: Node): Thing {
    const thing = new Thing(kind, node);
    this.things.push(thing);
    return thing;
  }

  note(node: Node, cell: Cell): Cell {
    const cells = this.cells.get(node);
    if (cells) cells.push(cell);
    else this.cells.set(node, [cell]);
    return cell;
  }

  /** All that an expression may be. Empty if it never gives a value, or is newer than the analysis. */
  valuesOf(node: Node): Value[] {
    const cells = this.cells.get(node) ?? [];
    if (cells.length < 2) return cells[0]?.values ?? [];
    if (!this.merged.has(cells)) this.merged.set(cells, [...new Set(cells.flatMap(cell => cell.values))]);
    return this.merged.get(cells)!;
  }

  /** `twin` is a copy of `node`, and all that holds for one holds for the other. */
  mirror(node: Node, twin: Node): void {
    for (const table of [this.cells, this.sites, this.calls] as Map<Node, unknown>[]) {
      if (table.has(node)) table.set(twin, table.get(node));
    }
    if (this.active.has(node)) this.active.add(twin);
  }

  site(node: Node, name: string): Site {
    if (!this.sites.has(node)) this.sites.set(node, { name, things: new Set(), receivers: new Set() });
    return this.sites.get(node)!;
  }

  call(node: Node): Call {
    if (!this.calls.has(node)) {
      this.calls.set(node, { callees: new Set(), callbacks: new Set(), foreign: false, effect: false });
    }
    return this.calls.get(node)!;
  }
}
