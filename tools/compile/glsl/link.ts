// Minifies shaders a second time, after the compiler has joined their pieces and filled in their holes. The first time
// leaves a mark before each name that it changed. That finds the shaders here, and says which names may change again.

import { HOLE, rewrite, type Template } from '../markup/template.ts';
import { type Node, type Program, walk } from '../syntax/tree.ts';
import { isReserved } from './language.ts';
import { isMention } from './locals.ts';
import { escapeText } from './plain.ts';
import { findInputs } from './plain-names.ts';
import { printPiece } from './print.ts';
import { shrink } from './shrink.ts';
import { closerOf, type Piece, readPiece } from './tokens.ts';

/** Unicode keeps this one for a program's own use, so no text holds it. */
export const NAME_MARK = '\uFDD0';

export interface Linking {
  /** The words that the shaders keep, and the short names that the program may spell. */
  taken: string[];
  /** Some shader was an ordinary string, so its attributes must keep their locations. */
  keepsInputs: boolean;
}

/** Whether the text is whole statements or declarations, and so cannot be part of an expression. */
export const isWhole = ({ tokens }: Piece): boolean => {
  const code = tokens.filter(token => token.kind !== 'hole' && !token.directive);
  let index = 0;
  for (; index < code.length && !/^[)\]}]$/.test(code[index].text); index++) {
    if (/^[([{]$/.test(code[index].text) && (index = closerOf(code, index)) < 0) return false;
  }
  return index === code.length && /^[;}]$/.test(code.at(-1)?.text ?? ';');
};

const DEFINES_FUNCTION = /\b(void|bool|u?int|float|[biu]?vec\d|mat[\dx]+) \w+\(/;

const textOf = (node: Node): string | undefined =>
  node.type === 'TemplateLiteral'
    ? node.quasis.map(({ value }) => value.cooked).join(HOLE)
    : node.type === 'Literal' && typeof node.value === 'string'
      ? node.value
      : undefined;

const writeText = (node: Node, text: string): void => {
  if (node.type !== 'TemplateLiteral') Object.assign(node, { value: text, raw: undefined });
  else
    for (const [at, cooked] of text.split(HOLE).entries()) node.quasis[at].value = { cooked, raw: escapeText(cooked) };
};

/** Statements fit in a hole between statements, or in the head of a loop. Any other hole holds a number. */
const takesStatements = (before: string): boolean => {
  const open: number[] = [];
  for (const { 0: bracket, index } of before.matchAll(/[()[\]]/g)) {
    if (/[([]/.test(bracket)) open.push(index);
    else open.pop();
  }
  return !open.length || before.endsWith('for', open.at(-1));
};

/** `isPacked` chooses the spelling that suits the packer, and not deflate. A uniform may be a key beside `properties`. */
export const linkShaders = (
  program: Program,
  linking: Linking,
  isPacked: boolean,
  properties: Iterable<string>,
): void => {
  const texts = new Map<Node, string>();
  const marked = new Set<string>();
  walk(program, node => {
    for (const part of [node, 'key' in node && node.key, 'property' in node && node.property]) {
      const text = part ? textOf(part) : undefined;
      if (!part || !text?.includes(NAME_MARK)) continue;
      for (const [, name] of text.matchAll(/\uFDD0(\w+)/g)) marked.add(name);
      texts.set(part, text.replaceAll(NAME_MARK, ''));
    }
  });
  const statements = [';', ...[...texts.values()].filter(text => /[;{]/.test(text) && !DEFINES_FUNCTION.test(text))];
  const pieces = [...texts.values()].flatMap(text => {
    const template = { text, output: text.split('') } as Template;
    const fillingsAt = (index: number): string[] => (takesStatements(text.slice(0, index)) ? statements : []);
    return readPiece(template, fillingsAt, () => false) ?? [];
  });
  const shaders = pieces.filter(({ template }) => /[;{]/.test(template.text));
  const lookups = pieces.filter(piece => !shaders.includes(piece));
  const [taken, keys] = [new Set(linking.taken), new Set(properties)];
  // A piece may have been joined to text that is no GLSL, such as a message.
  const isStrange = ({ tokens }: Piece): boolean =>
    tokens.some(({ text }, at) => isMention(tokens, at) && !marked.has(text) && !taken.has(text));
  if (pieces.length < texts.size || shaders.some(piece => !isWhole(piece) || isStrange(piece))) {
    for (const [node, text] of texts) writeText(node, text);
    return;
  }
  const { surroundings } = shrink(shaders, lookups, isPacked, {
    foreign: false,
    opaque: false,
    hidesMacros: false,
    shaderStrings: [],
    isPinned: name => !isReserved(name) && !marked.has(name),
    isTaken: (name, mayBeKey) => taken.has(name) || (mayBeKey && keys.has(name)),
    inputs: findInputs(linking.keepsInputs ? shaders : []),
  });
  for (const piece of shaders) printPiece(piece, surroundings);
  // In any other text, only the names change.
  for (const { template, tokens } of lookups) {
    for (const { at, original, text } of tokens) rewrite(template, at, original.length, text);
  }
  // The program may test whether a piece is empty.
  for (const [at, node] of [...texts.keys()].entries()) writeText(node, pieces[at].template.output.join('') || ' ');
};
