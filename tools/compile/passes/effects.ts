// Which code may be dropped, and which may be moved. Reading a property of undefined counts as harmless unless the
// program could catch the error, so a game that would have crashed there may run on instead.

import type { Facts } from '../flow/facts.ts';
import { isHost, isNullish, Thing, type Value } from '../flow/values.ts';
import { isFixed } from '../syntax/bindings.ts';
import {
  type Expression,
  type Func,
  isFunction,
  mapChildren,
  type Node,
  nameOf,
  targetsOf,
  walk,
} from '../syntax/tree.ts';

const SAFE_GLOBALS = /^(undefined|NaN|Infinity)$/;
const PLAIN =
  /^(Literal|Template(Literal|Element)|(This|Array|Object|Sequence|Conditional|Logical|Chain)Expression|Property|(Block|If|Return|Expression|For|Break|Continue|Empty)Statement|VariableDeclarat(ion|or)|AssignmentPattern|RestElement)$/;

const isForeign = (value: Value): boolean => isHost(value) || (value instanceof Thing && !!value.escaped);

export class Effects {
  private facts: Facts;
  private pureFunctions = new Map<Func, boolean>();
  /** Nodes whose errors a `catch` may see. */
  private guarded = new Set<Node>();
  private assignedNames = new Set<string | undefined>();

  constructor(facts: Facts) {
    this.facts = facts;
    const roots = facts.things.filter(thing => thing.kind === 'promise' && thing.escaped).map(thing => thing.node);
    for (const [node, parent] of facts.index.parents) {
      if (node.type === 'TryStatement') roots.push(node.block);
      const isRead = !parent || !/Pattern|RestElement|Update|Assignment|^Property$|^For[IO]/.test(parent.type);
      const isSource = parent && 'right' in parent && parent.right === node;
      const isValue = parent?.type === 'Property' && facts.index.parents.get(parent)?.type === 'ObjectExpression';
      if (node.type === 'MemberExpression' && !isRead && !isSource && !isValue) this.assignedNames.add(nameOf(node));
      if (node.type === 'PropertyDefinition') this.assignedNames.add(nameOf(node));
      if (node.type === 'UnaryExpression' && node.operator === 'delete') {
        walk(node, inner => inner.type === 'MemberExpression' && this.assignedNames.add(nameOf(inner)));
      }
    }
    // A name given as a string may be assigned too.
    for (const [node, { name }] of facts.sites) if (!facts.index.parents.has(node)) this.assignedNames.add(name);
    for (const root of roots) {
      walk(root, node => {
        if (this.guarded.has(node)) return false;
        this.guarded.add(node);
        const call = facts.calls.get(node);
        return roots.push(...(call?.callees ?? []), ...(call?.callbacks ?? []));
      });
    }
  }

  isGuarded(node: Node): boolean {
    return this.guarded.has(node);
  }

  /** Whether `node` may throw, in a way that matters, because `operand` is missing. */
  mayThrowOn(node: Node, operand: Node): boolean {
    if (!this.guarded.has(node) || (node as { optional?: boolean }).optional) return false;
    const values = this.facts.valuesOf(operand);
    return !values.length || values.some(isNullish);
  }

  /** Going through it neither uses it up nor runs code. */
  isPlainIterable(node: Node): boolean {
    const values = this.facts.valuesOf(node);
    const isPlain = (value: Value): boolean =>
      value instanceof Thing ? value.kind !== 'iterator' && !value.escaped : !isHost(value) && !this.guarded.has(node);
    return values.length > 0 && values.every(isPlain);
  }

  /** Nothing would be lost if it never ran. Within a function, its own variables are `local`. */
  isPure(node: Node, local?: Func): boolean {
    return (
      isFunction(node) ||
      (this.isPureItself(node, local) && this.childrenOf(node).every(child => this.isPure(child, local)))
    );
  }

  /** The parts of an expression that must still run when its value is not wanted. */
  remainsOf(node: Node): Expression[] {
    if (this.isPure(node)) return [];
    const isEager = /^(Sequence|Array|Binary|Unary|Member|Call)Expression$|^TemplateLiteral$/.test(node.type);
    const parts = this.childrenOf(node);
    const splits = isEager && this.isPureItself(node) && !parts.some(part => /Spread|Super/.test(part.type));
    return splits ? parts.flatMap(part => this.remainsOf(part)) : [node as Expression];
  }

