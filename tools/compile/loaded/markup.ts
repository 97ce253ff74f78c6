// The addresses that a page or a style sheet loads, and the code that a page holds.

import { attribute, type Element, elementsOf, scriptKind, textOf } from '../elements.ts';

const SHEET_ADDRESS = /\/\*[\s\S]*?\*\/|(?:\burl\(\s*|@import\s*(?=["']))(?:"([^"]*)"|'([^']*)'|([^\s)]+))/gi;

export const addressesInSheet = (css: string): string[] =>
  [...css.matchAll(SHEET_ADDRESS)].flatMap(match => match.slice(1).filter(Boolean));

const addressesOf = (element: Element): string[] => [
  ...(element.tagName === 'style' ? addressesInSheet(textOf(element)) : []),
  ...element.attrs.flatMap(({ name, value }) => {
    if (name === 'style') return addressesInSheet(value);
    if (name === 'srcset') return value.split(',').map(choice => choice.trim().split(/\s/)[0]);
    // A link to a licence or a source file is not part of the game. One to another page is.
    if (name === 'href' && /^(a|area|base)$/.test(element.tagName)) return /\.html?($|[?#])/i.test(value) ? value : [];
    return /^(src|href|poster|background)$/.test(name) || (name === 'data' && element.tagName === 'object')
      ? value
      : [];
  }),
];

/** The text in an element that a script may read as data or as markup. */
export const dataOf = (element: Element): string[] => [
  ...(/^(script|textarea|xmp|noscript)$/.test(element.tagName) && !scriptKind(element) ? [textOf(element)] : []),
  ...element.attrs.flatMap(({ name, value }) => (name.startsWith('data-') ? value : [])),
];

export interface PageContents {
  /** All that the page loads, scripts included. */
  addresses: string[];
  /** The addresses of the scripts that it runs. */
  scripts: string[];
  /** What it holds for scripts to read. */
  data: string[];
  /** A function for each handler. */
  handlers: string[];
  /** Its inline scripts, and those functions. */
  code: string[];
}

export const readPage = (html: string): PageContents => {
  const elements = elementsOf(html);
  const scripts = elements.filter(scriptKind);
  const handlers = elements.flatMap(({ attrs }) =>
    attrs.flatMap(({ name, value }) => (name.startsWith('on') ? `(function () {${value}\n});` : [])),
  );
  return {
    addresses: elements.flatMap(addressesOf),
    scripts: scripts.flatMap(script => attribute(script, 'src') ?? []),
    data: elements.flatMap(dataOf),
    handlers,
    code: [...scripts.map(textOf), ...handlers],
  };
};
