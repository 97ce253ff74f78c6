// Vite gathers a page's linked and imported style sheets into one, and links that wherever it finds room. That changes
// which rule wins over a `<style>`. Here linked sheets stay in place, and imported ones end the head, as in development.

import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unescape as decodePercents } from 'node:querystring';
import MagicString from 'magic-string';
import type { Plugin } from 'vite';
import { UserError } from '../../shared/errors.ts';
import { readText, shownPath } from '../../shared/text.ts';
import { scanHtml } from './html.ts';
import { headOf } from './page.ts';
import { type Attribute, attributesOf, type Part } from './scan.ts';

const attribute = (tag: Part, name: string): string | undefined =>
  attributesOf(tag).find(candidate => candidate.name.toLowerCase() === name)?.value;

const isSheet = (part: Part): boolean =>
  part.kind === 'open' &&
  (part.name === 'style' || (part.name === 'link' && /\bstylesheet\b/i.test(attribute(part, 'rel') ?? '')));

/** What says nothing about a sheet once its text is in the page. */
export const LOADING_ATTRIBUTE = /^(rel|href|type|crossorigin|integrity|referrerpolicy|fetchpriority|blocking)$/i;
/** Vite gathers no link that has `media`. This is taken out again afterwards. */
const KEEP_MARK = ' media="pinch3d-keep"';
const NEEDS_FILES = /@import|url\(\s*(?!["']?(\w+:|#|\/\/))/i;

const ownAttributes = (link: Part): Attribute[] =>
  attributesOf(link).filter(({ name }) => !LOADING_ATTRIBUTE.test(name));

const keepLink = (page: MagicString, link: Part): void => {
  if (attribute(link, 'media') === undefined) page.appendLeft(link.start + '<link'.length, KEEP_MARK);
};

const isOff = (link: Part): boolean =>
  attribute(link, 'disabled') !== undefined || /alternate/i.test(attribute(link, 'rel') ?? '');

const pathOf = (link: Part): string => decodePercents(attribute(link, 'href') ?? '').replace(/^(?![./])/, './');

const isProjectSheet = (link: Part, dir: string): boolean =>
  /^[^"<\\]+\.css$/.test(pathOf(link)) && existsSync(join(dir, pathOf(link)));

/** Vite would apply a sheet that is only preloaded. One that is linked as well needs no preloading in a zip. */
const settlePreloads = (html: string, dir: string): string => {
  const parts = scanHtml(html);
  const linked = parts.filter(isSheet).map(pathOf);
  const edited = new MagicString(html);
  for (const link of parts) {
    if (link.kind !== 'open' || link.name !== 'link' || isSheet(link) || !isProjectSheet(link, dir)) continue;
    if (linked.includes(pathOf(link))) edited.remove(link.start, link.start + link.text.length);
    else if (!NEEDS_FILES.test(readText(join(dir, pathOf(link))))) keepLink(edited, link);
  }
  return edited.toString();
};

/** Vite fills in a `<style>` that imports a file, and leaves it where it is. A link that it keeps, it only copies. */
const anchorLinks = (html: string, dir: string): string => {
  const sheets = scanHtml(html).filter(isSheet);
  const links = sheets.filter(tag => isProjectSheet(tag, dir));
  const isPlain = (link: Part): boolean => !isOff(link) && !ownAttributes(link).length;
  if (links.length === sheets.length && links.every(isPlain)) return html;
  const edited = new MagicString(html);
  for (const link of links) {
    const path = pathOf(link);
    if (!isPlain(link) && !NEEDS_FILES.test(readText(join(dir, path)))) {
      keepLink(edited, link);
    } else if (isOff(link)) {
      throw new UserError(
        `${shownPath(join(dir, path))} is linked as a disabled or alternate sheet, so the files that it names cannot be bundled. Move it and them into public/.`,
      );
    } else {
      const attributes = ownAttributes(link).map(({ name, value }) => ` ${name}="${value.replaceAll('"', '&quot;')}"`);
      edited.update(
        link.start,
        link.start + link.text.length,
        `<style${attributes.join('')}>@import "${path}";</style>`,
      );
    }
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
    transformIndexHtml: {
      order: 'pre',
      handler: (html, { filename }) => anchorLinks(settlePreloads(html, dirname(filename)), dirname(filename)),
    },
  },
  {
    name: 'pinch3d:imported-sheets',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler: (html, { bundle }) => moveBundledLink(html.replaceAll(KEEP_MARK, ''), Object.keys(bundle ?? {})),
    },
  },
];
