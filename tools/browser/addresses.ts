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
