// Finds the strings whose spelling may matter to something other than WebGL: the program looks into them or compares
// them, or the browser gets them. Storing a string, passing it on and joining it to others do not count.

import type { AnyNode, CallExpression, NewExpression, Node } from 'acorn';
import { type Bundle, propertyName } from '../markup/bundle.ts';
import { DOM_TEXT, INSPECTING } from './builtins.ts';
import { FOREIGN, type Text, UNSEEN, type Value, valuesIn } from './cells.ts';
import { type Flow, valuesAt } from './findings.ts';
import { WEBGL_TEXT_METHODS } from './reach.ts';

const JOINING = /^(concat|trim|trimStart|trimEnd|toString)$/;
const CALLING_BACK = /^(forEach|map|flatMap|filter|find\w*|some|every|reduce\w*|then)$/;
const SEARCHING = /^(has|get|delete|localeCompare|test|exec)$/;
const PASSING_ON = /^(String|Map|Array\.from|Object\.(values|keys|entries|freeze|assign)|Promise(\.\w+)?)$/;
/** Assigning to these globals shows the text. */
const SHOWING = /^(name|status|location)$/;

/** Each such text, with an expression that uses it. */
export const findUses = (bundle: Bundle, flow: Flow): Map<Text, AnyNode> => {
  const uses = new Map<Text, AnyNode>();
  const opened = new Set<Value>();
  const at = (node: Node | undefined): Value[] => valuesAt(flow, node);
  const isUnseen = (node: Node | undefined): boolean => at(node).some(value => value === UNSEEN || value === FOREIGN);
  const holdsText = (node: Node): boolean => isUnseen(node) || at(node).some(value => value.kind !== 'function');

  const lookInto = (subject: Node | undefined, user: AnyNode): void => {
    for (const value of at(subject)) if (value.kind === 'text' && !uses.has(value)) uses.set(value, user);
  };
  /** Whoever has a container or a function can get at what it holds or returns. */
  const handOut = (subjects: Node[], user: AnyNode): void => {
    const values = subjects.flatMap(at);
    for (const value of values) {
      if (opened.has(value)) continue;
      opened.add(value);
      if (value.kind === 'text' && !uses.has(value)) uses.set(value, user);
      const inside = value.kind === 'box' ? [value.all, value.text] : value.kind === 'function' ? [value.result] : [];
      for (const cell of inside) for (const inner of valuesIn(cell)) values.push(inner);
    }
  };

  const noteCall = (node: CallExpression | NewExpression): void => {
    const { callee, arguments: args } = node;
    const owner = callee.type === 'MemberExpression' ? callee.object : callee;
    const method = (callee.type === 'MemberExpression' && propertyName(callee.property, callee.computed)) || '';
    if (WEBGL_TEXT_METHODS.has(method)) return;
    const isGlobal = owner.type === 'Identifier' && !bundle.variableOf(owner) && !at(owner).length;
    const isPassed = isGlobal && PASSING_ON.test(method ? `${owner.name}.${method}` : owner.name);
    if (isUnseen(callee) || (isGlobal && !isPassed) || (isGlobal && method === 'assign' && isUnseen(args[0]))) {
      handOut(args, node);
    }
    if (CALLING_BACK.test(method) && isUnseen(args[0])) handOut([owner], node);
    if (INSPECTING.has(method) || SEARCHING.test(method)) for (const argument of args) lookInto(argument, node);
    if (/^(includes|indexOf|lastIndexOf|sort|toSorted)$/.test(method)) handOut([owner], node);
  };

  for (const node of bundle.nodes) {
    switch (node.type) {
      case 'CallExpression':
      case 'NewExpression':
        noteCall(node);
        break;
      case 'TaggedTemplateExpression':
        if (!bundle.plainTags.has(node)) handOut(node.quasi.expressions, node);
        break;
      case 'MemberExpression':
        if (!JOINING.test(propertyName(node.property, node.computed) ?? '')) lookInto(node.object, node);
        if (node.computed) lookInto(node.property, node);
        break;
      case 'Property':
        if (node.computed) lookInto(node.key, node);
        break;
      case 'AssignmentExpression': {
        const { left, right, operator } = node;
        const isShown =
          left.type === 'MemberExpression'
            ? isUnseen(left.object) || DOM_TEXT.test(propertyName(left.property, left.computed) ?? '')
            : left.type === 'Identifier' && !bundle.variableOf(left) && SHOWING.test(left.name);
        if (isShown) handOut([node], node);
        if (!/^(\+|\|\||&&|\?\?)?=$/.test(operator)) lookInto(right, node);
        break;
      }
      case 'ArrayPattern':
      case 'ObjectPattern':
        lookInto(node, node);
        break;
      case 'BinaryExpression':
        // No spelling of a shader equals `null` or a number.
        if (node.operator === '+' || (/^[=!]=/.test(node.operator) && ![node.left, node.right].every(holdsText))) break;
        for (const side of [node.left, node.right]) lookInto(side, node);
        break;
      case 'SwitchStatement':
        for (const side of [node.discriminant, ...node.cases.flatMap(({ test }) => test ?? [])]) lookInto(side, node);
        break;
      case 'ForOfStatement':
      case 'ForInStatement':
        lookInto(node.right, node);
        break;
      case 'SpreadElement':
        lookInto(node.argument, node);
        break;
      case 'ThrowStatement':
        handOut([node.argument], node);
    }
  }
  return uses;
};
