// Strips a style sheet, a list of declarations or a part of either, holes and all.
// No rule or declaration is merged, moved or dropped: which of them a browser understands cannot be known here.

import { type Draft, HOLE, rewrite } from './template.ts';

/** All of a style sheet, all of a `style` attribute, or text that may be joined to more. */
export type CssKind = 'sheet' | 'declarations' | 'piece';

const TOKEN =
  /"(?:\\[\s\S]|[^"\\\n])*"|'(?:\\[\s\S]|[^'\\\n])*'|url\((?!\s*["'])(?:\\[\s\S]|[^)\\])*\)?|\\(?:[\da-f]{1,6}\s?|[\s\S])|(?:[ \t\r\n\f]|\/\*[\s\S]*?\*\/)+|[\w#.%\x80-\uFFFF-]+|\/\*|\*\/(?!\*)|[\s\S]/gi;
const GAP = /^(?:[ \t\r\n\f]|\/\*)/;

/** `#ffcc00` becomes `#fc0`. */
export const shortColor = (color: string): string =>
  color.replace(/^#([\da-f])\1([\da-f])\2([\da-f])\3(?:([\da-f])\4)?$/i, '#$1$2$3$4');

/** A bare `1.0` stays, since `z-index` and its kin refuse it but would take `1`. */
const shortNumber = (word: string): string =>
  /^-?\d*\.\d+[a-z%]*$/i.test(word) && !/\.0+$/.test(word)
    ? word
        .replace(/(\.\d*?)0+(?=[a-z%]|$)/i, '$1')
        .replace(/^(-?)0+\./, '$1.')
        .replace(/^(-?)\.(?!\d)/, '$10')
        .replace(/\.(?!\d)/, '')
    : word;

/** For each word, whether it is in a selector: a block opens before a declaration would end. */
const findSelectors = (words: string[], kind: CssKind): boolean[] => {
  const tail = words.slice(words.findLastIndex(word => /^[{;}]$/.test(word)) + 1).join('');
  // The block of a piece's last selector may be in the next piece.
  let inSelector = kind !== 'declarations' && !/^\s*[a-z-]+\s*:\s/i.test(tail);
  const selectorAt = words.map(() => false);
  for (let index = words.length; index--; ) {
    if (/^[{;}]$/.test(words[index])) inSelector = words[index] === '{';
    selectorAt[index] = inSelector;
  }
  return selectorAt;
};

/** The indexes of the words in the values of custom properties, which a script can read as they were typed. */
const findCustomValues = (words: string[]): Set<number> => {
  const found = new Set<number>();
  words.forEach((word, colon) => {
    const name = words[colon - (GAP.test(words[colon - 1] ?? '') ? 2 : 1)] ?? '';
    if (word !== ':' || !/^(--|\uE000|initial-value$|result$)/i.test(name)) return;
    let [end, depth] = [colon + 1, 0];
    for (; end < words.length && (depth || !/^[;)\]}]$/.test(words[end])); end++)
      depth += Number(/^[([{]$/.test(words[end])) - Number(/^[)\]}]$/.test(words[end]));
    const isEdge = (index: number): boolean => (index === colon + 1 || index === end - 1) && !words[index].trim();
    for (let index = colon + 1; index < end; index++) if (!isEdge(index)) found.add(index);
  });
  return found;
};

export const minifyCssDraft = (draft: Draft, kind: CssKind, start = 0, end = draft.text.length): void => {
  const tokens = [...draft.text.slice(start, end).matchAll(TOKEN)];
  const words = tokens.map(token => token[0]);
  // With half a string, comment or address, there is no telling what is inside it.
  if (words.some(word => /^(["']|\/\*|\*\/)$/.test(word) || /^url\((?![\s\S]*\)$)/i.test(word))) return;
  const selectorAt = findSelectors(words, kind);
  const custom = findCustomValues(words);
  const isWhole = kind !== 'piece';
  let inValue = false;
  tokens.forEach(({ 0: word, index: offset }, index) => {
    const put = (text: string): void => {
      if (text !== word) rewrite(draft, start + offset, word.length, text);
    };
    const [before, after] = [words[index - 1] ?? '', words[index + 1] ?? ''];
    if (custom.has(index) || before.startsWith('\\')) return;
    if (/^[{;}]$/.test(word)) inValue = false;
    if (word === ':' && !selectorAt[index]) inValue = true;
    if (GAP.test(word)) {
      const closesUp =
        /^[{};,(>]$/.test(before) ||
        /^[{};,)>!]$/.test(after) ||
        (!selectorAt[index] && (before === ':' || (after === ':' && GAP.test(words[index + 2] ?? ''))));
      // The start of a piece may meet a word or a selector, unless a declaration or an at-rule begins there.
      const opens = !before && /^\s*(@|[a-z-]+\s*:\s)/i.test(words.slice(1, 5).join(''));
      if (closesUp || opens || (isWhole && !(before && after))) put('');
      else put(/\s/.test(word.replace(/\/\*[\s\S]*?\*\//g, '')) ? ' ' : '/**/');
    } else if (word === ';') {
      const next = GAP.test(after) ? words[index + 2] : after;
      if (next === '}' || (!next && kind === 'declarations')) put('');
    } else if (inValue && !word.includes(HOLE) && (after || isWhole) && !/element$/i.test(words[index - 2])) {
      put(shortColor(shortNumber(word)));
    }
  });
};
