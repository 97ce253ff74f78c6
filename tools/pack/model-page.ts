// The packed page. It shows one word, decodes the whole plain page, and writes that as a new document. So the game
// runs exactly as it would unpacked: a classic script, during parsing, before the load events.

import { deflateRawSync } from 'node:zlib';
import { cutText, spell } from './alphabet.ts';
import { decoderText, selectorDigits, spellDigits } from './decoder.ts';
import { encode } from './model.ts';
import { deflateWithPayload } from './payload-block.ts';
import { encodePage, isAscii, type PageEncoding, survivesHtml } from './plain-page.ts';
import type { ModelSettings } from './settings.ts';

const OPENING = 'Loading<script>';
const CLOSING = '</SCRIPT>';

export interface ModelPage {
  html: Buffer;
  deflated: Uint8Array;
}

export interface ModelPageOptions extends PageEncoding {
  /** The text is a classic script, and so is the result. */
  isScript?: boolean;
  onProgress?: (done: number) => void;
}

/** The page in its two parts: up to the digits, and from there on. */
const pageParts = (plain: string, settings: ModelSettings, { onProgress, isScript, ...encoding }: ModelPageOptions) => {
  const { text } = spell(plain);
  const cut = cutText(text, settings.alphabet);
  const { digits, costs } = encode(cut, settings, onProgress);
  const form =
    text === plain ? 'plain' : encoding.undeclared === undefined || isAscii(plain) ? 'escaped' : 'undeclared';
  const [opening, closing] = isScript ? ['', ''] : [OPENING, CLOSING];
  const sample = encoding.undeclared ? `/*${encoding.undeclared}*/` : '';
  return {
    head: encodePage(`${opening}${sample}${decoderText(settings, cut, form, isScript)}\``, encoding),
    payload: Buffer.from(`${spellDigits(selectorDigits(settings.selectors).concat(digits))}\`)${closing}`),
    costs,
  };
};

export const modelPage = async (
  plain: string,
  settings: ModelSettings,
  options: ModelPageOptions = {},
): Promise<ModelPage> => {
  const { head, payload } = pageParts(plain, settings, options);
  return { html: Buffer.concat([head, payload]), deflated: await deflateWithPayload(head, payload) };
};

/** The deflated size less a near constant, in fractions of a byte, so that a search can follow small gains. */
export const estimateModelPage = (plain: string, settings: ModelSettings): number => {
  const { head, costs } = pageParts(plain, settings, {});
  const bits = costs.reduce((sum, cost) => sum + cost, selectorDigits(settings.selectors).length * 6);
  return deflateRawSync(head, { level: 9 }).length + bits / 8;
};

const scriptOf = (html: Uint8Array): string => {
  const page = Buffer.from(html).toString();
  return page.slice(page.indexOf(OPENING) + OPENING.length, -CLOSING.length);
};

export const isModelPage = (html: Uint8Array): boolean => {
  const page = Buffer.from(html).toString();
  return page.trimStart().startsWith(OPENING) && page.endsWith(`\`)${CLOSING}`);
};

export const isModelScript = (code: string): boolean => /^\(\(.*\(0,eval\)\([\w()]+\)\}\)\(`[^`]+`\)$/s.test(code);

/** False in the very rare case that the digits spell a script tag. */
export const survivesParsing = (html: Uint8Array): boolean => survivesHtml(scriptOf(html));

/** Runs the decoder of a page that was just made, in Node, and returns what it writes. Never give it one from a file. */
export const decodeModelPage = (html: Uint8Array): string => {
  let written = '';
  const now = (callback: (digits: string) => void, _delay: number, digits: string): void => callback(digits);
  const document = { charset: 'utf-8', write: (text: string) => (written += text), close: () => {} };
  new Function('setTimeout', 'document', scriptOf(html))(now, document);
  return written;
};

/** The same for a script that was just made. */
export const decodeModelScript = (script: Uint8Array): string => {
  let evaluated = '';
  new Function('eval', Buffer.from(script).toString())((text: string) => (evaluated = text));
  return evaluated;
};
