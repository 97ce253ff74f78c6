// What a page's code could notice of the changes that packing makes. A word that could notice one, anywhere in the
// code or the markup, is taken to notice it everywhere.

import { parse } from 'acorn';
import { applyEdits, attribute, type Edit, elementsOf, replaceElement } from '../../compile/elements.ts';
import { textOfFiles } from './layout.ts';
import { isPageName, isScriptName, mayAskFor, names } from './names.ts';
import { type Draft, scriptsOf } from './scripts.ts';

export interface Survey {
  /** The markup, and the entry's scripts and sheets without their comments. */
  text: string;
  /** Some of the entry's code cannot be read, so it may do anything. */
  isOpaque: boolean;
  /** Some code comes from another site. */
  hasLibraries: boolean;
  /** It can load a file as data or as code. */
  loadsFiles: boolean;
  /** It can look at the bytes of what it loads. */
  readsBytes: boolean;
  /** It can load the page's own file, so that must stay as it is. */
  loadsItself: boolean;
  /** It can get hold of script elements that have no id, or of such style and link elements. */
  findsScripts: boolean;
  findsSheets: boolean;
  /** It can read the text of an element. */
  readsText: boolean;
  /** It can tell which elements are beside which. */
  seesOrder: boolean;
}

const LOADS_FILES =
  /\b(fetch|XMLHttpRequest|(Shared)?Worker|importScripts|serviceWorker|[wW]orklet)\b|\bimport\s*\(|["'`]script["'`]|["'`][^"'`\n]{0,80}<script|<(iframe|object|embed)\b/;
const FETCHES = /\b(fetch|XMLHttpRequest)\b/;
const READS_BYTES = /\b(array[bB]uffer|getReader|responseText|FileReader)\b|\.(text|bytes)\(\)/;
const OWN_ADDRESS = String.raw`(["'\`]([#?][^"'\`]*|\.\/?)?["'\`]\s*[,);]|\`[#?.]?\`|(\w+\.)?location(\.(href|pathname))?\s*[,)]|document\.(URL|baseURI|documentURI))`;
const LOADS_ITSELF = new RegExp(
  String.raw`(\bfetch\s*\(?|\bWorker\s*\(|\bimport\s*\(|\.open\(\s*["'\`]\w*["'\`]\s*,)\s*${OWN_ADDRESS}|\.src\s*=\s*["'\`][#?]`,
  'i',
);
const READS_MARKUP =
  /\b(outerHTML|(body|head|documentElement)\.(innerHTML|textContent|getHTML))\b(?!\s*\+?=[^=])|\bdocument\.all\b|\b(head|documentElement)\.(child|first|last)|(TagName|querySelector(All)?)\W{1,3}\*["'`]/;
const READS_TEXT = /\.(text|textContent|inner(HTML|Text)|outerHTML|firstChild|childNodes)\b(?!\s*\+?=[^=])/;
/** A rule for every element makes scripts and sheets show their text. */
const SHOWS_ALL =
  /(^|[{},]|<style[^>]*>|\b(body|html|head|:root)\s*[\s>])\s*(\*|script|style|head)\s*(,[^{}<;]{0,200})?\{[^{}]*\bdisplay\s*:\s*(?!none|\s)/i;
const SEES_ORDER =
  /\b(last(Element)?Child|\w+Sibling|childElementCount)\b|\bbody\.(child|first)|:(last|only|nth)-|:empty/;

/** Vite's builds ask for these, which are no sheets. */
const PRELOADS = /link\[rel=\W*modulepreload\W*\]/g;

/** Whether a query could ask for the tag. Making such an element does not count. */
const selects = (text: string, tags: string): boolean =>
  new RegExp(
    String.raw`(?<!createElement\s*\(?\s*|\b(type|rel|as)\s*[=:]+\s*|Attribute\(\s*)["'\`]([\w ,>]*[ ,>])?(${tags})([[:.#,][^"'\`\s]*["'\`]|["'\`])`,
    'i',
  ).test(text) && /TagName|querySelector|\$\(/.test(text);

export const withoutComments = (code: string): string => {
  for (const sourceType of ['script', 'module'] as const) {
    const edits: Edit[] = [];
    try {
      parse(code, {
        ecmaVersion: 'latest',
        sourceType,
        onComment: (_, __, start, end) => edits.push({ start, end, text: ' ' }),
      });
      return applyEdits(code, edits);
    } catch {}
  }
  return code;
};

export const surveyPage = (draft: Draft, isOpaque: boolean): Survey => {
  const elements = elementsOf(draft.text);
  const scripts = scriptsOf(draft, elements);
  const markup = applyEdits(
    draft.text,
    scripts.map(({ element }) => replaceElement(element, '')),
  );
  const handlers = elements.flatMap(({ attrs }) =>
    attrs.filter(({ name }) => name.startsWith('on')).map(({ value }) => value),
  );
  const others = [...draft.files].filter(([name]) => isScriptName(name) && !scripts.some(({ file }) => file === name));
  const sources = [
    ...scripts.map(({ code = '' }) => code),
    ...others.map(([, bytes]) => Buffer.from(bytes).toString()),
  ];
  const svgScripts = markup.match(/<script[\s\S]*?<\/script/gi) ?? [];
  const code = [...sources.map(withoutComments), ...handlers, ...svgScripts.map(text => text.slice(1))].join('\n');
  const text = [markup, code, textOfFiles(draft.files, name => !/\.css$/i.test(name))].join('\n');
  const showsOwnFile = elements.some(
    element =>
      element.tagName === 'img' && /^[#?]/.test(attribute(element, 'src') ?? '') && attribute(element, 'onload'),
  );
  const seesAll = isOpaque || READS_MARKUP.test(code) || SHOWS_ALL.test(text);
  return {
    text,
    isOpaque,
    hasLibraries: scripts.some(script => script.code === undefined) || /\b(from|import)\s*\(?\s*["'`](?!\.)/.test(code),
    loadsFiles: isOpaque || LOADS_FILES.test(code) || /<(iframe|object|embed)\b|\bmanifest=/i.test(markup),
    readsBytes: isOpaque || (FETCHES.test(code) && READS_BYTES.test(code)),
    loadsItself:
      showsOwnFile ||
      LOADS_ITSELF.test(code) ||
      (FETCHES.test(code) && READS_BYTES.test(code) && names(code, draft.name)),
    findsScripts: seesAll || /\bcurrentScript\b|\bdocument\.scripts\b/.test(code) || selects(code, 'script'),
    findsSheets: seesAll || /\bstyleSheets\b/.test(code) || selects(code.replace(PRELOADS, ''), 'style|link'),
    readsText: isOpaque || READS_TEXT.test(code),
    seesOrder: isOpaque || SEES_ORDER.test(text),
  };
};

/** Whether anything but the page's own tag may ask for a script or a sheet. */
export const isWantedElsewhere = (draft: Draft, survey: Survey, name: string): boolean =>
  survey.isOpaque ||
  // A game server loads this one by convention.
  (name === 'shared.js' && draft.files.has('server.js')) ||
  names(
    textOfFiles(
      draft.files,
      other => (!isPageName(other) && !/\.(svg|css|appcache)$/i.test(other)) || other === name,
    ).replace(/\/\*[\s\S]*?\*\//g, ''),
    name,
  ) ||
  (survey.loadsFiles &&
    (mayAskFor(survey.text, name) ||
      names(
        textOfFiles(draft.files, other => !/\.(json|txt|xml)$/i.test(other)),
        name,
      )));
