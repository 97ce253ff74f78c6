// What an image or a sound file holds, whatever its address and however it was compressed. A packer may change both
// of those, and nothing else.

import { type Loose, wrapMethod } from './patch.ts';
import { callName, hashOf, type PixelsOf, type Trace } from './trace.ts';

/** Larger images are hashed at this width or height. Only SVG gets so large, and it is slow to draw. */
const LONGEST_SIDE = 2048;

const remembering = <Key>(compute: (key: Key) => string): ((key: Key) => string) => {
  const known = new Map<Key, string>();
  return key => known.get(key) ?? known.set(key, compute(key)).get(key)!;
};

const checksum = (value: unknown): string => (hashOf(value) >>> 0).toString(16);

/** Call this before any drawing function is replaced, so that its own drawing is neither traced nor skipped. */
export const createPixelReader = (): PixelsOf => {
  const { getContext } = OffscreenCanvas.prototype as Loose;
  const { drawImage, getImageData } = OffscreenCanvasRenderingContext2D.prototype as Loose;
  const read = (image: CanvasImageSource, ...size: number[]): string => {
    const [width, height] = size.map(side => Math.min(side, LONGEST_SIDE));
    try {
      const context = getContext.call(new OffscreenCanvas(width, height), '2d', { willReadFrequently: true });
      drawImage.call(context, image, 0, 0, width, height);
      return `pixels ${checksum(getImageData.call(context, 0, 0, width, height).data)}`;
    } catch {
      return 'no pixels that can be read';
    }
  };
  const known = new WeakMap<object, { address?: string; pixels: string }>();
  return image => {
    const isElement = image instanceof HTMLImageElement;
    if (isElement && !image.complete) return 'not loaded';
    const address = isElement ? image.src : undefined;
    const last = known.get(image);
    if (last && last.address === address) return last.pixels;
    const pixels = isElement
      ? read(image, image.naturalWidth, image.naturalHeight)
      : read(image, image.width, image.height);
    known.set(image, { address, pixels });
    return pixels;
  };
};

const bytesAt = remembering((address: string): string => {
  try {
    const request = new XMLHttpRequest();
    request.open('GET', address, false);
    // The one way to get bytes from a request that does not return until it is done.
    request.overrideMimeType('text/plain; charset=x-user-defined');
    request.send();
    return `bytes ${checksum(request.responseText)}`;
  } catch {
    return 'no bytes that can be read';
  }
});

export interface Content {
  /** Adds what has changed in the document. */
  traceDocument: () => void;
  shaders: () => number;
}

export const traceContent = (trace: Trace, pixelsOf: PixelsOf): Content => {
  const traceMethod = (
    owner: object | undefined,
    name: string,
    label: string,
    read: (self: Loose, args: Loose[]) => unknown[],
  ): void => {
    const call = callName(label);
    wrapMethod(owner, name, (original, self, args) => {
      trace.add(call, 0, read(self, args));
      return original.apply(self, args);
    });
  };
  traceMethod(HTMLAudioElement.prototype, 'play', 'audio.play', (audio: HTMLAudioElement) => {
    const address = audio.src || audio.querySelector('source')?.src;
    return [address && bytesAt(address), audio.currentTime, audio.volume, audio.playbackRate, audio.loop];
  });
  traceMethod(HTMLAudioElement.prototype, 'pause', 'audio.pause', () => []);
  traceMethod(window.SpeechSynthesis?.prototype, 'speak', 'speak', (_, [said]) => [said.text, said.pitch, said.rate]);
  for (const name of ['alert', 'confirm', 'prompt']) traceMethod(window, name, name, (_, args) => args.map(String));

  // An image that has loaded counts even if play never gets as far as drawing it.
  const loaded = callName('image loaded');
  wrapMethod(HTMLImageElement.prototype, 'dispatchEvent', (original, image, [event]) => {
    if (event.type === 'load') trace.add(loaded, 0, [pixelsOf(image)]);
    return original.call(image, event);
  });

  let shaders = 0;
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    wrapMethod(prototype, 'shaderSource', (original, context, args) => {
      shaders = hashOf([String(shaders), args[1]]);
      return original.apply(context, args);
    });
  }

  const watch = (label: string, read: () => unknown[]): (() => void) => {
    const call = callName(label);
    let last: number | undefined;
    return () => {
      const values = read();
      const hash = hashOf(values);
      if (hash !== last) trace.add(call, 0, values);
      last = hash;
    };
  };
  const watchers = [
    watch('title', () => [document.title]),
    watch('images in the page', () => [...document.images].filter(image => image.naturalWidth).map(pixelsOf)),
    watch('sessionStorage', () => Object.entries(sessionStorage).sort().flat()),
  ];
  return {
    traceDocument: () => {
      for (const watcher of watchers) watcher();
    },
    shaders: () => shaders,
  };
};
