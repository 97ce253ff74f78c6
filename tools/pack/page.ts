import { deflateRawSync } from 'node:zlib';
import { encodePage, plainPage } from './plain-page.ts';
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
  const html = encodePage(plainPage(page.markup, page.script).text);
  const entries = [];
  for (const [name, content] of Object.entries({ 'index.html': html, ...page.files })) {
    const deflated = options.quick ? deflateRawSync(content, { level: 9 }) : await zopfli(content, 15);
    entries.push({ name, content, deflated });
  }
  options.onProgress?.(1);
  return { html, zip: writeZip(entries), method: 'deflate' };
};
