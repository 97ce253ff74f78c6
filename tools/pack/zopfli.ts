// zopfli, without its side effects. Loading it adds process-wide error handlers that turn any later unhandled error
// into a dump of its own minified source, so those are taken off again.

import { createRequire } from 'node:module';

type Zopfli = typeof import('@gfx/zopfli');

const load = (): Zopfli => {
  const emitter: NodeJS.EventEmitter = process;
  const events = ['uncaughtException', 'unhandledRejection'];
  const before = new Set(events.flatMap(event => emitter.listeners(event)));
  const library = createRequire(import.meta.url)('@gfx/zopfli');
  for (const event of events) {
    for (const listener of emitter.listeners(event))
      if (!before.has(listener)) emitter.off(event, listener as () => void);
  }
  return library;
};

let library: Zopfli | undefined;

/** A raw deflate stream. Without `split` it is a single block. */
export const zopfli = (content: Uint8Array, iterations: number, split = true): Promise<Uint8Array> => {
  library ??= load();
  return library.deflateAsync(content, { numiterations: iterations, blocksplitting: split });
};
