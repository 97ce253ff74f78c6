// The competition's own addresses. They come from entrants' notes and may change, so each is only a default.
// Node and pages both import this file.

import { UserError } from '../shared/errors.ts';

export const RELAY_ADDRESS = 'wss://relay.js13kgames.com';

export const checkRelayAddress = (address = RELAY_ADDRESS): void => {
  if (/^wss?:\/\//.test(address) && URL.canParse(address)) return;
  throw new UserError(`A relay's address is like ${RELAY_ADDRESS}, and "${address}" is not.`);
};

/** Whether a socket's address is the relay's, or a room's below it. A WebSocket also takes `https:` and `//host`. */
export const isRelayAddress = (url: URL, relayAddress: string): boolean => {
  const { host, pathname } = new URL(relayAddress);
  return url.host === host && `${url.pathname}/`.startsWith(pathname.replace(/\/?$/, '/'));
};

/** The folders of the hosted engines: today's, and those of earlier years. Any year stands for every other. */
export const ENGINE_ADDRESSES: string[] = [
  'https://play.js13kgames.com/2026/webxr/',
  'https://js13kgames.com/2025/webxr/',
  'https://js13kgames.com/webxr-src/2024/',
];

const withoutYear = (path: string): string => path.replace(/\/20\d\d(?=\/)/, '/year');

/** Games are served beside the engines, so one at `ownHost` may also ask by a path from the root. */
export const isEngineAddress = (url: URL, engineAddresses: string[], ownHost?: string): boolean =>
  engineAddresses.some(address => {
    const { host, pathname } = new URL(address);
    const folder = withoutYear(pathname.replace(/\/?$/, '/'));
    return (url.host === host || url.host === ownHost) && withoutYear(url.pathname).startsWith(folder);
  });
