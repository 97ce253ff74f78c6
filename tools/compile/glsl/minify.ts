// Minifies all the GLSL of a program together. A piece may be a whole shader, declarations, statements, an
// expression or one name, and may use what another piece declares. Arithmetic is never reordered or folded.

import type { AnyNode, Node } from 'acorn';
import { type Bundle, childrenOf } from '../markup/bundle.ts';
import { createDraft, HOLE, type Template } from '../markup/template.ts';
import { FOREIGN, textsIn } from './cells.ts';
import { fillConstants } from './constants.ts';
import { findDeclarations } from './declarations.ts';
import type { Flow } from './findings.ts';
import { inlineLocals } from './inline.ts';
import { BUILTIN_FUNCTIONS, isReserved, isSwizzle } from './language.ts';
import { endsInDirective, hasHiddenMacros } from './macros.ts';
import { shortenNumbers } from './numbers.ts';
import { dropParentheses } from './parentheses.ts';
import { findInputs, findNamesHandedOut } from './plain-names.ts';
import { lastWord, printPiece, type Surroundings } from './print.ts';
import { findReach, type Reach } from './reach.ts';
import { rename } from './rename.ts';
import { dropEmptySlots } from './slots.ts';
import { shortenSignatures, shortenStatements } from './statements.ts';
import { type Piece, readPiece, sweep, type Token } from './tokens.ts';
import { removeUnused } from './unused.ts';

/** Stands for text from outside the bundle: it trips every test that a real filling could. */
const ANYTHING = ['+;\n#', '-', 'float'];

const isPure = (node: AnyNode): boolean =>
  /^(Identifier|Literal|MemberExpression|BinaryExpression)$/.test(node.type) && childrenOf(node).every(isPure);

