// Code may move only within its realm. Strict and sloppy code are two realms. A scope that a direct `eval` or a `with`
// can look into is sealed, and is a realm of its own, because its variables keep their names and could capture others.

import { type Boundary, isClassic, saysStrict, splitScripts } from './scripts.ts';
import { type Func, literal, make, mapChildren, type Node, type Program, walk } from './tree.ts';

/** Kept on the nodes, so that it survives a copy. A module with no sealed scope has none of it. */
type Marked = Node & {
  /** On a function or a boundary: it says "use strict". */
  isStrict?: boolean;
  /** On a sealed scope: a number of its own. */
  seal?: number;
  /** Twice the nearest seal, plus one in strict code. */
  realm?: number;
};

const SCOPE = /Function|^Class(Declaration|Expression)|^(Block|For\w*|Switch)Statement$|^(CatchClause|StaticBlock)$/;

let lastSeal = 0;

export const seal = (scope: Marked): void => void (scope.seal ??= ++lastSeal);
export const isSealed = (node: Marked): boolean => !!node.seal;
export const isSloppy = (node: Marked): boolean => node.realm !== undefined && node.realm % 2 === 0;
/** A function is in the realm of its body. */
export const shareRealm = (a: Marked, b: Marked): boolean => a.realm === b.realm;

export const isDirectEval = (node: Node): boolean =>
  node.type === 'CallExpression' && !node.optional && node.callee.type === 'Identifier' && node.callee.name === 'eval';

/** Gives every node its realm. Nodes that a pass has made get theirs here too. */
export const markRealms = (program: Program): void => {
  const mark = (node: Marked, outer: number): undefined => {
    const isStrict = outer % 2 === 1 || !!node.isStrict || node.type.startsWith('Class');
    const realm = (node.realm = (node.seal ?? outer >> 1) * 2 + Number(isStrict));
    mapChildren(node, child => mark(child, realm));
  };
  if (!isClassic(program) && !isSealed(program)) return;
  for (const script of splitScripts(program.body)) {
    const isStrict = !isClassic(program) || (script.at(-1) as Boundary).isStrict;
    for (const node of script) mark(node, Number(isStrict));
  }
};

/** Reads the directives and finds the sealed scopes, in a tree as it was parsed. */
export const findRealms = (program: Program): void => {
  const visit = (node: Marked): boolean => {
    let isLookedInto = isDirectEval(node) || node.type === 'WithStatement';
    mapChildren(node, child => {
      if (visit(child)) isLookedInto = true;
      return undefined;
    });
    if (isLookedInto && (node === program || SCOPE.test(node.type))) seal(node);
    if ('params' in node && node.body.type === 'BlockStatement' && saysStrict(node.body.body)) node.isStrict = true;
    return isLookedInto;
  };
  visit(program);
  markRealms(program);
};

/** For classic scripts that could not tell. Classes stay strict, as they must. */
export const dropStrictness = (program: Program): void => {
  walk(program, (node: Marked) => void (node.isStrict &&= false));
  markRealms(program);
};

/** Gives "use strict" back to each function that stands in sloppy code. */
export const restoreDirectives = (program: Program): void => {
  markRealms(program);
  walk(program, (node: Marked, parent) => {
    if (!node.isStrict || !('params' in node) || !parent || !isSloppy(parent)) return;
    const directive = make('ExpressionStatement', { expression: literal('use strict'), directive: 'use strict' });
    (node as Func).body.body.unshift(directive);
  });
};
