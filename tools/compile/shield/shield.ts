// Marks each expression of a module, so that the bundler can neither fold it nor drop it. Only what is proved to do
// nothing, or what the author marks as pure, may still go when it is not used. Types may still be in the code.

import { KEYS } from 'eslint-visitor-keys';
import MagicString from 'magic-string';
import { type ESTree, type ParseResult, parseSync } from 'rolldown/utils';
import { CLOSE, DECLARED_CLASS, DEFAULT_NAME, DROPPABLE, DROPPABLE_SUM, KEPT, KEPT_CLASS } from './marks.ts';
import { isFunction, isLiteral, isWrapper, type Node, Trust, unwrap } from './trust.ts';

/**
 * What is done with an expression. A `place` is bound or assigned. A `base` is called or has a member read, and a
 * `source` is taken apart or must stay where it is. A `part` is stored or passed as it is, and a `test` chooses a branch.
 */
type Role = 'value' | 'place' | 'base' | 'source' | 'part' | 'test';

interface Setting {
  /** The code runs once, as the module loads, and outside any `try`. */
  isTopLevel: boolean;
  /** It is inside a call that the author marks as pure. */
  isVouched: boolean;
}

const NESTED: Setting = { isTopLevel: false, isVouched: false };
const CHILD_FIELDS: Record<string, readonly string[] | undefined> = { ...KEYS, TSParameterProperty: ['parameter'] };
const EXPRESSION = /Expression$|^(Identifier|Literal|TemplateLiteral)$/;
const ENDS_IN_SEMICOLON = /^((Expression|Return|Throw)Statement|VariableDeclaration|PropertyDefinition)$/;

/** Undefined for a child that is only a name. */
const roleOf = (parent: Node, field: string, role: Role): Role | undefined => {
  switch (field) {
    case 'key':
    case 'property':
      return 'computed' in parent && parent.computed ? 'value' : undefined;
    case 'label':
    case 'meta':
    case 'specifiers':
    case 'attributes':
    case 'exported':
    case 'source':
      return parent.type === 'ImportExpression' ? 'part' : undefined;
    case 'id':
    case 'param':
    case 'params':
    case 'parameter':
    case 'quasi':
      return 'place';
    case 'object':
    case 'callee':
    case 'tag':
      return 'base';
    case 'test':
      return parent.type === 'SwitchCase' ? 'value' : 'test';
    case 'left':
      return parent.type === 'LogicalExpression' ? 'test' : parent.type === 'BinaryExpression' ? 'value' : 'place';
    case 'right':
      if (parent.type === 'LogicalExpression' && role === 'test') return 'test';
      return parent.type.startsWith('For') ? 'source' : 'value';
    case 'init':
      return parent.type === 'VariableDeclarator' && parent.id.type !== 'Identifier' ? 'source' : 'value';
    case 'argument':
      return /^(Update|Rest)/.test(parent.type) || ('operator' in parent && parent.operator === 'delete')
        ? 'place'
        : 'value';
    case 'arguments':
      return 'callee' in parent && parent.callee.type === 'Identifier' && parent.callee.name === 'require'
        ? 'part'
        : 'value';
    case 'expressions':
      // Without its first part, `(0, hero.act)()` would gain a receiver.
      return parent.type === 'SequenceExpression' ? 'source' : 'value';
    case 'elements':
    case 'properties':
      return parent.type.endsWith('Pattern') ? 'place' : 'part';
    case 'value':
      if (parent.type === 'Property' && parent.shorthand && parent.value.type === 'Identifier') return 'place';
      return role === 'place' ? 'place' : 'part';
    default:
      return parent.type === 'ChainExpression' ? 'place' : 'value';
  }
};

const isImport = (wrapped: Node): boolean => {
  const node = unwrap(wrapped);
  return node.type === 'ImportExpression' || (node.type === 'AwaitExpression' && isImport(node.argument));
};

