// The packed page. It shows one word, decodes the whole plain page, and writes that as a new document. So the game
// runs exactly as it would unpacked: a classic script, during parsing, before the load events.

import { spell, toSymbols } from './alphabet.ts';
import { decoderText, selectorDigits, spellDigits } from './decoder.ts';
import { encode } from './model.ts';
import { deflateWithPayload } from './payload-block.ts';
import type { ModelSettings } from './settings.ts';

const OPENING = 'Loading<script>';
const CLOSING = '</SCRIPT>';

export interface ModelPage {
  html: Buffer;
  deflated: Uint8Array;
}

export const modelPage = async (
  plain: string,
  settings: ModelSettings,
  prefix = '',
  onProgress?: (done: number) => void,
): Promise<ModelPage> => {
  const { text } = spell(plain);
  const { digits } = encode(toSymbols(text, settings.alphabet), settings, onProgress);
  const head = Buffer.from(`${prefix}${OPENING}${decoderText(settings, text, text !== plain)}\``);
  const payload = Buffer.from(`${spellDigits(selectorDigits(settings.selectors).concat(digits))}\`)${CLOSING}`);
  return { html: Buffer.concat([head, payload]), deflated: await deflateWithPayload(head, payload) };
};

/** Runs a packed page's own decoder, and returns what it writes. Undefined if a browser would misread the page. */
export const decodeModelPage = (html: Uint8Array): string | undefined => {
  const page = Buffer.from(html).toString();
  const script = page.slice(page.indexOf(OPENING) + OPENING.length, -CLOSING.length);
  if (/<\/script|<!--[\s\S]*<script/i.test(script)) return undefined;
  let written: string | undefined;
  const now = (callback: (digits: string) => void, _delay: number, digits: string): void => callback(digits);
  new Function('setTimeout', 'document', script)(now, { write: (text: string) => (written = text), close: () => {} });
  return written;
};
