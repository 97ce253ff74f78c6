// Work that the browser does in the background, such as decoding an image, takes no game time. Each result is held
// back until the driver asks for it, and results arrive in the order in which the game asked for them.

import { globals, watchSetter, wrapMethod } from './patch.ts';

const BACKGROUND_METHODS: Record<string, string[]> = {
  HTMLImageElement: ['decode'],
  BaseAudioContext: ['decodeAudioData'],
  OfflineAudioContext: ['startRendering'],
  OffscreenCanvas: ['convertToBlob'],
  Response: ['arrayBuffer', 'blob', 'bytes', 'json', 'text'],
  Blob: ['arrayBuffer', 'bytes', 'text'],
  FontFace: ['load'],
};

/** Returns a function that waits for the oldest job, and hands the game its result. False when there is no job. */
export const installLoading = (): (() => Promise<boolean>) => {
  /** Each job resolves to the act of handing over. */
  const jobs: Promise<() => void>[] = [];

  const holdBack = (owner: object | undefined, name: string): void =>
    wrapMethod(owner, name, (original, self, args) => {
      const work: Promise<unknown> = original.apply(self, args);
      return new Promise((resolve, reject) => {
        jobs.push(
          work.then(
            value => () => resolve(value),
            error => () => reject(error),
          ),
        );
      });
    });
  for (const [type, names] of Object.entries(BACKGROUND_METHODS)) {
    for (const name of names) holdBack(globals[type]?.prototype, name);
  }
  for (const name of ['fetch', 'createImageBitmap']) holdBack(window, name);
  for (const name of ['compile', 'instantiate']) holdBack(WebAssembly, name);
  wrapMethod(HTMLCanvasElement.prototype, 'toBlob', (original, self, [callback, ...rest]) => {
    jobs.push(new Promise(resolve => original.call(self, (blob: Blob) => resolve(() => callback(blob)), ...rest)));
  });

  const loading = new WeakMap<HTMLImageElement, (deliver: () => void) => void>();
  const intercept = (event: Event): void => {
    const image = event.currentTarget as HTMLImageElement;
    const finish = loading.get(image);
    if (!event.isTrusted || !finish) return;
    event.stopImmediatePropagation();
    loading.delete(image);
    finish(() => image.dispatchEvent(new Event(event.type)));
  };
  watchSetter(HTMLImageElement.prototype, 'src', (image: HTMLImageElement, address) => {
    // A load that is replaced, or put off until the image is seen, may never end.
    loading.get(image)?.(() => {});
    if (image.loading === 'lazy' || !address) return;
    jobs.push(new Promise(resolve => loading.set(image, resolve)));
    for (const type of ['load', 'error']) image.addEventListener(type, intercept, true);
  });

  return async () => {
    const job = jobs.shift();
    (await job)?.();
    return !!job;
  };
};
