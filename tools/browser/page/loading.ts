// Work that the browser does in the background, such as decoding an image, takes no game time. Each result is held
// back until the driver asks for it, and results arrive in the order in which the game asked for them.

import { globals, type Loose, listen, real, shown, waitUntil, watchSetter, wrapMethod } from './patch.ts';

const BACKGROUND_METHODS: Record<string, string[]> = {
  HTMLImageElement: ['decode'],
  OfflineAudioContext: ['startRendering'],
  OffscreenCanvas: ['convertToBlob'],
  Response: ['arrayBuffer', 'blob', 'bytes', 'json', 'text'],
  Blob: ['arrayBuffer', 'bytes', 'text'],
  FontFace: ['load'],
  FontFaceSet: ['load'],
  Worklet: ['addModule'],
  XRSystem: ['isSessionSupported'],
  Permissions: ['query'],
  MediaDevices: ['enumerateDevices'],
  Navigator: ['getBattery'],
};
/** How long to wait for work that may give no sign of its end. */
export const LONGEST_WAIT_MS = 5000;

/** Waits for some work to end, and hands the game its result. */
type Job = () => Promise<unknown>;

export interface Loading {
  add: (job: Job) => void;
  /** Does the oldest job. False when there is none. */
  deliver: () => Promise<boolean>;
}

const eventOf = (target: EventTarget, ...types: string[]): Promise<unknown> =>
  new Promise(resolve => {
    for (const type of types) target.addEventListener(type, resolve, { once: true });
  });

const holdPromises = (add: Loading['add']): void => {
  const hold = (work: Promise<unknown>): Promise<unknown> => {
    work.catch(() => {});
    return new Promise((resolve, reject) => add(() => work.then(resolve, reject)));
  };
  const holdBack = (owner: object | undefined, name: string): void =>
    wrapMethod(owner, name, (original, self, args) => hold(original.apply(self, args)));
  for (const [type, names] of Object.entries(BACKGROUND_METHODS)) {
    for (const name of names) holdBack(globals[type]?.prototype, name);
  }
  for (const name of ['fetch', 'createImageBitmap']) holdBack(window, name);
  for (const name of ['compile', 'instantiate']) holdBack(WebAssembly, name);
  for (const name of ['compileStreaming', 'instantiateStreaming']) {
    // These are given a fetch that is itself held back, so their turn comes once it has been handed over.
    wrapMethod(WebAssembly, name, async (original, self, [response, ...rest]) =>
      hold(original.call(self, await response, ...rest)),
    );
  }
  wrapMethod(BaseAudioContext.prototype, 'decodeAudioData', (original, self, [data, onDecoded, onError]) => {
    const decoded = hold(original.call(self, data));
    if (onDecoded || onError) decoded.then(onDecoded, onError);
    return decoded;
  });
  wrapMethod(HTMLCanvasElement.prototype, 'toBlob', (original, self, [callback, ...rest]) => {
    hold(new Promise(resolve => original.call(self, resolve, ...rest))).then(callback);
  });
};

/** An image's event, once it has come. */
interface Held {
  deliver?: () => void;
}

const holdImages = (add: Loading['add']): void => {
  const loading = new WeakMap<HTMLImageElement, (deliver: () => void) => void>();
  const waiting = new Set<Held>();
  const release = (held: Held): void => void (held.deliver && waiting.delete(held) && held.deliver());
  // A page's `load` comes after that of each image which it asked for sooner, and games count on that.
  listen('load', ({ target }: Event) => target === document && [...waiting].forEach(release));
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
    const held: Held = {};
    const loaded = new Promise<void>(resolve => loading.set(image, deliver => resolve(void (held.deliver = deliver))));
    waiting.add(held);
    add(() => loaded.then(() => release(held)));
    for (const type of ['load', 'error']) image.addEventListener(type, intercept, true);
  });
};

