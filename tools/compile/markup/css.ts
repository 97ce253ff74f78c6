// Strips a style sheet, a list of declarations or a part of either, holes and all.
// It never reorders or merges rules, since a piece does not show what surrounds it.

import { type Draft, HOLE, rewrite } from './template.ts';

const TOKEN =
  /"(?:\\[\s\S]|[^"\\])*"|'(?:\\[\s\S]|[^'\\])*'|url\((?!\s*["'])[^)]*\)|\\(?:[\da-f]{1,6}\s?|[\s\S])|(?:[ \t\r\n\f]|\/\*[\s\S]*?\*\/)+|[\w#.%\uE000-]+|[\s\S]/gi;
const GAP = /^(?:[ \t\r\n\f]|\/\*)/;

/** `#ffcc00` becomes `#fc0`. */
export const shortColor = (color: string): string =>
  color.replace(/^#([\da-f])\1([\da-f])\2([\da-f])\3(?:([\da-f])\4)?$/i, '#$1$2$3$4');

const shortNumber = (word: string): string =>
  /^-?\d*\.\d+[a-z%]*$/i.test(word)
    ? word
        .replace(/(\.\d*?)0+(?=[a-z%]|$)/i, '$1')
        .replace(/^(-?)0+\./, '$1.')
        .replace(/^(-?)\.(?!\d)/, '$10')
        .replace(/\.(?!\d)/, '')
    : word;

export const minifyCssDraft = (draft: Draft, start = 0, end = draft.text.length): void => {
  const tokens = [...draft.text.slice(start, end).matchAll(TOKEN)];
  const words = tokens.map(token => token[0]);
  // A colon belongs to a selector if a block opens before the declaration would end.
  let inSelector = !words.includes(';') && !words.includes('}') && !/^\s*[a-z-]+\s*:\s/i.test(words.join(''));
  const selectorAt = words.map(() => false);
  for (let index = words.length; index--; ) {
    if (/^[{;}]$/.test(words[index])) inSelector = words[index] === '{';
    selectorAt[index] = inSelector;
  }
  let inValue = false;
  // A script can read a custom property's value as it was typed.
  let inCustom = false;
  tokens.forEach(({ 0: word, index: offset }, index) => {
    const put = (text: string): void => {
      if (text !== word) rewrite(draft, start + offset, word.length, text);
    };
    const [before, after] = [words[index - 1] ?? '', words[index + 1] ?? ''];
    if (/^[{;}]$/.test(word)) inValue = inCustom = false;
    inCustom ||= !inValue && word.startsWith('--');
    if (word === ':' && !selectorAt[index]) inValue = true;
    if (GAP.test(word)) {
      const closesUp =
        /^[{};,(>]$/.test(before) ||
        /^[{};,)>!]$/.test(after) ||
        (!selectorAt[index] && (before === ':' || after === ':'));
      // The ends of a piece may meet a word, unless the piece is made of whole rules or declarations.
      const atEnd = !before && /[{;]/.test(words.join('')) && !/^[:.#[&*]/.test(after) && !after.includes(HOLE);
      const opensSheet = !before && words.includes('}');
      if (closesUp || atEnd || opensSheet) put('');
      else if (/\s/.test(word.replace(/\/\*[\s\S]*?\*\//g, ''))) put(' ');
      else put('/**/');
    } else if (word === ';' && (GAP.test(after) ? words[index + 2] : after) === '}') put('');
    else if (inValue && !inCustom && !word.includes(HOLE)) put(shortColor(shortNumber(word)));
  });
};
