// Function declarations are hoisted in odd ways in a block, a `case` or an `if`, and when they are repeated. This
// rewrites them, and sloppy code's other old forms, so that a plain analysis of scopes finds what each name means.

import type { Scope, Variable } from 'eslint-scope';
import { Opaque } from './opaque.ts';
import { isSloppy, markRealms } from './realms.ts';
import { isClassic, splitScripts } from './scripts.ts';
import { findScopes } from './text.ts';
import {
  block,
  contains,
  declare,
  type Node,
  type Of,
  type Program,
  rewrite,
  type Statement,
  statementsOf,
  targetsOf,
  walk,
} from './tree.ts';

type Declaration = Of<'FunctionDeclaration'> & { id: Of<'Identifier'> };

const isDeclaration = (node: Node | null | undefined): node is Declaration => node?.type === 'FunctionDeclaration';

/** Whether it hides a `var` of the same name from the blocks inside its scope. */
const isLexical = ({ defs, scope }: Variable): boolean =>
  defs.some(({ type, node, parent }) => {
    if (type === 'Variable') return parent.kind !== 'var';
    if (type === 'CatchClause') return node.param?.type !== 'Identifier';
    return type !== 'FunctionName' || scope !== scope.variableScope;
  });

/** In sloppy code, a function in a block is also stored in a `var` of its name when its declaration is reached. */
const shareBlockFunctions = (program: Program): void => {
  const shared = new Map<Node, string>();
  const renamed: Variable[] = [];
  for (const scope of findScopes(program).scopes as Scope[]) {
    if ((scope.type !== 'block' && scope.type !== 'switch') || !isSloppy(scope.block as Node)) continue;
    for (const variable of scope.variables as Variable[]) {
      const functions = variable.defs.map(({ node }) => node as Node).filter(isDeclaration);
      let isHidden = !functions.length || functions.some(func => func.async || func.generator);
      for (let outer = scope; !isHidden && outer !== scope.variableScope; ) {
        outer = outer.upper as Scope;
        isHidden = outer.set.has(variable.name) && isLexical(outer.set.get(variable.name) as Variable);
      }
      if (isHidden) continue;
      for (const func of functions) shared.set(func, variable.name);
      renamed.push(variable);
    }
  }
  for (const { name, identifiers, references } of renamed) {
    for (const id of [...identifiers, ...references.map(use => use.identifier)]) id.name = `${name}$block`;
  }
  const withCopy = (node: Statement): Statement[] => {
    const name = shared.get(node);
    if (!name || !isDeclaration(node)) return [node];
    return [node, { ...declare({ ...node.id, name }, { ...node.id }), kind: 'var' }];
  };
  walk(program, node => {
    const list = statementsOf(node);
    list?.splice(0, list.length, ...list.flatMap(withCopy));
  });
};

/** Of two functions with one name in one list, only the later is ever seen. */
const withoutOverwritten = (list: Statement[]): Statement[] => {
  const last = new Map(list.filter(isDeclaration).map(func => [func.id.name, func]));
  return list.filter(node => !isDeclaration(node) || last.get(node.id.name) === node);
};

/** Every case can call the functions of the others, so they go into a block around the `switch`. */
const hoistFromCases = (node: Of<'SwitchStatement'>): Node | undefined => {
  const statements = node.cases.flatMap(({ consequent }) => consequent);
  const functions = statements.filter(isDeclaration);
  if (!functions.length) return undefined;
  const mentions = (root: Node, ids: Of<'Identifier'>[]): boolean =>
    contains(root, inner => inner.type === 'Identifier' && ids.some(({ name }) => name === inner.name));
  const lexical = statements.flatMap(inner => {
    if (inner.type === 'ClassDeclaration') return [inner.id];
    return inner.type === 'VariableDeclaration' && inner.kind !== 'var'
      ? inner.declarations.flatMap(({ id }) => targetsOf(id))
      : [];
  });
  const caught = functions.find(func => mentions(func, lexical) || mentions(node.discriminant, [func.id]));
  if (caught) throw new Opaque('a function in a case without braces uses a variable of that switch', caught);
  for (const each of node.cases) each.consequent = each.consequent.filter(inner => !isDeclaration(inner));
  return block([...withoutOverwritten(functions), node]);
};

const lowerOldForm = (node: Node, parent: Node | undefined): Node | undefined => {
  // Octal numbers and escapes are spelled anew.
  if (node.type === 'Literal' && !node.regex && /^0\d|\\\d/.test(node.raw ?? '')) node.raw = undefined;
  if (node.type === 'ForInStatement' && node.left.type === 'VariableDeclaration' && node.left.declarations[0].init) {
    throw new Opaque("a for...in loop's variable has a first value", node);
  }
  if ('params' in node) {
    // Of two parameters with one name, the later counts.
    for (const [at, param] of node.params.entries()) {
      const isLater = (other: Node): boolean =>
        other.type === 'Identifier' && param.type === 'Identifier' && other.name === param.name;
      if (node.params.slice(at + 1).some(isLater)) Object.assign(param, { name: `hidden$${at}` });
    }
  }
  if (node.type === 'LabeledStatement' && isDeclaration(node.body)) return node.body;
  return isDeclaration(node) && parent?.type === 'IfStatement' ? block([node]) : undefined;
};

export const settleHoisting = (program: Program): void => {
  if (isClassic(program)) {
    rewrite(program, lowerOldForm);
    markRealms(program);
    shareBlockFunctions(program);
  }
  rewrite(program, node => {
    const list = statementsOf(node);
    list?.splice(0, list.length, ...splitScripts(list).flatMap(withoutOverwritten));
    return node.type === 'SwitchStatement' ? hoistFromCases(node) : undefined;
  });
  markRealms(program);
};
