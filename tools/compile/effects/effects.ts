// Which code may be dropped, and which gives the same whenever it runs. An error counts as an effect wherever
// something may see it.

import type { Facts } from '../flow/facts.ts';
import { isPrimitive } from '../flow/values.ts';
import { copyTree, type Expression, type Func, isFunction, isPrivateUse, type Node } from '../syntax/tree.ts';
import { type Operation, Operations } from './operations.ts';
import { findUnwatched } from './watched.ts';

const EAGER = /^(Sequence|Array|Binary|Unary|Member|Call)Expression$|^TemplateLiteral$/;
const CALCULATES = /^(Identifier|Literal|Template\w+|Property|(This|Array|Object|Member|Unary|Binary)Expression)$/;

export class Effects {
  operations: Operations;
  private facts: Facts;
  private pureFunctions = new Map<Func, boolean>();
  private unwatched: Set<Node>;

  constructor(facts: Facts) {
    this.facts = facts;
    this.operations = new Operations(facts);
    this.unwatched = findUnwatched(facts, this.operations);
  }

  /** Whether something may see an error that comes from this node. */
  isWatched(node: Node): boolean {
    return !this.unwatched.has(node);
  }

  /** `twin` is a copy of `node`. */
  mirror(node: Node, twin: Node): void {
    this.facts.mirror(node, twin);
    if (this.isWatched(node)) this.unwatched.delete(twin);
    else this.unwatched.add(twin);
  }

  /** A copy of which the same is known. The original must declare no variable. */
  copy<Root extends Node>(node: Root): Root {
    return copyTree(node, (part, twin) => this.mirror(part, twin));
  }

  /** The operation does nothing but read, write and call what it lists. */
  isPlain(node: Node, operation: Operation = this.operations.of(node)): boolean {
    return !operation.unknown && !operation.essential && !(operation.throws && this.isWatched(node));
  }

  /** Nothing would be lost if it never ran. Within a function, its own variables are `local`. */
  isPure(node: Node, local?: Func): boolean {
    return this.isPureItself(node, local) && this.operations.partsOf(node).every(part => this.isPure(part, local));
  }

  /** It is pure, but for asking the browser for values. So it may run sooner or later, and still has to run. */
  onlyReads(node: Node): boolean {
    const isAsked = this.operations.of(node).asks && /Identifier|Member/.test(node.type) && !this.isWatched(node);
    return (isAsked || this.isPureItself(node)) && this.operations.partsOf(node).every(part => this.onlyReads(part));
  }

  /** The parts of an expression that must still run when its value is not wanted. */
  remainsOf(node: Node): Expression[] {
    if (this.isPure(node)) return [];
    const parts = this.operations.partsOf(node);
    // A link of an optional chain may skip the rest of it.
    const isWhole = (part: Node): boolean => /Spread|Super/.test(part.type) || ('optional' in part && part.optional);
    const splits = EAGER.test(node.type) && this.isPureItself(node) && ![node, ...parts].some(isWhole);
    return splits ? parts.flatMap(part => this.remainsOf(part)) : [node as Expression];
  }

  /** It has no effect, and gives the same whenever it runs, but for the identity of what it makes. */
  isStable(node: Node): boolean {
    if (isFunction(node)) return true;
    const operation = this.operations.of(node);
    if (!this.isPlain(node, operation)) return false;
    const isFree = CALCULATES.test(node.type) && !isPrivateUse(node) && !operation.reads.length;
    return isFree && this.operations.partsOf(node).every(part => this.isStable(part));
  }

  /** Looking up this method of WebGL's now or later finds the same one. */
  isStableMethod(node: Node): boolean {
    if (node.type !== 'MemberExpression' || !this.operations.isWebglMethod(node)) return false;
    const call = this.facts.calls.get(this.facts.index.parents.get(node)!);
    return call?.unknown === false && !this.isWatched(node) && this.isStable(node.object);
  }

  /** To be called when a pass has given functions effects that they did not have. */
  forgetFunctions(): void {
    this.pureFunctions.clear();
  }

  private isPureFunction(func: Func): boolean {
    if (!this.pureFunctions.has(func)) {
      // A function that calls itself is taken to have effects.
      this.pureFunctions.set(func, false);
      const parts = [...func.params, func.body];
      this.pureFunctions.set(func, !func.async && !func.generator && parts.every(part => this.isPure(part, func)));
    }
    return this.pureFunctions.get(func)!;
  }

  /** `list[at] = value`, where the same call of `local` has made `list`. */
  private fillsOwnArray(node: Node, local?: Func): boolean {
    const { index, calls } = this.facts;
    const list = node.type === 'AssignmentExpression' && node.left.type === 'MemberExpression' && node.left.object;
    const binding = list && list.type === 'Identifier' ? index.bindings.get(list.name) : undefined;
    if (!binding || binding.owner !== local || binding.writes.length) return false;
    const { declaration } = binding;
    const made =
      declaration.type === 'VariableDeclarator' && declaration.id.type === 'Identifier' ? declaration.init : undefined;
    if (made?.type !== 'NewExpression') return made?.type === 'ArrayExpression';
    // Given a buffer, a typed array would share it.
    const isSized = made.arguments.every(size => this.facts.always(size, isPrimitive));
    return (
      isSized &&
      made.callee.type === 'Identifier' &&
      /^\w+\d+Array$/.test(made.callee.name) &&
      calls.get(made)?.callees.size === 0 &&
      this.isPlain(made)
    );
  }

  private isPureItself(node: Node, local?: Func): boolean {
    const operation = this.operations.of(node);
    return (
      this.isPlain(node, operation) &&
      (operation.writes.every(place => local && this.facts.index.bindings.get(place)?.owner === local) ||
        this.fillsOwnArray(node, local)) &&
      operation.calls.every(func => this.isPureFunction(func))
    );
  }
}
