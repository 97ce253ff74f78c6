// Time and chance, replaced. The clock stands still except in `advance()`, after which a tick runs the
// timers that are due and one animation frame. Workers keep the real clock.

import { seededRandom } from '../random.ts';
import { defineGetter, globals, type Loose, onRewrite, wrapMethod } from './patch.ts';

/**
 * 1/60 s, rounded up to a binary fraction. Differences of timestamps are then exact and never short of a step, so a
 * game with a 60 Hz accumulator steps once in each tick. The surplus adds up to one step after 70 hours.
 */
export const TICK_MS = Math.ceil((1000 / 60) * 2 ** 20) / 2 ** 20;

const EPOCH = Date.UTC(2025, 7, 13, 11);
/** Reads of the clock in one tick, after which it creeps, so that `while (now() < deadline)` ends. */
const FREE_READS = 10_000;
/** A packed page waits at most this long, for its "Loading" text to show, before it unpacks. */
const LONGEST_UNPACK_DELAY = 250;
const MOST_UNPACKINGS = 3;

interface Timer {
  due: number;
  period: number | undefined;
  depth: number;
  isCode: boolean;
  run: () => void;
}

export interface Clock {
  /** Milliseconds since the page loaded. */
  now: () => number;
  /** Moves on to a time, in ticks since the page loaded. A headset's frames fall between whole ticks. */
  advance: (ticks: number) => void;
  /** Runs the earliest timer that is due, if there is one. */
  runTimer: () => boolean;
  /** Runs a timer that only delays the start of the game, so that unpacking takes no game time. */
  runStartupTimer: () => boolean;
  /** With `isHeld`, the callbacks wait for a later frame. */
  runFrame: (isHeld?: boolean) => void;
}

const installRandom = (seed: number): void => {
  const random = seededRandom(seed);
  Math.random = random;
  wrapMethod(Crypto.prototype, 'getRandomValues', (original, self, [array]) => {
    original.call(self, array);
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    bytes.set(bytes.map(() => random() * 256));
    return array;
  });
  wrapMethod(Crypto.prototype, 'randomUUID', () =>
    'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replace(/x/g, () => Math.floor(random() * 16).toString(16)),
  );
};

const installDate = (read: () => number): void => {
  const RealDate = Date;
  RealDate.now = () => EPOCH + Math.floor(read());
  globals.Date = new Proxy(RealDate, {
    apply: () => new RealDate(RealDate.now()).toString(),
    construct: (target, args, newTarget) => Reflect.construct(target, args.length ? args : [target.now()], newTarget),
  });
};

/** `attempt` runs a callback of the game's, and reports what it throws. */
export const installClock = (seed: number, attempt: (callback: () => void) => void): Clock => {
  const timers = new Map<number, Timer>();
  const frames = new Map<number, FrameRequestCallback>();
  let time = 0;
  let reads = 0;
  let lastId = 0;
  let depth = 0;
  let mayStartEarly = true;
  let unpackings = 0;

  const read = (): number => time + Math.max(0, ++reads - FREE_READS) / 1000;
  installRandom(seed);
  installDate(read);
  Performance.prototype.now = read;
  defineGetter(Event.prototype, 'timeStamp', () => time);
  defineGetter(AnimationTimeline.prototype, 'currentTime', () => time);

  const addTimer = (repeats: boolean, handler: Loose, delay: unknown, args: unknown[]): number => {
    const isCode = typeof handler !== 'function';
    // Browsers stretch deeply nested timers to 4 ms, which also keeps a chain of them from stopping the clock.
    const wait = Math.max(Number(delay) | 0, depth > 5 ? 4 : 0);
    const run = isCode ? () => globals.eval(String(handler)) : () => handler.apply(window, args);
    timers.set(++lastId, { due: time + wait, period: repeats ? Math.max(wait, 4) : undefined, depth, isCode, run });
    return lastId;
  };
  globals.setTimeout = (handler: unknown, delay: unknown, ...args: unknown[]) => addTimer(false, handler, delay, args);
  globals.setInterval = (handler: unknown, delay: unknown, ...args: unknown[]) => addTimer(true, handler, delay, args);
  globals.requestIdleCallback = (callback: IdleRequestCallback) => {
    let left = 8;
    return addTimer(false, callback, 1, [{ didTimeout: false, timeRemaining: () => Math.max(0, left--) }]);
  };
  globals.clearTimeout = globals.clearInterval = globals.cancelIdleCallback = (id: number) => void timers.delete(id);
  globals.requestAnimationFrame = (callback: FrameRequestCallback) => {
    frames.set(++lastId, callback);
    return lastId;
  };
  globals.cancelAnimationFrame = (id: number) => void frames.delete(id);

  const startAfresh = (): void => {
    mayStartEarly = true;
    depth = 0;
  };
  onRewrite(startAfresh);

  const fire = (id: number, timer: Timer): true => {
    if (timer.period) timer.due += timer.period;
    else timers.delete(id);
    depth = timer.depth + 1;
    // A packed page starts its game from a string, and from there on must be treated as the plain page is.
    if (timer.isCode && !time && !timer.period && ++unpackings <= MOST_UNPACKINGS) startAfresh();
    attempt(timer.run);
    return true;
  };

  return {
    now: () => time,
    advance: ticks => {
      time = ticks * TICK_MS;
      reads = 0;
    },
    runTimer: () => {
      let first: [number, Timer] | undefined;
      for (const entry of timers)
        if (entry[1].due <= time && entry[1].due < (first?.[1].due ?? Infinity)) first = entry;
      return !!first && fire(...first);
    },
    runStartupTimer: () => {
      const [only] = timers;
      if (!mayStartEarly || frames.size || timers.size !== 1) return false;
      if (only[1].period || only[1].due > LONGEST_UNPACK_DELAY) return false;
      mayStartEarly = false;
      return fire(...only);
    },
    runFrame: isHeld => {
      depth = 0;
      if (isHeld) return;
      for (const [id, callback] of [...frames]) if (frames.delete(id)) attempt(() => callback(time));
    },
  };
};
