// Reads a page's scripts, and finds which classic ones can move into the page and be minified. One whose element or
// address the page may look at stays as it was written.

import { basename, join } from 'node:path';
import { decodeText, normalizeText, readText } from '../shared/text.ts';
import type { Bundle } from './bundled.ts';
import type { ClassicScript } from './classic.ts';
import {
  attribute,
  type Edit,
  type Element,
  hasAttribute,
  isInSvg,
  localPath,
  replaceElement,
  scriptKind,
  textOf,
} from './elements.ts';

interface Found extends ClassicScript {
  element: Element;
  /** Its file in the project, if it has one. */
  path?: string;
}

export interface ScriptSurvey {
  /** All the page's code that can be seen. */
  code: string;
  movable: Map<Element, ClassicScript>;
  /** For the elements of files that stay. */
  edits: Edit[];
  warnings: string[];
}

/** Uses of `currentScript` that do not depend on the script's text or address. */
const PLACE_ONLY =
  /currentScript[?!]?\.(dataset|id|parent|previous|remove|before|after|insertAdjacent|replaceWith|getAttribute\(.data-)/g;
const LOOKS_AT_SCRIPTS =
  /\bcurrentScript\b|\bdocument\.scripts\b|\b(querySelector(All)?|getElementsByTagName)\(\s*['"`]([^'"`]*[\s>,])?script\b(?!\[type|#)/i;
/** These say how to fetch a file. On `file://`, they keep it from loading. */
const FETCHING = /^(src|crossorigin|integrity|charset)$/;
const RUNNING = /^(type|language|defer|async)$/;

const spellAttributes = (element: Element, ...leftOut: RegExp[]): string =>
  element.attrs
    .filter(({ name }) => !leftOut.some(pattern => pattern.test(name)))
    .map(({ name, value }) => ` ${name}="${value.replaceAll('&', '&amp;').replaceAll('"', '&quot;')}"`)
    .join('');

/** The attributes that still apply once a script is in the page, each after a space. */
export const inlineAttributes = (element: Element): string => spellAttributes(element, FETCHING, RUNNING);

const hasHandler = (element: Element): boolean => element.attrs.some(({ name }) => name.startsWith('on'));

export const isRun = (element: Element): boolean =>
  scriptKind(element) === 'module' || (!!scriptKind(element) && !hasAttribute(element, 'nomodule'));

/** An async script may run at any time, so it may as well run with the deferred ones. */
export const isDeferred = (element: Element): boolean =>
  scriptKind(element) === 'module' ||
  (hasAttribute(element, 'src') && (hasAttribute(element, 'defer') || hasAttribute(element, 'async')));

const isRemote = (element: Element): boolean =>
  hasAttribute(element, 'src') && localPath(attribute(element, 'src')) === undefined;

export const isBundled = (element: Element): boolean => scriptKind(element) === 'module' && !isRemote(element);

/** Why a script cannot move into the page and be minified. `code` is all the page's code. */
const reasonToStay = ({ element, path, code: own }: Found, code: string): string | undefined => {
  const id = attribute(element, 'id');
  if (LOOKS_AT_SCRIPTS.test(code.replace(PLACE_ONLY, ''))) return 'the page looks at its script elements';
  if (id && code.split(/[^\p{ID_Continue}$-]+/u).includes(id)) return `the page uses its id, ${id}`;
  if (path && hasHandler(element)) return 'its element has an event handler';
  if (path && isDeferred(element) && /\bcurrentScript\b/.test(code)) return 'the page uses currentScript';
  if (path?.includes('/') && /\bimport\s*\(/.test(own)) return 'it imports by addresses relative to its own';
  return undefined;
};

const readScript = ({ dir, files }: Bundle, element: Element, written: Element[]): Found => {
  const path = localPath(attribute(element, 'src'));
  if (path) {
    const code = files[path] ? normalizeText(decodeText(files[path], `public/${path}`)) : readText(join(dir, path));
    return { element, path, code, file: join(dir, files[path] ? 'public' : '', path), line: 1 };
  }
  const code = textOf(element);
  const original = written.find(each => each.tagName === 'script' && textOf(each) === code) ?? element;
  return { element, code, file: join(dir, 'index.html'), line: original.sourceCodeLocation!.startTag!.endLine };
};

/** `written` is the page as its author wrote it. `files` loses the scripts that move, and gains those that stay. */
export const surveyScripts = (
  bundle: Bundle,
  elements: Element[],
  written: Element[],
  files: Record<string, Uint8Array>,
): ScriptSurvey => {
  const classic = elements.filter(element => isRun(element) && scriptKind(element) === 'classic');
  const found = classic
    .filter(element => !isRemote(element) && !isInSvg(element))
    .map(element => readScript(bundle, element, written));
  const handlers = elements.flatMap(({ attrs }) => attrs.filter(({ name }) => name.startsWith('on')));
  const code = [
    bundle.code,
    ...found.map(script => script.code),
    ...classic.filter(isInSvg).map(textOf),
    ...handlers.map(({ name, value }) => `${name}=${value}`),
  ].join('\n');

  const warnings: string[] = [];
  const edits: Edit[] = [];
  const movable = new Map<Element, ClassicScript>();
  for (const { path } of found) if (path) delete files[path];
  const loaders = [code, ...Object.values(files).map(bytes => Buffer.from(bytes).toString())].join('\n');
  for (const script of found) {
    const { element, path, line } = script;
    const reason = reasonToStay(script, code);
    // A worker may load the same file.
    const isNamed = path && [...'\'"`?'].some(end => loaders.includes(basename(path) + end));
    if (path && (reason || isNamed)) files[path] = bundle.files[path] ?? Buffer.from(script.code);
    if (!reason) {
      movable.set(element, script);
      continue;
    }
    warnings.push(`${path ?? `The script at index.html:${line}`} ships as it was written, because ${reason}.`);
    if (!path) continue;
    const address = attribute(element, 'src')!.replace(/^\//, '').replaceAll('"', '%22');
    edits.push(replaceElement(element, `<script src="${address}"${spellAttributes(element, FETCHING)}></script>`));
  }
  return { code, movable, edits, warnings };
};
