// The stroke font in HTML. Each word is a small SVG, so the browser wraps, aligns, sizes and colours it as it would text.
// The real text stays beside each word at no size, for screen readers and tests. It is never read as markup.

import { LINE_HEIGHT, layOutText } from '../math/font.ts';
import { html } from '../tags.ts';

/** Replaces what `element` holds with `text` in the stroke font. Give it to `createLabel`, or call it on any element. */
export const strokeFont = (element: HTMLElement, text: string): void => {
  element.innerHTML = '';
  for (const word of text.match(/\s*\S+\s*/g) ?? []) {
    const { strokes, width } = layOutText(word.trim());
    // `square` is no kind of join, so with it the join is inherited: sharp, unless the style says otherwise.
    element.innerHTML += html`<svg viewBox="-3 -2 ${width + 4} ${LINE_HEIGHT}" style="height:1.2em;max-width:100%;vertical-align:top;fill:none;stroke:currentColor;stroke-linecap:var(--ends,round);stroke-linejoin:var(--ends,round)"><path d="M${strokes.join('M')}"/></svg><span style="font-size:0"></span>`;
    element.lastChild!.textContent = word;
  }
};
