// A page becomes a zip in one of two ways: plain deflate, or the model with its decoder of about 850 bytes.
// The smaller wins. The result depends on nothing but the input, and a packed page is decoded before it is returned.

import { deflateRawSync } from 'node:zlib';
import { UserError } from '../shared/errors.ts';
import type { Page } from '../shared/page.ts';
import { spell } from './alphabet.ts';
import { fitModel } from './fit.ts';
import { decodeModelPage, decodeModelScript, modelPage, survivesParsing } from './model-page.ts';
import { encodePage, type PageEncoding, plainPage } from './plain-page.ts';
import { LIGHT_MODELS } from './presets.ts';
import type { ModelSettings } from './settings.ts';
import { storedBytes, writeZip, type ZipEntry } from './zip.ts';
import { smallestDeflate } from './zopfli.ts';

export type { ModelSettings };

export interface PackOptions {
  /** Plain deflate, at once. */
  quick?: boolean;
  /** The packing that starts soonest and fits, or else the smallest. */
  fastStart?: { budget: number };
  /** Tried beside the built-in models. */
  model?: ModelSettings;
  onProgress?: (done: number) => void;
}

export interface PackedPage {
  html: Uint8Array;
  zip: Uint8Array;
  method: 'deflate' | 'model';
  /** With the method `model`: the one that was used. */
  model?: ModelSettings;
}

export const MOST_SCRIPT_BYTES = 3_000_000;
/** The decoder keeps its histories whole, so this bounds its memory. Only escapes can take a script past it. */
const MOST_SYMBOLS = 3_200_000;
/** Below this many deflated bytes, no saving could pay for a decoder. */
const LEAST_WORTH_MODELLING = 600;
/** Up to this many characters, a light model's shorter decoder may win. */
const SMALL_PAGE = 12_000;
/** The progress at the end of fitting the model, and of packing with it. */
const [FITTED, PACKED] = [0.8, 0.9];
/** zopfli is slow, and never this far under zlib on code. */
const ZOPFLI_AT_BEST = 0.9;

export const checkScriptSize = (bytes: number, name = 'The script'): void => {
  if (bytes <= MOST_SCRIPT_BYTES) return;
  const [size, limit] = [bytes, MOST_SCRIPT_BYTES].map(count => count.toLocaleString('en-US'));
  throw new UserError(`${name} is ${size} bytes. The packer's limit is ${limit}.`);
};

/** Scripts and style sheets in other files are read in the page's encoding. */
const filesNeedUtf8 = (files: Page['files']): boolean =>
  Object.entries(files).some(([name, content]) => /\.(js|css)$/i.test(name) && content.some(byte => byte > 127));

/** The models that need no fitting, quickest to decode first. */
const readyModels = (length: number, { model, fastStart }: PackOptions): ModelSettings[] => [
  ...(fastStart || length < SMALL_PAGE ? LIGHT_MODELS : []),
  ...(model ? [model] : []),
];

const zlib = (content: Uint8Array): Uint8Array => deflateRawSync(content, { level: 9 });

export const deflateFile = async (content: Uint8Array, { quick }: PackOptions): Promise<Uint8Array> =>
  quick ? zlib(content) : smallestDeflate(content);

export interface PageText {
  name: string;
  text: string;
  /** What the decoder must write for the page to run as `text` does, where that is not `text` itself. */
  written?: string;
  encoding: PageEncoding;
  /** It is a classic script, and no page. */
  isScript?: boolean;
}

export interface PackedText extends ZipEntry {
  model?: ModelSettings;
}

/** The page called `name` in its smallest form. `others` are the rest of the zip, which count against the budget. */
export const packText = async (
  { name, text, written = text, encoding, isScript }: PageText,
  others: ZipEntry[],
  options: PackOptions,
): Promise<PackedText> => {
  const { quick, fastStart, onProgress } = options;
  const plain = encodePage(text, encoding);
  let best: PackedText = { name, content: plain, deflated: zlib(plain) };
  if (quick) return best;
  const rest = writeZip([best, ...others]).length - storedBytes(best).length;
  const zipBytes = (page: PackedText): number => rest + storedBytes(page).length;
  const roughBytes = best.deflated.length;
  const plainAtBest = zipBytes(best) - roughBytes * (1 - ZOPFLI_AT_BEST);
  let polished: PackedText | undefined;
  const polish = async (): Promise<PackedText> =>
    (polished ??= { name, content: plain, deflated: await smallestDeflate(plain) });
  if (fastStart && plainAtBest <= fastStart.budget) best = await polish();

  const isDone = (): boolean => !!fastStart && zipBytes(best) <= fastStart.budget;
  const tryModel = async (model: ModelSettings, report?: (done: number) => void): Promise<void> => {
    const { html, deflated } = await modelPage(written, model, { ...encoding, isScript, onProgress: report });
    const candidate = { name, content: html, deflated, model };
    if (zipBytes(candidate) < zipBytes(best) && (isScript || survivesParsing(html))) best = candidate;
  };
  if (roughBytes >= LEAST_WORTH_MODELLING && spell(written).text.length <= MOST_SYMBOLS) {
    for (const model of readyModels(text.length, options)) if (!isDone()) await tryModel(model);
    if (!isDone()) {
      let fitted = 0;
      const model = fitModel(written, done => onProgress?.((fitted = done * FITTED)));
      await tryModel(model, done => onProgress?.(fitted + done * (PACKED - fitted)));
    }
  }
  if (plainAtBest <= zipBytes(best) && zipBytes(await polish()) <= zipBytes(best)) best = await polish();

  if (best.model && (isScript ? decodeModelScript : decodeModelPage)(best.content) !== written) {
    throw new Error('The packed page does not decode to the original. This is a bug in pinch3d; --quick avoids it.');
  }
  onProgress?.(1);
  return best;
};

export const packPage = async (page: Page, options: PackOptions = {}): Promise<PackedPage> => {
  checkScriptSize(Buffer.byteLength(page.script));
  const others: ZipEntry[] = [];
  for (const [name, content] of Object.entries(page.files)) {
    others.push({ name, content, deflated: await deflateFile(content, options) });
  }
  const encoding = { utf8: filesNeedUtf8(page.files) };
  const packed = await packText({ name: 'index.html', text: plainPage(page).text, encoding }, others, options);
  const { content: html, model } = packed;
  return { html, zip: writeZip([packed, ...others]), method: model ? 'model' : 'deflate', model };
};
