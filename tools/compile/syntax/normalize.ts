// Puts a module into the one form that the passes know: each variable has a name of its own and is declared alone
// with `let`, each function and class is an expression, each body is a block, and object patterns are plain reads.
// The last passes fold all of that back.

import type { Variable } from 'eslint-scope';
import { restartNames, uniqueName } from './bindings.ts';
import { Opaque } from './opaque.ts';
import { findScopes } from './text.ts';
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

const refuseOpaque = (program: Program): void =>
  walk(program, (node, parent) => {
    if (node.type === 'Identifier' && node.name === 'eval' && parent?.type === 'CallExpression') {
      throw new Opaque('eval can see every name', node);
    }
    if (/^(Import|Export).*Declaration$/.test(node.type)) throw new Opaque('it imports at run time', node);
    if (node.type === 'VariableDeclaration' && /using/.test(node.kind))
      throw new Opaque('it declares with using', node);
    if (node.type === 'FunctionDeclaration' && parent?.type === 'SwitchCase') {
      throw new Opaque('a function is declared in a case without braces', node);
    }
  });

/** Gives up on the few declarations and assignments that a plain `let` cannot stand for. */
const refuseIrregular = ({ name, defs, references, scope }: Variable): void => {
  const [{ node, parent, type }] = defs;
  const refuse = (problem: string): never => {
    throw new Opaque(`${name} is ${problem}`, node as Node);
  };
  const isOwnName = type === 'ClassName' ? scope.type === 'class' : scope.type === 'function-expression-name';
  const isConstant = isOwnName || (type === 'Variable' && parent?.kind === 'const');
  if (isConstant && references.some(use => use.isWrite() && !use.init)) refuse('constant, and is assigned');
  // A function with defaults or patterns keeps its parameters apart from its other variables.
  const isApart = type === 'Parameter' && (node as Func).params.some(param => contains(param, isFunction));
  if (defs.length > 1 && (isApart || defs.some(def => def.type === 'FunctionName'))) refuse('declared twice');
  const isRedeclared = type === 'CatchClause' && references.some(use => use.init && use.from !== scope);
  if (isRedeclared) refuse('declared twice');
};

/** A `var` that nothing can touch before its one declaration has run means the same as a `let`. */
const actsAsLet = ({ defs, references, scope }: Variable): boolean => {
  const holder = scope.block as Node;
  const list = statementsOf(holder) ?? statementsOf((holder as Func).body);
  const declarator = defs[0].node as Of<'VariableDeclarator'>;
  if (defs.length > 1 || !list?.includes(defs[0].parent as Statement)) return false;
  return references.every(({ identifier: id, init, from }) => {
    let inner = from;
    while (inner !== scope && inner.upper !== scope) inner = inner.upper!;
    return init || ((id as Node).start >= declarator.end && inner.block.type !== 'FunctionDeclaration');
  });
};

/** Renames every variable. Returns the names to declare at the top of each body, and the declarations they replace. */
const renameVariables = (program: Program): { hoisted: Map<Node, string[]>; lifted: Set<Node> } => {
  const hoisted = new Map<Node, string[]>();
  const lifted = new Set<Node>();
  const variables = findScopes(program).scopes.flatMap(scope => scope.variables as Variable[]);
  for (const variable of variables) {
    for (const { parent, type } of variable.defs) {
      if (type === 'Variable' && parent.kind === 'var' && !actsAsLet(variable)) lifted.add(parent as Node);
    }
  }
  const classNames = new Map<unknown, string>();
  for (const variable of variables) {
    const { defs, identifiers, references, scope } = variable;
    if (!defs.length) continue;
    const name = uniqueName(variable.name);
    const node = defs[0].node as Node;
    refuseIrregular(variable);
    for (const { identifier: id } of references) id.name = name;
    // A class declaration makes two variables: one around it, and one inside it.
    if (node.type === 'ClassDeclaration' && !classNames.has(node)) {
      classNames.set(node, name);
      Object.assign(node, { outerName: name });
    } else for (const id of identifiers) id.name = name;
    if (defs.every(({ type }) => type === 'Variable') && lifted.has(defs[0].parent as Node)) {
      const body = statementsOf(scope.block as Node) ? (scope.block as Node) : (scope.block as Func).body;
      hoisted.set(body, [...(hoisted.get(body) ?? []), name]);
    }
  }
  return { hoisted, lifted };
};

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

/** A module has no `this`, and the script that it becomes would find the window there. */
export const dropTopLevelThis = (program: Program): void =>
  walk(program, function visit(node): boolean {
    if (node.type === 'ThisExpression') become(node, literal(undefined));
    if (node.type === 'PropertyDefinition' && node.computed) walk(node.key, visit);
    return !/^(Function(Expression|Declaration)|PropertyDefinition|StaticBlock)$/.test(node.type);
  });

/** Deleting anything but a name or a property only runs it. */
export const withoutIdleDelete = (node: Node): Node | undefined =>
  node.type === 'UnaryExpression' && node.operator === 'delete' && !referencesOf(node.argument).length
    ? sequence([node.argument, literal(true)])
    : undefined;

export const normalize = (program: Program): void => {
  restartNames();
  refuseOpaque(program);
  dropTopLevelThis(program);
  const { hoisted, lifted } = renameVariables(program);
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
    if (isLoop(node)) (node as Of<'WhileStatement'>).body = asBlock((node as Of<'WhileStatement'>).body);
    if (node.type === 'ArrowFunctionExpression' && node.body.type !== 'BlockStatement') {
      Object.assign(node, { expression: false, body: block([make('ReturnStatement', { argument: node.body })]) });
    }
    if (isFunction(node) || node.type === 'FunctionDeclaration') lowerParameters(node as Func);
    if (node.type === 'ClassDeclaration') {
      const { outerName, ...rest } = node as typeof node & { outerName: string };
      return declare(identifier(outerName, node), { ...rest, type: 'ClassExpression' });
    }
    const list = statementsOf(node);
    if (list) {
      const functions = list.filter(inner => inner.type === 'FunctionDeclaration');
      const rest = list.filter(inner => inner.type !== 'FunctionDeclaration' && !('directive' in inner));
      const top = [
        ...(hoisted.get(node) ?? []).map(name => declare(identifier(name))),
        ...functions.map(func => declare(func.id, { ...func, type: 'FunctionExpression', id: null })),
      ];
      list.splice(0, list.length, ...top, ...rest);
    }
    return undefined;
  });
  rewriteStatements(program, node =>
    node.type === 'VariableDeclaration'
      ? node.declarations.flatMap(({ id, init }) => splitPattern(id, init ?? null))
      : undefined,
  );
};
