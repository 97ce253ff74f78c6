// The text of a page and of the scripts and sheets that it links, which are read in the page's encoding.

import { isUtf8 } from 'node:buffer';
import { getBOMEncoding, legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import { attribute, type Element, elementsOf } from '../../compile/elements.ts';

/** The encoding that a `<meta>` element names, if it names one. */
export const charsetOf = (element: Element): string | undefined => {
  if (element.tagName !== 'meta') return undefined;
  const content = /^content-type$/i.test(attribute(element, 'http-equiv') ?? '') ? attribute(element, 'content') : '';
  const label = attribute(element, 'charset') ?? content?.match(/charset\s*=\s*["']?([^\s"';]+)/i)?.[1];
  // A page that could be read far enough to say UTF-16 is not that.
  return normalizeEncoding(label ?? '')
    ?.replace(/^utf-16.*/, 'utf-8')
    .replace('x-user-defined', 'windows-1252');
};

/** Undefined for a page that leaves it to the server and the browser. */
export const declaredEncoding = (page: Uint8Array): string | undefined =>
  getBOMEncoding(page) ?? elementsOf(Buffer.from(page).toString('latin1')).map(charsetOf).find(Boolean);

/** Undefined if the bytes are not text in that encoding. With none, they must be UTF-8, and no guess is made. */
export const readAs = (bytes: Uint8Array, encoding = 'utf-8'): string | undefined =>
  (getBOMEncoding(bytes) ?? encoding) === 'utf-8' && !isUtf8(bytes) ? undefined : legacyHookDecode(bytes, encoding);

export const hasMark = (bytes: Uint8Array): boolean => !!getBOMEncoding(bytes);
