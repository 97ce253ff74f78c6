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

/** `hasActed` says whether the player has given any input, before which no other site opens by the player's choice. */
export const watchConduct = (note: Note, hasActed: () => boolean, onLeave: (address: string) => void): void => {
  const noteLeaving = (address: string): void => note(hasActed() ? 'link' : 'request', address, here());
  const isOwn = (address: string): boolean => address.startsWith(new URL('.', location.href).href);
  // A link with a target would open a tab that nothing drives, and put the game in the background.
  listen('click', (event: MouseEvent) => {
    const link = (event.target as Element).closest?.('a[href]');
    if (!(link instanceof HTMLAnchorElement) || !/^https?:/.test(link.href) || isOwn(link.href)) return;
    event.preventDefault();
    noteLeaving(link.href);
  });
  wrapMethod(Storage.prototype, 'clear', (original, storage) => {
    if (storage === localStorage) note('clear', 'localStorage.clear()', here());
    original.call(storage);
  });
  globals.open = (address = 'about:blank') => {
    noteLeaving(`window.open(${address})`);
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
    if (isOwn(url)) onLeave(url);
    else if (/^https?:/.test(url)) noteLeaving(url);
  });
};

const INPUTS = [
  ...['click', 'dblclick', 'contextmenu', 'wheel', 'keydown', 'keyup', 'keypress', 'touchstart', 'touchend'],
  ...['down', 'up', 'move'].flatMap(action => [`mouse${action}`, `pointer${action}`]),
  ...['gamepadconnected', 'deviceorientation', 'devicemotion'],
];

/** Returns a function that tells whether any input could reach the game. */
export const watchListeners = (): (() => boolean) => {
  let listens = false;
  wrapMethod(EventTarget.prototype, 'addEventListener', (original, target, args) => {
    listens ||= INPUTS.includes(args[0]);
    return original.apply(target, args);
  });
  wrapMethod(Navigator.prototype, 'getGamepads', (original, self) => {
    listens = true;
    return original.call(self);
  });
  const hasHandler = (target: object): boolean => INPUTS.some(type => Reflect.get(target, `on${type}`));
  return () =>
    listens ||
    !!document.querySelector('a[href], button, input, select, textarea') ||
    [window, document, ...document.querySelectorAll('*')].some(hasHandler);
};

/** Dialogs would stop the page, so each is accepted at once. */
export const answerDialogs = (): void => {
  globals.alert = () => {};
  globals.confirm = () => true;
  globals.prompt = (_question: string, answer = '') => answer;
};
