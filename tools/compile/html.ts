// Takes a page apart: its scripts go one way, and its markup goes the other.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../shared/errors.ts';
import { decodeText, normalizeText, readText } from '../shared/text.ts';
import type { Bundle } from './bundled.ts';
import {
  applyEdits,
  attribute,
  doctypeOf,
  type Edit,
  type Element,
  elementsOf,
  localPath,
  removeDoctypes,
  replaceElement,
  scriptKind,
} from './elements.ts';
import { LOADING_ATTRIBUTE } from './markup/sheet-order.ts';
import { type Arrangement, arrangeScripts } from './page-scripts.ts';
import { findConfig } from './vite-config.ts';

/** The files that Vite takes a module's address to mean: `main.js` may be TypeScript, and `main` any script or a folder. */
const moduleFiles = (path: string): string[] => [
  path.replace(/js(x?)$/, 'ts$1'),
  path.replace(/\.js$/, '.tsx'),
  ...['mjs', 'js', 'mts', 'ts', 'jsx', 'tsx'].map(kind => `${path}.${kind}`),
];

export const checkScriptsExist = (dir: string, html: string): void => {
  const scripts = elementsOf(html).filter(element => element.tagName === 'script');
  for (const script of scripts) {
    const path = localPath(attribute(script, 'src'));
    if (path === undefined) continue;
    const isModule = scriptKind(script) === 'module';
    // An alias or a plugin may give any module, and Vite reports one that nothing gives.
    if (isModule && findConfig(dir)) continue;
    if ([path, `public/${path}`, ...(isModule ? moduleFiles(path) : [])].some(name => existsSync(join(dir, name))))
      continue;
    const { startLine, startCol } = script.sourceCodeLocation!;
    throw new UserError(`index.html:${startLine}:${startCol}: The page loads ${path}, which does not exist.`);
  }
  if (!scripts.length) {
    throw new UserError(
      'index.html:1:1: The page loads no script. Add <script type="module" src="src/main.ts"></script>.',
    );
  }
};

export interface SplitPage extends Omit<Arrangement, 'edits'> {
  doctype: string;
  /** No doctype and no charset. Style sheets are inlined, and `marker` stands for each of `scripts`. */
  markup: string;
  files: Record<string, Uint8Array>;
}

/** Vite places this tag by searching the page's text, so it may land in a comment or a string. */
const BUNDLE_TAG = /\n?[ \t]*<script (?:async )?type="module" crossorigin src="([^"]*)"><\/script>\n/g;

export const splitPage = (bundle: Bundle): SplitPage => {
  const { dir, scriptName } = bundle;
  const html = bundle.html.replace(BUNDLE_TAG, (tag, address) => (localPath(address) === scriptName ? '' : tag));
  const files = { ...bundle.files };
  const elements = elementsOf(html);
  // Vite moves modules and style sheets to the head, where they may even come before the doctype.
  const written = readText(join(dir, 'index.html'));
  const { edits, ...arrangement } = arrangeScripts({ ...bundle, html }, elements, written, files);

  const tidy = (element: Element): Edit[] => {
    if (element.tagName === 'meta' && attribute(element, 'charset')) return [replaceElement(element, '')];
    const sheet = attribute(element, 'rel') === 'stylesheet' ? localPath(attribute(element, 'href')) : undefined;
    // A sheet in a folder stays a file, since its addresses are relative to that folder.
    if (!sheet || !files[sheet] || sheet.includes('/')) return [];
    if (!element.attrs.every(({ name }) => LOADING_ATTRIBUTE.test(name))) return [];
    const text = normalizeText(decodeText(files[sheet], sheet));
    // The game may load the same file again.
    if (![...'\'"`?'].some(end => bundle.code.includes(sheet + end))) delete files[sheet];
    return [replaceElement(element, `<style>${text.replace(/<\/(?=style)/gi, '<\\/')}</style>`)];
  };
  const markup = applyEdits(html, [...removeDoctypes(html), ...elements.flatMap(tidy), ...edits]);
  return { ...arrangement, doctype: doctypeOf(html) || doctypeOf(written), markup, files };
};
