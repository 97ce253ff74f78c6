import { deflateRawSync } from 'node:zlib';
import { decodeModelPage, modelPage } from './model-page.ts';
import { encodePage, plainPage } from './plain-page.ts';
import { DEFAULT_MODEL } from './presets.ts';
import type { ModelSettings } from './settings.ts';
import { writeZip } from './zip.ts';
import { zopfli } from './zopfli.ts';

export type { ModelSettings };

export interface Page {
  /** Minified HTML without doctype, charset or the game's script. */
  markup: string;
  /** A classic script, run once the markup exists. */
  script: string;
  /** Other files for the zip, by their path in it. */
  files: Record<string, Uint8Array>;
}

export interface PackOptions {
  quick?: boolean;
  fastStart?: { budget: number };
  model?: ModelSettings;
  onProgress?: (done: number) => void;
}

export interface PackedPage {
  html: Uint8Array;
  zip: Uint8Array;
  method: 'deflate' | 'model';
}

export const packPage = async (page: Page, options: PackOptions = {}): Promise<PackedPage> => {
  const { text } = plainPage(page.markup, page.script);
  const html = encodePage(text);
  const entries = [];
  for (const [name, content] of Object.entries({ 'index.html': html, ...page.files })) {
    const deflated = options.quick
      ? deflateRawSync(content, { level: 9 })
      : await zopfli(content, content.length > 9000 ? 1 : 15);
    entries.push({ name, content, deflated });
  }
  const plain: PackedPage = { html, zip: writeZip(entries), method: 'deflate' };
  if (options.quick) return plain;
  const packed = await modelPage(text, options.model ?? DEFAULT_MODEL, '', options.onProgress);
  const zip = writeZip([{ name: 'index.html', content: packed.html, deflated: packed.deflated }, ...entries.slice(1)]);
  if (zip.length >= plain.zip.length) return plain;
  if (decodeModelPage(packed.html) !== text)
    throw new Error('The packed page does not decode. This is a bug in pinch3d.');
  return { html: packed.html, zip, method: 'model' };
};
