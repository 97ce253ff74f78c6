// Walking and building syntax trees. Passes edit a tree in place, and a node keeps its identity while it lives,
// so that what the analysis learned about it stays attached. Nodes that a pass makes have no place in the source.

import type * as acorn from 'acorn';
import { KEYS } from 'eslint-visitor-keys';

export type Node = acorn.AnyNode;
export type Of<Type extends Node['type']> = Extract<Node, { type: Type }>;
export type Expression = acorn.Expression;
export type Statement = acorn.Statement;
export type Program = acorn.Program;
/** Once a tree is normalised, every function is an expression whose body is a block. */
export type Func = (acorn.FunctionExpression | acorn.ArrowFunctionExpression) & { body: acorn.BlockStatement };

/** Marks off the number that makes a variable's name unique. No source holds this letter by chance. */
export const UNIQUE_MARK = 'ǂ';

type Fields = Record<string, unknown>;

export const isFunction = (node: Node | null | undefined): node is Func =>
  node?.type === 'ArrowFunctionExpression' || node?.type === 'FunctionExpression';

export const isPause = (node: Node): boolean => node.type === 'AwaitExpression' || node.type === 'YieldExpression';

export const isLoop = (node: Node): boolean => /^(For|While|DoWhile)/.test(node.type);

/** The fields that hold each type's children, less those whose identifiers name no variable. */
const CHILD_FIELDS = Object.fromEntries(
  Object.entries(KEYS).map(([type, fields]) => [
    type,
    type === 'MetaProperty' ? [] : fields.filter(field => field !== 'label'),
  ]),
);

const isEvaluated = (fields: Fields, field: string): unknown =>
  fields.computed || (field !== 'key' && field !== 'property');

/** Visits each child, but no property name or label. What `visit` returns takes the child's place. */
export const mapChildren = (node: Node, visit: (child: Node) => Node | undefined): void => {
  if (node.type === 'Identifier' || node.type === 'Literal') return;
  const fields = node as unknown as Fields;
  for (const field of CHILD_FIELDS[node.type]) {
    const value = fields[field] as Node | (Node | null)[] | null | undefined;
    if (Array.isArray(value)) {
      for (let at = 0; at < value.length; at++) if (value[at]) value[at] = visit(value[at]!) ?? value[at];
    } else if (value && isEvaluated(fields, field)) {
      const other = visit(value);
      if (other) fields[field] = other;
    }
  }
};

export const replaceChild = (parent: Node, child: Node, other: Node): void =>
  mapChildren(parent, each => (each === child ? other : undefined));

export const childrenOf = (node: Node): Node[] => {
  const children: Node[] = [];
  mapChildren(node, child => void children.push(child));
  return children;
};

/** Parents first. Return false to skip a node's children. */
export const walk = (node: Node, visit: (node: Node, parent?: Node) => unknown, parent?: Node): void => {
  if (visit(node, parent) === false || node.type === 'Identifier' || node.type === 'Literal') return;
  // This is the compiler's hottest loop, so it makes no closure for `mapChildren`.
  const fields = node as unknown as Fields;
  for (const field of CHILD_FIELDS[node.type]) {
    const value = fields[field] as Node | (Node | null)[] | null | undefined;
    if (Array.isArray(value)) {
      for (const child of value) if (child) walk(child, visit, node);
    } else if (value && isEvaluated(fields, field)) walk(value, visit, node);
  }
};

/** Children first. What `change` returns takes the node's place. */
export const rewrite = (node: Node, change: (node: Node, parent?: Node) => Node | undefined, parent?: Node): Node => {
  mapChildren(node, child => rewrite(child, change, node));
  return change(node, parent) ?? node;
};

/** A copy that can be edited without changing the original. */
export const copyTree = <Root extends Node>(node: Root, note?: (node: Node, twin: Node) => void): Root => {
  const twin = { ...node } as unknown as Fields;
  for (const field of CHILD_FIELDS[node.type]) if (Array.isArray(twin[field])) twin[field] = [...twin[field]];
  mapChildren(twin as unknown as Node, child => copyTree(child, note));
  note?.(node, twin as unknown as Node);
  return twin as unknown as Root;
};

