import { describe, expect, test } from 'vitest';
import { createRandom } from '../math/random.ts';
import { createNetwork } from './network.fixture.ts';
import { leaveRoom } from './room.ts';
import { createShared, stepShared } from './shared.ts';

/** Each state names the player who began it, and counts the ticks that hosts have run it for. */
const join = (network, founder) =>
  network.join(
    ({ shared, room }) => {
      stepShared(shared, room);
      if (shared.isHost) shared.state.count++;
    },
    { shared: createShared({ founder: '', count: 0 }, { founder, count: 0 }) },
  );

/** Returns the host. */
const expectAgreed = (clients, founder?, leastCount = 0) => {
  const hosts = clients.filter(({ shared }) => shared.isHost);
  expect(hosts).toHaveLength(1);
  const [{ room, shared: hosted }] = hosts;
  for (const { shared } of clients) {
    expect([shared.host, shared.state.founder]).toEqual([room.id, founder ?? hosted.state.founder]);
    expect(shared.state.count).toBeGreaterThan(Math.max(leastCount, hosted.state.count - 60));
  }
  return hosts[0];
};

// Ties go by id, so each case runs with the ids in both orders.
describe.each(['abcdefghijklmnopqrstuvwxyz', 'zyxwvutsrqponmlkjihgfedcba'])('with the ids %s', letters => {
  const settled = () => {
    const network = createNetwork({ delay: () => 9, ids: [...letters] });
    const host = join(network, 'first');
    network.run(600);
    const rest = [join(network, 'second'), join(network, 'third')];
    network.run(60);
    expect(expectAgreed([host, ...rest], 'first', 600)).toBe(host);
    return { network, host, rest };
  };

  test('players who start on the same tick settle on one host', () => {
    const network = createNetwork({ delay: () => 9, ids: [...letters] });
    const clients = [...'abcdefgh'].map(name => join(network, name));
    network.run(70);
    expectAgreed(clients);
  });

  test('a newcomer that has played offline for longer still follows', () => {
    const network = createNetwork({ ids: [...letters] });
    network.isUp = false;
    const loner = join(network, 'loner');
    network.run(2000);
    expect([loner.shared.isHost, loner.shared.state.count]).toEqual([true, 2000]);
    network.isUp = true;
    const host = join(network, 'first');
    network.run(1000);
    expect(expectAgreed([loner, host], 'first')).toBe(host);
  });

  test('when the host leaves, even as another player joins, the state goes on within a second', () => {
    const { network, host, rest } = settled();
    leaveRoom(host.room);
    rest.push(join(network, 'newcomer'));
    network.run(60);
    expectAgreed(rest, 'first', 660);
  });

  test.each([150, 400, 6000])('a host hidden for %d ticks is replaced, and follows when it is back', ticks => {
    const { network, host, rest } = settled();
    host.isHidden = true;
    network.run(ticks);
    const successor = expectAgreed(rest, 'first', 540 + ticks);
    host.isHidden = false;
    network.run(1);
    expect(host.shared.isHost).toBe(false);
    network.run(60);
    expect(expectAgreed([host, ...rest], 'first', 600 + ticks)).toBe(successor);
  });

  test('a newcomer gets the state from a hidden tab, and so loses nothing when that tab is shown', () => {
    const network = createNetwork({ delay: () => 9, ids: [...letters] });
    const sleeper = join(network, 'first');
    network.run(6000);
    sleeper.isHidden = true;
    const newcomer = join(network, 'newcomer');
    network.run(30);
    expect(newcomer.shared.state.founder).toBe('first');
    network.run(3600);
    sleeper.isHidden = false;
    network.run(60);
    expect(expectAgreed([sleeper, newcomer], 'first', 9500)).toBe(newcomer);
  });

  test('two newcomers at once both follow the host, who never yields', () => {
    const { network, host, rest } = settled();
    rest.push(join(network, 'twin'), join(network, 'twin'));
    for (let tick = 0; tick < 60; tick++, network.run()) expect(host.shared.isHost).toBe(true);
    expectAgreed([host, ...rest], 'first', 660);
  });

  test('the room agrees again after a peer has claimed the greatest age', () => {
    const { network, host, rest } = settled();
    network.inject(JSON.stringify(['liar', 'shared', { age: 1e15, state: { founder: 'liar', count: 0 } }]));
    network.run(300);
    expectAgreed([host, ...rest], 'liar');
  });

  test('after a restart, a newcomer that got in first does not wipe the state', () => {
    const { network, host, rest } = settled();
    network.crash();
    network.run(500);
    network.isUp = true;
    const newcomer = join(network, 'newcomer');
    network.run(200);
    expect([newcomer.shared.isHost, host.room.id]).toEqual([true, '']);
    network.run(400);
    expectAgreed([host, ...rest, newcomer], 'first', 1600);
  });

  test('of two groups that meet, the older keeps its state', () => {
    const { network, host, rest } = settled();
    const elders = [host, ...rest];
    network.crash();
    for (const client of elders) client.isHidden = true;
    network.isUp = true;
    const young = [join(network, 'young'), join(network, 'young')];
    network.run(300);
    expectAgreed(young, 'young');
    for (const client of elders) client.isHidden = false;
    network.run(120);
    expectAgreed([...elders, ...young], 'first', 660);
  });
});

test.each([1, 2, 3, 4, 5, 6, 7, 8])('any run of joins, leaves, hidden tabs and crashes ends agreed (seed %d)', seed => {
  const random = createRandom(seed);
  const ids = Array.from({ length: 999 }, () => `${random()}`);
  const network = createNetwork({ delay: () => Math.floor(random(1, 25)), ids });
  const clients = [join(network, 'first')];
  network.run(2000);
  clients.push(join(network, 'second'));
  for (let turn = 0; turn < 12; turn++) {
    network.run(120);
    const [chance, client] = [random(), clients[Math.floor(random(0, clients.length))]];
    if (chance < 0.3) clients.push(join(network, 'late'));
    else if (chance < 0.5 && clients.length > 2) leaveRoom(clients.splice(clients.indexOf(client), 1)[0].room);
    else if (chance < 0.8) client.isHidden = !client.isHidden;
    else network.crash();
    network.run(Math.floor(random(0, 40)));
    network.isUp = true;
  }
  for (const client of clients) client.isHidden = false;
  network.run(400);
  const host = expectAgreed(clients, 'first', 2000);
  network.run(400);
  expect(expectAgreed(clients)).toBe(host);
});

test('misuse names its fix', () => {
  const state = { count: 0 };
  expect(() => createShared(state, state)).toThrow('Make two');
  expect(() => createShared(0, 0, 1)).toThrow('Give 2 or more');
});
