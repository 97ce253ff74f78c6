// Runs before the game in a development server. It sends sockets for the competition's relay to the server's own.
// As one of two players side by side, the page also gets storage of its own, and never learns that it lost the focus.

import { isRelayAddress, RELAY_ADDRESS } from '../../browser/addresses.ts';

/** The name of a player's frame starts with this, and outlasts a reload. */
export const PLAYER_NAME = 'pinch3d-player-';
export const SWITCH_KEY = 'F4';

const redirectSockets = (relayAddress: string): void => {
  const relay = `${location.origin.replace('http', 'ws')}/__workbench/relay?room=`;
  // A fragment stays, so that the browser refuses it here as it would in the zip.
  const local = (url: URL): string => relay + encodeURIComponent(url.pathname) + url.href.replace(/[^#]*/, '');
  globalThis.WebSocket = new Proxy(WebSocket, {
    construct: (Socket, [address, ...rest], newTarget) => {
      const url = new URL(address, document.baseURI);
      const isRelay = isRelayAddress(url, relayAddress) || isRelayAddress(url, RELAY_ADDRESS);
      return Reflect.construct(Socket, [isRelay ? local(url) : address, ...rest], newTarget);
    },
  });
};

/** The part of `shared` whose keys start with `prefix`. */
const partOf = (shared: Storage, prefix: string): Storage => {
  const keys = (): string[] =>
    Object.keys(shared).flatMap(key => (key.startsWith(prefix) ? key.slice(prefix.length) : []));
  const methods = {
    getItem: (key: string) => shared.getItem(prefix + key),
    setItem: (key: string, value: string) => shared.setItem(prefix + key, value),
    removeItem: (key: string) => shared.removeItem(prefix + key),
    clear: () => keys().forEach(methods.removeItem),
    key: (index: number) => keys()[index] ?? null,
    get length() {
      return keys().length;
    },
  };
  const item = (key: string | symbol): string | undefined => methods.getItem(String(key)) ?? undefined;
  return new Proxy(methods, {
    get: (_, key) => (key in methods ? Reflect.get(methods, key) : item(key)),
    set: (_, key, value) => Reflect.set(shared, prefix + String(key), value),
    deleteProperty: (_, key) => Reflect.deleteProperty(shared, prefix + String(key)),
    has: (_, key) => key in methods || item(key) !== undefined,
    ownKeys: keys,
    getOwnPropertyDescriptor: (_, key) => Reflect.getOwnPropertyDescriptor(shared, prefix + String(key)),
  });
};

const keepFocus = (): void => {
  const held = new Map<string, KeyboardEvent>();
  let isSwitching = false;
  Document.prototype.hasFocus = () => true;
  const hear = <Type extends Event>(type: string, listener: (event: Type) => unknown): void =>
    addEventListener(type, event => void listener(event as Type), true);
  hear('keyup', ({ code }: KeyboardEvent) => held.delete(code));
  hear('keydown', (event: KeyboardEvent) => {
    if (event.code !== SWITCH_KEY) return held.set(event.code, event);
    event.preventDefault();
    event.stopImmediatePropagation();
    isSwitching = !!document.pointerLockElement;
    document.exitPointerLock();
    parent[parent[0] === window ? 1 : 0].focus();
  });
  // A game pauses on either of these.
  hear('pointerlockchange', event => {
    if (isSwitching) event.stopImmediatePropagation();
    isSwitching = false;
  });
  hear('blur', event => {
    if (event.target !== window) return;
    event.stopImmediatePropagation();
    // The real release of a key would go to the other player.
    for (const { target, code, key, keyCode } of held.values()) {
      target?.dispatchEvent(new KeyboardEvent('keyup', { code, key, keyCode, bubbles: true }));
    }
  });
};

export const install = (relayAddress: string): void => {
  redirectSockets(relayAddress);
  if (!window.name.startsWith(PLAYER_NAME) || parent === window) return;
  const shared = sessionStorage;
  for (const kind of ['localStorage', 'sessionStorage']) {
    Object.defineProperty(window, kind, { value: partOf(shared, `${window.name}:${kind}:`) });
  }
  keepFocus();
};
