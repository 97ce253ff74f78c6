// Finds the decoder that a packer left in a script. It is known by its shape, not its spelling, since people
// minify and edit theirs. Nothing here runs it, and what only looks like a decoder fails harmlessly when it is run.

import {
  contains,
  type Node,
  type Of,
  type Program,
  statementsOf,
  targetsOf,
  walk,
} from '../../compile/syntax/tree.ts';

export interface Decoder {
  isRoadroller: boolean;
  /** Code that ends by calling `RESULT` with the decoded text, unless it writes that to the document. */
  code: string;
  /** The expression that gives the text. */
  value: Node;
  /** The call that takes it, if one does. */
  call?: Of<'CallExpression'>;
  /** The statement that ends with that call, or with the expression, and the statements before it that decode. */
  statements?: Node[];
}

export const RESULT = '$decoded';
/** Shorter strings are not worth a browser's start. */
const LEAST_PAYLOAD = 100;
const ROADROLLER = [/Uint(8|16|32)Array/, /Math\s*\.\s*(exp|log)/, /charCodeAt/];
/** RegPack and JSCrush put repeated pieces back by splitting and joining. */
const CRUSHER = [/\bwith\s*\([^;]{0,40}\.split\s*\(/, /join\s*\(/, /\b(shift|pop)\s*\(/];
const TAKES_TEXT = /^(eval|\(0,eval\)|(window|self)\.eval|Function|setTimeout|document\.write)$/;

const matches = (patterns: RegExp[], text: string): boolean => patterns.every(pattern => pattern.test(text));

export const mayHoldDecoder = (code: string): boolean => matches(ROADROLLER, code) || matches(CRUSHER, code);

export const calleeOf = (code: string, { callee }: Of<'CallExpression' | 'NewExpression'>): string =>
  code.slice(callee.start, callee.end).replace(/\s/g, '');

const isPayload = (node: Node): boolean =>
  (node.type === 'TemplateElement' || (node.type === 'Literal' && typeof node.value === 'string')) &&
  node.end - node.start >= LEAST_PAYLOAD;

const namesIn = (root: Node, pick: (node: Node) => Node[]): Set<string> => {
  const found = new Set<string>();
  walk(root, node => {
    for (const each of pick(node)) if (each.type === 'Identifier') found.add(each.name);
  });
  return found;
};

const assignedIn = (root: Node): Set<string> =>
  namesIn(root, node =>
    targetsOf(node.type === 'AssignmentExpression' ? node.left : node.type === 'VariableDeclarator' ? node.id : null),
  );

/** The expression that a statement evaluates last. */
const lastOf = (statement: Node): Node | undefined => {
  const expression = statement.type === 'ExpressionStatement' ? statement.expression : undefined;
  return expression?.type === 'SequenceExpression' ? expression.expressions.at(-1) : expression;
};

/** `Function(...)(...)`, which keeps its variables to itself. */
const findClosed = (code: string, program: Program): Decoder | undefined => {
  let found: Decoder | undefined;
  const parents = new Map<Node, Node | undefined>();
  walk(program, (node, parent) => {
    parents.set(node, parent);
    if (found || node.type !== 'CallExpression' || !('arguments' in node.callee)) return !found;
    const text = code.slice(node.start, node.end);
    if (calleeOf(code, node.callee) !== 'Function' || !matches(ROADROLLER, text)) return true;
    const call = parent?.type === 'CallExpression' && parent.arguments[0] === node ? parent : undefined;
    const holder = parents.get(call ?? node)!;
    const statements = holder.type === 'ExpressionStatement' ? [holder] : undefined;
    found = { isRoadroller: true, code: `${RESULT}(${text})`, value: node, call, statements };
    return false;
  });
  return found;
};

/** Statements that leave their variables behind, and end in a call that takes the text. */
const findOpen = (code: string, list: Node[]): Decoder | undefined => {
  for (const [last, statement] of list.entries()) {
    const call = lastOf(statement);
    if (call?.type !== 'CallExpression' || !call.arguments.length || !TAKES_TEXT.test(calleeOf(code, call))) continue;
    const [value] = call.arguments;
    let first = list.slice(0, last + 1).findLastIndex(each => contains(each, isPayload));
    if (first < 0 || isPayload(value)) continue;
    const used = new Set(list.slice(first, last + 1).flatMap(each => [...namesIn(each, node => [node])]));
    const prepares = (each: Node): boolean =>
      [...assignedIn(each)].some(name => used.has(name)) && !contains(each, node => /Function|Class/.test(node.type));
    while (first && prepares(list[first - 1])) first--;
    const text = `${code.slice(list[first].start, call.start)}${RESULT}((${code.slice(value.start, value.end)}))`;
    if (!mayHoldDecoder(text)) continue;
    return {
      isRoadroller: matches(ROADROLLER, text),
      code: text,
      value,
      call,
      statements: list.slice(first, last + 1),
    };
  }
  return undefined;
};

export const findDecoder = (code: string, program: Program): Decoder | undefined => {
  let found = findClosed(code, program);
  walk(program, node => !(found ??= findOpen(code, statementsOf(node) ?? [])));
  return found;
};
