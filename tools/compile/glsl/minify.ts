// Minifies all the GLSL of a program together. A piece may be a whole shader, declarations, statements, an
// expression or one name, and may use what another piece declares. Arithmetic is never reordered or folded.
// This is the first time, on the pieces as typed. `link.ts` is the second.

import type { AnyNode, Node } from 'acorn';
import { type Bundle, childrenOf } from '../markup/bundle.ts';
import { createDraft, type Template } from '../markup/template.ts';
import { FOREIGN, textsIn } from './cells.ts';
import { fillConstants } from './constants.ts';
import { findDeclarations } from './declarations.ts';
import type { Flow } from './findings.ts';
import { hasLowPrecision } from './inline.ts';
import { BUILTIN_FUNCTIONS, isReserved } from './language.ts';
import { isWhole, type Linking, NAME_MARK } from './link.ts';
import { isMention } from './locals.ts';
import { hasHiddenMacros } from './macros.ts';
import { findSent } from './plain.ts';
import { findInputs, findNamesHandedOut } from './plain-names.ts';
import { lastWord, printPiece } from './print.ts';
import { findReach, type Reach } from './reach.ts';
import { SHORTEST_NAMES } from './rename.ts';
import { isAllSeen, type Limits, shrink } from './shrink.ts';
import { dropEmptySlots } from './slots.ts';
import { type Piece, readPiece } from './tokens.ts';

/** Stands for text from outside the bundle: it trips every test that a real filling could. */
const ANYTHING = ['+;\n#', '-', 'float'];

/** Linking hands out only `SHORTEST_NAMES`, which is enough for this many. */
const MOST_LINKED_NAMES = 200;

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

/** Whether the shaders can be minified again once they are joined. */
const canLink = (bundle: Bundle, flow: Flow, pieces: Piece[], limits: Limits): boolean => {
  if (
    limits.opaque ||
    !isAllSeen(pieces, limits) ||
    hasLowPrecision(pieces) ||
    /\uFDD0|\\u\{?0*fdd0/i.test(bundle.code)
  )
    return false;
  const tagged = new Set(
    bundle.nodes.flatMap(node =>
      node.type === 'TaggedTemplateExpression' && !bundle.plainTags.has(node) ? node.quasi : [],
    ),
  );
  const sent = findSent(flow);
  return pieces.every(piece => {
    const { literal, text } = piece.template;
    const isCode = sent.has(literal) || /[;{]/.test(text);
    return !tagged.has(literal) && (!isCode || isWhole(piece));
  });
};

/**
 * Fills in each template's output. Returns the new text of the string literals that name uniforms or attributes.
 * `hasOtherCode` says that the page runs scripts that are not in the bundle. With `links`, names are marked for
 * `linkShaders` where it may run.
 */
export const minifyShaders = (
  bundle: Bundle,
  flow: Flow,
  templates: Template[],
  hasOtherCode: boolean,
  links: boolean,
): { literals: { node: Node; name: string }[]; reach: Reach; linking?: Linking } => {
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

  const limits = { ...reach, hidesMacros, isPinned, isTaken: isPinned, inputs: findInputs(plain) };
  const isLinked = links && pieces.length === templates.length && canLink(bundle, flow, pieces, limits);
  const { surroundings, renamed } = shrink(
    pieces,
    lookups.map(({ piece }) => piece),
    false,
    { ...limits, isDraft: isLinked },
  );
  const names = new Set([...renamed].map(token => token.text));
  const kept = new Set(
    everything.flatMap(({ tokens }) =>
      tokens.flatMap((token, at) => (renamed.has(token) || !isMention(tokens, at) ? [] : token.text)),
    ),
  );
  const linking =
    isLinked && names.size && names.size < MOST_LINKED_NAMES
      ? { taken: [...kept, ...SHORTEST_NAMES.filter(isPinned)], keepsInputs: plain.length > 0 }
      : undefined;
  if (linking) for (const token of renamed) token.text = NAME_MARK + token.text + NAME_MARK;
  for (const piece of pieces) printPiece(piece, surroundings);
  // The program may test whether a piece is empty.
  for (const { template } of plain) if (!template.output.some(Boolean)) template.output[0] = ' ';
  const literals = lookups.map(({ node, piece }) => ({ node, name: piece.tokens.map(token => token.text).join('') }));
  return { literals, reach, linking };
};
