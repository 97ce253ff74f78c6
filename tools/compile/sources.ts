// Pages, scripts, style sheets and JSON are read by Vite, which expects UTF-8 and lower-case extensions, and takes
// anything else without a word. These hooks stand in front of it.

import { isUtf8 } from 'node:buffer';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, extname, isAbsolute, join, resolve } from 'node:path';
import { unescape as unescapeAddress } from 'node:querystring';
import type { IndexHtmlTransform, Rolldown, ViteDevServer } from 'vite';
import { UserError } from '../shared/errors.ts';
import { describeBadName } from '../shared/paths.ts';
import { decodeText, readText, shownPath } from '../shared/text.ts';

const SOURCE = /\.([cm]?[jt]sx?|json|css|html)$/i;
const CSS_IMPORT = /\/\*.*?\*\/|@import\s*(?:url\(\s*)?(?:"([^"]*)"|'([^']*)'|([^\s;)]+))/gis;
const ADDRESS = /(?:\b(?:src|srcset|href|poster|data)\s*=|\burl\()\s*(?:"([^"]*)"|'([^']*)'|([^\s>)]+))/gi;

const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();

/** Vite follows `@import` by itself, past every plugin. */
const checkImportedSheets = (path: string, text: string, seen = new Set([path])): void => {
  for (const match of text.matchAll(CSS_IMPORT)) {
    const sheet = resolve(dirname(path), match.slice(1).find(Boolean) ?? '.');
    if (seen.has(sheet) || !isFile(sheet)) continue;
    const imported = readText(sheet);
    if (!isUtf8(readFileSync(sheet))) {
      throw new UserError(`${shownPath(sheet)} is UTF-16, which @import cannot read. Save it as UTF-8.`);
    }
    checkImportedSheets(sheet, imported, seen.add(sheet));
  }
};

/** Vite knows these kinds by an id that ends in the lower-case extension, and a query may supply that end. */
const markKind = (id: string): string => {
  const [, kind, query = ''] = /((?:\.module)?\.css|\.json)(\?.*)?$/i.exec(id) ?? [];
  if (!kind || kind === kind.toLowerCase() || /[?&](raw|url|lang)\b/.test(query)) return id;
  return `${id}${query ? '&' : '?'}lang${kind.toLowerCase()}`;
};

const refuseName = (path: string, fault: string | undefined): void => {
  if (fault) throw new UserError(`Cannot use ${shownPath(path)}. ${fault}`);
};

const addressesIn = (text: string): string[] =>
  [...text.matchAll(ADDRESS)].map(match => match.slice(1).find(Boolean) ?? '');

/** Refuses a page or a style sheet that points at a file whose name Vite would cut short. */
export const checkAddresses = (path: string, text: string): void => {
  for (const address of addressesIn(text)) {
    const name = unescapeAddress(address);
    const file = join(dirname(path), name);
    if (isFile(file)) refuseName(file, describeBadName(name));
  }
};

/** Below a "#", Vite finds scripts and what they import as code. It fails on anything else, or leaves it out. */
const survivesHash = (path: string, code: string | undefined): boolean => {
  if (code === undefined || /\.css$/i.test(path) || /import\.meta\.(url|glob)/.test(code)) return false;
  if (!path.endsWith('.html')) return true;
  const markup = code.replace(/<script[^>]*\ssrc\b[^>]*>/gi, '');
  return !/<style|<script[^>]*module/i.test(markup) && addressesIn(markup).every(address => /^(\w+:|#)/.test(address));
};

/** The imports that `resolveSource` needs to see. */
export const UNUSUAL_SOURCE = /[?\\]|\.(css|json)$/i;

export const resolveSource = async (
  source: string,
  importer: string | undefined,
  resolveAsUsual: () => Promise<Rolldown.ResolvedId | null>,
): Promise<Rolldown.ResolvedId | null> => {
  if (importer && /[?\\]/.test(source)) {
    const literal = join(dirname(importer), source);
    // The mark is part of a name if a file or folder has that name.
    const named = existsSync(literal) ? source : existsSync(dirname(literal)) ? dirname(source) : '';
    refuseName(literal, describeBadName(named));
  }
  const resolved = markKind(source) === source ? null : await resolveAsUsual();
  return resolved && { ...resolved, id: markKind(resolved.id) };
};

/** Refuses a file that Vite would get wrong, or gives its text where that is enough. */
export const loadSource = (path: string, query: URLSearchParams): Rolldown.SourceDescription | undefined => {
  if (!isAbsolute(path) || !isFile(path)) return undefined;
  const isSheet = /\.css$/i.test(path);
  const isAddress = ['url', 'worker', 'sharedworker'].some(key => query.has(key)) || (query.has('inline') && !isSheet);
  const bytes = SOURCE.test(path) && !isAddress && !query.has('html-proxy') ? readFileSync(path) : undefined;
  const code = bytes && decodeText(bytes, shownPath(path));
  if (!survivesHash(path, code)) refuseName(path, describeBadName(path, /#/));
  if (code === undefined) return undefined;
  if (/\.[cm]?tsx?$/i.test(path) && /[A-Z]/.test(extname(path))) {
    refuseName(
      path,
      `TypeScript knows only lower-case extensions. Rename it to end in ${extname(path).toLowerCase()}.`,
    );
  }
  if (isSheet) checkAddresses(path, code);
  if (isSheet) checkImportedSheets(path, code);
  return isUtf8(bytes!) ? undefined : { code };
};

/** The development server reads a page past `load`, and Vite takes a linked sheet for one only by its address. */
export const preparePage: IndexHtmlTransform = {
  order: 'pre',
  handler: (html, { filename, server }) => {
    const text = server && isFile(filename) && !isUtf8(readFileSync(filename)) ? readText(filename) : html;
    return text.replace(/(?<=<link\b[^>]*\shref\s*=\s*["']?)[^\s"'>:]+(?=["'\s>])/gi, href =>
      isFile(join(dirname(filename), href)) ? markKind(href) : href,
    );
  },
};

/** Vite's server takes a file with no extension for a script, unless a page is opening it. A game may fetch one as data. */
export const serveBareFiles = ({ middlewares, config: { root, base } }: ViteDevServer): void => {
  middlewares.use(({ url = '', headers }, _response, next) => {
    const name = unescapeAddress(url.slice(base.length).replace(/\?.*/, ''));
    const isData = !/script|worker/.test(String(headers['sec-fetch-dest'])) && !/[?&]import\b/.test(url);
    if (isData && !extname(name) && isFile(join(root, name))) headers['sec-fetch-dest'] = 'document';
    next();
  });
};
