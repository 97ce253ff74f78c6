// The analysis runs the program on descriptions of values instead of values. A cell holds all that a variable,
// a property or an expression may ever be, and only grows. When no cell grows any more, each holds the whole truth.

import type { Constant, Func, Node, Program } from '../syntax/tree.ts';

/** Any number or bigint. */
export const NUMBER = Symbol('number');
export const STRING = Symbol('string');
/** Anything that the browser made, or has been given. */
export const HOST = Symbol('host');
/** One of the language's own symbols, such as `Symbol.iterator`. */
export const SYMBOL = Symbol('symbol');
/** The global object. */
export const WINDOW = Symbol('window');
export const WEBGL = Symbol('webgl');
export const WEBGL2 = Symbol('webgl2');

export type Value = Constant | symbol | Thing;

/** `numbers` is a typed array, and `native` one of the language's own objects or functions. */
export type Kind = 'object' | 'array' | 'numbers' | 'map' | 'set' | 'promise' | 'iterator' | 'function' | 'native';

/** Why a name has to stay. */
export interface Reason {
  cause: string;
  node: Node;
}

/** One analysed call of a function, or all of them together. */
export interface Frame {
  node: Func | Program;
  outer: Frame | undefined;
  variables: Map<string, Cell>;
  self: Cell;
  /** The object that `super` starts above, and the class whose constructor this is. */
  home?: Thing;
  owner?: Thing;
  parameters: Cell[];
  /** Arguments past the named parameters. */
  extra: Cell;
  /** The `arguments` object. */
  all?: Thing;
  returned: Cell;
  result: Cell;
  generator?: Thing;
  /** What each node made here, so that making it again adds nothing and the analysis ends. */
  made: Map<Node, Map<unknown, unknown>>;
  /** How many calls in a row got a frame of their own. */
  depth: number;
}

export interface Arguments {
  cells: Cell[];
  /** Everything from the first spread on. */
  spread?: Cell;
}

/** What a function or a class closes over and makes. */
export interface Closure {
  /** Undefined for a class without a constructor. */
  func: Func | undefined;
  outer: Frame;
  home?: Thing;
  shared?: Frame;
  instance?: Thing;
  /** The objects that get a class's fields, and those that `super()` may give instead of the instance. */
  fields?: Cell;
  substitutes?: Cell;
}

/** All the objects that one expression makes. */
export class Thing {
  kind: Kind;
  node: Node;
  /** Every name that was read or written, present or not. */
  fields = new Map<string, Cell>();
  fieldNames = new Cell(true);
  /** Present from the start. */
  certain = new Set<string>();
  reads = new Set<string>();
  accessors?: Map<string, { get?: Thing; set?: Thing }>;
  /** What lies under numeric keys, or in a collection. */
  items = new Cell();
  /** A map's keys. */
  keys = new Cell();
  /** What was stored under a key that could be any name. */
  wild = new Cell();
  /** A short array literal's elements by position, and what may have moved into any of them. */
  tuple?: { cells: Cell[]; moved: Cell };
  prototypes = new Cell();
  inherits = false;
  /** The things that a spread copies this one into. */
  copies = new Set<Thing>();
  /** `Object.assign` may overwrite its properties. */
  copiedInto = false;
  /** Its names can be seen, so they all stay. */
  exposed?: Reason;
  /** All its values are read, which shows none of its names. */
  listed = false;
  /** The browser holds it, and may read, write or call any part. */
  escaped?: Reason;
  /** Gets a value when it escapes. */
  gone = new Cell();
  /** The language has looked for its own methods on it, and has turned it into this. */
  consulted = false;
  converted?: 'number' | 'text';
  /** Converting it may run its own `toString` or `valueOf`. */
  hasConverter = false;
  /** Its items may change after it is made. */
  changed = false;
  /** The program has put it on a built-in prototype. */
  isPatch = false;
  /** A WeakMap or a WeakSet. */
  isWeak = false;
  /** It stands for whichever built-in member of this kind of value a computed key may have found. */
  memberOf?: string;
  closure?: Closure;
  /** A native's name, such as `Math.sin`. */
  path?: string;
  bound?: { target: Thing; self: Cell; args: Arguments };

  constructor(kind: Kind, node: Node) {
    this.kind = kind;
    this.node = node;
  }
}

const MOST_STRINGS = 12;
const pending: Cell[] = [];

/** A cell holds at most `most` things. Any more are put in `spilled`, which lets them escape, and it holds `HOST` for them. */
let crowding: { most: number; spilled: Cell } | undefined;

interface Listener {
  visit: (value: Value) => void;
  seen: number;
}

export class Cell {
  values: Value[] = [];
  private listeners: Listener[] | undefined;
  private lookup: Set<Value> | undefined;
  /** Most cells flow into one other at most, which needs no set. */
  private firstTarget: Cell | undefined;
  private targets: Set<Cell> | undefined;
  private queued = false;
  private toldValues = 0;
  private toldListeners = 0;
  private numbers = 0;
  private strings: number;
  private things: number;

