// Sets of possible values that grow until nothing changes: the solver under flow.ts.
// Only text, functions and containers are tracked. Numbers cannot spell a name, so they are left out.

import type { Node } from 'acorn';

/** A string literal, the fixed parts of a template, or a property name. */
export interface Text {
  kind: 'text';
  parts: string[];
  node?: Node;
}

export interface Callable {
  kind: 'function';
  parameters: Cell[];
  /** Takes every argument, for a rest parameter or `arguments`. */
  rest: Cell;
  result: Cell;
}

/** Every array, object or map made at one place in the code. */
export interface Box {
  kind: 'box';
  /** Everything stored in it. */
  all: Cell;
  /** What was stored under a computed key, and so may come back under any name. */
  keyed: Cell;
  keys: Cell;
  /** The text that it turns into. */
  text: Cell;
  namesRead: Set<string>;
  /** Its keys are numbers, unless `keys` says otherwise. */
  isList: boolean;
  /** For a `Map`. Iterating it gives pairs that hold both. */
  map?: { keys: Cell; values: Cell };
}

/** Text from outside the bundle; text that was joined to more text; text that was cut up. */
export const FOREIGN = { kind: 'mark' } as const;
export const JOINED = { kind: 'mark' } as const;
export const CUT = { kind: 'mark' } as const;
/** Something that the browser made, or that no rule follows. It may be any text, though it is more often a number. */
export const UNSEEN = { kind: 'mark' } as const;

export type Value = Text | Callable | Box | typeof FOREIGN;

export interface Cell {
  values: Set<Value>;
  watchers: ((value: Value) => void)[];
  /** The cells that get whatever this one gets. */
  targets: Set<Cell>;
}

/** Past this many steps, or this many values offered to cells, the answer is "unknown". */
const STEP_LIMIT = 5_000_000;
const OFFER_LIMIT = 40_000_000;

export class Solver {
  private pending: (() => void)[] = [];
  private offers = 0;

  cell(...values: Value[]): Cell {
    return { values: new Set(values), watchers: [], targets: new Set() };
  }

  add(cell: Cell, value: Value): void {
    this.offers++;
    if (cell.values.has(value)) return;
    cell.values.add(value);
    const watchers = [...cell.watchers];
    this.pending.push(() => {
      for (const watcher of watchers) watcher(value);
      for (const target of cell.targets) this.add(target, value);
    });
  }

  watch(cell: Cell, watcher: (value: Value) => void): void {
    cell.watchers.push(watcher);
    for (const value of cell.values) this.pending.push(() => watcher(value));
  }

  pour(from: Cell, into: Cell): void {
    if (from.targets.has(into)) return;
    from.targets.add(into);
    for (const value of from.values) this.add(into, value);
  }

  union(...cells: Cell[]): Cell {
    const result = this.cell();
    for (const cell of cells) this.pour(cell, result);
    return result;
  }

  eachBox(cell: Cell, visit: (box: Box) => void): void {
    this.watch(cell, value => value.kind === 'box' && visit(value));
  }

  box(...contents: Cell[]): Box {
    const keyed = this.union(...contents);
    const all = this.union(keyed);
    return { kind: 'box', all, keyed, keys: this.cell(), text: this.textOf(all), namesRead: new Set(), isList: true };
  }

  /** What indexing or iterating gives. */
  contentsOf(cell: Cell): Cell {
    const result = this.cell();
    this.watch(cell, value => {
      if (value.kind === 'box') this.pour(value.all, result);
      else if (value.kind !== 'function') this.add(result, value);
      if (value.kind === 'text') this.add(result, CUT);
    });
    return result;
  }

  keysOf(cell: Cell): Cell {
    const result = this.cell();
    this.watch(cell, value => {
      if (value.kind === 'box') this.pour(value.keys, result);
      else if (value === FOREIGN) this.add(result, value);
      else if (value === UNSEEN || value.kind === 'function') this.add(result, UNSEEN);
    });
    return result;
  }

  /** What conversion to a string gives. */
  textOf(cell: Cell): Cell {
    const result = this.cell();
    this.watch(cell, value => {
      if (value.kind === 'box') this.pour(value.text, result);
      else if (value.kind !== 'function') this.add(result, value);
    });
    return result;
  }

  /** Calls whatever `callee` holds. `spread` may arrive in any parameter after those in `args`. */
  call(callee: Cell, args: Cell[], spread?: Cell): Cell {
    const result = this.cell();
    this.watch(callee, value => {
      if (value === UNSEEN) {
        this.add(result, value);
        for (const argument of spread ? [...args, spread] : args) this.callFromOutside(argument);
      }
      if (value.kind !== 'function') return;
      value.parameters.forEach((parameter, index) => {
        const argument = args[index] ?? spread;
        if (argument) this.pour(argument, parameter);
      });
      if (value.rest.targets.size)
        for (const argument of [...args, spread ?? this.cell()]) this.pour(argument, value.rest);
      this.pour(value.result, result);
    });
    return result;
  }

  /** Calls the functions in `cell` as the browser might: with anything. */
  callFromOutside(cell: Cell): void {
    this.watch(cell, value => {
      if (value.kind === 'function') for (const input of [...value.parameters, value.rest]) this.add(input, UNSEEN);
    });
  }

  /** Returns false if the program was too tangled to finish. */
  solve(): boolean {
    for (let steps = 0; steps < STEP_LIMIT && this.offers < OFFER_LIMIT; steps++) {
      const next = this.pending.pop();
      if (!next) return true;
      next();
    }
    return false;
  }
}
