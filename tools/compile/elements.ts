// Reading a page as a browser does.

import { type DefaultTreeAdapterTypes, html as names, parse } from 'parse5';

export type Element = DefaultTreeAdapterTypes.Element;

const descendants = (parent: DefaultTreeAdapterTypes.ParentNode): Element[] =>
  parent.childNodes.flatMap(child => ('tagName' in child ? [child, ...descendants(child)] : []));

export const elementsOf = (html: string): Element[] => descendants(parse(html, { sourceCodeLocationInfo: true }));

export const attribute = (element: Element, name: string): string | undefined =>
  element.attrs.find(candidate => candidate.name === name)?.value;

export const hasAttribute = (element: Element, name: string): boolean => attribute(element, name) !== undefined;

export const textOf = (element: Element): string =>
  (element.childNodes[0] as DefaultTreeAdapterTypes.TextNode | undefined)?.value ?? '';

/** The path that an address names inside the project, or undefined if it points elsewhere. */
export const localPath = (address: string | undefined): string | undefined =>
  address === undefined || /^([a-z][\w+.-]*:|\/\/)/i.test(address)
    ? undefined
    : address.replace(/^\.?\/|[?#].*/g, '').replace(/(%[\da-f]{2})+/gi, decodeURIComponent);

const JAVASCRIPT = /^$|^(text|application)\/(x-)?(java|ecma)script$|^text\/(javascript1\.[0-5]|jscript|livescript)$/;

/** How a browser runs an element, if it is a script and not a block of data. */
export const scriptKind = (element: Element): 'classic' | 'module' | undefined => {
  if (element.tagName !== 'script') return undefined;
  const language = attribute(element, 'language');
  const type = (attribute(element, 'type') ?? (language ? `text/${language}` : '')).trim().toLowerCase();
  return type === 'module' ? 'module' : JAVASCRIPT.test(type) ? 'classic' : undefined;
};

export const isInSvg = (element: Element): boolean => element.namespaceURI === names.NS.SVG;

const DOCTYPES: Record<names.DOCUMENT_MODE, string> = {
  'no-quirks': '<!doctype html>',
  'limited-quirks': '<!doctype html public "-//w3c//dtd xhtml 1.0 frameset//">',
  quirks: '',
};

/** The shortest doctype that gives the same document mode as this page has. Quirks mode needs none. */
export const doctypeOf = (html: string): string => DOCTYPES[parse(html).mode];

/** A stretch of a page, and the text that takes its place. */
export interface Edit {
  start: number;
  end: number;
  text: string;
}

export const replaceElement = ({ sourceCodeLocation }: Element, text: string): Edit => ({
  start: sourceCodeLocation!.startOffset,
  end: sourceCodeLocation!.endOffset,
  text,
});

/** Takes out the doctype, and any that comes too late to count but would count once what precedes it is gone. */
export const removeDoctypes = (html: string): Edit[] => {
  const late: { startOffset: number; endOffset: number }[] = [];
  const { childNodes } = parse(html, {
    onParseError: error => void (error.code === 'misplaced-doctype' && late.push(error)),
  });
  const first = childNodes.find(node => node.nodeName === '#documentType')?.sourceCodeLocation;
  return [...(first ? [first] : []), ...late].map(at => ({ start: at.startOffset, end: at.endOffset, text: '' }));
};

/** Edits at one place apply in the order given. */
export const applyEdits = (html: string, edits: Edit[]): string => {
  let result = '';
  let copied = 0;
  for (const { start, end, text } of edits.toSorted((a, b) => a.start - b.start)) {
    result += html.slice(copied, start) + text;
    copied = end;
  }
  return result + html.slice(copied);
};