  /** Past one number or a few strings, a cell settles for "any", unless it is `exact`. */
  constructor(exact = false) {
    this.strings = this.things = exact ? -Infinity : 0;
  }

  has(value: Value): boolean {
    return this.lookup ? this.lookup.has(value) : this.values.includes(value);
  }

  add(value: Value): this {
    // Sets cannot tell -0 from 0.
    if (Object.is(value, -0)) return this.add(NUMBER);
    if (this.has(value)) return this;
    if (typeof value === 'number' && (this.numbers++ || this.has(NUMBER))) return this.add(NUMBER);
    if (typeof value === 'string' && this.strings++ >= MOST_STRINGS) return this.add(STRING);
    if (crowding && value instanceof Thing && !value.path && this.things++ >= crowding.most) {
      crowding.spilled.add(value);
      return this.add(HOST);
    }
    this.values.push(value);
    if (this.lookup) this.lookup.add(value);
    else if (this.values.length > 8) this.lookup = new Set(this.values);
    this.wake();
    return this;
  }

  /** Calls `visit` once with each value, present or yet to come. */
  each(visit: (value: Value) => void): void {
    (this.listeners ??= []).push({ visit, seen: 0 });
    if (this.values.length) this.wake();
  }

  eachThing(visit: (thing: Thing) => void): void {
    this.each(value => value instanceof Thing && visit(value));
  }

  /** Calls `then` once, as soon as a value passes `test`. */
  when(test: (value: Value) => boolean, then: () => void): void {
    let done = false;
    this.each(value => {
      if (done || !test(value)) return;
      done = true;
      then();
    });
  }

  into(target: Cell): void {
    if (target === this || target === this.firstTarget || this.targets?.has(target)) return;
    if (this.firstTarget) (this.targets ??= new Set()).add(target);
    else this.firstTarget = target;
    this.each(value => target.add(value));
  }

  private wake(): void {
    if (this.queued || !this.listeners) return;
    this.queued = true;
    pending.push(this);
  }

  /** Begins an analysis, and forgets any that was left unfinished. */
  static begin(limit: typeof crowding): void {
    crowding = limit;
    pending.length = 0;
  }

  /** Lets every cell tell its listeners, until nothing is new. False if `mayStep` says to stop before that. */
  static settle(mayStep: () => boolean): boolean {
    for (const cell of pending) {
      cell.queued = false;
      const listeners = cell.listeners!;
      // Unless there is a new value, only the new listeners have anything to hear.
      let at = cell.values.length === cell.toldValues ? cell.toldListeners : 0;
      cell.toldValues = cell.values.length;
      for (; at < listeners.length; at++) {
        const listener = listeners[at];
        while (listener.seen < cell.values.length) {
          if (!mayStep()) return false;
          listener.visit(cell.values[listener.seen++]);
        }
      }
      cell.toldListeners = at;
    }
    pending.length = 0;
    return true;
  }
}

export const cellOf = (...values: Value[]): Cell => values.reduce((cell: Cell, value) => cell.add(value), new Cell());

export const isConstant = (value: Value): value is Constant => typeof value !== 'symbol' && !(value instanceof Thing);
export const isPrimitive = (value: Value): boolean => isConstant(value) || value === NUMBER || value === STRING;
export const isNullish = (value: Value): boolean => value === undefined || value === null;
export const isWebgl = (value: Value): boolean => value === WEBGL || value === WEBGL2;
export const isHost = (value: Value): boolean => value === HOST || value === WINDOW || isWebgl(value);
/** The browser made it or holds it. */
export const isForeign = (value: Value): boolean => isHost(value) || (value instanceof Thing && !!value.escaped);
export const mayBeTruthy = (value: Value): boolean => !!value;
export const mayBeFalsy = (value: Value): boolean => !value || value === NUMBER || value === STRING || value === HOST;
export const mayBeNullish = (value: Value): boolean => isNullish(value) || value === HOST;
export const mayBeUndefined = (value: Value): boolean => value === undefined || value === HOST;
export const mayBePresent = (value: Value): boolean => !isNullish(value);

/** What `typeof` gives, if that is known. */
export const typeOf = (value: Value): string | undefined => {
  if (value instanceof Thing && value.memberOf) return undefined;
  if (value instanceof Thing) return { function: 'function', native: undefined, other: 'object' }[kindGroup(value)];
  if (typeof value !== 'symbol') return typeof value;
  return value === HOST ? undefined : isHost(value) ? 'object' : value.description;
};

const kindGroup = ({ kind }: Thing): 'function' | 'native' | 'other' =>
  kind === 'function' || kind === 'native' ? kind : 'other';
