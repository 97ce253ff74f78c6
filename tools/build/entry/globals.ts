// The global names that a script declares and uses.

import type { Variable } from 'eslint-scope';
import { wordsOf } from '../../compile/flow/world.ts';
import { saysStrict } from '../../compile/syntax/scripts.ts';
import { findScopes } from '../../compile/syntax/text.ts';
import type { Program } from '../../compile/syntax/tree.ts';

export interface Globals {
  /** Declared at the top with `let`, `const` or `class`; with `function`; and with `var`. */
  lexical: string[];
  functions: string[];
  vars: string[];
  /** Of the undeclared names and the `var`s: those that are read, and those that are assigned. */
  read: Set<string>;
  written: Set<string>;
}

/** The variable that each use of a name means. A global that the program does not declare has none. */
export const variablesOf = (program: Program): Map<unknown, Variable | null> =>
  new Map(
    findScopes(program).scopes.flatMap(({ references }) =>
      references.map(use => [use.identifier, use.resolved as Variable | null]),
    ),
  );

export const globalsOf = (program: Program): Globals => {
  const [scope] = findScopes(program).globalScope!.childScopes;
  const globals: Globals = { lexical: [], functions: [], vars: [], read: new Set(), written: new Set() };
  const references = [...scope.through];
  for (const { name, defs, references: own } of scope.variables) {
    const isVar = defs.every(def => def.type === 'Variable' && def.parent.kind === 'var');
    globals[isVar ? 'vars' : defs.some(def => def.type === 'FunctionName') ? 'functions' : 'lexical'].push(name);
    if (isVar) references.push(...own);
  }
  for (const reference of references) {
    if (reference.isRead()) globals.read.add(reference.identifier.name);
    if (reference.isWrite()) globals.written.add(reference.identifier.name);
  }
  return globals;
};

export const isStrict = ({ body, sourceType }: Program): boolean => sourceType === 'module' || saysStrict(body);

/** The words of code that no parser here sees: handlers in markup and in strings, and names taken from the window. */
export const hiddenWords = (text: string): Set<string> => {
  const handlers =
    /(?<=[\s"'`])(?:on[a-z]{3,}\s*=\s*|href\s*=\s*(?=\W*javascript:))\\?(?:"[^"]*|'[^']*|[^\s>]{0,80}(?=[^<>;{]{0,80}>))/gi;
  const timers = /\b(?:set(?:Timeout|Interval)\(|setAttribute\(\s*["'`]on\w+["'`]\s*,)\s*(?:"[^"]*|'[^']*|`[^`]*)/g;
  return new Set(wordsOf([handlers, timers].flatMap(pattern => text.match(pattern) ?? []).join(' ')));
};
