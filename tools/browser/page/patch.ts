// Helpers for replacing parts of the browser. Everything in this folder runs in the page, before the game does.

// biome-ignore lint/suspicious/noExplicitAny: patches stand in for browser functions of every signature.
export type Loose = any;

type Call = (original: Loose, self: Loose, args: Loose[]) => unknown;

export const globals: Loose = globalThis;

/** The browser's own functions, saved before they are replaced. */
export const real = {
  now: performance.now.bind(performance),
  requestAnimationFrame: requestAnimationFrame.bind(window),
  setTimeout: setTimeout.bind(window),
  addEventListener: addEventListener.bind(window),
};

/** Waits in real time until `holds`, or for `mostMs`. */
export const waitUntil = async (holds: () => boolean, mostMs = Infinity): Promise<void> => {
  const deadline = real.now() + mostMs;
  while (!holds() && real.now() < deadline) await new Promise(resolve => real.setTimeout(resolve, 2));
};

/** Resolves once the browser has shown what was drawn. A page in the background gets no frames, so it may give up. */
export const shown = (mostMs = 3000): Promise<void> =>
  new Promise(resolve => {
    real.requestAnimationFrame(() => real.requestAnimationFrame(() => resolve()));
    real.setTimeout(resolve, mostMs);
  });

/** Sends calls of a method through `call`. Does nothing where this browser lacks the method. */
export const wrapMethod = (owner: Loose, name: string, call: Call): void => {
  const original = owner?.[name];
  if (typeof original !== 'function') return;
  owner[name] = function (this: unknown, ...args: unknown[]) {
    return call(original, this, args);
  };
};

/** Calls `after` each time that a property is assigned. */
export const watchSetter = (owner: object, name: string, after: (self: Loose, value: Loose) => void): void => {
  const descriptor = Object.getOwnPropertyDescriptor(owner, name);
  const original = descriptor?.set;
  if (!original) return;
  Object.defineProperty(owner, name, {
    ...descriptor,
    set(value) {
      original.call(this, value);
      after(this, value);
    },
  });
};

export const defineGetter = (owner: object, name: string, get: (self: Loose) => unknown): void => {
  Object.defineProperty(owner, name, {
    configurable: true,
    enumerable: true,
    get() {
      return get(this);
    },
  });
};

/** Calls `after` with each new instance of a global class. */
export const watchConstructor = (name: string, after: (made: Loose, args: unknown[]) => void): void => {
  if (!globals[name]) return;
  globals[name] = new Proxy(globals[name], {
    construct: (target, args, newTarget) => {
      const made = Reflect.construct(target, args, newTarget);
      after(made, args);
      return made;
    },
  });
};

const channel = new MessageChannel();
const waiting: (() => void)[] = [];
channel.port1.onmessage = () => waiting.shift()?.();

const awaited: Promise<unknown>[] = [];

/** Makes `nextTask` wait for some work of the browser's. */
export const beforeNextTask = (work: Promise<unknown>): void => void awaited.push(work);

/** Resolves once every promise chain that can run has run. */
export const nextTask = async (): Promise<void> => {
  do {
    while (awaited.length) await awaited.shift();
    await new Promise<void>(resolve => {
      waiting.push(resolve);
      channel.port2.postMessage(0);
    });
  } while (awaited.length);
};

const afterRewrite: (() => void)[] = [];
let isLeftOpen = false;

/** A document that a script has opened and not closed stays "loading" for ever, and plays all the same. */
export const isLoaded = (): boolean => document.readyState === 'complete' || isLeftOpen;

/** Packers call `document.write` on a loaded page, which starts a new document and drops every listener. */
export const onRewrite = (action: () => void): void => {
  if (afterRewrite.push(action) > 1) return;
  const { write } = Document.prototype;
  const mayOpen = <Result>(self: Document, act: () => Result): Result => {
    const before = self.readyState;
    const result = act();
    if (self === document && before !== 'loading' && self.readyState === 'loading') {
      isLeftOpen = true;
      for (const each of afterRewrite) each();
    }
    return result;
  };
  wrapMethod(Document.prototype, 'open', (original, self, args) => mayOpen(self, () => original.apply(self, args)));
  for (const name of ['write', 'writeln']) {
    wrapMethod(Document.prototype, name, (original, self, args) => {
      // Writing nothing opens the document only where the browser would: a module's write is ignored.
      mayOpen(self, () => write.call(self, ''));
      return original.apply(self, args);
    });
  }
  wrapMethod(Document.prototype, 'close', (original, self) => {
    if (self === document) isLeftOpen = false;
    return original.call(self);
  });
};

/** Hears an event before the game can. */
export const listen = (type: string, listener: (event: Loose) => void): void => {
  const add = (): void => real.addEventListener(type, listener, { capture: true, passive: false });
  add();
  onRewrite(add);
};
