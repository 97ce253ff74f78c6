// Puts a program into the one form that the passes know: each variable has a name of its own and is declared alone
// with `let`, each function and class is an expression, each body is a block, and object patterns are plain reads.
// The last passes fold all of that back.

import { restartNames, uniqueName } from './bindings.ts';
import { settleHoisting } from './hoisting.ts';
import { Opaque } from './opaque.ts';
import { findRealms, isSealed, isSloppy, markRealms } from './realms.ts';
import { isBoundary, isClassic, splitScripts } from './scripts.ts';
import {
  assign,
  become,
  block,
  contains,
  declare,
  type Func,
  identifier,
  isFunction,
  isLoop,
  literal,
  make,
  member,
  type Node,
  nameOf,
  type Of,
  type Program,
  referencesOf,
  rewrite,
  rewriteStatements,
  type Statement,
  sequence,
  statement,
  statementsOf,
  targetsOf,
  walk,
} from './tree.ts';
import { type Givens, type Hoisting, renameVariables, type Variables } from './variables.ts';

const refuseOpaque = (program: Program): void =>
  walk(program, node => {
    if (/^(Import|Export).*Declaration$/.test(node.type)) throw new Opaque('it imports at run time', node);
    if (node.type === 'VariableDeclaration' && /using/.test(node.kind))
      throw new Opaque('it declares with using', node);
  });

const asBlock = (node: Node): Of<'BlockStatement'> => (node.type === 'BlockStatement' ? node : block([node]));

/** `var a = 1, b` without its declaring: `a = 1`. */
const asAssignments = (node: Of<'VariableDeclaration'>, parent: Node | undefined): Node => {
  if (parent && 'left' in parent && parent.left === node) return node.declarations[0].id;
  const parts = node.declarations.flatMap(({ id, init }) => (init ? [assign(id, init)] : []));
  const expression = sequence(parts.length ? parts : [make('Literal', { value: 0 })]);
  return parent?.type === 'ForStatement' && parent.init === node ? expression : statement(expression);
};

const isPlainPattern = (node: Node): node is Of<'ObjectPattern'> =>
  node.type === 'ObjectPattern' &&
  node.properties.length > 0 &&
  node.properties.every(entry => entry.type === 'Property' && !entry.computed);

/** `let { a, b = 1 } = c` becomes `let t = c; let a = t.a; let { b = 1 } = t`. */
const splitPattern = (id: Node, init: Node | null): Statement[] => {
  if (!init || !isPlainPattern(id)) return [declare(id, init)];
  const whole = uniqueName('whole');
  const parts = (id.properties as Of<'Property'>[]).flatMap(entry =>
    entry.value.type === 'AssignmentPattern'
      ? [declare(make('ObjectPattern', { properties: [entry] }), identifier(whole, entry))]
      : splitPattern(entry.value, Object.assign(member(identifier(whole, entry), entry.key), { loc: entry.loc })),
  );
  return [declare(identifier(whole, id), init), ...parts];
};

/** Moves object patterns from the parameters into the body, unless another parameter could see the difference. */
const lowerParameters = (func: Func): void => {
  // In sloppy code, plain parameters are tied to `arguments`.
  const isArguments = (node: Node): boolean => node.type === 'Identifier' && node.name === 'arguments';
  const hasPattern = func.params.some(param => param.type !== 'Identifier');
  if (isSealed(func) || (hasPattern && isSloppy(func) && contains(func, isArguments))) return;
  for (let at = func.params.length; at-- && !func.generator; ) {
    const param = func.params[at];
    const pattern = param.type === 'AssignmentPattern' ? param.left : param;
    const names = new Set(targetsOf(pattern).map(id => id.name));
    const isUse = (node: Node): boolean => node.type === 'Identifier' && names.has(node.name);
    const before = [...func.params.slice(0, at), ...(param.type === 'AssignmentPattern' ? [param.right] : [])];
    if (isPlainPattern(pattern) && !before.some(earlier => contains(earlier, isUse))) {
      const name = uniqueName('options');
      func.body.body.unshift(declare(pattern, identifier(name, pattern)));
      if (param.type === 'AssignmentPattern') param.left = identifier(name, pattern);
      else func.params[at] = identifier(name, pattern);
    } else if (targetsOf(pattern)[0] !== pattern && pattern.type !== 'RestElement') return;
    const fallback = param.type === 'AssignmentPattern' ? param.right : undefined;
    const isEmpty = fallback?.type === 'ObjectExpression' && !fallback.properties.length;
    if (fallback && fallback.type !== 'Literal' && !isEmpty) return;
  }
};

