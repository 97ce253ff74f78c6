// Reads classic scripts, which have no bundle. Each has its own hoisting, its own "use strict" and its own errors, so
// one is joined to the next only when it does nothing but declare.

import { addSegment, GenMapping, toEncodedMap } from '@jridgewell/gen-mapping';
import type { EncodedSourceMap } from '@jridgewell/trace-mapping';
import { type AnyNode, type Program, parse } from 'acorn';
import { analyze } from 'eslint-scope';
import { UserError } from '../shared/errors.ts';
import { describePlace, forwardSlashes } from '../shared/text.ts';
import { readPage } from './loaded/markup.ts';
import { minifyTemplates } from './markup/templates.ts';
import { FIXED_GLOBALS, saysStrict } from './syntax/scripts.ts';

export interface ClassicScript {
  file: string;
  /** Where in the file it starts. */
  line: number;
  code: string;
}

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
    saysStrict(programs.get(first)!.body) === saysStrict(programs.get(next)!.body) &&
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

/** The handlers are read with the scripts. Nothing is minified if one of them would have to change too. */
const minifyBesideHandlers = (code: string, markup: string): ReturnType<typeof minifyTemplates> | undefined => {
  const handlers = ['', ...readPage(markup).handlers].join('\n;');
  const minified = parses(code + handlers, 'script') ? minifyTemplates(code + handlers, markup) : undefined;
  if (!minified?.code.endsWith(handlers)) return undefined;
  return { ...minified, code: minified.code.slice(0, minified.code.length - handlers.length) };
};

/**
 * Makes one script of each group. Shaders share names across scripts, so templates are minified in one text that holds
 * them all, and only if the page has no other code than its handlers. `markup` is given then.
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
  const minified = markup === undefined ? undefined : minifyBesideHandlers(whole, markup);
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
