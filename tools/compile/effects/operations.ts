// What one syntax node does by itself, apart from its parts. This is the only source of such knowledge: dropping,
// moving and reordering code all go by it. A node has every effect, unless a case here proves less from the values
// that the analysis found.

import { behaviourOf, MATH_FUNCTION } from '../flow/built-ins.ts';
import type { Call, Facts } from '../flow/facts.ts';
import { isStandardGlobal, isStandardMethod } from '../flow/platform.ts';
import {
  isConstant,
  isForeign,
  isHost,
  isNullish,
  isPrimitive,
  isWebgl,
  NUMBER,
  STRING,
  SYMBOL,
  Thing,
  typeOf,
  type Value,
  WINDOW,
} from '../flow/values.ts';
import { ancestry } from '../syntax/bindings.ts';
import { childrenOf, type Func, isFunction, type Node, nameOf, type Of } from '../syntax/tree.ts';
import { type Change, createChangeTest, hasSettledItems } from './settled.ts';

// A place is a variable's name, `.name` for that property of any object, or one of these.
/** The contents and the size of any array or collection. */
export const ITEMS = '.length';
/** Properties of any name. */
export const PROPERTIES = '.*';
/** All that the browser holds. */
export const OUTSIDE = '(outside)';
/** Read along with a property that may change where no code in sight names it. */
export const UNSEEN = '(unseen)';

export class Operation {
  /** It may do anything at all. The other fields then say nothing. */
  unknown = false;
  reads: string[] = [];
  writes: string[] = [];
  calls: Func[] = [];
  throws = false;
  /** It may never end, or it is there to throw. */
  essential = false;
  /** It asks the browser for a value. That runs none of the program's code, but may have the page laid out. */
  asks = false;
}

const INERT =
  /^(Literal|TemplateElement|(Array|Object|Sequence|Conditional|Logical|Chain|Function|ArrowFunction)Expression|(Block|If|Return|Expression|Break|Continue|Empty)Statement|VariableDeclarat(ion|or)|AssignmentPattern|RestElement|ClassBody)$/;
const ESSENTIAL = /^((While|DoWhile|Throw|Try|Switch|Labeled)Statement|SwitchCase|CatchClause)$/;

const CONVERTERS = ['valueOf', 'toString', 'join'];
const HOOK_MAKERS = ['toPrimitive', 'toStringTag', 'Proxy', 'defineProperty', 'defineProperties', '__defineGetter__'];

/** Properties of `RegExp` that any use of a pattern changes, such as `split`. */
const LAST_MATCH = /^(\$.|last(Match|Paren)|(left|right)Context)$/;

const isClass = (value: Value): boolean => value instanceof Thing && !!value.closure?.fields;

type Member = Of<'MemberExpression'>;

/** Whether turning a value that the browser holds into a number or text can run the program's own code. */
const hasConversionHooks = ({ spellings, things, storesMethodInHost }: Facts): boolean => {
  // `Object.create` takes descriptors too.
  const names = spellings.mentioned.has('create') ? [...CONVERTERS, 'get'] : CONVERTERS;
  const hasHook = ({ accessors, wild, fields }: Thing): boolean =>
    !!accessors ||
    [wild, ...names.map(name => fields.get(name))].some(cell =>
      cell?.values.some(value => value instanceof Thing && value.kind === 'function'),
    );
  return (
    storesMethodInHost ||
    HOOK_MAKERS.some(name => spellings.mentioned.has(name)) ||
    CONVERTERS.some(name => spellings.defined.has(name) || spellings.quoted.has(name)) ||
    things.some(thing => thing.escaped && hasHook(thing))
  );
};

export class Operations {
  private facts: Facts;
  private hasHooks: boolean;
  private changeOf: (node: Node) => Change;
  /** No getter of the program's, or of another script's, is on a value that the browser holds. */
  private hasPlainHost: boolean;

  constructor(facts: Facts) {
    this.facts = facts;
    this.hasHooks = hasConversionHooks(facts);
    this.changeOf = createChangeTest(facts);
    this.hasPlainHost = !this.hasHooks && !facts.spellings.callsOtherScript;
  }

  of(node: Node): Operation {
    const operation = new Operation();
    operation.unknown = !this.describe(operation, node);
    return operation;
  }

  /** What storing into a variable or a property does. */
  ofStore(target: Node): Operation {
    const operation = new Operation();
    operation.unknown = !this.store(operation, target, undefined);
    return operation;
  }

