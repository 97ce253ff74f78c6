// Turns a generated module into classic scripts, written as old code is: with `var`, implicit globals and a mix of
// strict and sloppy scripts. They travel as one text, in which a `debugger` statement ends each.

import { parseModule, parseScript } from '../../../tools/compile/syntax/text.ts';
import type { Program } from '../../../tools/compile/syntax/tree.ts';
import type { Dice } from './dice.ts';

const BOUNDARY = /\bdebugger;?/;

/** Undefined for a module. */
export const scriptsIn = (source: string): string[] | undefined =>
  BOUNDARY.test(source) ? source.split(BOUNDARY).slice(0, -1) : undefined;

export const parseSource = (source: string): Program => (scriptsIn(source) ? parseScript : parseModule)(source);

/** Undefined for a program that only a module can be. With `isSloppy`, no script is strict. */
export const asClassic = (dice: Dice, source: string, isSloppy: boolean): string | undefined => {
  let program: Program;
  try {
    program = parseScript(source);
  } catch {
    return undefined;
  }
  const [shareStrict, shareOld, shareEnding] = [
    isSloppy ? 0 : dice.pick([0, 0, 0.5, 1]),
    dice.pick([0, 0.5, 1]),
    dice.pick([0, 0.1, 0.3]),
  ];
  let isStrict = false;
  const begin = (): string => ((isStrict = dice.chance(shareStrict)) ? "'use strict';\n" : '');
  let text = begin();
  for (const node of program.body) {
    const code = source.slice(node.start, node.end);
    const isOne = node.type === 'VariableDeclaration' && node.declarations[0].id.type === 'Identifier';
    const keyword =
      isOne && node.declarations.every(({ init }) => init) && !isStrict ? dice.pick(['var ', '']) : 'var ';
    text += `${dice.chance(shareOld) ? code.replace(/^(let|const) /, keyword) : code};\n`;
    if (dice.chance(shareEnding)) text += `debugger;\n${begin()}`;
  }
  return `${text}debugger;`;
};