class Shield {
  readonly edited: MagicString;
  private code: string;
  private trust: Trust;
  /** From where an annotated expression starts to where its annotation does. */
  private annotations = new Map<number, number>();
  private hasPureFunctions: boolean;

  constructor(code: string, { program, comments }: ParseResult) {
    this.code = code;
    this.edited = new MagicString(code);
    this.trust = new Trust(program);
    this.hasPureFunctions = comments.some(({ value }) => /[@#]__NO_SIDE_EFFECTS__/.test(value));
    for (const { value, start, end } of comments) {
      if (/[@#]__PURE__/.test(value)) this.annotations.set(end + code.slice(end).search(/\S/), start);
    }
    this.visitChildren(program, 'value', { isTopLevel: true, isVouched: false });
  }

  /** Each visit gives whether it marked something that must run with the node. */
  private visitChildren(node: Node, role: Role, setting: Setting): boolean {
    if (node.type === 'BinaryExpression' && !/^[!=]==$/.test(node.operator)) return this.visitOperands(node, setting);
    let mustRun = false;
    for (const field of CHILD_FIELDS[node.type] ?? []) {
      const childRole = roleOf(node, field, role);
      const children = [(node as unknown as Record<string, Node | Node[] | null>)[field]].flat();
      for (const child of children)
        if (child && childRole) mustRun = this.visit(child, node, childRole, setting) || mustRun;
    }
    return mustRun;
  }

  /** A long sum needs no marks for its steps, and would nest too deeply with them. */
  private visitOperands(sum: Node, setting: Setting): boolean {
    let mustRun = false;
    let step = sum;
    for (; step.type === 'BinaryExpression'; step = step.left) {
      mustRun = this.visit(step.right, step, 'value', setting) || mustRun;
    }
    return this.visit(step, sum, 'value', setting) || mustRun;
  }

  private visit(outer: Node, parent: Node, role: Role, around: Setting): boolean {
    let node = outer;
    let isAnnotated = this.annotations.has(node.start);
    while (isWrapper(node)) {
      node = node.expression;
      isAnnotated ||= this.annotations.has(node.start);
    }
    if ('declare' in node && node.declare) return false;
    if (this.trust.early.has(outer) || (role === 'test' && this.isTrustedTest(node, parent))) return false;

    const isDeferred = /Function/.test(node.type) || (node.type === 'PropertyDefinition' && !node.static);
    const isVouched = around.isVouched || (isAnnotated && role !== 'base' && /^(Call|New)/.test(node.type));
    const setting = isDeferred || node.type === 'TryStatement' ? NESTED : { ...around, isVouched };
    let mustRun = this.visitChildren(node, role, setting) && !isDeferred;

    if (node.type === 'ClassDeclaration' || node.type === 'ClassExpression') {
      mustRun = this.markClass(node, parent, setting, mustRun);
    } else if (EXPRESSION.test(node.type) && !isVouched && !this.isLeftBare(node, parent, role)) {
      const isIdle = isLiteral(node) || isFunction(node) || (setting.isTopLevel && this.trust.callsNothing(node));
      const isDroppable = isIdle && role !== 'base' && role !== 'source';
      const isSum = /^(Binary|Unary|Template)/.test(node.type) && !isLiteral(node) && this.trust.isPrimitive(node);
      this.mark(outer, parent, !isDroppable ? KEPT : isSum ? DROPPABLE_SUM : DROPPABLE);
      mustRun ||= !isDroppable;
    }
    if (node.type === 'ExportDefaultDeclaration') this.nameDefault(node);
    // A closing mark could otherwise join a line that has no semicolon to the next.
    const isLoopHead = parent.type.startsWith('For') && 'body' in parent && parent.body !== node;
    if (ENDS_IN_SEMICOLON.test(node.type) && !isLoopHead) this.endStatement(node);
    return mustRun;
  }

  /** `true && (() => {})` stays whole, since folding it would give the function a name. */
  private isTrustedTest(node: Node, parent: Node): boolean {
    return this.trust.isFlag(node) && !(isLiteral(node) && parent.type.endsWith('Expression'));
  }

  private isLeftBare(node: Node, parent: Node, role: Role): boolean {
    if (role === 'place' || isImport(node) || node.type.startsWith('TS')) return true;
    if ('directive' in parent && parent.directive) return true;
    // Parameter properties are set after this call, so it must still be found.
    if (node.type === 'CallExpression' && node.callee.type === 'Super') return true;
    if (role === 'base') return /^(Identifier|(Member|Call|Chain|This)Expression)$/.test(node.type);
    if (role === 'source') return false;
    if (role === 'part' && (isLiteral(node) || isFunction(node))) return true;
    if (isFunction(node)) return parent.type === 'ExportDefaultDeclaration' || this.hasPureFunctions;
    switch (node.type) {
      // These do nothing of their own, and their operands are marked.
      case 'LogicalExpression':
      case 'ConditionalExpression':
        return true;
      case 'Literal':
        return parent.type === 'UnaryExpression' && isLiteral(parent);
      // The function may be annotated as having no side effects. If it is not, its body is marked.
      case 'CallExpression':
        return (
          node.callee.type === 'Identifier' &&
          (this.trust.imported.has(node.callee.name) || (this.hasPureFunctions && this.trust.callsNothing(node.callee)))
        );
      default:
        return false;
    }
  }

  private mark(node: Node, parent: Node, opening: string): void {
    const isConstructed = parent.type === 'NewExpression' && parent.callee === node;
    // The author's annotation stays with the author's call.
    const start = this.annotations.get(node.start) ?? node.start;
    this.edited.prependRight(start, isConstructed ? `(${opening}` : opening);
    this.edited.appendLeft(node.end, isConstructed ? `${CLOSE})` : CLOSE);
  }

  private endStatement({ end }: Node): void {
    if (this.code[end - 1] !== ';') this.edited.appendLeft(end, ';');
  }

  private markClass(node: ESTree.Class, parent: Node, { isTopLevel, isVouched }: Setting, partsRun: boolean): boolean {
    const { superClass, body } = node;
    const mayThrow = !!superClass && !(isTopLevel && unwrap(superClass).type === 'Identifier');
    const hasOddKey = !body.body.every(member => this.trust.hasPlainKey(member));
    const mustRun = !isVouched && (partsRun || mayThrow || hasOddKey);
    if (mustRun) this.edited.appendLeft(body.start + 1, KEPT_CLASS);
    const isDeclared = node.type === 'ClassDeclaration' && /^(Program|Export)/.test(parent.type);
    if (isDeclared) this.edited.appendLeft(body.start + 1, DECLARED_CLASS);
    return mustRun;
  }

  /** The bundler would name a nameless function or class after its file. */
  private nameDefault(statement: ESTree.ExportDefaultDeclaration): void {
    const { declaration } = statement;
    const node = unwrap(declaration);
    const isNameless = /^(Arrow)?(Function|Class)/.test(node.type) && !('id' in node && node.id);
    if (node.type.endsWith('Declaration')) {
      const head =
        isNameless && /^(?:(?:abstract\s+)?class|(?:async\s+)?function(?:\s*\*)?)/.exec(this.code.slice(node.start));
      if (head) this.edited.appendLeft(node.start + head[0].length, ` ${DEFAULT_NAME}`);
    } else if (node.type !== 'TSDeclareFunction') {
      this.endStatement(statement);
      if (!isNameless) return;
      this.edited.overwrite(statement.start, declaration.start, `const ${DEFAULT_NAME} = `);
      this.edited.appendLeft(statement.end, `export { ${DEFAULT_NAME} as default };`);
    }
  }
}

/** Undefined for code with a syntax error, which the bundler goes on to report. */
export const shieldModule = (code: string, id: string): MagicString | undefined => {
  const parsed = parseSync(id.toLowerCase(), code, { preserveParens: true });
  return parsed.errors.length ? undefined : new Shield(code, parsed).edited;
};
