// Puts a module into the one form that the passes know: each variable has a name of its own and is declared alone
// with `let`, each function and class is an expression, each body is a block, and object patterns are plain reads.
// Terser later folds all of that back.

import type { Variable } from 'eslint-scope';
import { restartNames, uniqueName } from './bindings.ts';
import { findScopes } from './text.ts';
import {
  assign,
  block,
  declare,
  type Func,
  identifier,
  isFunction,
  isLoop,
  make,
  member,
  type Node,
  type Of,
  type Program,
  rewrite,
  rewriteStatements,
  type Statement,
  sequence,
  statement,
  statementsOf,
  targetsOf,
  walk,
} from './tree.ts';

/** The program does something that hides its meaning from the analysis, so only Terser may touch it. */
export class Opaque extends Error {
  node: Node;
  constructor(reason: string, node: Node) {
    super(reason);
    this.node = node;
  }
}

const LANGUAGE_TYPES = /^(Object|Function|Array|String|Number|Boolean|Map|Set|WeakMap|WeakSet|Promise|\w+\dArray)$/;

const refuseOpaque = (program: Program): void => {
  const parents = new Map<Node, Node | undefined>();
  walk(program, (node, parent) => {
    parents.set(node, parent);
    if (node.type === 'Identifier' && node.name === 'eval' && parent?.type === 'CallExpression') {
      throw new Opaque('eval can see every name', node);
    }
    if (/^(Import|Export).*Declaration$/.test(node.type)) throw new Opaque('it imports at run time', node);
    if (node.type === 'VariableDeclaration' && /using/.test(node.kind))
      throw new Opaque('it declares with using', node);
    if (node.type === 'FunctionDeclaration' && parent?.type === 'SwitchCase') {
      throw new Opaque('a function is declared in a case without braces', node);
    }
    if (node.type !== 'MemberExpression' || node.object.type !== 'Identifier') return;
    if (!LANGUAGE_TYPES.test(node.object.name) || (node.property as Of<'Identifier'>).name !== 'prototype') return;
    const user = parents.get(parent!);
    const isRead =
      parent?.type === 'MemberExpression' && !(user?.type === 'AssignmentExpression' && user.left === parent);
    if (!isRead) throw new Opaque(`${node.object.name}.prototype may be changed`, node);
  });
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
    if (defs.length > 1 && defs.some(({ type }) => type === 'FunctionName')) {
      throw new Opaque(`${variable.name} is declared twice`, node);
    }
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

/** Moves object patterns from the parameters into the body, unless a later parameter could see the difference. */
const lowerParameters = (func: Func): void => {
  for (let at = func.params.length; at-- && !func.generator; ) {
    const param = func.params[at];
    const pattern = param.type === 'AssignmentPattern' ? param.left : param;
    if (isPlainPattern(pattern)) {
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

export const normalize = (program: Program): void => {
  restartNames();
  refuseOpaque(program);
  const { hoisted, lifted } = renameVariables(program);
  rewrite(program, (node, parent) => {
    if (node.type === 'Property') node.shorthand = false;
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
