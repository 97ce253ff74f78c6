// zopfli, without its side effects. Loading it adds process-wide error handlers that turn any later unhandled error
// into a dump of its own minified source, so those are taken off again.

import { createRequire } from 'node:module';
import { deflateRawSync } from 'node:zlib';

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

/** The best of zlib and zopfli. Small content gets more passes, as there they are cheap and each byte shows. */
export const smallestDeflate = async (content: Uint8Array): Promise<Uint8Array> => {
  const streams: Uint8Array[] = [deflateRawSync(content, { level: 9 })];
  if (content.length < 12_000) streams.push(await zopfli(content, 100), await zopfli(content, 100, false));
  else streams.push(await zopfli(content, content.length < 200_000 ? 15 : 1));
  return streams.reduce((best, stream) => (stream.length < best.length ? stream : best));
};
