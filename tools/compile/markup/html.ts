// Strips a fragment of HTML. A run of white space becomes one space; one that holds a line break goes
// altogether beside a block-level tag. `pre`, `textarea` and `script` keep their content.

import { minifyCssDraft } from './css.ts';
import { type Attribute, type Part, rewriteEach, SPACES, scanMarkup, tidyTag } from './scan.ts';
import { type Draft, rewrite } from './template.ts';

const BLOCK =
  /^(html|head|body|title|meta|div|p|h[1-6]|ul|ol|li|dl|dt|dd|table|thead|tbody|tfoot|tr|td|th|section|article|aside|header|footer|main|nav|form|fieldset|figure|blockquote|details|summary|dialog|option|pre|hr|br)$/;

const unquote = (draft: Draft, tag: Part, { value, valueStart, quoted }: Attribute): void => {
  const end = valueStart + value.length;
  // A bare value runs on into a closing slash, or into whatever else touches it.
  if (!quoted || !/^[\w#.:%-]+$/.test(value) || !/^(\s+[^\s/]|\s*>)/.test(tag.text.slice(end + 1 - tag.start))) return;
  rewrite(draft, valueStart - 1, 1);
  rewrite(draft, end, 1);
};

export const minifyHtmlDraft = (draft: Draft): void => {
  const parts = scanMarkup(draft.text, /^(script|style|pre|textarea|title)$/);
  // A piece with no tag may be the inside of one, or of a `pre`.
  const keepsSpaces = /white-space/.test(draft.text) || parts.every(part => part.kind === 'text');
  parts.forEach((part, index) => {
    const { kind, name, start, text } = part;
    if (kind === 'comment') rewrite(draft, start, text.length);
    if (kind === 'literal' && name === 'style') minifyCssDraft(draft, start, start + text.length);
    if (kind === 'open' || kind === 'close') {
      for (const attribute of tidyTag(draft, part)) {
        const { value, valueStart } = attribute;
        if (attribute.name === 'style' && !value.includes('&'))
          minifyCssDraft(draft, valueStart, valueStart + value.length);
        unquote(draft, part, attribute);
      }
    }
    if (kind !== 'text' || keepsSpaces) return;
    const isBlock = (step: number): boolean => BLOCK.test(parts[index + step]?.name ?? '');
    rewriteEach(draft, start, text, SPACES, (spaces, before, after) =>
      spaces.includes('\n') && ((!before && isBlock(-1)) || (!after && isBlock(1))) ? '' : ' ',
    );
  });
};
