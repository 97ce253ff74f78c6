// A page's classic scripts as one program. Each script ends in a boundary: a statement that the passes take to have
// every effect, since the page is parsed and events are handled there, and an error ends one script and not the next.

import { parseScript } from './text.ts';
import { make, type Node, type Of, type Program, rewrite } from './tree.ts';

/** It is printed as `debugger`, which Terser leaves where it is. */
export type Boundary = Of<'DebuggerStatement'> & {
  /** Which of the scripts ends here. */
  script: number;
  isStrict: boolean;
};

/** Declaring one of these as anything but a `var` stops the whole script. */
export const FIXED_GLOBALS = /^(window|document|location|top|undefined|NaN|Infinity)$/;

export const isBoundary = (node: Node): node is Boundary => 'script' in node;

export const saysStrict = (list: Node[]): boolean =>
  list.some(node => 'directive' in node && node.directive === 'use strict');

export const joinScripts = (scripts: string[]): Program => {
  const body = scripts.flatMap((code, script) => {
    const program = parseScript(code);
    rewrite(program, node => (node.type === 'DebuggerStatement' ? make('EmptyStatement', {}) : undefined));
    return [...program.body, make('DebuggerStatement', { script, isStrict: saysStrict(program.body) })];
  });
  return make('Program', { body, sourceType: 'script' });
};

export const isClassic = (program: Program): boolean => program.sourceType === 'script';

/** The statements of each script, its boundary last. Any other list is one piece. */
export const splitScripts = <Item extends Node>(list: Item[]): Item[][] => {
  const pieces: Item[][] = [[]];
  for (const [at, node] of list.entries()) {
    pieces.at(-1)!.push(node);
    if (isBoundary(node) && at < list.length - 1) pieces.push([]);
  }
  return pieces;
};