  /** It has no effect, and gives the same whenever it runs, but for the identity of what it makes. */
  isStable(node: Node): boolean {
    const { index, sites } = this.facts;
    if (node.type === 'Identifier') {
      return index.bindings.has(node.name) ? isFixed(index, node) : this.isPureItself(node);
    }
    if (node.type === 'MemberExpression') {
      const isMath = node.object.type === 'Identifier' && node.object.name === 'Math';
      const isSettled = !this.assignedNames.has(nameOf(node)) && sites.has(node) && (isMath || !sites.get(node)!.kept);
      const things = [...(sites.get(node)?.things ?? [])];
      const isOwn = things.every(thing => !thing.exposed && !thing.copiedInto);
      return isSettled && isOwn && this.isPureItself(node) && this.isStable(node.object);
    }
    if (isFunction(node)) return true;
    if (!/Literal|TemplateElement|^Property$|^(This|Array|Object|Unary|Binary)Expression$/.test(node.type))
      return false;
    const parts = this.childrenOf(node);
    // An array that is turned into text may have changed since.
    const readsContents = /Binary|Unary|Template/.test(node.type);
    if (
      readsContents &&
      parts.some(part => this.facts.valuesOf(part).some(value => value instanceof Thing && value.kind === 'array'))
    )
      return false;
    return this.isPureItself(node) && parts.every(part => this.isStable(part));
  }

  /** Looking up this method now or later finds the same one. */
  isStableMethod(node: Node): boolean {
    if (node.type !== 'MemberExpression' || node.computed || this.assignedNames.has(nameOf(node))) return false;
    const things = [...(this.facts.sites.get(node)?.things ?? [])];
    return things.every(thing => !thing.accessors && !thing.exposed && !thing.copiedInto) && this.isStable(node.object);
  }

  /** To be called when a pass has given functions effects that they did not have. */
  forgetFunctions(): void {
    this.pureFunctions.clear();
  }

  private childrenOf(node: Node): Node[] {
    const children: Node[] = [];
    mapChildren(node, child => void children.push(child));
    return children;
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

  private isPureItself(node: Node, local?: Func): boolean {
    const { facts } = this;
    switch (node.type) {
      case 'Identifier':
        if (facts.index.bindings.has(node.name) || SAFE_GLOBALS.test(node.name)) return true;
        // One of the language's own globals.
        return facts.cells.has(node) && facts.valuesOf(node).every(value => value instanceof Thing);
      case 'MemberExpression':
        return (
          facts.cells.has(node) &&
          !facts.active.has(node) &&
          !facts.valuesOf(node.object).some(value => value instanceof Thing && value.escaped) &&
          !this.mayThrowOn(node, node.object)
        );
      case 'UnaryExpression':
      case 'BinaryExpression':
      case 'TemplateLiteral': {
        if ('operator' in node && /^(delete|in|instanceof)$/.test(node.operator)) return false;
        const converts = facts.ownNames.has('valueOf') || facts.ownNames.has('toString');
        return !converts || !this.childrenOf(node).some(part => facts.valuesOf(part).some(isForeign));
      }
      case 'CallExpression':
      case 'NewExpression': {
        const call = facts.calls.get(node);
        if (!call || call.effect || node.callee.type === 'Super') return false;
        const isCallable = (value: Value): boolean =>
          isHost(value) || (value instanceof Thing && isFunction(value.node));
        if (this.guarded.has(node) && (call.foreign || !facts.valuesOf(node.callee).every(isCallable))) return false;
        return [...call.callees, ...call.callbacks].every(func => this.isPureFunction(func));
      }
      case 'SpreadElement':
        return this.isPlainIterable(node.argument);
      case 'ForOfStatement':
        return !node.await && node.left.type === 'VariableDeclaration' && this.isPlainIterable(node.right);
      case 'ForStatement':
        return !!node.test;
      case 'UpdateExpression':
      case 'AssignmentExpression': {
        const target = node.type === 'UpdateExpression' ? node.argument : node.left;
        const isLocal = targetsOf(target).every(id => local && facts.index.bindings.get(id.name)?.owner === local);
        return target.type === 'Identifier' && isLocal;
      }
      case 'ClassExpression':
        return !node.superClass && node.body.body.every(entry => entry.type === 'MethodDefinition');
      default:
        return PLAIN.test(node.type) || node.type === 'ClassBody' || node.type === 'MethodDefinition';
    }
  }
}
