// What the analysis learned, by syntax node. Of a node that it never reached, or that a pass made later, it knows
// nothing, and every question about such a node gets the cautious answer.

import type { Index } from '../syntax/bindings.ts';
import type { Func, Node, Statement } from '../syntax/tree.ts';
import { findSpellings, type Spellings } from './spellings.ts';
import { type Arguments, Cell, type Frame, type Kind, type Reason, Thing, type Value } from './values.ts';
import type { World } from './world.ts';

/** A place that names a property: `a.name`, `{ name: 1 }`, a method or a pattern. */
export interface Site {
  name: string;
  /** Every thing looked in, prototypes included. */
  things: Set<Thing>;
  /** Every value that the property was asked of. */
  receivers: Set<Value>;
  kept?: Reason;
}

/** What a node runs. Getters and setters make one for a property access. */
export class Call {
  /** The program's functions that it calls directly, with its own arguments. */
  callees = new Set<Func>();
  /** Those that it has called some other way, as `map` does. */
  callbacks = new Set<Func>();
  /** The classes whose fields it sets up. */
  classes = new Set<Node>();
  /** The built-in functions that it calls and that have a model, such as `Math.sin` or `array.push`. */
  builtIns = new Set<string>();
  /** What those turn into a number or text, and what they list or loop over. */
  converted: Cell[] = [];
  opened: Cell[] = [];
  /** It may call something other than `callees`. */
  foreign = false;
  /** It may call something that has no model. */
  unknown = false;
}

/** Where the analysis stands: at this node, in this call. */
export interface Place {
  facts: Facts;
  frame: Frame;
  node: Node;
}

/**
 * Running code is recursive, but the files of this folder import each other one way. A file calls those above it
 * through this.
 */
export interface Interpreter {
  evaluate: (at: Place, node: Node) => Cell;
  bind: (at: Place, target: Node, value: Cell) => void;
  runStatements: (at: Place, statements: Statement[]) => void;
  callFromHost: (at: Place, thing: Thing, reason: Reason) => void;
  invoke: (at: Place, callees: Cell, self: Cell, args: Arguments) => Cell;
  callNative: (at: Place, native: Thing, args: Arguments, isNew: boolean) => Cell;
  hasModel: (path: string) => boolean;
}

export class Facts {
  interpreter: Interpreter;
  index: Index;
  world: World;
  spellings: Spellings;
  /** Statements, assigned properties, and functions that are called. */
  reached = new Set<Node>();
  sites = new Map<Node, Site>();
  calls = new Map<Node, Call>();
  /** Called by anything but a plain call, or asked for its length, so its parameters must stay where they are. */
  irregular = new Set<Node>();
  constructed = new Set<Node>();
  /** Functions and classes that may be asked for their `name`, and functions that may be asked for their `length`. */
  named = new Set<Node>();
  measured = new Set<Node>();
  /** Property accesses that may run code. */
  active = new Set<Node>();
  things: Thing[] = [];
  /** The language's globals and their members, by path, and the patterns of those that the program may replace. */
  natives = new Map<string, Cell>();
  replaced = new Cell(true);
  /** The changes to built-in prototypes, as `array.last` or `array.*`, and what was stored by each. */
  patches = new Map<string, Cell>();
  patched = new Cell(true);
  /** The names that are looked up on the global object. `*` in one stands for any text. */
  askedOfWindow = new Cell(true);
  /** Texts that run as global code. */
  globalCode = new Cell(true);
  /** Functions and classes whose source is read. */
  printed = new Cell(true);
  /** What is read from values that the browser holds. A function that escaped may be among them. */
  askedOfHost = new Set<string>();
  /** The types of the events that are listened for on the global object. */
  heard = new Cell(true);
  /** A function is stored in one of the browser's objects, under a name that the language may call. */
  storesMethodInHost = false;
  hasBigInt: boolean;
  private cells = new Map<Node, Cell[]>();
  private merged = new Map<Cell[], Value[]>();

  constructor(index: Index, world: World, interpreter: Interpreter) {
    this.interpreter = interpreter;
    this.index = index;
    this.world = world;
    this.spellings = findSpellings(index, world.outside);
    this.hasBigInt = [...this.spellings.mentioned].some(name => /^(get)?Big(Int|Uint)/.test(name ?? ''));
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

  /** The cell of the latest evaluation, while the analysis runs. */
  lastCell(node: Node): Cell {
    return this.cells.get(node)!.at(-1)!;
  }

  /** All that an expression may be, or undefined if that is not known. The list is never empty. */
  valuesOf(node: Node): Value[] | undefined {
    const cells = this.cells.get(node);
    if (!cells) return node.type === 'SequenceExpression' ? this.valuesOf(node.expressions.at(-1)!) : undefined;
    if (cells.length > 1 && !this.merged.has(cells)) {
      this.merged.set(cells, [...new Set(cells.flatMap(cell => cell.values))]);
    }
    const values = this.merged.get(cells) ?? cells[0].values;
    return values.length ? values : undefined;
  }

  /** Whether every value of an expression is known to pass `test`. */
  always(node: Node, test: (value: Value) => boolean): boolean {
    return this.valuesOf(node)?.every(test) ?? false;
  }

  /** Whether no value of an expression can pass `test`. */
  never(node: Node, test: (value: Value) => boolean): boolean {
    return this.always(node, value => !test(value));
  }

  /** Whether a call can only be of built-in functions whose names, such as `array.map`, all fit `pattern`. */
  callsOnly(node: Node, pattern: RegExp): boolean {
    const call = this.calls.get(node);
    if (node.type !== 'CallExpression' || !call?.builtIns.size || call.unknown) return false;
    const isOwn = (value: Value): boolean => value instanceof Thing && !value.path;
    return this.never(node.callee, isOwn) && [...call.builtIns].every(name => pattern.test(name));
  }

  /** `other` stands for `node`, so it has no value that `node` could not have. */
  shareValues(node: Node, other: Node): void {
    if (this.cells.has(node)) this.cells.set(other, this.cells.get(node)!);
    else this.cells.delete(other);
  }

  /** `twin` is a copy of `node`, and all that holds for one holds for the other. */
  mirror(node: Node, twin: Node): void {
    this.shareValues(node, twin);
    for (const table of [this.sites, this.calls] as Map<Node, unknown>[]) {
      if (table.has(node)) table.set(twin, table.get(node));
    }
    for (const set of [this.active, this.reached, this.named, this.measured]) if (set.has(node)) set.add(twin);
  }

  site(node: Node, name: string): Site {
    if (!this.sites.has(node)) this.sites.set(node, { name, things: new Set(), receivers: new Set() });
    return this.sites.get(node)!;
  }

  call(node: Node): Call {
    if (!this.calls.has(node)) this.calls.set(node, new Call());
    return this.calls.get(node)!;
  }
}
