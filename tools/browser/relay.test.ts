import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { MOST_MESSAGE_BYTES, type Relay, type RelayOptions, startRelay } from './relay.ts';

const open = async (options?: RelayOptions): Promise<Relay> => {
  const relay = await startRelay(options);
  onTestFinished(relay.stop);
  return relay;
};

const join = async (relay: Relay, path = '/game') => {
  const socket = new WebSocket(relay.address + path);
  const heard: (string | number[])[] = [];
  socket.on('message', (bytes: Buffer, isBinary) => heard.push(isBinary ? [...bytes] : bytes.toString()));
  await once(socket, 'message');
  const greeting = heard.shift() as string;
  expect(greeting).toMatch(/^@[\w-]{22}$/);
  const hears = (...messages: typeof heard) => vi.waitFor(() => expect(heard).toEqual(messages), 10_000);
  return { socket, id: greeting.slice(1), heard, hears };
};

test('tells a room who joins and leaves, and passes text and bytes to the others in it', async () => {
  const relay = await open();
  const [ann, bob, away] = [await join(relay), await join(relay, '/game?x'), await join(relay, '/game/other')];
  expect(relay.clients('/game')).toEqual([ann.id, bob.id]);
  bob.socket.send('héllo');
  bob.socket.send(new Uint8Array([64, 0, 255]));
  bob.socket.close();
  await ann.hears(`+${bob.id}`, 'héllo', [64, 0, 255], `-${bob.id}`);
  expect([bob.heard, away.heard]).toEqual([[], []]);
  expect(relay.clients()).toEqual([ann.id, away.id]);
});

test.each([false, true])('sends to one client, with keepPrefix %s', async keepPrefix => {
  const relay = await open({ keepPrefix });
  const [ann, bob, cat] = [await join(relay), await join(relay), await join(relay)];
  for (const text of [`@${bob.id}|a|b`, '@nobody|lost', '@|lost', 'end']) ann.socket.send(text);
  await bob.hears(`+${cat.id}`, keepPrefix ? `@${bob.id}|a|b` : 'a|b', 'end');
  await cat.hears('end');
});

test('holds messages for the delay, and keeps their order', async () => {
  const relay = await open({ delay: 40 });
  const [ann, bob] = [await join(relay), await join(relay)];
  const texts = Array.from({ length: 200 }, (_, index) => `${index}`);
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  for (const text of texts) ann.socket.send(text);
  while (vi.getTimerCount() < texts.length) await new Promise(setImmediate);
  vi.advanceTimersByTime(39);
  expect(vi.getTimerCount()).toBe(texts.length);
  await bob.hears(...texts);
});

test('drops a client whose message is too long', async () => {
  const relay = await open();
  const [ann, bob] = [await join(relay), await join(relay)];
  const longest = 'x'.repeat(MOST_MESSAGE_BYTES);
  ann.socket.send(longest);
  ann.socket.send(`${longest}x`);
  expect((await once(ann.socket, 'close'))[0]).toBe(1009);
  await bob.hears(longest, `-${ann.id}`);
});

test('stops, refuses clients, and starts again at the same address with new ids', async () => {
  const relay = await open();
  const ann = await join(relay);
  await Promise.all([once(ann.socket, 'close'), relay.stop()]);
  await expect(join(relay)).rejects.toThrow('ECONNREFUSED');
  await relay.start();
  const bob = await join(relay);
  expect(relay.clients()).toEqual([bob.id]);
  expect(bob.id).not.toBe(ann.id);
});

test('names a bad delay or a port in use', async () => {
  await expect(startRelay({ delay: -1 })).rejects.toThrow('from 0 to 60000 milliseconds');
  const port = Number(new URL((await open()).address).port);
  await expect(startRelay({ port })).rejects.toThrow(`cannot listen on port ${port}`);
});
