// Splits SVG or HTML into tags, comments and text. Any of them may hold holes, and the input may be a fragment.

import { type Draft, rewrite } from './template.ts';

export interface Part {
  kind: 'open' | 'close' | 'comment' | 'literal' | 'text';
  /** The element's name in lower case, for tags. */
  name: string;
  start: number;
  text: string;
}

export interface Attribute {
  name: string;
  value: string;
  valueStart: number;
  quoted: boolean;
}

const PART =
  /(<!--[\s\S]*?-->)|(<!\[CDATA\[[\s\S]*?\]\]>|<[!?][^>]*>)|<(\/?)([a-z\uE000][^\s/>]*)(?:"[^"]*"|'[^']*'|[^"'>])*>|[^<]+/iy;
const ATTRIBUTE = /([ \t\r\n]*)([^\s=/>"']+)(?:(\s*=\s*)("[^"]*"|'[^']*'|[^\s>]+))?/g;

/** The content of `rawElements` is one literal part. From a `<` that starts nothing known, so is the rest. */
export const scanMarkup = (text: string, rawElements: RegExp): Part[] => {
  const parts: Part[] = [];
  for (let start = 0; start < text.length; start += parts.at(-1)!.text.length) {
    const last = parts.at(-1);
    if (last?.kind === 'open' && rawElements.test(last.name) && !last.text.endsWith('/>')) {
      const length = text.slice(start).search(new RegExp(`</${last.name}|$`, 'i'));
      parts.push({ kind: 'literal', name: last.name, start, text: text.slice(start, start + length) });
      continue;
    }
    PART.lastIndex = start;
    const match = PART.exec(text);
    const kind =
      !match || match[2] ? 'literal' : match[1] ? 'comment' : !match[4] ? 'text' : match[3] ? 'close' : 'open';
    parts.push({ kind, name: match?.[4]?.toLowerCase() ?? '', start, text: match?.[0] ?? text.slice(start) });
  }
  return parts;
};

/** Collapses the white space inside a tag, and returns its attributes. */
export const tidyTag = (draft: Draft, tag: Part): Attribute[] => {
  const attributes: Attribute[] = [];
  const offset = tag.start + tag.name.length + (tag.kind === 'close' ? 2 : 1);
  const inside = tag.text.slice(offset - tag.start);
  let endsBare = false;
  for (const { 1: gap, 2: name, 3: equals = '', 4: value = '', index } of inside.matchAll(ATTRIBUTE)) {
    const equalsStart = offset + index + gap.length + name.length;
    rewrite(draft, offset + index, gap.length, ' ');
    rewrite(draft, equalsStart, equals.length, '=');
    const quoted = /^["']/.test(value);
    endsBare = !quoted;
    attributes.push({
      name,
      quoted,
      value: quoted ? value.slice(1, -1) : value,
      valueStart: equalsStart + equals.length + +quoted,
    });
  }
  const { 1: gap, 2: slash, index } = inside.match(/(\s*)(\/?)>$/)!;
  // A bare value would swallow the slash.
  rewrite(draft, offset + index!, gap.length, slash && endsBare && /=[^"']*$/.test(inside) ? ' ' : '');
  return attributes;
};

/** Rewrites each match of `pattern` in the stretch of the draft that starts at `start` and reads `text`. */
export const rewriteEach = (
  draft: Draft,
  start: number,
  text: string,
  pattern: RegExp,
  replacement: (match: string, before: string, after: string) => string,
): void => {
  for (const { 0: match, index } of text.matchAll(pattern)) {
    rewrite(
      draft,
      start + index,
      match.length,
      replacement(match, text[index - 1] ?? '', text[index + match.length] ?? ''),
    );
  }
};

export const SPACES = /[ \t\r\n]+/g;
