// Helpers for replacing parts of the browser. Everything in this folder runs in the page, before the game does.

// biome-ignore lint/suspicious/noExplicitAny: patches stand in for browser functions of every signature.
export type Loose = any;

type Call = (original: Loose, self: Loose, args: Loose[]) => unknown;

export const globals: Loose = globalThis;

/** The real clock and scheduler, saved before they are replaced. */
export const real = {
  now: performance.now.bind(performance),
  requestAnimationFrame: requestAnimationFrame.bind(window),
  setTimeout: setTimeout.bind(window),
};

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

/** Packers call `document.write` on a loaded page, which starts a new document and drops every listener. */
export const onRewrite = (action: () => void): void => {
  if (afterRewrite.push(action) > 1) return;
  wrapMethod(Document.prototype, 'open', (original, self, args) => {
    const result = original.apply(self, args);
    if (self === document) for (const each of afterRewrite) each();
    return result;
  });
  for (const name of ['write', 'writeln']) {
    wrapMethod(Document.prototype, name, (original, self, args) => {
      if (self.readyState !== 'loading') self.open();
      return original.apply(self, args);
    });
  }
};

/** Hears an event before the game can. */
export const listen = (type: string, listener: (event: Loose) => void): void => {
  const add = (): void => addEventListener(type, listener, { capture: true, passive: false });
  add();
  onRewrite(add);
};
