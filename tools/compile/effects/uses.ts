// Follows a value forwards from the expression that gives it, through variables, properties, arguments and results,
// to the places that do something with it.

import type { Facts } from '../flow/facts.ts';
import { type Family, findFamilies } from '../flow/families.ts';
import { homeOf } from '../syntax/bindings.ts';
import { type Func, isFunction, type Node } from '../syntax/tree.ts';

export interface Uses {
  /** Something asks whether it is truthy, or undefined. */
  isTested: boolean;
  /** The expressions whose parents do anything else with it. */
  operands: Node[];
}

const TESTS_RESULT = /^(array|numbers)\.(filter|some|every|find\w*)$/;
const IGNORES_RESULT = /^(\w+\.forEach|(host\.)?addEventListener|requestAnimationFrame|set(Timeout|Interval))$/;
const LOGICAL = /^(&&|\|\||\?\?)=?$/;

/** Makes a function that finds the uses of an expression's value. It gives undefined for one that gets out of sight. */
export const createUseFinder = (facts: Facts): ((start: Node) => Uses | undefined) => {
  const { bindings, parents, targets } = facts.index;
  const families = new Map<Node, Family>();
  for (const family of findFamilies(facts)) for (const node of family.nodes) families.set(node, family);
  const callers = new Map<Node, Node[]>();
  for (const [node, { callees, callbacks }] of facts.calls) {
    for (const func of [...callees, ...callbacks]) (callers.get(func) ?? callers.set(func, []).get(func)!).push(node);
  }

  return start => {
    const uses: Uses = { isTested: false, operands: [] };
    const pending = new Set([start]);
    const places = new Set<unknown>();
    const carry = (node: Node): boolean => !!pending.add(node);
    const test = (): true => (uses.isTested = true);

    const store = (target: Node): boolean => {
      if (target.type === 'AssignmentPattern') return test() && store(target.left);
      const binding = target.type === 'Identifier' && bindings.get(target.name);
      const family = families.get(target);
      if (places.has(binding || family)) return true;
      if (binding) return !!places.add(binding) && !binding.isEarly && binding.reads.every(carry);
      if (!family || family.kept || [...family.things].some(thing => thing.listed || thing.accessors)) return false;
      places.add(family);
      return family.nodes.every(node => {
        const parent = parents.get(node)!;
        if (node.type === 'Property') return parent.type !== 'ObjectPattern' || store(node.value);
        const isStored = targets.has(node) && parent.type === 'AssignmentExpression' && parent.operator === '=';
        return node.type !== 'MemberExpression' || isStored || carry(node);
      });
    };

    const passOn = (call: Node, args: Node[], at: number): boolean => {
      const { callees, foreign } = facts.calls.get(call) ?? {};
      if (foreign || !callees?.size) return !!uses.operands.push(args[at]);
      if (args.slice(0, at).some(arg => arg.type === 'SpreadElement')) return false;
      return (
        [...callees].every(({ params }) => {
          const param = params[at] ?? params.find(each => each.type === 'RestElement');
          return !param || store(param);
        }) && ![...callees].some(func => facts.irregular.has(func))
      );
    };

    const giveBack = (func: Func): boolean =>
      !func.async &&
      !func.generator &&
      !!callers.get(func)?.every(node => {
        const { callees, callbacks } = facts.calls.get(node)!;
        if (node.type !== 'CallExpression') return false;
        if (!parents.has(node)) return true;
        if (callees.has(func)) carry(node);
        if (!callbacks.has(func) || facts.callsOnly(node, IGNORES_RESULT)) return true;
        return facts.callsOnly(node, TESTS_RESULT) && test();
      });

    const follow = (node: Node, parent: Node): boolean => {
      if ('test' in parent && parent.test === node && parent.type !== 'SwitchCase') return test();
      switch (parent.type) {
        case 'ExpressionStatement':
        case 'ForStatement':
          return true;
        case 'SequenceExpression':
          return parent.expressions.at(-1) !== node || carry(parent);
        case 'ConditionalExpression':
        case 'ChainExpression':
          return carry(parent);
        case 'UnaryExpression':
          if (parent.operator === '!') return test();
          if (parent.operator === 'void') return true;
          break;
        case 'LogicalExpression':
        case 'AssignmentExpression':
          if (parent.operator !== '=' && !LOGICAL.test(parent.operator)) break;
          if (parent.left === node) return test() && carry(parent);
          return carry(parent) && (parent.type === 'LogicalExpression' || store(parent.left));
        case 'VariableDeclarator':
          if (parent.id.type === 'Identifier') return store(parent.id);
          break;
        case 'AssignmentPattern':
          return parent.right === node && store(parent.left);
        case 'Property':
        case 'PropertyDefinition':
          if (parent.value === node) return parents.get(parent)?.type !== 'ObjectPattern' && store(parent);
          break;
        case 'CallExpression':
        case 'NewExpression':
          if (parent.callee !== node)
            return passOn(parent, parent.arguments, (parent.arguments as Node[]).indexOf(node));
          break;
        case 'ReturnStatement': {
          const home = homeOf(facts.index, parent);
          return isFunction(home) && giveBack(home);
        }
      }
      return !!uses.operands.push(node);
    };

    for (const node of pending) if (!parents.get(node) || !follow(node, parents.get(node)!)) return undefined;
    return uses;
  };
};
