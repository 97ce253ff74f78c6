// To a page that is opened from `file://`, every other file is from another origin, and its pixels may not be read.
// So in a script that may read pixels, an imported image is a `data:` address. In any other it stays a file.

import { extname } from 'node:path';
import MagicString from 'magic-string';
import type { Plugin, RenderBuiltAssetUrl } from 'vite';
import { formatCount } from '../shared/figures.ts';
import { IMPORT_WARNING } from './imports.ts';

export interface ImageInliner {
  /** Takes note of a file that the bundler emits, and returns its name. */
  note: (name: string, content: string | Uint8Array) => string;
  address: RenderBuiltAssetUrl;
  plugin: Plugin;
  /** A worker does not start from `file://` at all, so its images stay files. */
  workerPlugin: Plugin;
}

/** The packer takes its time over each byte of the script. */
const MOST_INLINED_BYTES = 100_000;

const SUBTYPES: Record<string, string> = {
  '.png': 'png',
  '.apng': 'png',
  '.jpg': 'jpeg',
  '.jpeg': 'jpeg',
  '.jfif': 'jpeg',
  '.gif': 'gif',
  '.webp': 'webp',
  '.avif': 'avif',
  '.bmp': 'bmp',
  '.ico': 'x-icon',
  '.svg': 'svg+xml',
};

/** The context's name stands for WebGL's methods, which a game may call by names of its own. */
const READS_PIXELS = /\b(tex(Sub)?Image[23]D|webg[lp]\w*|getImageData|toDataURL|toBlob|convertToBlob|captureStream)\b/;

/** Stands for an image's address, by its number, until the whole script is known. */
const MARK = /pinch3d-image-(\d+)-address/g;

const subtypeOf = (name: string): string | undefined => SUBTYPES[extname(name).toLowerCase()];

/** Safe in any string, and without quotes in `url()` or an attribute. SVG packs better as text than as base 64. */
const dataAddress = (name: string, content: Buffer): string => {
  if (subtypeOf(name) !== 'svg+xml') return `data:image/${subtypeOf(name)};base64,${content.toString('base64')}`;
  const escaped = content
    .toString('latin1')
    .replaceAll('\r\n', '\n')
    .replace(/[^\w.:/=,;-]/g, byte => `%${byte.charCodeAt(0).toString(16).padStart(2, '0')}`);
  return `data:image/svg+xml,${escaped}`;
};

export const createImageInliner = (): ImageInliner => {
  const contents = new Map<string, Buffer>();
  const marked: string[] = [];
  const [inlined, neededAsFiles] = [new Set<string>(), new Set<string>()];

  const fileAddress = (name: string): string => {
    neededAsFiles.add(name);
    return JSON.stringify(encodeURI(name)).slice(1, -1);
  };
  const fillMarks = (code: string, addressOf: (name: string) => string): { code: string; map: string } | undefined => {
    const edited = new MagicString(code);
    for (const { 0: mark, 1: number, index } of code.matchAll(MARK)) {
      edited.update(index, index + mark.length, addressOf(marked[Number(number)]));
    }
    if (edited.hasChanged()) return { code: edited.toString(), map: edited.generateMap({ hires: true }).toString() };
  };

  return {
    note: (name, content) => {
      if (subtypeOf(name)) contents.set(name, Buffer.from(content));
      return name;
    },
    address: (name, { hostType, type }) => {
      if (hostType === 'js' && type === 'asset' && subtypeOf(name) && !/[?#]/.test(name)) {
        return `pinch3d-image-${marked.push(name) - 1}-address`;
      }
      neededAsFiles.add(name.replace(/[?#].*/, ''));
      return name;
    },
    workerPlugin: {
      name: 'pinch3d:worker-images',
      renderChunk: { order: 'post', handler: code => fillMarks(code, fileAddress) },
    },
    plugin: {
      name: 'pinch3d:images',
      renderChunk: {
        order: 'post',
        handler(code) {
          const readsPixels = READS_PIXELS.test(code);
          return fillMarks(code, name => {
            const content = contents.get(name);
            // `<use>` takes no `data:` address.
            if (!readsPixels || !content || (/\.svg$/i.test(name) && /<use\b/.test(code))) return fileAddress(name);
            if (content.length <= MOST_INLINED_BYTES) {
              inlined.add(name);
              return dataAddress(name, content);
            }
            const message = `${name} is over ${formatCount(MOST_INLINED_BYTES)} bytes, so it stays a file. From file:// its pixels cannot be read.`;
            this.warn({ message, pluginCode: IMPORT_WARNING });
            return fileAddress(name);
          });
        },
      },
      generateBundle: {
        order: 'post',
        handler(_options, outputs) {
          for (const name of inlined) if (!neededAsFiles.has(name)) delete outputs[name];
          inlined.clear();
        },
      },
    },
  };
};
