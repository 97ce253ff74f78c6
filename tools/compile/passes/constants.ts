// Puts a constant where it is used, even in another function: a number anywhere, and a long text or a small table
// where its one use is. A variable's other name for `this` goes likewise.

import { createUseFinder } from '../effects/uses.ts';
import { isPrimitive, typeOf } from '../flow/values.ts';
import { ancestry, noteCopy } from '../syntax/bindings.ts';
import { shareRealm } from '../syntax/realms.ts';
import {
  childrenOf,
  contains,
  countNodes,
  declared,
  isLoop,
  mayCallAsMethod,
  type Node,
  replaceChild,
  resultOf,
  rewriteStatements,
} from '../syntax/tree.ts';
import { asFraction } from './finish.ts';
import type { Pass } from './pass.ts';

const MOST_NUMBER_NODES = 6;
const MOST_DIGITS = 7;
/** A table is made again at each use, so it must be small, and the use in few loops. */
const MOST_TABLE_NODES = 24;
const MOST_LOOPS = 1;
const READS_RECEIVER = /^array\.(includes|indexOf|join|slice|at)$/;
const READS_ARGUMENTS = /^webgl\.uniform\w+$/;

/** A number such as 1 / 60 is written as that fraction. */
const isLong = (value: unknown): boolean =>
  typeof value !== 'number' || (String(value).length > MOST_DIGITS && !asFraction(value));

const isConstantExpression = (node: Node): boolean => {
  if (node.type === 'MemberExpression')
    return !node.computed && node.object.type === 'Identifier' && node.object.name === 'Math';
  return (
    /^(Literal|TemplateLiteral|TemplateElement|(Unary|Binary)Expression)$/.test(node.type) &&
    !('regex' in node) &&
    childrenOf(node).every(isConstantExpression)
  );
};

export const inlineConstants: Pass = ({ program, facts, effects }) => {
  const { index } = facts;
  let findUses: ReturnType<typeof createUseFinder> | undefined;
  let changed = false;
  const thisOwner = (node: Node): Node | undefined =>
    [...ancestry(index, node)].find(outer => /^(FunctionExpression|PropertyDefinition|StaticBlock)$/.test(outer.type));

  const isItem = (node: Node): boolean =>
    node.type === 'Identifier'
      ? index.bindings.has(node.name) && effects.isStable(node)
      : isConstantExpression(node) && effects.isStable(node);

  /** An array or an object that holds nothing new, or a call such as `vec(1, 2, 3)` that only returns one. */
  const isTable = (node: Node): boolean => {
    if (node.type === 'ArrayExpression') return childrenOf(node).every(isItem);
    if (node.type === 'ObjectExpression') {
      return node.properties.every(entry => entry.type === 'Property' && !entry.computed && isItem(entry.value));
    }
    if (node.type !== 'CallExpression' || ![node.callee, ...node.arguments].every(isItem)) return false;
    return (
      effects.isPure(node) &&
      !facts.calls.get(node)!.foreign &&
      [...facts.calls.get(node)!.callees].every(func => {
        const result = resultOf(func);
        const isPlain = func.params.every(param =>
          param.type === 'AssignmentPattern' ? isItem(param.right) : param.type === 'Identifier',
        );
        return isPlain && result && result.type !== 'CallExpression' && isTable(result);
      })
    );
  };

  /** The operand's parent looks into it, and neither changes it, keeps it nor compares it. */
  const isLookedInto = (operand: Node): boolean => {
    const parent = index.parents.get(operand)!;
    if (parent.type === 'SpreadElement' || parent.type === 'ForOfStatement' || parent.type === 'VariableDeclarator')
      return true;
    const isObject = parent.type === 'MemberExpression' && parent.object === operand;
    if (isObject && (index.targets.has(parent) || facts.active.has(parent))) return false;
    const user = isObject ? index.parents.get(parent)! : parent;
    if (isObject && !mayCallAsMethod(user, parent)) return true;
    return facts.callsOnly(user, isObject ? READS_RECEIVER : READS_ARGUMENTS);
  };

  const canMove = (init: Node, reads: Node[]): boolean => {
    if (init.type === 'ThisExpression')
      return effects.isStable(init) && reads.every(use => thisOwner(use) === thisOwner(init));
    if (isConstantExpression(init)) {
      const isShort =
        countNodes(init) <= MOST_NUMBER_NODES && !contains(init, node => node.type === 'Literal' && isLong(node.value));
      const isNumber = facts.always(init, value => isPrimitive(value) && typeOf(value) === 'number');
      const namesMath = contains(init, node => node.type === 'Identifier');
      if (namesMath && !reads.every(use => shareRealm(init, use))) return false;
      return effects.isStable(init) && (reads.length === 1 || (isNumber && isShort));
    }
    if (reads.length !== 1 || countNodes(init) > MOST_TABLE_NODES || !shareRealm(init, reads[0]) || !isTable(init))
      return false;
    const around = [...ancestry(index, reads[0])];
    if (around.filter(isLoop).length > MOST_LOOPS || around.includes(init)) return false;
    findUses ??= createUseFinder(facts);
    return !!findUses(reads[0])?.operands.every(isLookedInto);
  };

  rewriteStatements(program, node => {
    const { name, init } = declared(node) ?? {};
    const binding = name && index.bindings.get(name);
    if (!binding || !init || binding.writes.length || !canMove(init, binding.reads)) return undefined;
    for (const use of binding.reads) {
      const parent = index.parents.get(use)!;
      const value = use === binding.reads.at(-1) ? init : effects.copy(init);
      replaceChild(parent, use, value);
      noteCopy(index, value, parent);
    }
    changed = true;
    return [];
  });
  return changed;
};
