// Notices errors, forbidden acts and attempts to leave the page. Requests are caught outside, by the proxy.

import type { Incident } from '../protocol.ts';
import { globals, listen, wrapMethod } from './patch.ts';

export type Note = (kind: Incident['kind'], message: string, stack?: string) => void;

const describe = (value: unknown): string => {
  try {
    return value instanceof Error || typeof value !== 'object' ? String(value) : JSON.stringify(value);
  } catch {
    return 'an object that cannot be printed';
  }
};

const here = (): string | undefined => new Error().stack;

/** Returns a function that runs a callback of the game's, and treats what it throws as the browser would. */
export const watchErrors = (note: Note): ((callback: () => void) => void) => {
  // The driver's own frames would otherwise crowd out the game's.
  globals.Error.stackTraceLimit = 30;
  const noteThrown = (thrown: unknown, fallback?: string): void =>
    note('error', describe(thrown), (thrown as Error | undefined)?.stack ?? fallback);
  let reporting = false;
  listen('error', (event: Event) => {
    if (event instanceof ErrorEvent && !reporting) {
      noteThrown(event.error ?? event.message, `at ${event.filename}:${event.lineno}:${event.colno}`);
    }
  });
  listen('unhandledrejection', (event: PromiseRejectionEvent) => noteThrown(event.reason));
  const noteLogged = (args: unknown[]): void =>
    note('error', args.map(describe).join(' '), args.find(value => value instanceof Error)?.stack ?? here());
  console.error = (...args) => noteLogged(args);
  console.assert = (holds, ...args) => void (holds || noteLogged(['Assertion failed', ...args]));
  return callback => {
    try {
      callback();
    } catch (error) {
      noteThrown(error);
      reporting = true;
      dispatchEvent(new ErrorEvent('error', { error, message: describe(error) }));
      reporting = false;
    }
  };
};

export const watchConduct = (note: Note, onLeave: (address: string) => void): void => {
  wrapMethod(Storage.prototype, 'clear', (original, storage) => {
    if (storage === localStorage) note('clear', 'localStorage.clear()', here());
    original.call(storage);
  });
  globals.open = (address = 'about:blank') => {
    note('request', `window.open(${address})`, here());
    return null;
  };
  // Peer connections go around a proxy, so they are never made.
  globals.RTCPeerConnection = globals.webkitRTCPeerConnection = class {
    constructor() {
      note('request', 'RTCPeerConnection', here());
      throw new Error('RTCPeerConnection is blocked, because no request may leave the page.');
    }
  };
  globals.navigation?.addEventListener('navigate', (event: Event & { destination: Record<string, string> }) => {
    const { url, sameDocument } = event.destination;
    if (sameDocument) return;
    event.preventDefault();
    if (url.startsWith(new URL('.', location.href).href)) onLeave(url);
    else if (/^https?:/.test(url)) note('request', url, here());
  });
};

/** Dialogs would stop the page, so each is accepted at once. */
export const answerDialogs = (): void => {
  globals.alert = () => {};
  globals.confirm = () => true;
  globals.prompt = (_question: string, answer = '') => answer;
};
