// Shorter spellings of expressions. Each means the same whatever the values are, so none needs the analysis.

import { calculate } from '../flow/operators.ts';
import type { Knobs } from '../knobs.ts';
import {
  type Constant,
  identifier,
  literal,
  make,
  type Node,
  nameOf,
  type Of,
  sequence,
  unary,
} from '../syntax/tree.ts';

const NAME = /^[A-Za-z_$][\w$]*$/;
/** These mean something else when they are not computed. */
const SPECIAL_KEY = /^(__proto__|constructor|prototype)$/;
const OPPOSITES: Record<string, string> = { '==': '!=', '!=': '==', '===': '!==', '!==': '===' };

/** The value of a literal, boxed since it may be undefined. */
const constantOf = (node: Node): { value: Constant } | undefined => {
  if (node.type === 'Literal') return node.regex || node.bigint ? undefined : { value: node.value as Constant };
  if (node.type === 'TemplateLiteral' && !node.expressions.length) return { value: node.quasis[0].value.cooked };
  const inner = node.type === 'UnaryExpression' && node.operator === '-' && constantOf(node.argument);
  return inner && typeof inner.value === 'number' ? { value: -inner.value } : undefined;
};

const lengthOf = (value: Constant): number =>
  typeof value === 'number'
    ? Math.min(String(value).replace(/^(-?)0\./, '$1.').length, value.toExponential().replace('+', '').length)
    : String(value).length;

const isNot = (node: Node): node is Of<'UnaryExpression'> => node.type === 'UnaryExpression' && node.operator === '!';

/** The same where only its truth counts. */
export const asTest = (node: Node): Node => {
  if (isNot(node) && isNot(node.argument)) return asTest(node.argument.argument);
  if (isNot(node) && node.argument.type === 'LogicalExpression') return negate(node.argument);
  if (node.type !== 'LogicalExpression' || node.operator === '??') return node;
  const [left, right] = [asTest(node.left), asTest(node.right)];
  // `a && true` is as true as `a`.
  const known = constantOf(isNot(right) ? right.argument : right);
  if (known && (!!known.value !== isNot(right)) === (node.operator === '&&')) return left;
  return Object.assign(node, { left, right });
};

/** How many more `!` it takes to negate each operand. */
const negationCost = (node: Node): number => {
  if (node.type === 'LogicalExpression' && node.operator !== '??')
    return negationCost(node.left) + negationCost(node.right);
  if (node.type === 'BinaryExpression') return OPPOSITES[node.operator] ? 0 : 3;
  return isNot(node) ? -1 : 1;
};

/** The opposite, where only its truth counts. */
export const negate = (node: Node): Node => {
  if (isNot(node)) return node.argument;
  // De Morgan, where it saves a `!`.
  if (node.type === 'LogicalExpression' && node.operator !== '??' && negationCost(node) <= 0) {
    return {
      ...node,
      operator: node.operator === '&&' ? '||' : '&&',
      left: negate(node.left),
      right: negate(node.right),
    } as Node;
  }
  const opposite = node.type === 'BinaryExpression' && OPPOSITES[node.operator];
  return opposite ? ({ ...node, operator: opposite } as Node) : unary('!', node);
};

export const conditional = (test: Node, consequent: Node, alternate: Node): Node =>
  isNot(test)
    ? conditional(test.argument, alternate, consequent)
    : make('ConditionalExpression', { test, consequent, alternate });

