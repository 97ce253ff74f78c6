// Finds the GLSL in ordinary strings, and writes it as labelled templates. Nobody asked for these strings to change, so
// each must reach `shaderSource`, be used for nothing else, and read as whole tokens wherever it is joined to others.

import type { AnyNode, Node } from 'acorn';
import MagicString from 'magic-string';
import type { Bundle } from '../markup/bundle.ts';
import { findJoins, type Join } from '../markup/joins.ts';
import { HOLE, PLAIN_LABEL, type Template } from '../markup/template.ts';
import { textsIn } from './cells.ts';
import type { Flow } from './findings.ts';
import { isReserved } from './language.ts';
import { findUses } from './uses.ts';

export interface PlainShaders {
  shaders: Join[];
  /** The expressions that keep a whole shader as it was typed. */
  otherUses: AnyNode[];
}

const COMMENT = /\/\/.*|\/\*[\s\S]*?\*\//g;
const GLSL_CHARACTERS = /^[\w\s.+\-/*%<>[\](){}^|&~=!:;,?#\uE000]*$/;
const MAIN = /\bvoid\s+main\b/;

const textOf = ({ parts }: Join): string => parts.join(HOLE);
const codeOf = (join: Join): string => textOf(join).replace(COMMENT, ' ');

/** Whether the text that is joined to this one may be in a comment. A whole shader may end with one. */
const opensComment = (join: Join): boolean => {
  const text = textOf(join);
  const last = [...text.matchAll(COMMENT)].at(-1);
  const endsInLine = !!last?.[0].startsWith('//') && last.index + last[0].length === text.length;
  return /\/\*|\*\//.test(codeOf(join)) || (endsInLine && !(MAIN.test(text) && /\}\s*$/.test(codeOf(join))));
};

const endsInToken = (code: string): boolean => /[\w.]$/.test(code);

/** Whether code that the analysis cannot see may read the program's variables, or its shaders. */
const hidesReads = ({ nodes }: Bundle, flow: Flow): boolean =>
  flow.propertyUses.has('getShaderSource') ||
  nodes.some(node => node.type === 'WithStatement' || (node.type === 'Identifier' && node.name === 'eval'));

/** The strings and templates that may reach `shaderSource`. */
export const findSent = (flow: Flow): Set<Node | undefined> => {
  const sources = flow.calls.flatMap(({ name, node }) => (name === 'shaderSource' ? node.arguments : []));
  return new Set(sources.flatMap(source => textsIn(flow.textAt.get(source)).map(text => text.node)));
};

export const findPlainShaders = (bundle: Bundle, flow: Flow, templates: Template[]): PlainShaders => {
  const none = { shaders: [], otherUses: [] };
  if (hidesReads(bundle, flow)) return none;
  const sent = findSent(flow);
  const joins = findJoins(
    bundle,
    templates.map(template => template.literal),
  ).filter(join => join.literals.every(literal => sent.has(literal)));
  if (joins.some(opensComment)) return none;

  const hasOpenEnds = joins.some(join => endsInToken(codeOf(join)) && !/#.*$/.test(codeOf(join)));
  // A template turns an object into text by another method than `+` does.
  const canMakeHoles = !/\b(valueOf|toPrimitive)\b/.test(bundle.code);
  const candidates = joins.filter(join => {
    const code = codeOf(join);
    const [first] = code.match(/^[\w.]*/)!;
    const mayContinueToken = /^[\d.]/.test(first) || (hasOpenEnds && first && !isReserved(first));
    if (!/[;{]/.test(code) || !GLSL_CHARACTERS.test(code) || mayContinueToken || endsInToken(code)) return false;
    return canMakeHoles || !join.holes.length || join.node.type === 'TemplateLiteral';
  });
  if (!candidates.length) return none;

  const uses = new Map<Node | undefined, AnyNode>([...findUses(bundle, flow)].map(([text, use]) => [text.node, use]));
  const usesOf = ({ literals }: Join): AnyNode[] => literals.flatMap(literal => uses.get(literal) ?? []);
  return {
    shaders: candidates.filter(join => !usesOf(join).length),
    otherUses: [...new Set(candidates.flatMap(join => (MAIN.test(textOf(join)) ? usesOf(join).slice(0, 1) : [])))],
  };
};

export const escapeText = (text: string): string => text.replace(/[\\`]|\$(?=\{)/g, '\\$&').replaceAll('\r', '\\r');

/** A string in a hole of another must come after it in `shaders`. */
export const writeAsTemplates = (code: string, shaders: Join[]): MagicString => {
  const edited = new MagicString(code);
  for (const { node, parts, holes } of shaders) {
    for (const [index, part] of parts.entries()) {
      const [before, after] = [holes[index - 1], holes[index]];
      const [start, end] = [before?.end ?? node.start, after?.start ?? node.end];
      const source = `${before ? '}' : `${PLAIN_LABEL}\``}${escapeText(part)}${after ? '${' : '`'}`;
      if (start < end) edited.update(start, end, source);
      else if (before) edited.prependRight(start, source);
      else edited.appendLeft(start, source);
    }
  }
  return edited;
};
