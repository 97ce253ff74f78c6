// Reads classic scripts, which have no bundle. Each has its own hoisting, its own "use strict" and its own errors, so
// one is joined to the next only when it does nothing but declare.

import { addSegment, GenMapping, toEncodedMap } from '@jridgewell/gen-mapping';
import type { EncodedSourceMap } from '@jridgewell/trace-mapping';
import { type AnyNode, type Program, parse } from 'acorn';
import { analyze } from 'eslint-scope';
import { UserError } from '../shared/errors.ts';
import { describePlace, forwardSlashes } from '../shared/text.ts';
import { minifyTemplates } from './markup/templates.ts';

export interface ClassicScript {
  file: string;
  /** Where in the file it starts. */
  line: number;
  code: string;
}

/** Declaring one of these can fail, which stops the whole script. */
const FIXED_GLOBALS = /^(window|document|location|top|undefined|NaN|Infinity)$/;

const parseScript = (dir: string, { file, line, code }: ClassicScript): Program => {
  try {
    return parse(code, { ecmaVersion: 'latest', ranges: true });
  } catch (error) {
    const { message, loc } = error as SyntaxError & { loc: { line: number; column: number } };
    const place = describePlace(dir, file, line + loc.line - 1, loc.column + 1);
    throw new UserError(`${place}: ${message.replace(/ \(\d+:\d+\)$/, '')}`);
  }
};

/** Whether running this reads nothing, calls nothing and cannot throw. */
const isInert = (node: AnyNode | null | undefined): boolean => {
  switch (node?.type) {
    case undefined:
    case 'EmptyStatement':
    case 'Literal':
    case 'FunctionDeclaration':
    case 'FunctionExpression':
    case 'ArrowFunctionExpression':
      return true;
    case 'ExpressionStatement':
      return isInert(node.expression);
    case 'TemplateLiteral':
      return !node.expressions.length;
    case 'UnaryExpression':
      return /^[-!]$/.test(node.operator) && node.argument.type === 'Literal' && !node.argument.regex;
    case 'ArrayExpression':
      return node.elements.every(isInert);
    case 'ObjectExpression':
      return node.properties.every(each => each.type === 'Property' && !each.computed && isInert(each.value));
    case 'VariableDeclaration':
      return node.declarations.every(({ id, init }) => id.type === 'Identifier' && isInert(init));
    case 'ClassDeclaration':
      return (
        !node.superClass &&
        node.body.body.every(
          member => member.type !== 'StaticBlock' && !member.computed && (!member.static || isInert(member.value)),
        )
      );
    default:
      return false;
  }
};

const isStrict = ({ body }: Program): boolean =>
  body.some(node => node.type === 'ExpressionStatement' && node.directive === 'use strict');

/** Given all the scripts of a page, tells whether one means the same when the next is written straight after it. */
export const findJoinable = (
  dir: string,
  scripts: ClassicScript[],
): ((first: ClassicScript, next: ClassicScript) => boolean) => {
  const programs = new Map(scripts.map(script => [script, parseScript(dir, script)]));
  const globals = scripts.flatMap(script =>
    analyze(programs.get(script) as Parameters<typeof analyze>[0], { ecmaVersion: 2026 }).globalScope!.variables.map(
      ({ name, defs }) => ({
        script,
        name,
        isVar: defs.every(def => def.type === 'Variable' && def.parent.kind === 'var'),
      }),
    ),
  );
  const notVars = new Map(globals.filter(({ isVar }) => !isVar).map(({ name, script }) => [name, script]));
  const contested = new Set(
    globals.filter(({ name, script }) => (notVars.get(name) ?? script) !== script).map(({ name }) => name),
  );
  const clashing = new Set(
    globals.filter(({ name }) => contested.has(name) || FIXED_GLOBALS.test(name)).map(({ script }) => script),
  );
  return (first, next) =>
    programs.get(first)!.body.every(isInert) &&
    isStrict(programs.get(first)!) === isStrict(programs.get(next)!) &&
    !clashing.has(first) &&
    !clashing.has(next);
};

/** Scripts that are sound one by one may not be as one text, as when two declare the same name. */
export const parses = (code: string, sourceType: 'script' | 'module'): boolean => {
  try {
    return !!parse(code, { ecmaVersion: 'latest', sourceType });
  } catch {
    return false;
  }
};

/**
 * Makes one script of each group. Shaders share names across scripts, so templates are minified in one text that holds
 * them all, and only if the page has no other code. `markup` is given then.
 */
export const prepareClassicScripts = (
  dir: string,
  groups: ClassicScript[][],
  markup: string | undefined,
): { scripts: string[]; maps: EncodedSourceMap[]; warnings: string[] } => {
  for (const script of groups.flat()) parseScript(dir, script);
  let boundary = ';// next script';
  while (groups.flat().some(({ code }) => code.includes(boundary))) boundary += '.';
  const lineMap = new GenMapping();
  const lines: string[] = [];
  for (const group of groups) {
    for (const script of group) {
      if (lines.length) lines.push(script === group[0] ? boundary : ';');
      for (const [at, line] of script.code.replace(/^#!/, '//').split('\n').entries()) {
        addSegment(lineMap, lines.length, 0, forwardSlashes(script.file), script.line - 1 + at, 0);
        lines.push(line);
      }
    }
  }
  const whole = lines.join('\n');
  const minified = markup !== undefined && parses(whole, 'script') ? minifyTemplates(whole, markup) : undefined;
  const maps = [...(minified ? [minified.map] : []), toEncodedMap(lineMap)] as EncodedSourceMap[];
  // Blank lines stand for the scripts before, so that the maps of the whole hold for each part.
  let linesBefore = '';
  const scripts = (minified?.code ?? whole).split(boundary).map(part => {
    const code = linesBefore + part;
    linesBefore += part.replace(/[^\n]/g, '');
    return code;
  });
  return { scripts, maps, warnings: minified?.warnings ?? [] };
};
