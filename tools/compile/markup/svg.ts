// Strips SVG, whole or in part, and keeps it well-formed XML. Numbers keep their exact values.
// Quotes stay as typed, and no `#` or `%` is added, because the text often ends up in a data URL.

import { minifyCssDraft, shortColor } from './css.ts';
import { type Attribute, rewriteEach, SPACES, scanMarkup, tidyTag } from './scan.ts';
import { type Draft, HOLE, rewrite } from './template.ts';

const NUMERIC =
  /^(d|points|viewBox|(\w+T|t)ransform|[cdfr]?[xy][12]?|r|z|width|height|offset|(\w+-)?opacity|stroke-(width|dasharray|dashoffset)|font-size|baseFrequency|stdDeviation|values|tableValues|kernelMatrix|k[1-4]|scale|radius|slope|intercept|amplitude|exponent|surfaceScale|(diffuse|specular)(Constant|Exponent)|azimuth|elevation)$/;
const COLOR = /^(fill|stroke|(\w+-)?color)$/;
const TEXTUAL = /^(text|tspan|textpath|a)$/;

const shortenValue = (draft: Draft, { name, value, valueStart, quoted }: Attribute): void => {
  if (!quoted) return;
  if (name === 'style' && !value.includes('&')) minifyCssDraft(draft, valueStart, valueStart + value.length);
  if (COLOR.test(name) && shortColor(value) !== value) rewrite(draft, valueStart, value.length, shortColor(value));
  // Animations list any kind of value in `values`.
  if (!NUMERIC.test(name) || /[;&]/.test(value)) return;
  const path = name === 'd';
  rewriteEach(draft, valueStart, value, SPACES, (_, before, after) => {
    const beside = path ? /[a-df-z,]/i : /[(,]/;
    return !before || !after || beside.test(before) || beside.test(after) || after === ')' || (path && after === '-')
      ? ''
      : ' ';
  });
  // An arc's two flags may run into the number after them, so `00.5` is not always one number.
  if (path && /a/i.test(value)) return;
  rewriteEach(draft, valueStart, value, /(?<![\d.\uE000])\d+\.\d+(?![\d.e\uE000])/gi, (number, before) => {
    const trimmed = number.replace(/\.?0*$/, '').replace(/^0\./, '.');
    return /[a-z]/i.test(before) && !path ? number : trimmed;
  });
};

export const minifySvgDraft = (draft: Draft): void => {
  if (/xml:space|white-space|foreignObject/.test(draft.text)) return;
  const parts = scanMarkup(draft.text, /^(style|script|title|desc)$/);
  const hasTags = parts.some(part => part.kind === 'open' || part.kind === 'close');
  // A piece may begin inside a text element.
  let inText = parts.find(part => part.name === 'text')?.kind === 'close';
  let depth = 0;
  parts.forEach((part, index) => {
    const { kind, name, start, text } = part;
    const [previous, next] = [parts[index - 1], parts[index + 1]];
    if (kind === 'comment') rewrite(draft, start, text.length);
    if (kind === 'literal' && name === 'style' && !/[<&]/.test(text)) minifyCssDraft(draft, start, start + text.length);
    if (kind === 'open' || kind === 'close') {
      for (const attribute of tidyTag(draft, part)) shortenValue(draft, attribute);
      if (!text.endsWith('/>')) depth += kind === 'open' ? 1 : -1;
      if (name === 'text') inText = kind === 'open' && !text.endsWith('/>');
    }
    const opener =
      previous?.kind === 'text' && !previous.text.trim() && !TEXTUAL.test(name) ? parts[index - 2] : previous;
    if (
      kind === 'close' &&
      opener?.kind === 'open' &&
      opener.name === name &&
      !opener.text.endsWith('/>') &&
      !name.includes(HOLE)
    ) {
      if (/["']\s*>$|^<\w+\s*>$/.test(opener.text)) {
        rewrite(draft, opener.start + opener.text.length - 1, 1, '/>');
        rewrite(draft, start, text.length);
      }
    }
    if (kind !== 'text' || inText) return;
    const spoken = [previous, next].some(side => side && side.name !== 'text' && TEXTUAL.test(side.name));
    const onlyHoles = !/[^\s\uE000]/.test(text);
    // With no tag in sight this may be path data, attributes or words.
    rewriteEach(draft, start, text, SPACES, (_, before, after) =>
      hasTags && onlyHoles && !spoken && (depth > 0 || !before || !after) ? '' : ' ',
    );
  });
};