/** These speak through several events, so each is not started until its turn. */
const holdReaders = (add: Loading['add']): void => {
  const waiting = new WeakMap<object, Job>();
  const startInTurn = (original: Loose, reader: EventTarget, args: unknown[]): void => {
    const job: Job = async () => {
      if (waiting.get(reader) !== job) return;
      const ended = eventOf(reader, 'loadend');
      original.apply(reader, args);
      await Promise.race([ended, waitUntil(() => waiting.get(reader) !== job, LONGEST_WAIT_MS)]);
      if (waiting.get(reader) === job) waiting.delete(reader);
    };
    waiting.set(reader, job);
    add(() => job().catch(reportError));
  };
  const inBackground = new WeakSet<XMLHttpRequest>();
  wrapMethod(XMLHttpRequest.prototype, 'open', (original, request, args) => {
    original.apply(request, args);
    waiting.delete(request);
    if (args.length < 3 || args[2]) inBackground.add(request);
  });
  wrapMethod(XMLHttpRequest.prototype, 'send', (original, request, args) =>
    inBackground.delete(request) ? startInTurn(original, request, args) : original.apply(request, args),
  );
  for (const name of ['readAsArrayBuffer', 'readAsBinaryString', 'readAsDataURL', 'readAsText']) {
    wrapMethod(FileReader.prototype, name, startInTurn);
  }
  for (const { prototype } of [XMLHttpRequest, FileReader]) {
    wrapMethod(prototype, 'abort', (original, reader) => {
      waiting.delete(reader);
      original.call(reader);
    });
  }
};

/** What cannot be held back is at least waited for, so that it ends in the tick in which it began. */
const awaitOthers = (add: Loading['add']): void => {
  watchSetter(HTMLScriptElement.prototype, 'src', (script: HTMLScriptElement) => {
    let hasEnded = false;
    eventOf(script, 'load', 'error').then(() => (hasEnded = true));
    add(() => waitUntil(() => hasEnded || !script.isConnected, LONGEST_WAIT_MS));
  });
  // The GPU's work is always done. Reading its results waits for it, if it is not.
  const { prototype: gl } = WebGL2RenderingContext;
  wrapMethod(gl, 'clientWaitSync', () => gl.ALREADY_SIGNALED);
  wrapMethod(gl, 'getSyncParameter', (original, context, args) =>
    args[1] === gl.SYNC_STATUS ? gl.SIGNALED : original.apply(context, args),
  );
  // An observer first reports with the browser's next real frame.
  let isFrameAwaited = false;
  for (const { prototype } of [ResizeObserver, IntersectionObserver]) {
    wrapMethod(prototype, 'observe', (original, observer, args) => {
      original.apply(observer, args);
      if (!isFrameAwaited) add(() => shown().then(() => (isFrameAwaited = false)));
      isFrameAwaited = true;
    });
  }
};

export const installLoading = (): Loading => {
  const jobs: Job[] = [];
  const add: Loading['add'] = job => void jobs.push(job);
  for (const install of [holdPromises, holdImages, holdReaders, awaitOthers]) install(add);

  const awaited = new WeakMap<HTMLImageElement, string>();
  const isNew = (image: HTMLImageElement): boolean =>
    !!image.src && image.loading !== 'lazy' && awaited.get(image) !== image.src;
  /** Images that came as markup pass through no setter. */
  const markupJob = (): Job | undefined => {
    const images = [...document.images].filter(isNew);
    if (!images.length) return undefined;
    for (const image of images) awaited.set(image, image.src);
    return async () => {
      await waitUntil(() => images.every(image => image.complete), LONGEST_WAIT_MS);
      // An image is complete a moment before its event comes.
      await new Promise(resolve => real.setTimeout(resolve, 4));
    };
  };
  return {
    add,
    deliver: async () => {
      const job = jobs.shift() ?? markupJob();
      await job?.();
      return !!job;
    },
  };
};
