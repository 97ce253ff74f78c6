import { expect, onTestFinished, test, vi } from 'vitest';
import { RELAY_ADDRESS } from '../../browser/addresses.ts';
import { install } from './player.ts';

test("the competition's relay is redirected even when another is named, and a fragment is left for the browser to refuse", () => {
  const origin = 'http://127.0.0.1:1';
  const Socket = vi.fn(class {});
  const page = { WebSocket: Socket, location: { origin }, document: { baseURI: origin }, window: { name: '' } };
  for (const [name, value] of Object.entries(page)) vi.stubGlobal(name, value);
  onTestFinished(() => vi.unstubAllGlobals());
  install('wss://relay.invalid');
  for (const address of [`${RELAY_ADDRESS}/a`, 'wss://relay.invalid/b#c', 'wss://other.invalid/d'])
    new WebSocket(address);
  const local = 'ws://127.0.0.1:1/__workbench/relay?room=';
  expect(Socket.mock.calls.flat()).toEqual([`${local}%2Fa`, `${local}%2Fb#c`, 'wss://other.invalid/d']);
});