const readTemplate = (template: Template, flow: Flow): Piece | undefined => {
  const fillingsAt = (index: number): string[] => {
    const cell = flow.textAt.get(template.holes.get(index)!);
    return [...textsIn(cell).flatMap(text => text.parts), ...(cell?.values.has(FOREIGN) ? ANYTHING : [])];
  };
  const canDrop = (index: number): boolean =>
    isPure(template.holes.get(index)!) && !fillingsAt(index).some(text => /\n|\*\//.test(text));
  return readPiece(template, fillingsAt, canDrop);
};

/** Names that may be put together at run time, from a word and the hole or text that touches it. */
const findGluedNames = (pieces: Piece[]): ((name: string) => boolean) => {
  const declared = new Set([...findDeclarations(pieces).sites].map(site => site.text));
  const [prefixes, suffixes, parts] = [new Set<string>(), new Set<string>(), new Set<string>()];
  for (const { tokens, endGap } of pieces) {
    tokens.forEach(({ kind, text, gap, glued, fillings }, index) => {
      if (glued) for (const filling of fillings ?? []) parts.add(filling.match(/^\w*/)![0]).add(lastWord(filling));
      if (kind !== 'word') return;
      const [before, after] = [tokens[index - 1], tokens[index + 1]];
      const unknown = !declared.has(text) && !isReserved(text) && !BUILTIN_FUNCTIONS.has(text) && before?.text !== '.';
      if (after ? after.kind === 'hole' && !after.gap : unknown && !endGap) prefixes.add(text);
      if (!gap && (before ? before.kind === 'hole' : unknown)) suffixes.add(text);
    });
  }
  return name =>
    parts.has(name) ||
    [...prefixes].some(prefix => name.startsWith(prefix)) ||
    [...suffixes].some(suffix => name.endsWith(suffix));
};

const findSurroundings = (pieces: Piece[], reach: Reach, hidesMacros: boolean): Surroundings => {
  const { macros, structs, sites } = findDeclarations(pieces);
  const variables = new Set([...sites].map(site => site.text).filter(name => !macros.has(name) && !structs.has(name)));
  const texts = [...reach.shaderStrings, ...pieces.map(piece => piece.template.text)];
  const leadsWord = (word: string): boolean =>
    /^[a-z_]/i.test(word) && !variables.has(word) && (macros.has(word) || structs.has(word) || !isSwizzle(word));
  return {
    leadsWord,
    keepsGaps: hidesMacros || texts.some(text => endsInDirective(text)),
    hasOpenEnds: reach.foreign || texts.some(text => text.split(HOLE).some(part => leadsWord(lastWord(part)))),
    needsLineBreaks:
      reach.foreign ||
      reach.shaderStrings.some(text => /\/\/.*($|\uE000)/.test(text)) ||
      texts.some(text => /(^|\uE000)[ \t]*#(?!version)|(^|\n)[ \t]*#.*$/.test(text)),
  };
};

const shorten = (pieces: Piece[], reach: Reach, hidesMacros: boolean): void => {
  const { macros, structs } = findDeclarations(pieces);
  for (const text of reach.shaderStrings) for (const [, name] of text.matchAll(/#\s*define\s+(\w+)/g)) macros.add(name);
  const defines =
    [...reach.shaderStrings, ...pieces.map(piece => piece.template.text)].join('\n').match(/#\s*define.*/g) ?? [];
  const macrosHideStatements = defines.some(line => /[;{}]|\b(if|for|while|else)\b/.test(line.replace(/\/\/.*/, '')));
  const isOpaque = (token: Token): boolean =>
    token.fillings?.some(text => /[;{}#]/.test(text)) ?? (macrosHideStatements && macros.has(token.text));
  const passes = [
    shortenNumbers,
    shortenSignatures,
    (tokens: Token[]) => dropParentheses(tokens, macros),
    (tokens: Token[]) => shortenStatements(tokens, isOpaque, structs),
  ];
  for (const piece of pieces) {
    // Unseen GLSL may define any word as a macro.
    for (const pass of reach.foreign || hidesMacros ? [shortenNumbers] : passes) {
      pass(piece.tokens);
      sweep(piece);
    }
  }
};

/**
 * Fills in each template's output. Returns the new text of the string literals that name uniforms or attributes.
 * `hasOtherCode` says that the page runs scripts that are not in the bundle.
 */
export const minifyShaders = (
  bundle: Bundle,
  flow: Flow,
  templates: Template[],
  hasOtherCode: boolean,
): { literals: { node: Node; name: string }[]; reach: Reach } => {
  const pieces = templates.flatMap(template => readTemplate(template, flow) ?? []);
  const reach = findReach(
    bundle,
    flow,
    pieces.map(piece => piece.template),
  );
  if (pieces.some(piece => /#\s*include/.test(piece.template.text))) reach.foreign = true;
  // Pasting makes names that nothing spells.
  if (reach.shaderStrings.some(text => /#\s*define.*##/.test(text))) reach.foreign = true;
  const plain = pieces.filter(piece => piece.template.isPlain);
  if (plain.length && hasOtherCode) reach.opaque = true;
  const hidesMacros = hasHiddenMacros(pieces, reach.shaderStrings);
  const lookups = reach.nameLiterals.map(node => ({
    node,
    piece: readTemplate({ ...templates[0], ...createDraft(String(node.value)) }, flow)!,
  }));
  const everything = [...pieces, ...lookups.map(({ piece }) => piece)];
  for (const piece of pieces) {
    fillConstants(bundle, piece);
    if (!reach.foreign) dropEmptySlots(bundle, flow, piece);
  }
  const isGlued = findGluedNames(everything);
  const handedOut = findNamesHandedOut(bundle, flow, plain);
  const isPinned = (name: string): boolean => reach.spells(name) || isGlued(name) || handedOut.has(name);

  // A macro in an ordinary string could hide anything.
  if (!reach.foreign && !reach.opaque && !hidesMacros && !reach.shaderStrings.some(text => /#\s*define/.test(text))) {
    removeUnused(everything, isPinned, findInputs(plain));
    inlineLocals(everything, findDeclarations(everything), isPinned);
  }
  shorten(pieces, reach, hidesMacros);
  const surroundings = findSurroundings(pieces, reach, hidesMacros);
  if (!reach.foreign) rename(everything, findDeclarations(everything), isPinned, reach.opaque);
  for (const piece of pieces) printPiece(piece, surroundings);
  // The program may test whether a piece is empty.
  for (const { template } of plain) if (!template.output.some(Boolean)) template.output[0] = ' ';
  const literals = lookups.map(({ node, piece }) => ({ node, name: piece.tokens.map(token => token.text).join('') }));
  return { literals, reach };
};