  /** The nodes that run as part of `node`. A function's body is not among them, nor is the target of an assignment. */
  partsOf(node: Node): Node[] {
    if (isFunction(node)) return [];
    if (node.type === 'PropertyDefinition' && !node.static) return node.computed ? [node.key] : [];
    if (node.type === 'UpdateExpression') return childrenOf(node.argument);
    if (node.type === 'AssignmentExpression' && !node.left.type.endsWith('Pattern')) {
      return [...childrenOf(node.left), node.right];
    }
    if (node.type === 'CallExpression' && this.isWebglMethod(node.callee)) {
      return [...childrenOf(node.callee), ...node.arguments];
    }
    return childrenOf(node);
  }

  // Each method below adds to `operation`, and returns false if it cannot tell what happens.

  private describe(operation: Operation, node: Node): boolean {
    switch (node.type) {
      case 'Identifier':
        return this.readVariable(operation, node);
      case 'ThisExpression':
        return !this.mayPrecedeSuper(node);
      case 'MemberExpression':
        return this.readMember(operation, node);
      case 'UnaryExpression':
        if (node.operator === 'delete') return false;
        // Its operand cannot be taken out, since that alone may throw.
        if (node.operator === 'typeof') return this.readVariableIfAny(node.argument);
        operation.throws ||= this.facts.hasBigInt;
        return /^(!|void)$/.test(node.operator) || this.convert(operation, this.facts.valuesOf(node.argument));
      case 'BinaryExpression':
        return this.combine(operation, node);
      case 'TemplateLiteral':
        return node.expressions.every(part => this.convert(operation, this.facts.valuesOf(part)));
      case 'Property':
      case 'MethodDefinition':
      case 'PropertyDefinition':
        // A static member called `prototype` throws.
        operation.throws ||= node.computed && node.type !== 'Property';
        return !node.computed || this.convert(operation, this.facts.valuesOf(node.key));
      case 'ClassExpression':
        return !node.superClass || this.facts.always(node.superClass, isClass);
      case 'CallExpression':
      case 'NewExpression':
        return this.call(operation, node);
      case 'SpreadElement':
        return this.facts.index.parents.get(node)?.type === 'ObjectExpression'
          ? this.open(operation, this.facts.valuesOf(node.argument), PROPERTIES)
          : this.iterate(operation, node.argument);
      case 'ForOfStatement':
        return !node.await && node.left.type === 'VariableDeclaration' && this.iterate(operation, node.right);
      case 'ForStatement':
        operation.essential = !node.test;
        return true;
      case 'UpdateExpression':
        return this.update(operation, node.argument, undefined);
      case 'AssignmentExpression':
        if (node.operator === '=') return this.store(operation, node.left, node.right);
        if (!/^(&&|\|\||\?\?)=$/.test(node.operator)) return this.update(operation, node.left, node.right);
        return this.describe(operation, node.left) && this.store(operation, node.left, node.right);
      default:
        operation.essential = ESSENTIAL.test(node.type);
        return operation.essential || INERT.test(node.type);
    }
  }

  private readVariableIfAny(node: Node): boolean {
    return node.type !== 'Identifier' || this.readVariable(new Operation(), node);
  }

  private readVariable(operation: Operation, node: Of<'Identifier'>): boolean {
    const binding = this.facts.index.bindings.get(node.name);
    if (binding?.writes.length) operation.reads.push(node.name);
    if (binding) return !binding.isEarly;
    if (/^(undefined|NaN|Infinity)$/.test(node.name)) return true;
    if (this.facts.always(node, value => value instanceof Thing && value.kind === 'native')) return true;
    return this.hasPlainHost && isStandardGlobal(node.name) && this.ask(operation, []);
  }

  private ask(operation: Operation, places: string[]): true {
    operation.reads.push(OUTSIDE, ...places);
    return (operation.asks = operation.essential = operation.throws = true);
  }

  /** It may be a property of the browser's, and no accessor of the program's is in the way. */
  private isHostRead(node: Member): boolean {
    const { facts } = this;
    const site = !node.computed && facts.sites.get(node);
    if (!this.hasPlainHost || !site || facts.patches.size || facts.never(node.object, isForeign)) return false;
    if (LAST_MATCH.test(site.name)) return false;
    // A global of a classic script is a property of the window.
    const mayBeVariable = facts.world.globals.has(site.name);
    return !mayBeVariable && node.object.type !== 'Super' && ![...site.things].some(thing => thing.accessors);
  }

  /** The function that a call looks up here is the browser's own, and the program puts no other in its place. */
  isBrowserFunction(callee: Node): boolean {
    const { defined, quoted } = this.facts.spellings;
    if (this.isWebglMethod(callee))
      return this.facts.calls.get(this.facts.index.parents.get(callee)!)?.unknown === false;
    const name = callee.type === 'Identifier' ? callee.name : callee.type === 'MemberExpression' && nameOf(callee);
    if (!name || defined.has(name) || quoted.has(name) || !this.of(callee).asks) return false;
    if (callee.type === 'Identifier') return ![name, '*', 'window'].some(each => this.facts.replaced.has(each));
    return isStandardMethod(name) && this.facts.never((callee as Member).object, value => value === WINDOW);
  }

