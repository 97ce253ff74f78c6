// Rewrites that need to know which variable each word is. They are for shaders that have no macro or unseen text.

import { UNIQUE_MARK } from '../syntax/tree.ts';
import { type FunctionDefinition, findDeclarations } from './declarations.ts';
import { isTarget } from './inline.ts';
import { findLocals, isMention, type Local } from './locals.ts';
import { closerOf, erase, type Piece, sweep, type Token } from './tokens.ts';
import { findVariables } from './variables.ts';

export const isSeparate = (name: string): boolean => name.includes(UNIQUE_MARK);

/** Gives each local a spelling of its own, which `rename` replaces. The blocks that kept such names apart then go. */
export const separateLocals = (pieces: Piece[], isPinned: (name: string) => boolean): void => {
  const declarations = findDeclarations(pieces);
  let count = 0;
  for (const owner of declarations.functions) {
    const { tokens } = owner;
    for (const { mentions } of findLocals(owner, declarations)) {
      const { text } = tokens[mentions[0]];
      if (isPinned(text)) continue;
      const name = `${text}${UNIQUE_MARK}${count++}`;
      for (const index of mentions) Object.assign(tokens[index], { text: name, original: name });
    }
    const blocks = tokens.flatMap(({ text }, open) =>
      owner.closed && text === '{' && /^[;{}]$/.test(tokens[open - 1].text)
        ? [tokens.slice(open, closerOf(tokens, open) + 1)]
        : [],
    );
    const hidesName = (token: Token): boolean =>
      /^(struct|precision)$/.test(token.text) || (declarations.sites.has(token) && !isSeparate(token.text));
    for (const block of blocks) if (!block.some(hidesName)) erase([block[0], block.at(-1)!]);
  }
  pieces.forEach(sweep);
};

