// Decides where each script of a page runs in the zip. A classic script moves into the page and keeps its place and
// an element of its own. What waits for the markup, which is the bundle and deferred scripts, goes to the end in its
// order. A script whose element or address the page may look at stays as it was written.

import { basename, join } from 'node:path';
import { UserError } from '../errors.ts';
import type { Slot } from '../pack/page.ts';
import type { Bundle } from './bundle.ts';
import { type ClassicScript, findJoinable } from './classic.ts';
import {
  attribute,
  type Edit,
  type Element,
  elementsOf,
  hasAttribute,
  isInSvg,
  localPath,
  replaceElement,
  scriptKind,
  textOf,
} from './elements.ts';
import { decodeText, normalizeText, readText } from './text.ts';

export interface PageScript extends Pick<Slot, 'attributes' | 'timing'> {
  /** Scripts that run as one. Missing for the bundle. */
  classic?: ClassicScript[];
}

export interface Arrangement {
  edits: Edit[];
  /** In the order of their markers. Missing if the bundle is the only script, and then it has no marker. */
  scripts?: PageScript[];
  marker: string;
  /** Whether all the page's code is in the classic scripts of `scripts`. */
  isClosed: boolean;
  warnings: string[];
}

interface Found extends ClassicScript {
  element: Element;
  /** Its file in the project, if it has one. */
  path?: string;
}