const escapeRaw = (text: string): string =>
  JSON.stringify(text)
    .slice(1, -1)
    .replace(/\\(.)|`|\$/g, (all, escaped) => (escaped === '"' ? '"' : escaped ? all : `\\${all}`));

/** Writes constants and inner templates into the text around them. */
const fillHoles = (node: Of<'TemplateLiteral'>): Node => {
  const join = (before: Of<'TemplateElement'>, { raw, cooked }: Of<'TemplateElement'>['value']): void => {
    // Two pieces must not spell a hole or an escape between them.
    const safe = before.value.raw.replace(/(?<!\\)((?:\\\\)*)\\0$/, '$1\\x00');
    const isHole = safe.endsWith('$') && raw.startsWith('{');
    before.value = { raw: safe + (isHole ? '\\' : '') + raw, cooked: `${before.value.cooked}${cooked}` };
  };
  const quasis = [node.quasis[0]];
  const expressions: Node[] = [];
  node.expressions.forEach((hole, at) => {
    const constant = constantOf(hole);
    if (hole.type === 'TemplateLiteral') {
      join(quasis.at(-1)!, hole.quasis[0].value);
      quasis.push(...hole.quasis.slice(1));
      expressions.push(...hole.expressions);
    } else if (constant) join(quasis.at(-1)!, { raw: escapeRaw(`${constant.value}`), cooked: `${constant.value}` });
    else expressions.push(hole);
    if (hole.type === 'TemplateLiteral' || constant) join(quasis.at(-1)!, node.quasis[at + 1].value);
    else quasis.push(node.quasis[at + 1]);
  });
  return expressions.length ? Object.assign(node, { quasis, expressions }) : literal(quasis[0].value.cooked, node);
};

const isText = (node: Node): boolean =>
  node.type === 'TemplateLiteral' || (node.type === 'Literal' && typeof node.value === 'string');

/** One template for two texts that are added. */
const joinTexts = (parts: Node[]): Node => {
  const quasis = [0, 1, 2].map(() => make('TemplateElement', { value: { raw: '', cooked: '' } }));
  return fillHoles(make('TemplateLiteral', { quasis, expressions: parts, loc: parts[0].loc }));
};

/** The properties of `{ ...{ a: 1 } }` can stand in the outer literal, unless they are more than values. */
const openSpread = (entry: Node): Node[] => {
  if (entry.type !== 'SpreadElement') return [entry];
  const { argument } = entry;
  if (argument.type === 'UnaryExpression' && argument.operator === 'void' && constantOf(argument.argument)) return [];
  if (argument.type !== 'ObjectExpression') return [entry];
  const isValue = (inner: Of<'Property' | 'SpreadElement'>): boolean =>
    inner.type === 'SpreadElement' || (inner.kind === 'init' && !inner.method && nameOf(inner) !== '__proto__');
  const { properties } = argument;
  return properties.length && properties.every(isValue) ? properties : [entry];
};

const shortenBinary = (node: Of<'BinaryExpression'>, knobs: Knobs): Node | undefined => {
  if (node.operator === '+' && isText(node.left) && isText(node.right)) return joinTexts([node.left, node.right]);
  const [left, right] = [constantOf(node.left), constantOf(node.right)];
  const result = left && right && calculate(node.operator, left.value, right.value);
  if (result && lengthOf(result.value) <= lengthOf(left.value) + lengthOf(right.value) + node.operator.length) {
    const isWritable = typeof result.value !== 'number' || Number.isFinite(result.value);
    if (isWritable) return literal(result.value, node);
  }
  const commutes = /^([*&|^]|[=!]==?)$/.test(node.operator);
  if (knobs.constantsFirst && commutes && right && !left) Object.assign(node, { left: node.right, right: node.left });
  return undefined;
};

/** `a['b']` is `a.b`, and likewise in a literal or a class. */
const shortenKey = (node: Of<'MemberExpression' | 'Property' | 'MethodDefinition' | 'PropertyDefinition'>): void => {
  const key = node.computed ? constantOf('key' in node ? node.key : node.property)?.value : undefined;
  if (typeof key !== 'string' || !NAME.test(key) || ('key' in node && SPECIAL_KEY.test(key))) return;
  Object.assign(node, { computed: false, ['key' in node ? 'key' : 'property']: identifier(key) });
};

export const shortenExpression = (node: Node, parent: Node, knobs: Knobs): Node | undefined => {
  switch (node.type) {
    case 'Literal':
      return typeof node.value === 'boolean' ? unary('!', literal(+!node.value, node)) : undefined;
    case 'TemplateLiteral':
      return parent.type === 'TaggedTemplateExpression' && parent.quasi === node ? undefined : fillHoles(node);
    case 'BinaryExpression':
      return shortenBinary(node, knobs);
    case 'UnaryExpression':
      if (node.operator !== '!') return undefined;
      node.argument = asTest(node.argument) as typeof node.argument;
      return node.argument.type === 'BinaryExpression' ? negate(node.argument) : undefined;
    case 'LogicalExpression': {
      // `a && (b && c)` needs no brackets.
      const { right } = node;
      if (right.type !== 'LogicalExpression' || right.operator !== node.operator) return undefined;
      return {
        ...right,
        left: (shortenExpression({ ...node, right: right.left }, parent, knobs) ?? {
          ...node,
          right: right.left,
        }) as typeof right,
      };
    }
    case 'ObjectExpression':
      return Object.assign(node, { properties: node.properties.flatMap(openSpread) });
    case 'AssignmentExpression': {
      // V8 refuses `f([1], [a] = b)`, unless the assignment is in brackets.
      const isLater = 'arguments' in parent && parent.arguments.indexOf(node) > 0;
      return isLater && node.left.type.endsWith('Pattern') ? sequence([literal(0), node]) : undefined;
    }
    case 'ConditionalExpression':
      return conditional(asTest(node.test), node.consequent, node.alternate);
    case 'SequenceExpression':
      return sequence(node.expressions.flatMap(part => (part.type === 'SequenceExpression' ? part.expressions : part)));
    case 'MemberExpression':
    case 'Property':
    case 'MethodDefinition':
    case 'PropertyDefinition':
      shortenKey(node);
      if (node.type === 'Property' && node.shorthand && nameOf(node) === '__proto__') {
        // Once its variable is renamed, it would set the prototype.
        Object.assign(node, { shorthand: false, computed: true, key: literal('__proto__') });
      }
  }
  return undefined;
};
