// What the bundler may be trusted with in one module. Names are matched without regard to scope, erring towards distrust.

import { type ESTree, Visitor } from 'rolldown/utils';
import { type Node as AcornNode, targetsOf } from '../syntax/tree.ts';

export type Node = ESTree.Node;

const WRAPPER = /^(Parenthesized|TS(As|Satisfies|NonNull|Instantiation))Expression$|^TSTypeAssertion$/;

/** Parentheses and type syntax around an expression. */
export const isWrapper = (node: Node): node is Node & { expression: Node } => WRAPPER.test(node.type);

export const unwrap = (node: Node): Node => (isWrapper(node) ? unwrap(node.expression) : node);

export const isFunction = ({ type }: Node): boolean => /^(Arrow)?FunctionExpression$/.test(type);

/** A literal, or a negative number. */
export const isLiteral = (node: Node): boolean =>
  node.type === 'UnaryExpression'
    ? node.operator === '-' && node.argument.type === 'Literal' && typeof node.argument.value === 'number'
    : node.type === 'Literal' || (node.type === 'TemplateLiteral' && !node.expressions.length);

/** `import.meta.env.DEV` and its kin, which the build replaces with their values. */
const isSetting = (node: Node): boolean => {
  if (node.type !== 'MemberExpression' || node.computed) return false;
  const object = unwrap(node.object);
  const isProcess = object.type === 'Identifier' && object.name === 'process';
  return isProcess || object.type === 'MetaProperty' || isSetting(object);
};

const namesIn = (pattern: Node): string[] => targetsOf(pattern as AcornNode).map(({ name }) => name);

const declarationOf = (statement: Node): Node =>
  ('declaration' in statement && (statement.declaration as Node | null)) || statement;

export class Trust {
  /** Top-level constants that have their values before any code can read them. */
  readonly early = new Set<Node>();
  readonly imported = new Set<string>();
  private topLevel = new Set(['undefined', 'NaN', 'Infinity']);
  private primitives = new Set<string>();
  /** For each name, how many declarations can make a read of it throw. */
  private lexical = new Map<string, number>();

  constructor(program: ESTree.Program) {
    const count = (name: string): void => void this.lexical.set(name, (this.lexical.get(name) ?? 0) + 1);
    new Visitor({
      VariableDeclaration({ kind, declarations, declare }) {
        if (kind !== 'var' && !declare) declarations.flatMap(({ id }) => namesIn(id)).forEach(count);
      },
      ClassDeclaration: ({ id }) => void (id && count(id.name)),
      ClassExpression: ({ id }) => void (id && count(id.name)),
    }).visit(program);

    // In a cycle of imports, another module runs first and may look into this one.
    const importsOthers = program.body.some(
      node => 'source' in node && node.source && node.source.value !== 'pinch3d' && !isTypeImport(node),
    );
    let isEarly = !importsOthers || !program.body.some(({ type }) => type.startsWith('Export'));
    for (const node of program.body.map(declarationOf)) {
      if ('declare' in node && node.declare) continue;
      if (node.type === 'ImportDeclaration') {
        for (const { local } of node.specifiers) this.imported.add(local.name);
      } else if (node.type === 'VariableDeclaration') {
        for (const declarator of node.declarations) isEarly = this.declare(declarator, node.kind, isEarly);
      } else {
        if ('id' in node && node.id?.type === 'Identifier') this.topLevel.add(node.id.name);
        isEarly &&= /^(Function|Export|TS)\w*(Declaration|Function)$/.test(node.type);
      }
    }
  }

  /** Gives whether still no code has run. */
  private declare({ id, init }: ESTree.VariableDeclarator, kind: string, isEarly: boolean): boolean {
    for (const name of namesIn(id)) this.topLevel.add(name);
    if (id.type !== 'Identifier') return false;
    if (!init || isFunction(unwrap(init))) return isEarly;
    const isFlag = this.isFlag(init);
    const isPrimitive = this.isPrimitive(init);
    if (kind === 'const' && this.lexical.get(id.name) === 1) {
      if (isPrimitive) this.primitives.add(id.name);
      if (isEarly && isFlag) {
        this.early.add(init);
        this.lexical.delete(id.name);
      }
    }
    return isEarly && (isFlag || isPrimitive);
  }

  /** Whether a test is so plain that the bundler may settle it, and so leave out what only a dead branch imports. */
  isFlag(wrapped: Node): boolean {
    const node = unwrap(wrapped);
    if (node.type === 'Identifier') return !this.lexical.has(node.name);
    if (node.type === 'UnaryExpression' && node.operator === '!') return this.isFlag(node.argument);
    if (node.type !== 'BinaryExpression') return isLiteral(node) || isSetting(node);
    const sides = [node.left, node.right].map(unwrap);
    if (/^[!=]==$/.test(node.operator)) return sides.every(side => this.isFlag(side));
    return /^[!=]=$/.test(node.operator) && sides.every(side => isSetting(side) || this.isPrimitive(side));
  }

  /** Whether a value is sure to be one that converts without a call and without an error. */
  isPrimitive(wrapped: Node): boolean {
    const node = unwrap(wrapped);
    switch (node.type) {
      case 'Literal':
        return !('regex' in node || 'bigint' in node);
      case 'Identifier':
        return this.primitives.has(node.name);
      case 'TemplateLiteral':
        return node.expressions.every(part => this.isPrimitive(part));
      case 'UnaryExpression':
        return this.isPrimitive(node.argument);
      case 'BinaryExpression':
        return !node.operator.startsWith('in') && this.isPrimitive(node.right) && this.isPrimitive(node.left);
      default:
        return false;
    }
  }

  /** Whether a member's key is found without a call. */
  hasPlainKey(member: Node): boolean {
    if (!('key' in member && 'computed' in member && member.computed)) return true;
    const key = unwrap(member.key);
    const isSymbol =
      key.type === 'MemberExpression' && key.object.type === 'Identifier' && key.object.name === 'Symbol';
    return isSymbol || this.isPrimitive(key);
  }

  /** Whether an expression, apart from its operands, calls nothing. It is at the top level, where no error is caught. */
  callsNothing(node: Node): boolean {
    switch (node.type) {
      case 'Identifier':
        return this.topLevel.has(node.name) || this.imported.has(node.name);
      case 'ArrayExpression':
        return node.elements.every(element => element?.type !== 'SpreadElement');
      case 'ObjectExpression':
        return node.properties.every(entry => entry.type === 'Property' && this.hasPlainKey(entry));
      case 'UnaryExpression':
        return /^(!|void|typeof)$/.test(node.operator) || this.isPrimitive(node);
      case 'BinaryExpression':
        return /^[!=]==$/.test(node.operator) || this.isPrimitive(node);
      default:
        return isSetting(node) || this.isPrimitive(node);
    }
  }
}

const isTypeImport = (node: Node): boolean => 'importKind' in node && node.importKind === 'type';
