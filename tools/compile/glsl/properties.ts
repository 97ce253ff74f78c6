// Which writes of a named property a read may see. The objects of each literal have properties of their own, so that a
// collider's `surface` is not a render feature's. Any other owner, or one that was lost on the way, may be any object:
// reading from it sees every write of that name, and every read sees what is written to it.

import type { AnyNode } from 'acorn';
import { type Bundle, propertyName } from '../markup/bundle.ts';
import { handsOnObjects } from './builtins.ts';
import { type Cell, FOREIGN, type Solver, UNSEEN, type Value } from './cells.ts';

/** With these, a program can hand on an object, or lend it another's properties, in ways that flow.ts does not follow. */
const UNFOLLOWED_GLOBAL = /^(eval|Function|Iterator|Proxy|Reflect|Symbol)$/;
const UNFOLLOWED_PROPERTY =
  /^(__\w+__|prototype|[gs]etPrototypeOf|defineProperty|defineProperties|valueOf|handleEvent)$/;

const losesObjects = (bundle: Bundle): boolean => {
  const classes = bundle.nodes.filter(node => node.type === 'ClassBody');
  // Only a direct call of these is followed.
  const called = new Set<unknown>(
    bundle.nodes.map(node => {
      if ('callee' in node) return node.callee.type === 'MemberExpression' ? node.callee.object : node.callee;
      return node.type === 'BinaryExpression' && node.right;
    }),
  );
  const isUnfollowed = (name: string, node: AnyNode): boolean =>
    UNFOLLOWED_GLOBAL.test(name) || (handsOnObjects(name) && !called.has(node));
  const nameOf = (node: AnyNode): string =>
    (node.type === 'MemberExpression' && propertyName(node.property, node.computed)) ||
    ('computed' in node && 'key' in node && propertyName(node.key, node.computed)) ||
    '';
  return bundle.nodes.some(node => {
    if (node.type === 'ThisExpression') return !classes.some(({ start, end }) => start < node.start && node.end < end);
    if (node.type === 'Identifier') return isUnfollowed(node.name, node) && !bundle.variableOf(node);
    const makesPromise = nameOf(node.type === 'AssignmentExpression' ? node.left : node) === 'then';
    if (makesPromise) return node.type !== 'MemberExpression';
    return node.type === 'WithStatement' || UNFOLLOWED_PROPERTY.test(nameOf(node));
  });
};

/** The properties of some objects. They also have those of whatever was copied into them. */
interface Owner {
  cells: Map<string, Cell>;
  copied: Cell;
}

export class Properties {
  private solver: Solver;
  /** Every write of a name, whatever its owner. */
  private byName: (name: string) => Cell;
  private tellsApart: boolean;
  private literals = new Map<Value, Owner>();
  private anyObject: Owner;
  /** Each use of an object, with what to do if nothing is found that it may be. */
  private doubts: [objects: Cell, giveUp: () => void][] = [];

  constructor(bundle: Bundle, solver: Solver, byName: (name: string) => Cell) {
    this.solver = solver;
    this.byName = byName;
    this.tellsApart = !losesObjects(bundle);
    this.anyObject = { cells: new Map(), copied: solver.cell() };
  }

  addLiteral({ values }: Cell): void {
    for (const box of values) this.literals.set(box, { cells: new Map(), copied: this.solver.cell() });
  }

  /** Returns the function that takes `objects` to be anything. */
  private eachOwner(objects: Cell, visit: (owner: Owner) => void): () => void {
    let isGivenUp = false;
    const giveUp = (): void => {
      if (!isGivenUp) visit(this.anyObject);
      isGivenUp = true;
    };
    this.solver.watch(objects, value => {
      const literal = this.literals.get(value);
      if (literal) visit(literal);
      else if (value.kind !== 'mark' || value === UNSEEN || value === FOREIGN) giveUp();
    });
    return giveUp;
  }

  /** The same, where there must be an object. So if none is found, it was lost. */
  private useOwners(objects: Cell, visit: (owner: Owner) => void): void {
    if (this.tellsApart) this.doubts.push([objects, this.eachOwner(objects, visit)]);
    else visit(this.anyObject);
  }

  private cellOf(owner: Owner, name: string): Cell {
    if (!owner.cells.has(name)) {
      const cell = this.solver.cell();
      owner.cells.set(name, cell);
      this.eachOwner(owner.copied, source => this.solver.pour(this.seenIn(source, name), cell));
    }
    return owner.cells.get(name)!;
  }

  private seenIn(owner: Owner, name: string): Cell {
    return owner === this.anyObject ? this.byName(name) : this.cellOf(owner, name);
  }

  read(objects: Cell, name: string): Cell {
    const result = this.solver.union(this.cellOf(this.anyObject, name));
    this.useOwners(objects, owner => this.solver.pour(this.seenIn(owner, name), result));
    return result;
  }

  write(objects: Cell, name: string, value: Cell): void {
    this.solver.pour(value, this.byName(name));
    this.useOwners(objects, owner => this.solver.pour(value, this.cellOf(owner, name)));
  }

  /** As a spread or `Object.assign` does. */
  copy(sources: Cell, targets: Cell): void {
    const all = this.solver.union(sources);
    this.doubts.push([sources, () => this.solver.add(all, UNSEEN)]);
    this.useOwners(targets, owner => this.solver.pour(all, owner.copied));
  }

  /** Call when all else is solved, and then solve again. */
  giveUpOnLost(): void {
    const lost = this.doubts.filter(([objects]) => ![...objects.values].some(value => this.literals.has(value)));
    for (const [, giveUp] of lost) giveUp();
  }
}
