// Gives every declared name a short one, across all pieces at once.
// A spelling that occurs only inside closed functions is private to each of them, so they all reuse the same
// few letters. Any other spelling gets one new name everywhere, which keeps stages and pieces in step.

import type { Declarations, FunctionDefinition } from './declarations.ts';
import { BUILTIN_FUNCTIONS, isBuiltinMember, isReserved, isSwizzle } from './language.ts';
import type { Piece, Token } from './tokens.ts';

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

/** `isPinned` names are neither changed nor handed out. With `onlyPrivate`, all that a lookup could ask for stays. */
export const rename = (
  pieces: Piece[],
  declarations: Declarations,
  isPinned: (name: string) => boolean,
  onlyPrivate: boolean,
): void => {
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
    !kept.has(name) && !isReserved(name) && !BUILTIN_FUNCTIONS.has(name) && !isPinned(name);
  const pick = (isTaken: (name: string) => boolean): string => {
    for (const name of shortNames()) if (isFree(name) && !isTaken(name)) return name;
    throw new Error('unreachable');
  };

  // The most used names come first, so they get the single letters.
  const counts = new Map<string, number>();
  for (const { text } of mentions)
    if (shared.has(text) && !kept.has(text)) counts.set(text, (counts.get(text) ?? 0) + 1);
  const inDirectives = spellings(mentions.filter(token => token.directive));
  const sharedNames = new Map<string, string>();
  const taken = new Set<string>();
  for (const [word] of [...counts].sort((a, b) => b[1] - a[1])) {
    // The preprocessor would replace a swizzle that is spelled like a macro or its parameter.
    const name = pick(name => taken.has(name) || (inDirectives.has(word) && isSwizzle(name)));
    sharedNames.set(word, name);
    taken.add(name);
  }

  // A macro can bring any word of a directive into any function.
  const everywhere = [...inDirectives, ...macros].map(word => sharedNames.get(word) ?? word);
  const scopes = new Map<FunctionDefinition, { names: Map<string, string>; used: Set<string> }>();
  for (const token of mentions) {
    const owner = owners.get(token);
    if (!owner || shared.has(token.text) || kept.has(token.text)) continue;
    if (!scopes.has(owner)) {
      const visible = owner.tokens.flatMap(({ text }) => sharedNames.get(text) ?? []);
      scopes.set(owner, { names: new Map(), used: new Set([...everywhere, ...visible]) });
    }
    const { names, used } = scopes.get(owner)!;
    if (!names.has(token.text))
      names.set(
        token.text,
        pick(name => used.has(name)),
      );
    used.add(names.get(token.text)!);
  }
  for (const token of mentions) {
    token.text = sharedNames.get(token.text) ?? scopes.get(owners.get(token)!)?.names.get(token.text) ?? token.text;
  }
};