  /** In a derived class's constructor, `this` throws until `super()` has returned. */
  private mayPrecedeSuper(node: Node): boolean {
    const path = [...ancestry(this.facts.index, node)];
    const at = path.findIndex(outer => /^(FunctionExpression|ClassBody|Program)$/.test(outer.type));
    if (at < 0) return true;
    const [func, method, , owner] = path.slice(at);
    const isConstructor = method?.type === 'MethodDefinition' && method.kind === 'constructor';
    if (!isConstructor || !(owner as Of<'ClassExpression'>).superClass) return false;
    const steps: Node[] = (func as Func).body.body;
    const isSuperCall = (step: Node): boolean =>
      step.type === 'ExpressionStatement' &&
      step.expression.type === 'CallExpression' &&
      step.expression.callee.type === 'Super';
    return !steps.slice(0, Math.max(steps.indexOf(path[at - 2]), 0)).some(isSuperCall);
  }

  /** Turning each value into a number or text. */
  private convert(operation: Operation, values: Value[] | undefined, seen = new Set<Value>()): boolean {
    return !!values?.every(value => {
      if (value === SYMBOL) operation.throws = true;
      if (isForeign(value)) {
        operation.reads.push(OUTSIDE);
        operation.throws = true;
        return !this.hasHooks;
      }
      if (!(value instanceof Thing) || seen.has(value)) return true;
      if (value.hasConverter) return false;
      seen.add(value);
      // A method may have been overwritten with something that cannot be called.
      operation.throws ||= value.wild.values.length > 0;
      if (value.wild.values.length) operation.reads.push(PROPERTIES);
      if (value.kind === 'array' || value.kind === 'numbers') operation.reads.push(ITEMS);
      return value.kind !== 'array' || this.convert(operation, value.items.values, seen);
    });
  }

  /** Going through what each value holds. */
  private open(operation: Operation, values: Value[] | undefined, place: string): boolean {
    if (place !== ITEMS || !values?.every(hasSettledItems)) operation.reads.push(place);
    const isPlain = (thing: Thing): boolean =>
      !thing.accessors &&
      !/iterator|native/.test(thing.kind) &&
      (place === PROPERTIES || !thing.inherits || thing.kind === 'function');
    return !!values?.every(value => !isForeign(value) && (!(value instanceof Thing) || isPlain(value)));
  }

  private iterate(operation: Operation, source: Node): boolean {
    const isIterable = (value: Value): boolean =>
      value instanceof Thing ? /array|numbers|map|set/.test(value.kind) : typeOf(value) === 'string';
    operation.throws ||= !this.facts.always(source, isIterable);
    return this.open(operation, this.facts.valuesOf(source), ITEMS);
  }

  private combine(operation: Operation, { operator, left, right }: Of<'BinaryExpression'>): boolean {
    if (operator === 'in' || operator === 'instanceof') return false;
    if (operator === '===' || operator === '!==') return true;
    const isEquality = operator === '==' || operator === '!=';
    if (isEquality && [left, right].some(side => this.facts.always(side, isNullish))) return true;
    operation.throws ||= this.facts.hasBigInt;
    return [left, right].every(side => this.convert(operation, this.facts.valuesOf(side)));
  }

  /** The places that a property access may mean, once its key is converted. */
  private placesOf(operation: Operation, node: Member): string[] | undefined {
    const keys = node.computed ? this.facts.valuesOf(node.property) : [nameOf(node)];
    if (!keys || !this.convert(operation, keys)) return undefined;
    return keys.map(key => {
      if (key === NUMBER) return ITEMS;
      if (!isConstant(key)) return PROPERTIES;
      const isItem = String(Number(key)) === String(key) || key === 'size' || key === 'byteLength';
      return isItem ? ITEMS : `.${key}`;
    });
  }

