// Gives every declared name a short one, across all pieces at once.
// A spelling that occurs only inside closed functions is private to each of them, so they all reuse the same
// few letters. Any other spelling gets one new name in every piece, which keeps stages and pieces in step.

import type { Declarations, FunctionDefinition } from './declarations.ts';
import { BUILTIN_FUNCTIONS, isBuiltinMember, isReserved, isSwizzle } from './language.ts';
import { findLocals, isMention } from './locals.ts';
import { isSeparate } from './restructure.ts';
import type { Piece, Token } from './tokens.ts';
import { findVariables } from './variables.ts';

/** The letters that minified JavaScript uses most come first, since they pack best. */
const ALPHABET = 'etrnoisaclufhdmpvgyxzbwkjqABCDEFGHIJKLMNOPQRSTUVWXYZ';

export function* shortNames(): Generator<string, never> {
  for (let count = 0; ; count++) {
    let name = '';
    for (let rest = count; rest >= 0; rest = Math.floor(rest / ALPHABET.length) - 1)
      name = ALPHABET[rest % ALPHABET.length] + name;
    yield name;
  }
}

/** Packed JavaScript has capitals for its locals, and pairs such as `eA` for its globals. */
const CAPITALS = [...ALPHABET.slice(26)];
const PAIRS = [...ALPHABET.slice(0, 8)].flatMap(first => CAPITALS.map(second => first + second));

/** All names of one letter, and those of two that come first. */
export const SHORTEST_NAMES = [
  ...ALPHABET,
  ...[...ALPHABET.slice(0, 8)].flatMap(first => [...ALPHABET].map(second => first + second)),
];

/** The words that stand for something the program may have declared: not a swizzle, a built-in call or a layout key. */
const findMentions = ({ tokens }: Piece, { fields }: Declarations): Token[] => {
  let inLayout = false;
  return tokens.filter((token, index) => {
    const [before, after] = [tokens[index - 1], tokens[index + 1]];
    if (token.text === 'layout' || token.text === ')') inLayout = token.text === 'layout';
    if (token.kind !== 'word' || (inLayout && before?.text !== '=')) return false;
    if (token.directive) {
      const command = tokens[tokens.indexOf(token.directive) + 1];
      if (token === command || !/^(define|undef|if|ifdef|ifndef|elif)$/.test(command.text)) return false;
    }
    if (before?.text === '.') return fields.has(token.text) || !isBuiltinMember(token.text);
    return !(BUILTIN_FUNCTIONS.has(token.text) && after?.text === '(');
  });
};

/** Spellings whose meaning depends on text that is elsewhere. */
const findAmbiguous = (pieces: Piece[], { fields, macros }: Declarations): Set<string> => {
  const ambiguous = new Set([...fields].filter(isBuiltinMember));
  const pastesMembers = pieces.some(({ tokens }) =>
    tokens.some((token, index) => {
      const next = tokens[index + 1];
      if (token.text !== '.' || (tokens[index - 1]?.kind === 'hole' && next?.kind !== 'hole')) return false;
      return !next || next.kind === 'hole' || macros.has(next.text) || token.directive;
    }),
  );
  for (const { tokens } of pieces) {
    tokens.forEach(({ text, directive }, index) => {
      const next = tokens[index + 1];
      const mayBeCalled =
        directive ||
        next?.kind === 'hole' ||
        (!next && tokens.length > 1) ||
        (macros.size && /^[,)]$/.test(next?.text ?? ''));
      if (
        (BUILTIN_FUNCTIONS.has(text) && mayBeCalled) ||
        (isBuiltinMember(text) && (pastesMembers || macros.has(text)))
      )
        ambiguous.add(text);
      if (next?.text === '(' && !next.gap)
        for (const filling of tokens[index].fillings ?? []) ambiguous.add(filling.trim());
    });
  }
  return new Set([...ambiguous].filter(word => BUILTIN_FUNCTIONS.has(word) || isBuiltinMember(word)));
};

/**
 * For each variable that only the stages which declare it can see, the pieces that hold those stages' `main`.
 * Two such pieces never meet in one shader, so variables that have none in common can share a name.
 */
const findStages = (pieces: Piece[], { sites, functions, fields }: Declarations): Map<string, Piece[]> => {
  const mains = new Set(functions.flatMap(({ name }) => (name.text === 'main' ? name : [])));
  const stages = new Map<string, Piece[]>();
  const known = new Set<Token>();
  for (const piece of pieces.filter(({ tokens }) => tokens.some(token => mains.has(token)))) {
    const spellings = piece.tokens.flatMap(({ text }, at) => (isMention(piece.tokens, at) ? text : []));
    for (const { name, qualifiers } of findVariables(piece.tokens)) {
      // An input that is not read may have no output to match, and must not be taken for another.
      const isIdle = spellings.indexOf(name.text) === spellings.lastIndexOf(name.text);
      if (!qualifiers.includes('uniform') && !(isIdle && qualifiers.some(word => /^(in|varying)$/.test(word))))
        known.add(name);
    }
    for (const word of new Set(spellings)) stages.set(word, [...(stages.get(word) ?? []), piece]);
  }
  for (const site of sites) if (!known.has(site)) stages.delete(site.text);
  // A member of a uniform block is a uniform, so its name counts in the whole program.
  for (const field of fields) stages.delete(field);
  // What the program looks up is told apart by its name alone.
  for (const { tokens } of pieces) {
    if (!tokens.some(({ text }) => text === ';')) for (const { text } of tokens) stages.delete(text);
  }
  return stages;
};