/** Whether any node passes `test`, without looking inside those that pass `skip`. */
export const contains = (root: Node, test: (node: Node) => boolean, skip?: (node: Node) => boolean): boolean => {
  let found = false;
  walk(root, node => !(found ||= test(node)) && (node === root || !skip?.(node)));
  return found;
};

/** Whether a function looks at its own `this`, `arguments`, `super` or `new.target`, as an `eval` may. */
export const usesReceiver = (func: Func): boolean =>
  contains(
    func,
    node =>
      /^(ThisExpression|Super|MetaProperty)$/.test(node.type) ||
      (node.type === 'Identifier' && (node.name === 'arguments' || node.name === 'eval')),
    node => node.type === 'FunctionExpression',
  );

/** Whether control can reach the end of a statement. When unsure, it can. */
export const completes = (node: Node | null | undefined): boolean => {
  if (node?.type === 'BlockStatement') return node.body.every(completes);
  if (node?.type === 'IfStatement') return completes(node.consequent) || completes(node.alternate);
  return !node || !/^(Return|Throw|Break|Continue)Statement$/.test(node.type);
};

/** The expression of a function that does nothing but return it. */
export const resultOf = ({ body: { body } }: Func): Node | undefined =>
  (body.length === 1 && body[0].type === 'ReturnStatement' && body[0].argument) || undefined;

/** Whether `user` may call the member expression `access` as a method. */
export const mayCallAsMethod = (user: Node, access: Node): boolean =>
  ('callee' in user && user.callee === access) || /^(Chain|TaggedTemplate)Expression$/.test(user.type);

/** The lists of statements that a node holds directly. */
export const statementsOf = (node: Node): Statement[] | undefined => {
  if (node.type === 'SwitchCase') return node.consequent;
  const isList = node.type === 'BlockStatement' || node.type === 'Program' || node.type === 'StaticBlock';
  return isList ? (node.body as Statement[]) : undefined;
};

/** Replaces each statement of each list, innermost first, with what `change` returns. */
export const rewriteStatements = (root: Node, change: (node: Statement) => Statement[] | undefined): void =>
  void rewrite(root, node => {
    const list = statementsOf(node);
    list?.splice(0, list.length, ...list.flatMap(statement => change(statement) ?? statement));
    return undefined;
  });

/** The variables and properties that a pattern binds or assigns. */
export const referencesOf = (pattern: Node | null): Of<'Identifier' | 'MemberExpression'>[] => {
  switch (pattern?.type) {
    case 'Identifier':
    case 'MemberExpression':
      return [pattern];
    case 'ChainExpression':
      return referencesOf(pattern.expression);
    case 'AssignmentPattern':
      return referencesOf(pattern.left);
    case 'RestElement':
      return referencesOf(pattern.argument);
    case 'ArrayPattern':
      return pattern.elements.flatMap(referencesOf);
    case 'ObjectPattern':
      return pattern.properties.flatMap(entry => referencesOf(entry.type === 'Property' ? entry.value : entry));
    default:
      return [];
  }
};

/** The variables alone. */
export const targetsOf = (pattern: Node | null): Of<'Identifier'>[] =>
  referencesOf(pattern).filter(target => target.type === 'Identifier');

export type Keyed = Of<'MemberExpression' | 'Property' | 'MethodDefinition' | 'PropertyDefinition'>;

export const keyOf = (node: Keyed): Node => (node.type === 'MemberExpression' ? node.property : node.key);

/** The name in `a.name`, `{ name: 1 }` or `{ 'name': 1 }`. Undefined for a computed key. */
export const nameOf = (node: Keyed): string | undefined => {
  const key = keyOf(node);
  if (node.computed) return undefined;
  if (key.type === 'PrivateIdentifier') return `#${key.name}`;
  return key.type === 'Identifier' ? key.name : String((key as Of<'Literal'>).value);
};

/** What a computed key may spell, with `*` for each part that is not written out: `level*` in `a['level' + n]`. */
export const keyPattern = (access: Node): string => {
  const spell = (node: Node): string => {
    if (node.type === 'Literal' && typeof node.value === 'string') return node.value;
    if (node.type === 'TemplateLiteral') return node.quasis.map(({ value }) => value.cooked).join('*');
    return node.type === 'BinaryExpression' && node.operator === '+' ? spell(node.left) + spell(node.right) : '*';
  };
  return 'computed' in access ? spell(keyOf(access)) : '*';
};