  private access(operation: Operation, node: Member, isPlain: (value: Value) => boolean): string[] | undefined {
    const { facts } = this;
    if (facts.active.has(node) || !facts.always(node.object, isPlain)) return undefined;
    operation.throws ||= !node.optional && !facts.never(node.object, isNullish);
    operation.throws ||= /^(#|caller$|arguments$)/.test(nameOf(node) ?? '');
    return this.placesOf(operation, node);
  }

  private readMember(operation: Operation, node: Member): boolean {
    // All but a constant of WebGL's is marked as active.
    const places = this.access(operation, node, value => !isForeign(value) || isWebgl(value));
    if (!places && this.isHostRead(node)) return this.ask(operation, this.placesOf(operation, node)!);
    const isLanguage = this.facts.always(node.object, value => value instanceof Thing && value.kind === 'native');
    const isReplaceable = isLanguage && !this.facts.never(node, isHost);
    const isItem = node.computed && places?.every(place => place === ITEMS);
    const change = isItem && this.facts.always(node.object, hasSettledItems) ? 'never' : this.changeOf(node);
    if (!isLanguage && change !== 'never') operation.reads.push(...(places ?? []));
    if (!isLanguage && change === 'unseen') operation.reads.push(UNSEEN);
    if (isReplaceable || (!isLanguage && !this.facts.never(node.object, value => !!(value as Thing)?.path))) {
      operation.reads.push(OUTSIDE);
    }
    return !!places && (this.facts.reached.has(node) || !!this.facts.valuesOf(node));
  }

  private store(operation: Operation, target: Node, value: Node | undefined): boolean {
    const { facts } = this;
    if (target.type === 'Identifier') {
      operation.writes.push(target.name);
      return facts.index.bindings.get(target.name)?.isEarly === false;
    }
    if (target.type !== 'MemberExpression' || !facts.reached.has(target)) return false;
    const places = this.access(operation, target, each => !isForeign(each) && !(each as Thing)?.path);
    if (!places) return false;
    operation.writes.push(...places);
    operation.essential = facts.always(target.object, isPrimitive);
    const mayBe = (kind: string): boolean => !facts.never(target.object, each => (each as Thing)?.kind === kind);
    const isOrdinary = (each: Value): boolean =>
      each instanceof Thing && /^(object|array|numbers)$/.test(each.kind) && !each.accessors;
    const mayBeLength = places.includes(PROPERTIES) || (target.computed ? this.mayBeText(target) : places[0] === ITEMS);
    const setsLength = mayBeLength && (mayBe('array') || mayBe('numbers'));
    operation.throws ||=
      setsLength || !facts.always(target.object, isOrdinary) || (mayBe('numbers') && facts.hasBigInt);
    // A typed array may share its memory with one of the browser's.
    if (mayBe('numbers')) operation.writes.push(OUTSIDE);
    if (mayBe('numbers') && !target.computed) operation.throws = true;
    return !value || !(setsLength || mayBe('numbers')) || this.convert(operation, facts.valuesOf(value));
  }

  private mayBeText({ property }: Member): boolean {
    return !this.facts.never(property, key => key === STRING || typeof key === 'string');
  }

  /** `a++` or `a += b`. */
  private update(operation: Operation, target: Node, operand: Node | undefined): boolean {
    operation.throws ||= this.facts.hasBigInt;
    return (
      this.describe(operation, target) &&
      this.store(operation, target, undefined) &&
      [target, ...(operand ? [operand] : [])].every(side => this.convert(operation, this.facts.valuesOf(side)))
    );
  }

  isWebglMethod(node: Node): boolean {
    const isContext = (value: Value): boolean => isWebgl(value) || isNullish(value);
    return node.type === 'MemberExpression' && !node.computed && this.facts.always(node.object, isContext);
  }

  private call(operation: Operation, node: Of<'CallExpression' | 'NewExpression'>): boolean {
    const call = this.facts.calls.get(node);
    if (!call || call.unknown || node.callee.type === 'Super' || !this.facts.valuesOf(node.callee)) return false;
    operation.calls.push(...call.callees, ...call.callbacks);
    const isCallable = (value: Value): boolean =>
      value instanceof Thing
        ? node.type === 'CallExpression' &&
          (isFunction(value.node) ? !!value.closure : MATH_FUNCTION.test(value.path ?? ''))
        : isNullish(value) && 'optional' in node && node.optional;
    operation.throws ||= !this.facts.always(node.callee, isCallable) || (call.foreign && this.facts.hasBigInt);
    return [...call.builtIns].every(name => this.runBuiltIn(operation, name, call));
  }

  private runBuiltIn(operation: Operation, name: string, { converted, opened }: Call): boolean {
    const access = behaviourOf(name)?.access;
    if (access !== 'nothing') operation.reads.push(access === 'lists' ? PROPERTIES : ITEMS);
    if (access === 'changes') operation.writes.push(ITEMS);
    if (access === 'draws' || (access === 'changes' && /^(webgl|numbers)\./.test(name))) operation.writes.push(OUTSIDE);
    return (
      !!access &&
      converted.every(cell => this.convert(operation, cell.values)) &&
      opened.every(cell => this.open(operation, cell.values, ITEMS))
    );
  }
}
