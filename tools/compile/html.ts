// Takes a page apart: the game's script goes one way, and the markup that must exist before it runs goes the other.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type DefaultTreeAdapterTypes, parse } from 'parse5';
import { UserError } from '../errors.ts';
import type { Bundle } from './bundle.ts';
import { readText } from './text.ts';

type Element = DefaultTreeAdapterTypes.Element;

const descendants = (parent: DefaultTreeAdapterTypes.ParentNode): Element[] =>
  parent.childNodes.flatMap(child => ('tagName' in child ? [child, ...descendants(child)] : []));

const elementsOf = (html: string): Element[] => descendants(parse(html, { sourceCodeLocationInfo: true }));

const attribute = (element: Element, name: string): string | undefined =>
  element.attrs.find(candidate => candidate.name === name)?.value;

/** The path that an address names inside the project, or undefined if it points elsewhere. */
const localPath = (address: string | undefined): string | undefined =>
  address === undefined || /^([a-z][\w+.-]*:|\/\/)/i.test(address)
    ? undefined
    : address.replace(/^\.?\/|[?#].*/g, '').replace(/(%[\da-f]{2})+/gi, decodeURIComponent);

const isClassicScript = (element: Element): boolean =>
  element.tagName === 'script' && /^$|javascript$/i.test(attribute(element, 'type') ?? '');

export const checkScriptsExist = (dir: string, html: string): void => {
  const scripts = elementsOf(html).filter(element => element.tagName === 'script');
  for (const script of scripts) {
    const path = localPath(attribute(script, 'src'));
    if (path === undefined || existsSync(join(dir, path)) || existsSync(join(dir, 'public', path))) continue;
    const { startLine, startCol } = script.sourceCodeLocation!;
    throw new UserError(`index.html:${startLine}:${startCol}: The page loads ${path}, which does not exist.`);
  }
  if (!scripts.length) {
    throw new UserError(
      'index.html:1:1: The page loads no script. Add <script type="module" src="src/main.ts"></script>.',
    );
  }
};

export interface ClassicScript {
  file: string;
  /** Where in the file it starts. */
  line: number;
  code: string;
}

export interface SplitPage {
  /** No doctype, no charset and no game script. Style sheets are inlined. */
  markup: string;
  /** The scripts of a page that has no module, in order. They are then the game. */
  classicScripts: ClassicScript[];
  files: Record<string, Uint8Array>;
}

export const splitPage = ({ dir, html, scriptName, files: emitted }: Bundle): SplitPage => {
  const files = { ...emitted };
  const elements = elementsOf(html);
  const classicScripts: ClassicScript[] = [];
  const sourceOf = (element: Element): string | undefined => localPath(attribute(element, 'src'));
  const take = (path: string): string => {
    const text = files[path] ? Buffer.from(files[path]).toString() : readText(join(dir, path));
    delete files[path];
    return text;
  };
  // Scripts that share globals with a module, a handler attribute or a remote script have to stay where they are.
  const classicIsGame = elements.every(
    element =>
      !element.attrs.some(({ name }) => name.startsWith('on')) &&
      (element.tagName !== 'script' ||
        (attribute(element, 'type') !== 'module' && (sourceOf(element) || !attribute(element, 'src')))),
  );

  const replacement = (element: Element): string | undefined => {
    const path = sourceOf(element);
    if (element.tagName === 'meta' && attribute(element, 'charset')) return '';
    if (element.tagName === 'script' && path && path === scriptName) return '';
    if (isClassicScript(element) && classicIsGame) {
      const code = path ? take(path) : ((element.childNodes[0] as DefaultTreeAdapterTypes.TextNode)?.value ?? '');
      const line = path ? 1 : element.sourceCodeLocation!.startTag!.endLine;
      classicScripts.push({ file: join(dir, path ?? 'index.html'), line, code });
      return '';
    }
    if (isClassicScript(element) && path) {
      files[path] = Buffer.from(take(path));
      return `<script src="${encodeURI(path)}"${attribute(element, 'defer') === undefined ? '' : ' defer'}></script>`;
    }
    const sheet = attribute(element, 'rel') === 'stylesheet' ? localPath(attribute(element, 'href')) : undefined;
    // A sheet in a folder stays a file, since its addresses are relative to that folder.
    if (sheet && files[sheet] && !sheet.includes('/') && !attribute(element, 'media')) {
      return `<style>${take(sheet).replace(/<\/(?=style)/gi, '<\\/')}</style>`;
    }
    return undefined;
  };

  let markup = '';
  let copied = 0;
  for (const element of elements) {
    const text = replacement(element);
    if (text === undefined) continue;
    markup += html.slice(copied, element.sourceCodeLocation!.startOffset) + text;
    copied = element.sourceCodeLocation!.endOffset;
  }
  markup = (markup + html.slice(copied)).replace(/<!doctype[^>]*>/i, '');
  return { markup, classicScripts, files };
};