/** Uses of `currentScript` that do not depend on the script's text or address. */
const PLACE_ONLY =
  /currentScript[?!]?\.(dataset|id|parent|previous|remove|before|after|insertAdjacent|replaceWith|getAttribute\(.data-)/g;
const LOOKS_AT_SCRIPTS =
  /\bcurrentScript\b|\bdocument\.scripts\b|\b(querySelector(All)?|getElementsByTagName)\(\s*['"`]([^'"`]*[\s>,])?script\b(?!\[type)/i;
const FEELS_DEFERRAL = /\bdocument\s*\.\s*(readyState|write|open|onreadystatechange)|['"`]readystatechange/;
const QUEUES_MICROTASKS = /\.\s*(then|catch|finally)\b|\b(await|queueMicrotask|MutationObserver)\b/;
const AWAITS_LOADING =
  /DOMContentLoaded|(\b(window|self|globalThis|body)\.|[^.\w])(onload\b|addEventListener\(\s*['"`](load|pageshow))/;
/**
 * A packed page is written by a script. Until that script ends no microtask runs, and Chromium does not wait for
 * deferred scripts. Waiting for a file lets it end, so that the rest of the page is parsed as any other is.
 * The file is a blob, since Chromium does not wait for a `data:` address.
 */
const PAUSE =
  '<script>document.currentScript.remove(),document.write("<script src="+' +
  'URL.createObjectURL(new Blob(["document.currentScript.remove()"],{type:"text/javascript"}))+"><\\/script>")</script>';
/** These say how to fetch a file. On `file://`, they keep it from loading. */
const FETCHING = /^(src|crossorigin|integrity|charset)$/;
const RUNNING = /^(type|language|defer|async)$/;

const spellAttributes = (element: Element, ...leftOut: RegExp[]): string =>
  element.attrs
    .filter(({ name }) => !leftOut.some(pattern => pattern.test(name)))
    .map(({ name, value }) => ` ${name}="${value.replaceAll('&', '&amp;').replaceAll('"', '&quot;')}"`)
    .join('');

const hasHandler = (element: Element): boolean => element.attrs.some(({ name }) => name.startsWith('on'));

const isRun = (element: Element): boolean =>
  scriptKind(element) === 'module' || (!!scriptKind(element) && !hasAttribute(element, 'nomodule'));

/** An async script may run at any time, so it may as well run with the deferred ones. */
const isDeferred = (element: Element): boolean =>
  scriptKind(element) === 'module' ||
  (hasAttribute(element, 'src') && (hasAttribute(element, 'defer') || hasAttribute(element, 'async')));

const isRemote = (element: Element): boolean =>
  hasAttribute(element, 'src') && localPath(attribute(element, 'src')) === undefined;

const isBundled = (element: Element): boolean => scriptKind(element) === 'module' && !isRemote(element);

/** How many deferred scripts the author wrote before the modules. */
const countBeforeModules = (written: Element[]): number => {
  const waiting = written.filter(element => isRun(element) && isDeferred(element));
  const first = waiting.findIndex(isBundled);
  const between = waiting
    .slice(first, waiting.findLastIndex(isBundled))
    .find(element => !isBundled(element) && !hasAttribute(element, 'async'));
  if (!between) return first;
  const { startLine, startCol } = between.sourceCodeLocation!;
  throw new UserError(
    `index.html:${startLine}:${startCol}: This script runs between two modules, which are bundled into one. ` +
      'Move it before them or after them.',
  );
};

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

/** `written` is the page as its author wrote it. Scripts are taken from `files`, or put there. */
export const arrangeScripts = (
  { dir, html, scriptName, code: bundled }: Bundle,
  elements: Element[],
  written: string,
  files: Record<string, Uint8Array>,
): Arrangement => {
  let token = 'pinch3d_script';
  while (html.includes(token)) token += '_';
  const marker = `<script>${token}</script>`;
  const pathOf = (element: Element): string | undefined => localPath(attribute(element, 'src'));
  // A plugin may have written the bundle's tag its own way.
  const bundleElement = elements.find(element => isBundled(element) && (pathOf(element) ?? null) === scriptName);
  const others = elements.filter(element => isRun(element) && element !== bundleElement);
  const unused = elements.filter(element => scriptKind(element) && !isRun(element));
  const edits = [...unused, ...(bundleElement ? [bundleElement] : [])].map(element => replaceElement(element, ''));
  if (!others.length) return { edits, marker, isClosed: false, warnings: [] };

  const writtenElements = elementsOf(written);
  const read = (element: Element): Found => {
    const path = pathOf(element);
    if (path) {
      const code = files[path] ? normalizeText(decodeText(files[path], `public/${path}`)) : readText(join(dir, path));
      return { element, path, code, file: join(dir, files[path] ? 'public' : '', path), line: 1 };
    }
    const code = textOf(element);
    const original = writtenElements.find(each => each.tagName === 'script' && textOf(each) === code) ?? element;
    return { element, code, file: join(dir, 'index.html'), line: original.sourceCodeLocation!.startTag!.endLine };
  };
  const found = others
    .filter(element => scriptKind(element) === 'classic' && !isRemote(element) && !isInSvg(element))
    .map(read);
  const handlers = elements.flatMap(({ attrs }) => attrs.filter(({ name }) => name.startsWith('on')));
  const code = [
    bundled,
    ...found.map(script => script.code),
    ...others.filter(isInSvg).map(textOf),
    ...handlers.map(({ name, value }) => `${name}=${value}`),
  ].join('\n');

  const warnings: string[] = [];
  const moved = new Map<Element, Found>();
  const given = { ...files };
  for (const { path } of found) if (path) delete files[path];
  for (const script of found) {
    const { element, path, line } = script;
    const reason = reasonToStay(script, code);
    // A worker may load the same file.
    const isNamed = path && [...'\'"`?'].some(end => code.includes(basename(path) + end));
    if (path && (reason || isNamed)) files[path] = given[path] ?? Buffer.from(script.code);
    if (!reason) {
      moved.set(element, script);
      continue;
    }
    warnings.push(`${path ?? `The script at index.html:${line}`} ships as it was written, because ${reason}.`);
    if (!path) continue;
    const address = attribute(element, 'src')!.replace(/^\//, '').replaceAll('"', '%22');
    edits.push(replaceElement(element, `<script src="${address}"${spellAttributes(element, FETCHING)}></script>`));
  }

  const deferred = others.filter(isDeferred);
  const allMoved = others.every(element => moved.has(element));
  // Running last is the same as being deferred, unless something else stays deferred or the code can tell.
  const staysDeferred = deferred.some(element => !moved.has(element) || FEELS_DEFERRAL.test(code));
  const afterBundle = scriptName && deferred[countBeforeModules(writtenElements)];
  const bundleScript: PageScript = { attributes: '', timing: staysDeferred ? 'module' : undefined };
  const joinable = allMoved && !/\bcurrentScript\b/.test(code) ? findJoinable(dir, found) : () => false;

  const inPlace: PageScript[] = [];
  const atEnd: PageScript[] = [];
  const firstStart = others[0].sourceCodeLocation!.startOffset;
  const restOfPage = html.slice(others[0].sourceCodeLocation!.endOffset).replace(/<\/(body|html)>/gi, '');
  const isFollowed = others.length > 1 || !!scriptName || AWAITS_LOADING.test(code);
  if (staysDeferred || (QUEUES_MICROTASKS.test(code) && (isFollowed || (!deferred.length && restOfPage.trim())))) {
    const { startOffset = firstStart } = others.find(element => !isInSvg(element))?.sourceCodeLocation ?? {};
    edits.push({ start: startOffset, end: startOffset, text: PAUSE });
  }
  let waitingToJoin: ClassicScript[] = [];
  for (const [index, element] of others.entries()) {
    const { startOffset, endOffset } = element.sourceCodeLocation!;
    const goesLast = isDeferred(element) && !staysDeferred;
    if (element === afterBundle) {
      (goesLast ? atEnd : inPlace).push(bundleScript);
      if (!goesLast) edits.unshift({ start: startOffset, end: startOffset, text: marker });
    }
    const script = moved.get(element);
    if (!script) continue;
    const attributes = spellAttributes(element, FETCHING, RUNNING);
    const next = others[index + 1];
    const joinsNext =
      !attributes &&
      moved.has(next) &&
      next !== afterBundle &&
      isDeferred(next) === isDeferred(element) &&
      !html.slice(endOffset, next.sourceCodeLocation!.startOffset).trim() &&
      joinable(script, moved.get(next)!);
    edits.push(replaceElement(element, goesLast || joinsNext ? '' : marker));
    waitingToJoin.push(script);
    if (joinsNext) continue;
    const timing = isDeferred(element) && staysDeferred ? 'deferred' : undefined;
    (goesLast ? atEnd : inPlace).push({ attributes, timing, classic: waitingToJoin });
    waitingToJoin = [];
  }
  if (scriptName && !afterBundle) atEnd.push(bundleScript);
  if (atEnd.length) {
    const body = elements.find(({ tagName }) => tagName === 'body');
    const opening = body?.sourceCodeLocation || body?.childNodes.length ? '' : '<body>';
    const end = html.search(/(<\/(body|html)>\s*)*$/i);
    edits.push({ start: end, end, text: opening + marker.repeat(atEnd.length) });
  }
  const isClosed = allMoved && !scriptName && !handlers.length;
  return { edits, scripts: [...inPlace, ...atEnd], marker, isClosed, warnings };
};
