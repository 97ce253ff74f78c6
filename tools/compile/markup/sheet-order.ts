// Vite gathers a page's linked and imported style sheets into one, and links that wherever it finds room. That changes
// which rule wins over a `<style>`. Here linked sheets stay in place, and imported ones end the head, as in development.

import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unescape as decodePercents } from 'node:querystring';
import MagicString from 'magic-string';
import type { Plugin } from 'vite';
import { scanHtml } from './html.ts';
import { headOf } from './page.ts';
import { attributesOf, type Part } from './scan.ts';

const attribute = (tag: Part, name: string): string | undefined =>
  attributesOf(tag).find(candidate => candidate.name.toLowerCase() === name)?.value;

const isSheet = (part: Part): boolean =>
  part.kind === 'open' && (part.name === 'style' || (part.name === 'link' && attribute(part, 'rel') === 'stylesheet'));

/** Vite fills in a `<style>` that imports a file, and leaves it where it is. */
const anchorLinks = (html: string, dir: string): string => {
  const sheets = scanHtml(html).filter(isSheet);
  const isGathered = (tag: Part): boolean => {
    const address = attribute(tag, 'href') ?? '';
    const isConditional = (attribute(tag, 'media') ?? attribute(tag, 'disabled')) !== undefined;
    return /^[^"<\\]+\.css$/.test(address) && !isConditional && existsSync(join(dir, decodePercents(address)));
  };
  if (sheets.every(isGathered)) return html;
  const edited = new MagicString(html);
  for (const link of sheets.filter(isGathered)) {
    const path = decodePercents(attribute(link, 'href')!).replace(/^(?![./])/, './');
    edited.update(link.start, link.start + link.text.length, `<style>@import "${path}";</style>`);
  }
  return edited.toString();
};

const moveBundledLink = (html: string, emitted: string[]): string => {
  const head = headOf(scanHtml(html));
  const sheets = head.filter(isSheet);
  const link = sheets.find(
    tag => attribute(tag, 'crossorigin') === '' && emitted.includes(attribute(tag, 'href')?.replace(/^\.\//, '') ?? ''),
  );
  if (!link || link === sheets.at(-1)) return html;
  const last = head.findLast(part => part.name === 'style' || isSheet(part))!;
  return new MagicString(html)
    .move(link.start, link.start + link.text.length, last.start + last.text.length)
    .toString();
};

export const sheetOrderPlugins = (): Plugin[] => [
  {
    name: 'pinch3d:linked-sheets',
    apply: 'build',
    transformIndexHtml: { order: 'pre', handler: (html, { filename }) => anchorLinks(html, dirname(filename)) },
  },
  {
    name: 'pinch3d:imported-sheets',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler: (html, { bundle }) => moveBundledLink(html, Object.keys(bundle ?? {})),
    },
  },
];
