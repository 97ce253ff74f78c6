// Strips HTML: comments, white space that cannot show, and needless quotes. No attribute is dropped, and no value but
// that of `style` is changed.

import { minifyCssDraft } from './css.ts';
import type { Observers } from './observers.ts';
import { type Attribute, attributesOf, type Part, scanMarkup, tidyTag } from './scan.ts';
import { trimSpaces } from './spaces.ts';
import { type Draft, rewrite } from './template.ts';

const RAW = /^(script|style|textarea|title|xmp|iframe|noembed|noframes|noscript|plaintext)$/;

export const scanHtml = (text: string): Part[] => scanMarkup(text, tag => RAW.test(tag.name));

const unquote = (draft: Draft, tag: Part, { value, valueStart, quoted }: Attribute): void => {
  const end = valueStart + value.length;
  const shortened = draft.output.slice(valueStart, end).join('');
  // A bare value runs on into a closing slash, or into whatever else touches it.
  if (!quoted || !/^[\w#.,:;%()/-]+$/.test(shortened) || !/^(\s+[^\s/]|\s*>)/.test(tag.text.slice(end + 1 - tag.start)))
    return;
  rewrite(draft, valueStart - 1, 1);
  rewrite(draft, end, 1);
};

const tidyAttributes = (draft: Draft, tag: Part, observers: Observers, keepsQuotes: boolean): void => {
  const keepsStyle = observers.readsAttributes || observers.selects('style');
  for (const attribute of tidyTag(draft, tag)) {
    const { name, value, valueStart, quoted } = attribute;
    if (name === 'style' && quoted && !keepsStyle && !value.includes('&'))
      minifyCssDraft(draft, 'declarations', valueStart, valueStart + value.length);
    if (!keepsQuotes) unquote(draft, tag, attribute);
  }
};

/** Strips all but the white space between tags, and returns the parts other than comments. */
export const tidyHtml = (draft: Draft, observers: Observers, keepsQuotes: boolean): Part[] => {
  const parts = scanHtml(draft.text);
  const hasTable = parts.some(part => part.name === 'table');
  parts.forEach((part, index) => {
    const { kind, name, start, text } = part;
    const previous = parts[index - 1];
    if (kind === 'open' || kind === 'close') tidyAttributes(draft, part, observers, keepsQuotes);
    if (observers.readsNodes) return;
    // A parser drops the line break that follows `<pre>`, and the two halves of an entity would meet.
    const separates = /^(pre|listing)$/.test(previous?.name) || /&#?\w*$/.test(previous?.text);
    // It also moves a table's stray words out, along with any spaces that touch them.
    const isStray =
      hasTable && [previous, parts[index + 1]].every(side => side?.kind === 'text' || side?.kind === 'comment');
    if (kind === 'comment' && !separates && !isStray) rewrite(draft, start, text.length);
    // Inside SVG, a sheet is markup and has entities.
    if (kind !== 'literal' || name !== 'style' || !parts[index + 1] || /<!|&#?\w+;/.test(text)) return;
    const type = attributesOf(previous).find(attribute => attribute.name.toLowerCase() === 'type')?.value;
    if (!type || type === 'text/css') minifyCssDraft(draft, 'sheet', start, start + text.length);
  });
  return parts.filter(part => part.kind !== 'comment');
};

export const minifyHtmlDraft = (draft: Draft, observers: Observers): void => {
  // A piece with no tag may be the inside of one, and so may the start of a piece.
  if (!draft.text.includes('<') || /^[^<]*[=>]/.test(draft.text)) return;
  trimSpaces(draft, tidyHtml(draft, observers, observers.parsesXml), observers, false);
};