/** `a.#b` and `#b in a` mean something only within their own class. */
export const isPrivateUse = (node: Node): boolean =>
  node.type === 'PrivateIdentifier' || (node.type === 'MemberExpression' && node.property.type === 'PrivateIdentifier');

export const make = <Type extends Node['type']>(type: Type, fields: Fields): Of<Type> =>
  ({ type, ...fields }) as unknown as Of<Type>;

/** Turns `node` into `other` where it stands. */
export const become = (node: Node, other: Node): void => {
  const { loc } = node;
  const fields = { ...other };
  for (const field of Object.keys(node)) delete (node as unknown as Fields)[field];
  Object.assign(node, { loc }, fields);
};

export const identifier = (name: string, from?: Node): Of<'Identifier'> => make('Identifier', { name, loc: from?.loc });

export const unary = (operator: string, argument: Node): Expression =>
  make('UnaryExpression', { operator, argument, prefix: true });

export type Constant = string | number | boolean | null | undefined;

export const literal = (value: Constant, from?: Node): Expression => {
  if (value === undefined) return unary('void', literal(0, from));
  if (typeof value === 'number' && (value < 0 || Object.is(value, -0))) return unary('-', literal(-value, from));
  if (typeof value === 'number' && !Number.isFinite(value)) return identifier(String(value), from);
  return make('Literal', { value, loc: from?.loc });
};

export const sequence = (parts: Node[]): Expression =>
  parts.length === 1 ? (parts[0] as Expression) : make('SequenceExpression', { expressions: parts });

/**
 * `value`, fit to take the place of `old` in `parent`. In some places a name or a property means more than its value:
 * `(0, a.b)()` has no `this`, `(0, eval)()` sees no variables, and `typeof (0, a)` throws if there is no `a`.
 */
export const asValue = (value: Node, old: Node, parent: Node): Node => {
  const isCalled = ('callee' in parent && parent.callee === old) || ('tag' in parent && parent.tag === old);
  const isGlobal = value.type === 'Identifier' && !value.name.includes(UNIQUE_MARK);
  const meansMore = isCalled
    ? /Member|Chain/.test(value.type) || (isGlobal && value.name === 'eval')
    : isGlobal && parent.type === 'UnaryExpression' && parent.operator === 'typeof';
  return meansMore ? sequence([literal(0), value]) : value;
};

export const assign = (left: Node, right: Node): Expression =>
  make('AssignmentExpression', { operator: '=', left, right });

export const statement = (expression: Node): Statement => make('ExpressionStatement', { expression });

export const block = (body: Node[]): Of<'BlockStatement'> => make('BlockStatement', { body });

export const declare = (id: Node, init: Node | null = null): Of<'VariableDeclaration'> =>
  make('VariableDeclaration', { kind: 'let', declarations: [make('VariableDeclarator', { id, init })] });

export const member = (object: Node, property: Node): Of<'MemberExpression'> =>
  make('MemberExpression', { object, property, computed: property.type === 'Literal', optional: false });

/** The name and value of `let name = value`. */
export const declared = (node: Node): { name: string; init: Expression | null | undefined } | undefined => {
  const only = node.type === 'VariableDeclaration' && node.declarations.length === 1 && node.declarations[0];
  return only && only.id.type === 'Identifier' ? { name: only.id.name, init: only.init } : undefined;
};

/** How many properties `a`, `a.b` or `a.b[0]` reads. Anything else is endless: it is work, or may make an object. */
export const pathLength = (node: Node): number => {
  if (node.type === 'Identifier' || node.type === 'ThisExpression') return 0;
  const isLink = node.type === 'MemberExpression' && (!node.computed || node.property.type === 'Literal');
  return isLink ? pathLength(node.object) + 1 : Infinity;
};

/** A property's name counts as one. */
export const countNodes = (root: Node): number => {
  let count = 0;
  walk(root, node => (count += 'computed' in node && !node.computed ? 2 : 1));
  return count;
};

/** Whether this link of a chain, or an earlier one, has a `?.`. */
export const maySkip = (link: Node): boolean =>
  (link.type === 'MemberExpression' || link.type === 'CallExpression') &&
  (link.optional || maySkip(link.type === 'MemberExpression' ? link.object : link.callee));
