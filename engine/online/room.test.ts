import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { times } from '../math/scalar.ts';
import { createNetwork } from './network.fixture.ts';
import { receive } from './receive.ts';
import { isSendTick, joinRoom, leaveRoom, send, stepRoom } from './room.ts';

const listener = (network, sample: object | string = '') =>
  network.join(
    ({ room, heard, changes }) => {
      heard.push(...receive(room, 'chat', sample));
      changes.push(...room.joined.map(id => `+${id}`), ...room.left.map(id => `-${id}`));
    },
    { heard: [], changes: [] },
  );
const muteWarnings = () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  return warn;
};

describe('who is there', () => {
  test('old and new players learn of each other once, whatever their ids, and of who leaves', () => {
    const network = createNetwork({ ids: ['__proto__', 'constructor', '-1'] });
    const [first, second] = [listener(network), listener(network)];
    network.run(100);
    const third = listener(network);
    network.run(33);
    expect([...third.room.peers.keys()].sort()).toEqual(['__proto__', 'constructor']);
    leaveRoom(second.room);
    network.run(2);
    expect(first.changes).toEqual(['+constructor', '+-1', '-constructor']);
    network.run(2000);
    expect(first.changes).toHaveLength(3);
    expect([second.room.id, second.room.peers.size, network.tries.length]).toEqual(['', 0, 3]);
  });

  test('a silent peer leaves after three seconds, and is back when it speaks', () => {
    const network = createNetwork();
    const [awake, sleeper] = [listener(network), listener(network)];
    network.run(60);
    sleeper.isHidden = true;
    network.run(175);
    expect(awake.changes).toEqual(['+id1']);
    network.run(10);
    expect(awake.changes).toEqual(['+id1', '-id1']);
    sleeper.isHidden = false;
    network.run(32);
    expect([awake.changes, sleeper.changes]).toEqual([['+id1', '-id1', '+id1'], ['+id0']]);
  });

  test('made-up ids stop at 64 peers, and do not push out those who were there', () => {
    const network = createNetwork();
    const [one, other] = [listener(network), listener(network)];
    network.run(40);
    for (let id = 0; id < 1000; id++) network.inject(`["made-up ${id}","",0]`);
    network.run(2);
    expect(one.room.peers.size).toBe(64);
    send(other.room, 'chat', 'Still here');
    network.run(200);
    expect([[...one.room.peers.keys()], one.heard.length]).toEqual([['id1'], 1]);
  });
});

describe('connecting', () => {
  const addressesTried = room => {
    const Socket = vi.fn(class {});
    vi.stubGlobal('WebSocket', Socket);
    onTestFinished(() => vi.unstubAllGlobals());
    times(100, () => stepRoom(room));
    return Socket.mock.calls.flat();
  };

  test('a name may come from the address bar', () => {
    expect(addressesTried(joinRoom('game/#why?#', 'ws://127.0.0.1/'))).toEqual(['ws://127.0.0.1/game/%23why%3F%23']);
  });

  test("in Node, even with a document, the competition's relay is never tried", () => {
    expect(addressesTried(joinRoom('game'))).toEqual([]);
    vi.stubGlobal('document', {});
    expect(addressesTried(joinRoom('game'))).toEqual([]);
  });

  test('the wait doubles up to 16 seconds, and is short again after a success', () => {
    const network = createNetwork();
    const [one] = [listener(network)];
    network.run(10);
    network.crash();
    network.run(3100);
    const seconds = network.tries.slice(1).map((tick, index) => Math.round((tick - network.tries[index]) / 60));
    expect(seconds).toEqual([1, 1, 2, 4, 8, 16, 16]);
    expect(one.room.id).toBe('');
    network.isUp = true;
    network.run(1000);
    expect(one.room.id).not.toBe('');
    network.crash();
    network.isUp = true;
    network.run(35);
    expect(one.room.id).not.toBe('');
  });

  test('a constructor that throws leaves a room of one, which keeps trying at the address given', () => {
    const addresses = [];
    vi.stubGlobal(
      'WebSocket',
      class {
        constructor(address) {
          addresses.push(address);
          throw new Error('SecurityError');
        }
      },
    );
    onTestFinished(() => vi.unstubAllGlobals());
    const room = joinRoom('game/lobby', 'ws://127.0.0.1/');
    for (let tick = 0; tick < 200; tick++) {
      stepRoom(room);
      send(room, 'chat', 'Anyone?');
      expect(receive(room, 'chat', '')).toEqual([]);
    }
    expect(addresses).toEqual(times(3, () => 'ws://127.0.0.1/game/lobby'));
  });
});