/** Moves an object pattern from the head of a loop into its body, unless what it loops over names its variables. */
const lowerLoopHead = (loop: Of<'ForOfStatement'>): void => {
  const declarator = loop.left.type === 'VariableDeclaration' && loop.left.declarations[0];
  if (!declarator || isSealed(loop) || !isPlainPattern(declarator.id)) return;
  const names = new Set(targetsOf(declarator.id).map(id => id.name));
  if (contains(loop.right, node => node.type === 'Identifier' && names.has(node.name))) return;
  const name = uniqueName('item');
  (loop.body as Of<'BlockStatement'>).body.unshift(declare(declarator.id, identifier(name, declarator)));
  declarator.id = identifier(name, declarator);
};

/** At the top of a classic script `this` is the window. A module has none, though it ships as a script. */
export const replaceTopLevelThis = (program: Program): void =>
  walk(program, function visit(node): boolean {
    if (node.type === 'ThisExpression') become(node, isClassic(program) ? identifier('window') : literal(undefined));
    if (node.type === 'PropertyDefinition' && node.computed) walk(node.key, visit);
    return !/^(Function(Expression|Declaration)|PropertyDefinition|StaticBlock)$/.test(node.type);
  });

/** Deleting anything but a name or a property only runs it. */
export const withoutIdleDelete = (node: Node): Node | undefined =>
  node.type === 'UnaryExpression' && node.operator === 'delete' && !referencesOf(node.argument).length
    ? sequence([node.argument, literal(true)])
    : undefined;

/** The statements of one body or one script, with its hoisted variables and its functions first. */
const withHoistedFirst = (list: Statement[], holder: Node, { hoisted, lifted }: Hoisting): Statement[] => {
  const last = list.at(-1);
  const names = hoisted.get(last && isBoundary(last) ? last : holder) ?? [];
  const functions = list
    .filter(node => node.type === 'FunctionDeclaration')
    .map(func => {
      const value: Node = { ...func, type: 'FunctionExpression', id: null };
      return lifted.has(func) ? statement(assign(func.id, value)) : declare(func.id, value);
    });
  const rest = list.filter(node => node.type !== 'FunctionDeclaration' && !('directive' in node));
  return [...names.map(name => declare(identifier(name))), ...functions, ...rest];
};

export const normalize = (program: Program, givens: Givens): Variables => {
  restartNames();
  refuseOpaque(program);
  findRealms(program);
  settleHoisting(program);
  const { hoisted, lifted, ...variables } = renameVariables(program, givens);
  replaceTopLevelThis(program);
  rewrite(program, (node, parent) => {
    if (node.type === 'Property' && node.shorthand) {
      node.shorthand = false;
      // Written out, it would set the prototype.
      if (nameOf(node) === '__proto__') Object.assign(node, { computed: true, key: literal('__proto__') });
    }
    if (node.type === 'UnaryExpression') return withoutIdleDelete(node);
    if (node.type === 'VariableDeclaration') {
      if (lifted.has(node)) return asAssignments(node, parent);
      node.kind = 'let';
    }
    if (node.type === 'IfStatement') {
      node.consequent = asBlock(node.consequent);
      node.alternate &&= asBlock(node.alternate);
    }
    if (isLoop(node) || node.type === 'WithStatement')
      (node as Of<'WhileStatement'>).body = asBlock((node as Of<'WhileStatement'>).body);
    if (node.type === 'ForOfStatement') lowerLoopHead(node);
    if (node.type === 'ArrowFunctionExpression' && node.body.type !== 'BlockStatement') {
      Object.assign(node, { expression: false, body: block([make('ReturnStatement', { argument: node.body })]) });
    }
    if (isFunction(node) || node.type === 'FunctionDeclaration') lowerParameters(node as Func);
    if (node.type === 'ClassDeclaration') {
      const { outerName, ...rest } = node as typeof node & { outerName: string };
      return declare(identifier(outerName, node), { ...rest, type: 'ClassExpression' });
    }
    const list = statementsOf(node);
    list?.splice(
      0,
      list.length,
      ...splitScripts(list).flatMap(part => withHoistedFirst(part, node, { hoisted, lifted })),
    );
    return undefined;
  });
  rewriteStatements(program, node => {
    if (node.type === 'ExpressionStatement' && node.expression.type === 'SequenceExpression' && isClassic(program)) {
      return node.expression.expressions.map(statement);
    }
    return node.type === 'VariableDeclaration'
      ? node.declarations.flatMap(({ id, init }) => splitPattern(id, init ?? null))
      : undefined;
  });
  markRealms(program);
  return variables;
};
