// Where two spellings mean the same, picks the commoner: `==` for `===` when the types agree, and `map` for `forEach`.

import { createUseFinder } from '../effects/uses.ts';
import { patchedNames } from '../flow/patches.ts';
import { isHost, isNullish, Thing, typeOf, type Value } from '../flow/values.ts';
import { sourceName } from '../syntax/bindings.ts';
import { isDirectEval, isSealed } from '../syntax/realms.ts';
import { identifier, literal, make, type Node, nameOf, rewrite, walk } from '../syntax/tree.ts';
import { type Context, isInAsyncGenerator } from './pass.ts';

const agree = (a: Value, b: Value): boolean => {
  if (isHost(a) || isHost(b)) return false;
  if (isNullish(a) || isNullish(b)) return a === b || !(isNullish(a) && isNullish(b));
  return typeOf(a) !== undefined && typeOf(a) === typeOf(b);
};

export const loosenEquality = ({ program, facts }: Context): void =>
  walk(program, node => {
    if (node.type !== 'BinaryExpression' || !/^[=!]==$/.test(node.operator) || facts.hasBigInt) return;
    if (facts.always(node.left, a => facts.always(node.right, b => agree(a, b)))) {
      node.operator = node.operator === '===' ? '==' : '!=';
    }
  });

/** `void 0` for `undefined` and `1 / 0` for `Infinity`, and nothing where undefined goes without saying. */
export const dropUndefined = ({ program, facts: { index }, world }: Context): void => {
  const opened = new Set([...world.open].map(sourceName));
  const isUndefined = (node: Node | null | undefined): boolean =>
    node?.type === 'UnaryExpression' && node.operator === 'void' && node.argument.type === 'Literal';
  rewrite(program, (node, parent) => {
    // An open variable has its own name again, which may be one of these.
    const name = node.type === 'Identifier' && !index.targets.has(node) && !opened.has(node.name) && node.name;
    if (name === 'undefined') return literal(undefined, node);
    if (name === 'Infinity' || (node.type === 'Literal' && node.value === Infinity))
      return make('BinaryExpression', { operator: '/', left: literal(1, node), right: literal(0) });
    const isLet = parent?.type === 'VariableDeclaration' && parent.kind === 'let';
    if (node.type === 'VariableDeclarator' && isLet && node.id.type === 'Identifier' && isUndefined(node.init))
      node.init = null;
    if (node.type === 'ReturnStatement' && isUndefined(node.argument) && !isInAsyncGenerator(index, node)) {
      node.argument = null;
    }
    return undefined;
  });
};

export const mapForEach = ({ program, facts }: Context): void => {
  if (patchedNames(facts).some(name => name === 'forEach' || name === 'map')) return;
  const findUses = createUseFinder(facts);
  const isArray = (value: Value): boolean =>
    isNullish(value) ||
    (value instanceof Thing &&
      value.kind === 'array' &&
      !value.escaped &&
      [value.wild, value.fields.get('forEach'), value.fields.get('map')].every(cell => !cell?.values.length));
  walk(program, call => {
    if (call.type !== 'CallExpression' || call.callee.type !== 'MemberExpression' || nameOf(call.callee) !== 'forEach')
      return;
    const uses = facts.always(call.callee.object, isArray) && findUses(call);
    if (uses && !uses.isTested && !uses.operands.length) call.callee.property = identifier('map', call.callee.property);
  });
};

/** Every browser has these, so no game tests for them. */
const ALWAYS_THERE =
  /^((add|remove)EventListener|(request|cancel)AnimationFrame|(set|clear)(Timeout|Interval)|inner(Width|Height)|devicePixelRatio|document|location|localStorage|performance|on(key(down|up)|mouse(down|up|move)|click|resize|load|blur|focus))$/;

/** `innerWidth` for `window.innerWidth`. */
export const dropWindow = ({ program, facts, world }: Context): void => {
  if (isSealed(program) || world.outside.mayHideGlobals) return;
  const hidden = new Set([...world.globals.keys(), ...world.outside.words, ...[...world.open].map(sourceName)]);
  rewrite(program, (node, parent) => {
    if (node.type !== 'MemberExpression' || node.object.type !== 'Identifier' || node.object.name !== 'window') return;
    const name = nameOf(node) ?? '';
    if (!ALWAYS_THERE.test(name) || hidden.has(name) || parent?.type === 'UnaryExpression' || node.optional) return;
    // The program's own function in that place would get another `this`.
    const isCalled = parent?.type === 'CallExpression' || parent?.type === 'TaggedTemplateExpression';
    if (isCalled && (name.startsWith('on') || facts.replaced.has(name))) return;
    return identifier(name, node);
  });
};

/** `[a, b]` for `[a, ...[b]]`, and likewise among arguments. */
export const openSpreads = ({ program, effects }: Context): void => {
  const open = (item: Node | null): (Node | null)[] => {
    const inner = item?.type === 'SpreadElement' && item.argument.type === 'ArrayExpression' && item.argument.elements;
    return inner && !inner.includes(null) && effects.isPlain(item) ? inner.flatMap(open) : [item];
  };
  walk(program, node => {
    if (node.type === 'ArrayExpression') Object.assign(node, { elements: node.elements.flatMap(open) });
    // With its spread gone, a call of `eval` could mean something else.
    if ('arguments' in node && !isDirectEval(node)) Object.assign(node, { arguments: node.arguments.flatMap(open) });
  });
};
