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
  isSet?: boolean;
  /** In a crowded cell, this stands for it. */
  standIn?: Box;
  /** For a `Map`. Iterating it gives pairs that hold both. */
  map?: { keys: Cell; values: Cell };
}

/** Text from outside the bundle; text that was joined to more text; text that was cut up. */
export const FOREIGN = { kind: 'mark' } as const;
export const JOINED = { kind: 'mark' } as const;
export const CUT = { kind: 'mark' } as const;
/** Something that the browser made, or that no rule follows. It may be any text, though it is more often a number. */
export const UNSEEN = { kind: 'mark' } as const;

/** Stands for all of a cell's texts while the solver runs, since no rule depends on which text it is. */
const SOME_TEXT = { kind: 'mark' } as const;

export type Value = Text | Callable | Box | typeof FOREIGN;

export interface Cell {
  /** All but its texts, which `textsIn` gives. */
  values: Set<Value>;
  counts: { box: number; function: number };
  /** One bit for each of `allTexts`. */
  texts: bigint;
  allTexts: Text[];
  watchers: ((value: Value) => void)[];
  /** The cells that get whatever this one gets, and those that get its texts. */
  targets: Set<Cell>;
  textTargets?: Cell[];
}

export const textsIn = (cell: Cell | undefined): Text[] => {
  if (!cell?.texts) return [];
  const bits = cell.texts.toString(2);
  const texts: Text[] = [];
  for (let at = bits.lastIndexOf('1'); at >= 0; at = at ? bits.lastIndexOf('1', at - 1) : -1) {
    texts.push(cell.allTexts[bits.length - 1 - at]);
  }
  return texts;
};

export const valuesIn = (cell: Cell): Value[] => [...cell.values, ...textsIn(cell)];

/** How many values may be offered to cells before a coarser attempt is made. A full game has needed 175 for each node. */
const LEAST_OFFERS = 1_000_000;
const OFFERS_PER_NODE = 250;
/** The stand-in for functions has this many parameters. Any later one gets every argument. */
const MOST_PARAMETERS = 12;

export class Solver {
  private pending: (() => void)[] = [];
  private offers = 0;
  private allTexts: Text[] = [];
  private sources: Cell[] = [];
  /** How many boxes, and how many functions, a cell tells apart. One stand-in serves for any more, in every cell. */
  private most: number;
  private standIns: { box: Box; function: Callable };
  private merged = new Set<Value>();

  constructor(most: number) {
    this.most = most;
    const parameters = Array.from({ length: MOST_PARAMETERS }, () => this.cell());
    const callable: Callable = { kind: 'function', parameters, rest: this.cell(), result: this.cell() };
    // A rest that nothing takes is given nothing.
    this.pour(callable.rest, this.cell());
    this.standIns = { box: { ...this.box(), isList: false }, function: callable };
  }

  cell(...values: Value[]): Cell {
    const { allTexts } = this;
    const counts = { box: 0, function: 0 };
    const cell: Cell = { values: new Set(), counts, texts: 0n, allTexts, watchers: [], targets: new Set() };
    for (const value of values) {
      cell.values.add(value.kind === 'text' ? SOME_TEXT : value);
      if (value.kind !== 'text') continue;
      cell.texts |= 1n << BigInt(allTexts.push(value) - 1);
      this.sources.push(cell);
    }
    return cell;
  }

  /** From now on, whatever is done with the stand-in is done with `value`. */
  private merge(value: Box | Callable): Value {
    const { box, function: callable } = this.standIns;
    if (this.merged.size < this.merged.add(value).size) {
      if (value.kind === 'function') {
        value.parameters.forEach((parameter, at) => this.pour(callable.parameters[at] ?? callable.rest, parameter));
        this.pour(callable.rest, value.rest);
        this.pour(value.result, callable.result);
      } else {
        for (const part of ['all', 'keyed', 'keys'] as const) {
          this.pour(value[part], box[part]);
          this.pour(box[part], value[part]);
        }
        this.pour(value.text, box.text);
        for (const name of value.namesRead) box.namesRead.add(name);
        Object.assign(value, { namesRead: box.namesRead, standIn: box });
      }
    }
    return this.standIns[value.kind];
  }

  add(cell: Cell, value: Value): void {
    this.offers++;
    if (cell.values.has(value)) return;
    const isCounted = value.kind === 'function' || (value.kind === 'box' && !value.map);
    if (isCounted && value !== this.standIns[value.kind] && cell.counts[value.kind]++ >= this.most) {
      return void this.add(cell, this.merge(value));
    }
    cell.values.add(value);
    const watching = cell.watchers.length;
    this.pending.push(() => {
      for (let at = 0; at < watching; at++) cell.watchers[at](value);
      for (const target of cell.targets) this.add(target, value);
    });
  }

  /** Where a watcher hands on what is no box and no function, `passTexts` must lead the same way. */
  watch(cell: Cell, watcher: (value: Value) => void): void {
    cell.watchers.push(watcher);
    for (const value of cell.values) this.pending.push(() => watcher(value));
  }

  pour(from: Cell, into: Cell): void {
    if (from.targets.has(into)) return;
    from.targets.add(into);
    for (const value of from.values) this.add(into, value);
  }

  passTexts(from: Cell, into: Cell): Cell {
    (from.textTargets ??= []).push(into);
    return into;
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
    const result = this.passTexts(cell, this.cell());
    this.watch(cell, value => {
      if (value.kind === 'box') this.pour(value.all, result);
      else if (value.kind !== 'function') this.add(result, value);
      if (value === SOME_TEXT) this.add(result, CUT);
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
    const result = this.passTexts(cell, this.cell());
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

  /** Returns false if that is too much work for a program of so many nodes. */
  solve(nodes: number): boolean {
    for (let next = this.pending.pop(); next; next = this.pending.pop()) {
      if (++this.offers > LEAST_OFFERS + nodes * OFFERS_PER_NODE) return false;
      next();
    }
    return true;
  }

  /** Once all else is solved, sends each text along the ways that were found. */
  spreadTexts(): void {
    const waiting = new Set(this.sources);
    for (const cell of waiting) {
      waiting.delete(cell);
      for (const target of [...cell.targets, ...(cell.textTargets ?? [])]) {
        const texts = target.texts ? target.texts | cell.texts : cell.texts;
        if (texts !== target.texts) waiting.add(Object.assign(target, { texts }));
      }
    }
  }
}