export interface Naming {
  /** Names that must stay, and names that nothing may be given. */
  isPinned: (name: string) => boolean;
  isTaken: (name: string, mayBeKey: boolean) => boolean;
  /** All that a lookup could ask for stays. */
  onlyPrivate: boolean;
  /** There is no macro or unseen text, so scopes can be read. */
  isSeen: boolean;
  /** Variables of different stages may get one name. */
  sharesNames: boolean;
  /** The names are to look like those of packed JavaScript. */
  isPacked: boolean;
}

/** Returns the words that it has named. */
export const rename = (pieces: Piece[], declarations: Declarations, naming: Naming): Set<Token> => {
  const { isPinned, onlyPrivate, isSeen, isPacked } = naming;
  const letters = isPacked ? CAPITALS : [];
  const { sites, functions, macros } = declarations;
  const mentions = pieces.flatMap(piece => findMentions(piece, declarations));
  const ambiguous = findAmbiguous(pieces, declarations);
  const owners = new Map<Token, FunctionDefinition>();
  for (const owner of functions) {
    if (owner.closed)
      for (const token of owner.tokens.slice(owner.tokens.indexOf(owner.name) + 1)) owners.set(token, owner);
  }
  const spellings = (tokens: Token[]): Set<string> => new Set(tokens.map(token => token.text));
  const declared = spellings(mentions.filter(token => sites.has(token)));
  const shared = spellings(mentions.filter(token => !owners.has(token)));
  const functionNames = spellings(functions.map(({ name }) => name));
  const kept = new Set(
    [...spellings(mentions)].filter(
      word =>
        !declared.has(word) ||
        ambiguous.has(word) ||
        isPinned(word) ||
        (onlyPrivate && shared.has(word) && !functionNames.has(word)),
    ),
  );
  const isFree = (name: string): boolean =>
    !kept.has(name) && !isReserved(name) && !BUILTIN_FUNCTIONS.has(name) && !naming.isTaken(name, false);
  const pick = (isTaken: (name: string) => boolean, favourites: string[]): string => {
    for (const name of favourites) if (isFree(name) && !isTaken(name)) return name;
    for (const name of shortNames()) if (isFree(name) && !isTaken(name)) return name;
    throw new Error('unreachable');
  };

  const counts = new Map<string, number>();
  for (const { text } of mentions)
    if (shared.has(text) && !kept.has(text)) counts.set(text, (counts.get(text) ?? 0) + 1);
  // The packer expects the names in the order of their declarations. For deflate, the most used come first and so get the single letters.
  const words = [...declared].filter(word => counts.has(word));
  if (!isPacked) words.sort((a, b) => counts.get(b)! - counts.get(a)!);
  const inDirectives = spellings(mentions.filter(token => token.directive));
  const stages = naming.sharesNames ? findStages(pieces, declarations) : new Map<string, Piece[]>();
  const sharedNames = new Map<string, string>();
  const holders = new Map<string, string[]>();
  for (const word of words) {
    const own = stages.get(word);
    const meets = (other: string): boolean => !own || (stages.get(other)?.some(stage => own.includes(stage)) ?? true);
    const name = pick(
      // The preprocessor would replace a swizzle that is spelled like a macro or its parameter.
      name =>
        !!holders.get(name)?.some(meets) || naming.isTaken(name, !own) || (inDirectives.has(word) && isSwizzle(name)),
      isPacked && !own ? PAIRS : letters,
    );
    sharedNames.set(word, name);
    holders.set(name, [...(holders.get(name) ?? []), word]);
  }

  const renamed = new Set(mentions.filter(({ text }) => !kept.has(text)));
  const names = new Map<Token, string>();
  for (const token of renamed) if (sharedNames.has(token.text)) names.set(token, sharedNames.get(token.text)!);
  // A macro can bring any word of a directive into any function.
  const everywhere = [...inDirectives, ...macros].map(word => sharedNames.get(word) ?? word);
  for (const owner of functions) {
    const { tokens } = owner;
    const locals = isSeen
      ? findLocals(owner, declarations).filter(({ mentions }) => isSeparate(tokens[mentions[0]].text))
      : [];
    const isPrivate = (token: Token): boolean => renamed.has(token) && !names.has(token) && owners.get(token) === owner;
    for (const [at, token] of tokens.entries()) {
      if (!isPrivate(token)) continue;
      // A local may hide a name that its scope no longer uses.
      const local = locals.find(({ mentions }) => mentions[0] === at);
      const isParameter =
        local?.start === tokens.indexOf(owner.name) + 1 && !tokens.slice(0, at).some(({ text }) => text === '{');
      const rivals = local
        ? [
            ...tokens.slice(isParameter ? 0 : at, local.end),
            ...locals.flatMap(({ start, mentions }) => (start === local.start ? tokens[mentions[0]] : [])),
          ]
        : tokens;
      const used = new Set([...everywhere, ...rivals.map(rival => names.get(rival))]);
      const name = pick(name => used.has(name), letters);
      for (const same of tokens) if (same.text === token.text && isPrivate(same)) names.set(same, name);
    }
  }
  for (const [token, name] of names) token.text = name;
  return new Set(names.keys());
};
