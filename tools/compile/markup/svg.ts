// Strips SVG, whole or in part, and keeps it well-formed XML. Numbers keep their exact values.
// Quotes stay as typed, and no `#` or `%` is added, because the text often ends up in a data URL.

import { minifyCssDraft, shortColor } from './css.ts';
import type { Observers } from './observers.ts';
import { type Attribute, type Part, rewriteEach, SPACES, scanMarkup, tidyTag } from './scan.ts';
import { type Draft, rewrite } from './template.ts';

const NUMERIC =
  /^(d|points|viewBox|(\w+T|t)ransform|[cdfr]?[xy][12]?|r|z|width|height|offset|(\w+-)?opacity|stroke-(width|dasharray|dashoffset)|font-size|baseFrequency|stdDeviation|values|tableValues|kernelMatrix|k[1-4]|scale|radius|slope|intercept|amplitude|exponent|surfaceScale|(diffuse|specular)(Constant|Exponent)|azimuth|elevation)$/;
const COLOR = /^(fill|stroke|(\w+-)?color)$/;
const TEXTUAL = /^(text|tspan|textpath|a)$/;
/** Elements that may stand inside text, and those that may not. */
const BESIDE_WORDS = /^(tspan|textpath|a|title|desc|metadata|set|animate(motion|transform)?|style|script)$/;
const GRAPHIC =
  /^(svg|g|defs|symbol|use|switch|view|image|text|path|mpath|rect|circle|ellipse|line|poly(line|gon)|(linear|radial)gradient|stop|pattern|clippath|mask|marker|filter|fe[a-z]+)$/;

export const scanSvg = (text: string): Part[] =>
  scanMarkup(text, tag => /^(style|script|title|desc)$/.test(tag.name) && !tag.text.endsWith('/>'));

/** Whether the text at `index` touches an element that draws words. */
export const isSpoken = (parts: Part[], index: number): boolean =>
  [parts[index - 1], parts[index + 1]].some(side => side && TEXTUAL.test(side.name));

const shortenValue = (draft: Draft, tag: Part, { name, value, valueStart, quoted }: Attribute): void => {
  if (!quoted) return;
  if (name === 'style' && !value.includes('&'))
    minifyCssDraft(draft, 'declarations', valueStart, valueStart + value.length);
  if (COLOR.test(name) && shortColor(value) !== value) rewrite(draft, valueStart, value.length, shortColor(value));
  // Animations list any kind of value in `values`.
  if (!NUMERIC.test(name) || /[;&]|%[\da-f]{2}/i.test(value) || tag.name.startsWith('animate')) return;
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

export const minifySvgDraft = (draft: Draft, observers: Observers, isInPage: boolean): void => {
  const parts = scanSvg(draft.text);
  const tags = parts.filter(part => part.kind === 'open' || part.kind === 'close');
  // Any other element may be HTML, or hold some.
  if (tags.some(({ name }) => !GRAPHIC.test(name) && !BESIDE_WORDS.test(name))) return;
  if (isInPage && observers.readsNodes) return;
  const hasGraphics = tags.some(({ name }) => GRAPHIC.test(name));
  // What lies around a whole picture may be a page's text.
  let pictures = tags.some(({ name }) => name === 'svg') ? 0 : 1;
  // A piece may begin inside a text element.
  let inText = parts.find(part => part.name === 'text')?.kind === 'close';
  let depth = 0;
  parts.forEach((part, index) => {
    const { kind, name, start, text } = part;
    const [previous, next] = [parts[index - 1], parts[index + 1]];
    if (kind === 'comment') rewrite(draft, start, text.length);
    if (kind === 'literal' && name === 'style' && next && !/[<&]/.test(text))
      minifyCssDraft(draft, 'sheet', start, start + text.length);
    if (kind === 'open' || kind === 'close') {
      for (const attribute of tidyTag(draft, part))
        if (!observers.selects(attribute.name) && !(isInPage && observers.readsAttributes))
          shortenValue(draft, part, attribute);
      if (!text.endsWith('/>')) depth += kind === 'open' ? 1 : -1;
      if (name === 'svg' && !text.endsWith('/>')) pictures += kind === 'open' ? 1 : -1;
      if (name === 'text') inText = kind === 'open' && !text.endsWith('/>');
    }
    const opener =
      previous?.kind === 'text' && !previous.text.trim() && !TEXTUAL.test(name) ? parts[index - 2] : previous;
    if (kind === 'close' && opener?.kind === 'open' && opener.name === name && !opener.text.endsWith('/>')) {
      if (/["']\s*>$|^<\w+\s*>$/.test(opener.text)) {
        rewrite(draft, opener.start + opener.text.length - 1, 1, '/>');
        rewrite(draft, start, text.length);
      }
    }
    if (kind !== 'text' || inText) return;
    const besideSpan = [previous, next].some(side => side && side.name !== 'text' && TEXTUAL.test(side.name));
    const onlyHoles = !/[^\s\uE000]/.test(text);
    // With no shape in sight this may be path data, attributes or words.
    const mayShow = !hasGraphics || !onlyHoles || besideSpan || pictures <= 0;
    if (mayShow && observers.preservesAny) return;
    rewriteEach(draft, start, text, SPACES, (spaces, before, after) => {
      if (mayShow) return spaces.includes(' ') ? ' ' : spaces;
      return depth > 0 || !before || !after ? '' : ' ';
    });
  });
};