export const hasOutputParameter = ({ tokens }: Piece): boolean =>
  tokens.some(
    ({ text }, index) =>
      text === 'modf' || (/^(in)?out$/.test(text) && /^([(,]|highp|const)$/.test(tokens[index - 1]?.text ?? '')),
  );

/** After `mat4 transform = model;` the uniform can stand for the variable, if no piece ever changes that. */
export const replaceCopies = (pieces: Piece[], isPinned: (name: string) => boolean): void => {
  const { sites, fields } = findDeclarations(pieces);
  const isSole = (name: string): boolean =>
    !isPinned(name) && !fields.has(name) && [...sites].filter(site => site.text === name).length === 1;
  const variables = pieces.flatMap(({ tokens }) => findVariables(tokens));
  const uniforms = variables.filter(({ qualifiers }) => qualifiers.includes('uniform'));
  const mentionsOf = (name: string): { tokens: Token[]; index: number }[] =>
    pieces.flatMap(({ tokens }) =>
      tokens.flatMap(({ text }, index) => (text === name && isMention(tokens, index) ? { tokens, index } : [])),
    );
  for (const { name, type, qualifiers, value, remove } of variables) {
    const source = uniforms.find(uniform => uniform.name.text === value[0]?.text && uniform.type === type);
    if (!source || value.length > 1 || qualifiers.length || !isSole(name.text) || !isSole(source.name.text)) continue;
    const uses = mentionsOf(name.text).filter(({ tokens, index }) => tokens[index] !== name);
    // A hole beside it may hold an assignment.
    const mayChange = ({ tokens, index }: (typeof uses)[number]): boolean =>
      isTarget(tokens, index) || [tokens[index - 1], tokens[index + 1]].some(side => !side || side.kind === 'hole');
    if (uses.some(mayChange)) continue;
    for (const { tokens, index } of uses) tokens[index].text = source.name.text;
    remove();
    pieces.forEach(sweep);
    replaceCopies(pieces, isPinned);
    return;
  }
};

/** After `vec4 albedo = vec4(tint, 1);`, the input can stand for `albedo.xyz` if that is all that is ever read. */
export const replaceWidenings = (piece: Piece, isPinned: (name: string) => boolean): void => {
  const { tokens } = piece;
  const variables = findVariables(tokens);
  for (const { name, qualifiers, value, remove } of variables) {
    const source = value
      .map(token => token.text)
      .join('')
      .match(/^vec4\((\w+),[\d.]+\)$/)?.[1];
    const input = variables.find(other => other.name.text === source && other.qualifiers.includes('in'));
    // A local that is pinned has kept its spelling, and so could hide the input.
    if (!isSeparate(name.text) || qualifiers.length || input?.type !== 'vec3' || isPinned(input.name.text)) continue;
    const uses = tokens.flatMap((token, index) => (token.text === name.text && token !== name ? index : []));
    const readsStart = (index: number): boolean =>
      tokens[index + 1].text === '.' && /^(xyz|rgb)$/.test(tokens[index + 2].text) && !isTarget(tokens, index);
    if (!uses.every(readsStart)) continue;
    for (const index of uses) {
      tokens[index].text = input.name.text;
      erase(tokens.slice(index + 1, index + 3));
    }
    remove();
    sweep(piece);
    replaceWidenings(piece, isPinned);
    return;
  }
};

/** Gives each variable a declaration of its own. */
export const splitDeclarations = ({ tokens }: Piece): void => {
  for (const { type, qualifiers, end, name } of findVariables(tokens).reverse()) {
    const comma = tokens[end];
    // Before the piece's first declaration there may be more qualifiers, and one in a `for` must stay whole.
    const start = tokens.findLastIndex((token, index) => index < end && /^[;{}]$/.test(token.text));
    const isWhole = (start >= 0 || qualifiers.length) && !tokens.slice(start + 1, end).some(token => token.directive);
    if (comma.text !== ',' || !isWhole || qualifiers.includes('layout')) continue;
    comma.text = ';';
    tokens[end + 1].gap = ' ';
    const words = [...qualifiers, type.replace('[]', '')];
    tokens.splice(
      end + 1,
      0,
      ...words.map((text): Token => ({ ...name, text, original: text, at: comma.at, gap: ' ' })),
    );
  }
};

/** The type of a local or parameter that is declared alone, with no qualifier and no size. */
const plainTypeOf = ({ tokens, name }: FunctionDefinition, { mentions: [site], start }: Local): string | undefined => {
  const isParameter = site < closerOf(tokens, tokens.indexOf(name) + 1);
  const opens = isParameter ? /^[(,]$/ : /^[;{}]$/;
  const isPlain = opens.test(tokens[site - 2].text) && tokens[site + 1].text !== '[' && tokens[start].text !== 'for';
  const type = tokens[site - 1].text;
  return isPlain && isSeparate(tokens[site].text) && /^(float|vec\d|mat[\dx]+)$/.test(type) ? type : undefined;
};

/** A new local takes over one of the same scope and type that is no longer needed, and so needs no declaration. */
export const reuseLocals = (pieces: Piece[]): void => {
  const declarations = findDeclarations(pieces);
  for (const owner of declarations.functions) {
    const { tokens } = owner;
    if (tokens.some(({ text }) => text === 'precision')) continue;
    const variables = new Map(findVariables(tokens).map(variable => [variable.name, variable]));
    const earlier: { local: Local; type: string }[] = [];
    for (const local of findLocals(owner, declarations)) {
      const [site] = local.mentions;
      const [type, variable] = [plainTypeOf(owner, local), variables.get(tokens[site])];
      if (!type) continue;
      const spare =
        variable?.value.length && tokens[variable.end].text === ';'
          ? earlier.filter(
              ({ local: { start, mentions }, ...other }) =>
                other.type === type && start === local.start && mentions.at(-1)! < variable.end,
            )
          : [];
      const [latest] = spare.map(other => other.local).sort((a, b) => b.mentions.at(-1)! - a.mentions.at(-1)!);
      if (!latest) {
        earlier.push({ local, type });
        continue;
      }
      for (const index of local.mentions) tokens[index].text = tokens[latest.mentions[0]].text;
      latest.mentions = [...latest.mentions, ...local.mentions].sort((a, b) => a - b);
      erase([tokens[site - 1]]);
    }
  }
  pieces.forEach(sweep);
};