describe('messages', () => {
  test.each([false, true])('go to all or to one, on one tick (prefix kept: %s)', keepPrefix => {
    const network = createNetwork({ keepPrefix });
    const [a, b, c] = times(3, () => listener(network));
    network.run(5);
    send(a.room, 'chat', '-id1');
    send(a.room, 'chat', '@id1|<b>x</b>', c.room.id);
    send(a.room, 'other', 'not chat');
    network.run(5);
    const all = { from: 'id0', data: '-id1' };
    expect([a.heard, b.heard, c.heard]).toEqual([[], [all], [all, { from: 'id0', data: '@id1|<b>x</b>' }]]);
    expect(c.room.id).toBe('id2');
  });

  test("one for the id '', or one too long to be accepted, is not sent", () => {
    muteWarnings();
    const network = createNetwork();
    const { room } = listener(network);
    network.run(5);
    send(room, 'chat', 'A secret', '');
    send(room, 'chat', 'x'.repeat(16384));
    send(room, 'chat', 'Hello');
    expect(network.sent).toEqual(['["id0","chat","Hello"]']);
  });

  const SAMPLE = { at: { x: 0 }, pair: [0, ''], list: [{ on: true }] };
  const GOOD = { at: { x: -2.5 }, pair: [1, 'a'], list: [] };
  const wrap = data => `["peer","chat",${data}]`;
  const changed = part => wrap(JSON.stringify({ ...GOOD, ...part }));
  const heardOf = (...texts) => {
    const network = createNetwork();
    const client = listener(network, SAMPLE);
    network.run(3);
    for (const text of texts) network.inject(text);
    network.run(2);
    expect(client.room.id).toBe('id0');
    return client.heard.map(({ data }) => data);
  };

  test.each([
    ...['', 'hello', '@', '@other', '@a|', '+', '-', 'null', '7', '{}', '[]', '[null]', '["peer"', '"text"'],
    ...['null', '7', '"text"', '[]', '{}', '{"at":null}'].map(wrap),
    ...[{ x: null }, { x: '1' }, { x: [1] }, { x: 2e15 }, { x: -1e308 }, {}, [], 1].map(at => changed({ at })),
    ...[[], [1], ['a', 1], 'ab', null].map(pair => changed({ pair })),
    ...[[null], [{ on: 1 }], [{ on: true }, {}], { length: 1e9 }, { map: 1 }, 'ab'].map(list => changed({ list })),
    changed({}).replace('-2.5', '1e999'),
    changed({}).replace('-2.5', 'NaN'),
    changed({}).replace('"peer"', '{"toString":1}'),
    changed({}).replace('"peer"', '"id0"'),
    changed({}).replace('"peer"', '""'),
    changed({}).replace('"chat"', '["chat"]'),
    changed({ pair: [1, 'x'.repeat(16384)] }),
    wrap('['.repeat(8000) + ']'.repeat(8000)),
    new Blob([changed({})]),
    new TextEncoder().encode(changed({})).buffer,
    Buffer.from(changed({})),
  ])('bad message %# is dropped, and the next still arrives', bad => {
    muteWarnings();
    expect(heardOf(bad, changed({}))).toEqual([GOOD]);
  });

  test('only what the sample has comes through', () => {
    const deep = '['.repeat(7000) + ']'.repeat(7000);
    const [data] = heardOf(
      wrap(`{"__proto__":{"bad":1},"at":{"x":1,"y":${deep}},"pair":[1,"a",3],"list":[{"on":false,"toString":0}]}`),
    );
    expect(data).toStrictEqual({ at: { x: 1 }, pair: [1, 'a'], list: [{ on: false }] });
    expect(data.bad).toBeUndefined();
  });

  test('the longest message is 16,384 characters, and a flood keeps its newest 256', () => {
    const padded = length => changed({}).padEnd(length);
    expect(heardOf(padded(16384), padded(16385))).toHaveLength(1);
    const heard = heardOf(...times(1000, x => changed({ at: { x } })));
    expect(heard.map(({ at }) => at.x)).toEqual(times(256, index => 744 + index));
  });

  test.each([0.5, 7, 10, 60])('a rate of %d a second is kept', rate => {
    expect(times(600, tick => isSendTick({ tick }, rate)).filter(Boolean)).toHaveLength(rate * 10);
  });
});

test('misuse names its fix', () => {
  const room = joinRoom('game', 'ws://127.0.0.1/');
  expect(() => joinRoom('ws://127.0.0.1/game')).toThrow("Give one like 'my-game'");
  expect(() => joinRoom('game', 'ws://127.0.0.1')).toThrow("Give one like 'wss://");
  expect(() => receive(room, 'chat', { list: [] })).toThrow('chat.list is an empty list');
  expect(() => receive(room, 'chat', { a: [{ b: null }] })).toThrow('chat.a.0.b is not plain data');
  expect(() => receive(room, '', 0)).toThrow('Give it a name');
  expect(() => isSendTick(room, 0)).toThrow('Give one above 0');
  const warn = muteWarnings();
  send(room, 'essay', 'x'.repeat(20000));
  room.delivered = times(2, () => ['peer', 'misshapen', 'text']);
  receive(room, 'misshapen', 0);
  expect(warn.mock.calls).toEqual([[expect.stringContaining('Send less')], [expect.stringContaining('was dropped')]]);
});
