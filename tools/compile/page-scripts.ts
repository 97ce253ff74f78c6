// Decides where each script of a page runs in the zip. A classic script keeps its place and an element of its own.
// What waits for the markup, which is the bundle and deferred scripts, goes to the end in its order.

import { UserError } from '../shared/errors.ts';
import type { Slot } from '../shared/page.ts';
import type { Bundle } from './bundled.ts';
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
} from './elements.ts';
import { inlineAttributes, isBundled, isDeferred, isRun, surveyScripts } from './script-elements.ts';

export interface PageScript extends Pick<Slot, 'attributes' | 'timing'> {
  /** Scripts that run as one. Missing for the bundle. */
  classic?: ClassicScript[];
}

export interface Arrangement {
  edits: Edit[];
  /** In the order of their markers. Missing if the bundle is the only script, and then it has no marker. */
  scripts?: PageScript[];
  marker: string;
  /** Whether all the page's code but its handlers is in the classic scripts of `scripts`. */
  isClosed: boolean;
  warnings: string[];
}

export const FEELS_DEFERRAL = /\bdocument\s*\.\s*(readyState|write|open|onreadystatechange)|['"`]readystatechange/;
export const QUEUES_MICROTASKS = /\.\s*(then|catch|finally)\b|\b(await|queueMicrotask|MutationObserver)\b/;
export const AWAITS_LOADING =
  /DOMContentLoaded|(\b(window|self|globalThis|body)\.|[^.\w])(onload\b|addEventListener\(\s*['"`](load|pageshow))/;
/**
 * A packed page is written by a script. Until that script ends no microtask runs, no image of the markup loads, and Chromium
 * does not wait for deferred scripts. Waiting for a file lets it end, so that the rest of the page is parsed as any other is.
 * The file is a blob, since Chromium does not wait for a `data:` address.
 */
export const PAUSE =
  '<script>document.currentScript.remove(),document.write("<script src="+' +
  'URL.createObjectURL(new Blob(["document.currentScript.remove()"],{type:"text/javascript"}))+"><\\/script>")</script>';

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

const insertBefore = ({ sourceCodeLocation }: Element, text: string): Edit => {
  const { startOffset } = sourceCodeLocation!;
  return { start: startOffset, end: startOffset, text };
};

const insertAtEnd = (html: string, elements: Element[], text: string): Edit => {
  const body = elements.find(({ tagName }) => tagName === 'body');
  const opening = body?.sourceCodeLocation || body?.childNodes.length ? '' : '<body>';
  const end = html.search(/(<\/(body|html)>\s*)*$/i);
  return { start: end, end, text: opening + text };
};

/** Whether a script may queue a microtask that should run before some script, markup or listener that follows it. */
const racesMicrotasks = ({ html, scriptName }: Bundle, [first, second]: Element[], code: string): boolean => {
  const markupAfter = html.slice(first.sourceCodeLocation!.endOffset).replace(/<\/(body|html)>/gi, '');
  const isFollowed = second || scriptName || AWAITS_LOADING.test(code) || (!isDeferred(first) && markupAfter.trim());
  return !!isFollowed && QUEUES_MICROTASKS.test(code);
};

/** `written` is the page as its author wrote it. Scripts are taken from `files`, or put there. */
export const arrangeScripts = (
  bundle: Bundle,
  elements: Element[],
  written: string,
  files: Record<string, Uint8Array>,
): Arrangement => {
  const { dir, html, scriptName } = bundle;
  let token = 'pinch3d_script';
  while (html.includes(token)) token += '_';
  const marker = `<script>${token}</script>`;
  // A plugin may have written the bundle's tag its own way.
  const bundleElement = elements.find(
    element => isBundled(element) && (localPath(attribute(element, 'src')) ?? null) === scriptName,
  );
  const others = elements.filter(element => isRun(element) && element !== bundleElement);
  const unused = elements.filter(element => scriptKind(element) && !isRun(element));
  const edits = [...unused, ...(bundleElement ? [bundleElement] : [])].map(element => replaceElement(element, ''));
  // An image that the markup spells out has its size by the time that a later script runs.
  const holdsImage = elements.some(
    element => element.tagName === 'img' && /^data:/.test(attribute(element, 'src') ?? ''),
  );
  if (!others.length && holdsImage) edits.push(insertAtEnd(html, elements, PAUSE));
  if (!others.length) return { edits, marker, isClosed: false, warnings: [] };

  const writtenElements = elementsOf(written);
  const { code, movable, warnings, edits: staying } = surveyScripts(bundle, elements, writtenElements, files);
  const deferred = others.filter(isDeferred);
  const allMove = others.every(element => movable.has(element));
  // Running last is the same as being deferred, unless something else stays deferred or the code can tell.
  const staysDeferred = deferred.some(element => !movable.has(element) || FEELS_DEFERRAL.test(code));
  const afterBundle = scriptName && deferred[countBeforeModules(writtenElements)];
  const bundleScript: PageScript = { attributes: '', timing: staysDeferred ? 'module' : undefined };
  const joinable = allMove && !/\bcurrentScript\b/.test(code) ? findJoinable(dir, [...movable.values()]) : () => false;
  if (staysDeferred || holdsImage || racesMicrotasks(bundle, others, code)) {
    edits.push(insertBefore(others.find(element => !isInSvg(element)) ?? others[0], PAUSE));
  }

  const inPlace: PageScript[] = [];
  const atEnd: PageScript[] = [];
  let waitingToJoin: ClassicScript[] = [];
  for (const [index, element] of others.entries()) {
    const goesLast = isDeferred(element) && !staysDeferred;
    if (element === afterBundle) {
      (goesLast ? atEnd : inPlace).push(bundleScript);
      if (!goesLast) edits.push(insertBefore(element, marker));
    }
    const script = movable.get(element);
    if (!script) continue;
    const attributes = inlineAttributes(element);
    const next = others[index + 1];
    const joinsNext =
      !attributes &&
      movable.has(next) &&
      next !== afterBundle &&
      isDeferred(next) === isDeferred(element) &&
      !html.slice(element.sourceCodeLocation!.endOffset, next.sourceCodeLocation!.startOffset).trim() &&
      joinable(script, movable.get(next)!);
    edits.push(replaceElement(element, goesLast || joinsNext ? '' : marker));
    waitingToJoin.push(script);
    if (joinsNext) continue;
    const timing = isDeferred(element) && staysDeferred ? 'deferred' : undefined;
    (goesLast ? atEnd : inPlace).push({ attributes, timing, classic: waitingToJoin });
    waitingToJoin = [];
  }
  if (scriptName && !afterBundle) atEnd.push(bundleScript);
  if (atEnd.length) edits.push(insertAtEnd(html, elements, marker.repeat(atEnd.length)));
  const isClosed = allMove && !scriptName;
  return { edits: [...edits, ...staying], scripts: [...inPlace, ...atEnd], marker, isClosed, warnings };
};
