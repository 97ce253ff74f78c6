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
  start: number;
  /** The white space before the name, and what lies between the name and the value. */
  gap: string;
  equals: string;
  value: string;
  valueStart: number;
  quoted: boolean;
}

const PART =
  /(<!--(?:-?>|[\s\S]*?--!?>))|(<!\[CDATA\[[\s\S]*?\]\]>|<(?!!--)[!?][^>]*>)|<(\/?)([a-z\uE000][^ \t\r\n\f/>]*)(?![^ \t\r\n\f/>])(?:=\s*"[^"]*"|=\s*'[^']*'|[^"'>])*>|(?:[^<]|<(?=[\s\d=]))+/iy;
const ATTRIBUTE = /([ \t\r\n]*)([^ \t\r\n\f=/>"']+)(?:([ \t\r\n]*=[ \t\r\n]*)("[^"]*"|'[^']*'|[^ \t\r\n\f>]+))?/g;

export const isVoid = (name: string): boolean =>
  /^(area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr)$/.test(name);

/** The content of a raw element is one literal part. From a `<` that starts nothing known, so is the rest. */
export const scanMarkup = (text: string, isRaw: (tag: Part) => boolean): Part[] => {
  const parts: Part[] = [];
  for (let start = 0; start < text.length; start += parts.at(-1)!.text.length) {
    const last = parts.at(-1);
    if (last?.kind === 'open' && isRaw(last)) {
      const length = text.slice(start).search(new RegExp(`</${last.name}[\\s/>]|$`, 'i'));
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

export const attributesOf = (tag: Part): Attribute[] => {
  const offset = tag.name.length + (tag.kind === 'close' ? 2 : 1);
  return [...tag.text.slice(offset).matchAll(ATTRIBUTE)].map(match => {
    const { 1: gap, 2: name, 3: equals = '', 4: value = '', index } = match;
    const quoted = /^["']/.test(value);
    const start = tag.start + offset + index + gap.length;
    const valueStart = start + name.length + equals.length + +quoted;
    return { name, gap, start, equals, quoted, value: quoted ? value.slice(1, -1) : value, valueStart };
  });
};

/** Collapses the white space inside a tag, and returns its attributes. */
export const tidyTag = (draft: Draft, tag: Part): Attribute[] => {
  const attributes = attributesOf(tag);
  for (const { name, gap, start, equals } of attributes) {
    rewrite(draft, start - gap.length, gap.length, ' ');
    rewrite(draft, start + name.length, equals.length, '=');
  }
  const { 1: gap, 2: slash, index } = tag.text.match(/([ \t\r\n]*)(\/?)>$/)!;
  const last = attributes.at(-1);
  // A bare value would swallow the slash, and `/ >` does not close an element as `/>` does.
  const isNeeded = slash ? last?.equals && !last.quoted : tag.text[index! - 1] === '/';
  rewrite(draft, tag.start + index!, gap.length, isNeeded ? ' ' : '');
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
