// The passes that shrink pieces of GLSL, in order. They run on the pieces as typed, and again once those are joined.

import { HOLE } from '../markup/template.ts';
import { findDeclarations } from './declarations.ts';
import { hasLowPrecision, inlineLocals } from './inline.ts';
import { isSwizzle } from './language.ts';
import { endsInDirective } from './macros.ts';
import { shortenNumbers } from './numbers.ts';
import { dropParentheses } from './parentheses.ts';
import { lastWord, type Surroundings } from './print.ts';
import type { Reach } from './reach.ts';
import { rename } from './rename.ts';
import {
  hasOutputParameter,
  isSeparate,
  replaceCopies,
  replaceWidenings,
  reuseLocals,
  separateLocals,
  splitDeclarations,
} from './restructure.ts';
import { shortenSignatures, shortenStatements } from './statements.ts';
import { type Piece, sweep, type Token } from './tokens.ts';
import { removeUnused } from './unused.ts';

/** What the rest of the program allows. */
export interface Limits extends Pick<Reach, 'foreign' | 'opaque' | 'shaderStrings'> {
  hidesMacros: boolean;
  /** Names that must stay, and names that nothing may be given. */
  isPinned: (name: string) => boolean;
  isTaken: (name: string, mayBeKey: boolean) => boolean;
  /** Whatever mentions one of these stays. */
  inputs: Set<string>;
  /** The names will change again, and until then the variables of different stages must be told apart by them. */
  isDraft?: boolean;
}

export interface Shrunk {
  surroundings: Surroundings;
  /** The words that got a new name. */
  renamed: Set<Token>;
}

/** Whether the pieces hold all the GLSL that there is, and each word means what it says. */
export const isAllSeen = (pieces: Piece[], { foreign, hidesMacros, shaderStrings }: Limits): boolean =>
  !foreign &&
  !hidesMacros &&
  shaderStrings.every(text => /^[\d\s.,+\-\uE000]*$/.test(text)) &&
  pieces.every(({ tokens }) => tokens.every(({ text }, at) => text !== '#' || tokens[at + 1]?.text === 'version'));

const findSurroundings = (pieces: Piece[], limits: Limits): Surroundings => {
  const { macros, structs, sites } = findDeclarations(pieces);
  const variables = new Set([...sites].map(site => site.text).filter(name => !macros.has(name) && !structs.has(name)));
  const texts = [...limits.shaderStrings, ...pieces.map(piece => piece.template.text)];
  const leadsWord = (word: string): boolean =>
    /^[a-z_]/i.test(word) && !variables.has(word) && (macros.has(word) || structs.has(word) || !isSwizzle(word));
  return {
    leadsWord,
    keepsGaps: limits.hidesMacros || texts.some(text => endsInDirective(text)),
    hasOpenEnds: limits.foreign || texts.some(text => text.split(HOLE).some(part => leadsWord(lastWord(part)))),
    needsLineBreaks:
      limits.foreign ||
      limits.shaderStrings.some(text => /\/\/.*($|\uE000)/.test(text)) ||
      texts.some(text => /(^|\uE000)[ \t]*#(?!version)|(^|\n)[ \t]*#.*$/.test(text)),
  };
};

const shorten = (pieces: Piece[], limits: Limits, merges: boolean): void => {
  const { macros, structs } = findDeclarations(pieces);
  for (const text of limits.shaderStrings)
    for (const [, name] of text.matchAll(/#\s*define\s+(\w+)/g)) macros.add(name);
  const defines =
    [...limits.shaderStrings, ...pieces.map(piece => piece.template.text)].join('\n').match(/#\s*define.*/g) ?? [];
  const macrosHideStatements = defines.some(line => /[;{}]|\b(if|for|while|else)\b/.test(line.replace(/\/\/.*/, '')));
  const isOpaque = (token: Token): boolean =>
    token.fillings?.some(text => /[;{}#]/.test(text)) ?? (macrosHideStatements && macros.has(token.text));
  const passes = [
    shortenNumbers,
    shortenSignatures,
    (tokens: Token[]) => dropParentheses(tokens, macros),
    (tokens: Token[]) => shortenStatements(tokens, isOpaque, structs, merges),
  ];
  for (const piece of pieces) {
    // Unseen GLSL may define any word as a macro.
    for (const pass of limits.foreign || limits.hidesMacros ? [shortenNumbers] : passes) {
      pass(piece.tokens);
      sweep(piece);
    }
  }
};

/** `lookups` are names that the program asks WebGL for. `isPacked` chooses the spelling that suits the packer. */
export const shrink = (pieces: Piece[], lookups: Piece[], isPacked: boolean, limits: Limits): Shrunk => {
  const { foreign, opaque, hidesMacros, shaderStrings } = limits;
  const everything = [...pieces, ...lookups];
  const isPinned = (name: string): boolean => !isSeparate(name) && limits.isPinned(name);
  const isSeen = isAllSeen(pieces, limits);
  if (isSeen) separateLocals(pieces, isPinned);
  // A macro in an ordinary string could hide anything.
  if (!foreign && !opaque && !hidesMacros && !shaderStrings.some(text => /#\s*define/.test(text))) {
    if (isSeen && !hasLowPrecision(pieces) && !pieces.some(hasOutputParameter)) {
      replaceCopies(everything, isPinned);
      for (const piece of pieces) replaceWidenings(piece, isPinned);
    }
    removeUnused(everything, isPinned, limits.inputs);
    inlineLocals(everything, findDeclarations(everything), isPinned);
  }
  if (isSeen && isPacked) {
    pieces.forEach(splitDeclarations);
    reuseLocals(pieces);
  }
  shorten(pieces, limits, !isPacked);
  const surroundings = findSurroundings(pieces, limits);
  const naming = {
    isPinned,
    isTaken: limits.isTaken,
    onlyPrivate: opaque,
    isSeen,
    isPacked,
    sharesNames: isSeen && !limits.isDraft,
  };
  return { surroundings, renamed: foreign ? new Set() : rename(everything, findDeclarations(everything), naming) };
};
