// Removes the white space of HTML that provably cannot show. Where none can be drawn as typed, a run becomes one
// character. It goes altogether only at the start or end of a block, or where nothing but blocks lies between it and
// that edge: hiding or removing those blocks then makes no difference. Any other element counts as inline.

import type { Observers } from './observers.ts';
import { attributesOf, isVoid, type Part, rewriteEach, SPACES } from './scan.ts';
import { type Draft, HOLE } from './template.ts';

const BLOCK =
  /^(div|p|h[1-6]|ul|ol|li|dl|dt|dd|section|article|aside|header|footer|main|nav|figure|figcaption|blockquote|hr|table)$/;
/** A parser ignores these outside a table. */
const TABLE_PART = /^(thead|tbody|tfoot|tr|td|th|caption)$/;
const UNDRAWN = /^(meta|link|base|title|style|script)$/;
const PHRASING = /^(a|b|i|u|s|em|strong|small|span|kbd|code|sub|sup|br|img|input|button|label|canvas|\w+-.*)$/;
const UNNESTABLE = /^(a|button|nobr|form|table|select)$/;
const PARENTS: Record<string, RegExp> = {
  li: /^[uo]l$/,
  dt: /^dl$/,
  dd: /^dl$/,
  tr: /^t(able|head|body|foot)$/,
  td: /^tr$/,
  th: /^tr$/,
};
const OUT_OF_FLOW = /(^|;)\s*position\s*:\s*(fixed|absolute)\s*(;|$)/i;

interface Element {
  name: string;
  /** Its content starts and ends a line. */
  isBlock: boolean;
  /** It adds nothing to a line of its parent. */
  standsApart: boolean;
  children: (Element | Part)[];
}

const isElement = (node: Element | Part): node is Element => 'children' in node;
const isBlank = (text: string): boolean => !text.replace(SPACES, '');

const readElement = (tag: Part, open: Element[], observers: Observers): Element => {
  const { name } = tag;
  const within = (pattern: RegExp): boolean => open.some(element => pattern.test(element.name));
  const style = attributesOf(tag).find(attribute => attribute.name.toLowerCase() === 'style')?.value ?? '';
  // A hole may bring any style.
  const isKnown = !observers.inlines && !tag.text.includes(HOLE) && !within(/^(svg|math|select)$/);
  const isBlock = isKnown && (BLOCK.test(name) || (TABLE_PART.test(name) && within(/^table$/)));
  const floats =
    !observers.repositions && OUT_OF_FLOW.test(style) && style.match(/position|[("'&]|\/\*/gi)?.length === 1;
  return { name, isBlock, standsApart: isBlock || (isKnown && (floats || UNDRAWN.test(name))), children: [] };
};

const distrust = (elements: Element[]): void => {
  for (const element of elements) element.isBlock = element.standsApart = false;
};

/** Whether a start tag may close an open element, as `<li>` closes the item before it. */
const endsWithoutTag = (open: Element[], name: string): boolean => {
  const parent = open.at(-1)!.name;
  if (Object.hasOwn(PARENTS, name) && !PARENTS[name].test(parent)) return true;
  if (/^h\d$/.test(name) && /^h\d$/.test(parent)) return true;
  return open.some(outer => (outer.name === 'p' ? !PHRASING.test(name) : outer.name === name && UNNESTABLE.test(name)));
};

/** Nests the parts. Where a parser might nest them otherwise, what is open stops counting as blocks. */
const buildTree = (parts: Part[], root: Element, observers: Observers): void => {
  const open = [root];
  for (const part of parts) {
    const parent = open.at(-1)!;
    // A parser moves what a table cannot hold to just before it.
    const isStray = part.kind === 'open' ? !TABLE_PART.test(part.name) : part.kind !== 'close' && !isBlank(part.text);
    if (isStray && /^t(able|head|body|foot|r)$/.test(parent.name)) distrust(open);
    if (part.kind === 'open') {
      const element = readElement(part, open, observers);
      if (endsWithoutTag(open, part.name)) distrust(open);
      parent.children.push(element);
      if (!isVoid(part.name)) open.push(element);
    } else if (part.kind !== 'close') parent.children.push(part);
    else if (parent !== root && parent.name === part.name) open.pop();
    else distrust(open);
  }
  // What is still open may go on in another piece.
  distrust(open.slice(1));
};

const trim = (draft: Draft, element: Element, observers: Observers): void => {
  const { children, isBlock, name } = element;
  const isInline = (node: Element | Part): boolean => (isElement(node) ? !node.standsApart : !isBlank(node.text));
  const [first, last] = [children.findIndex(isInline), children.findLastIndex(isInline)];
  const trimsStart = isBlock && !observers.inserts;
  const trimsEnd = trimsStart && !observers.appends;
  children.forEach((child, index) => {
    if (isElement(child)) trim(draft, child, observers);
    else if (child.kind === 'text' && !(name === 'body' ? observers.preservesBody : observers.preservesAny)) {
      rewriteEach(draft, child.start, child.text, SPACES, (spaces, before, after) => {
        if (trimsStart && !before && (first < 0 || index <= first)) return '';
        if (trimsEnd && !after && index >= last) return '';
        // Between two Chinese or Japanese characters, a line break is not drawn as a space is.
        return spaces.includes('\n') ? '\n' : ' ';
      });
    }
  });
};

/** `parts` has no comments. It is all that a page's body holds, or else a piece that may be put anywhere. */
export const trimSpaces = (draft: Draft, parts: Part[], observers: Observers, isBody: boolean): void => {
  const root: Element = {
    name: isBody ? 'body' : '',
    isBlock: isBody && !observers.inlines,
    standsApart: false,
    children: [],
  };
  buildTree(parts, root, observers);
  trim(draft, root, observers);
};
