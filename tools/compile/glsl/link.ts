// Minifies shaders a second time, after the compiler has joined their pieces and filled in their holes. The first time
// leaves marks around each name that it changed. Those find the shaders here, and say which names may change again.

import { HOLE, type Template } from '../markup/template.ts';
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
const MARKED_NAME = /\uFDD0(\w+)\uFDD0/g;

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
  walk(program, node => {
    for (const part of [node, 'key' in node && node.key, 'property' in node && node.property]) {
      const text = part ? textOf(part) : undefined;
      if (part && text?.includes(NAME_MARK)) texts.set(part, text);
    }
  });
  const namesIn = (text: string): string[] => [...text.matchAll(MARKED_NAME)].map(([, name]) => name);
  const unmark = (text: string): string => text.replaceAll(NAME_MARK, '');
  const marked = new Set([...texts.values()].flatMap(namesIn));
  const code = [...texts].filter(([, text]) => /[;{]/.test(text));
  const others = [...texts].filter(([, text]) => !/[;{]/.test(text));
  const statements = [';', ...code.map(([, text]) => unmark(text)).filter(text => !DEFINES_FUNCTION.test(text))];
  const read = (text: string): Piece | undefined => {
    const fillingsAt = (index: number): string[] => (takesStatements(text.slice(0, index)) ? statements : []);
    return readPiece({ text, output: text.split('') } as Template, fillingsAt, () => false);
  };
  const shaders = code.flatMap(([, text]) => read(unmark(text)) ?? []);
  // Each name is read alone, since it may have been joined to any text, as in `'sky' + name`.
  const lookups = new Map(others.flatMap(([, text]) => namesIn(text)).map(name => [name, read(name)!]));
  const [taken, keys] = [new Set(linking.taken), new Set(properties)];
  // A piece may have been joined to text that is no GLSL, such as a message.
  const isStrange = ({ tokens }: Piece): boolean =>
    tokens.some(({ text }, at) => isMention(tokens, at) && !marked.has(text) && !taken.has(text));
  if (shaders.length < code.length || shaders.some(piece => !isWhole(piece) || isStrange(piece))) {
    for (const [node, text] of texts) writeText(node, unmark(text));
    return;
  }
  const { surroundings } = shrink(shaders, [...lookups.values()], isPacked, {
    foreign: false,
    opaque: false,
    hidesMacros: false,
    shaderStrings: [],
    isPinned: name => !isReserved(name) && !marked.has(name),
    isTaken: (name, mayBeKey) => taken.has(name) || (mayBeKey && keys.has(name)),
    inputs: findInputs(linking.keepsInputs ? shaders : []),
  });
  for (const piece of shaders) printPiece(piece, surroundings);
  // The program may test whether a piece is empty.
  for (const [at, [node]] of code.entries()) writeText(node, shaders[at].template.output.join('') || ' ');
  // In any other text, only the names change.
  const newName = (_: string, name: string): string => lookups.get(name)!.tokens[0].text;
  for (const [node, text] of others) writeText(node, text.replace(MARKED_NAME, newName));
};
