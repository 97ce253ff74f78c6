// The online template's rules on the local relay, and messages between builds. engine/online has the parts' own tests.

import { runInNewContext } from 'node:vm';
import { createRandom, distance, joinRoom, leaveRoom, times, vec, ZERO } from 'pinch3d';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { createNetwork } from '../engine/online/network.fixture.ts';
import { createGame, stepGame } from '../templates/online/src/game.ts';
import { createNight, DAWN_TICKS, isOver } from '../templates/online/src/night.ts';
import { startRelay } from '../tools/browser/relay.ts';
import { compileProject } from '../tools/compile/project.ts';
import { plainPage } from '../tools/pack/plain-page.ts';
import { makeProject } from './compile/project.fixture.ts';
import { guardMove } from './phones/bots.ts';
import { bundledBuild } from './support/bundled.ts';

const NO_EFFECTS = { onStomp: () => {}, onGone: () => {} };
const STILL = { move: ZERO, stomps: false };
const step = (game, { move, stomps }, isPlaying = true) =>
  stepGame(game, { move, held: { Space: stomps } }, isPlaying, NO_EFFECTS);

test('three clients agree after the host leaves and after the relay restarts, at 150 ms of delay', async () => {
  const relay = await startRelay({ delay: 150 });
  vi.stubGlobal('WebSocket', WebSocket);
  const games = [];
  let isPlaying = true;
  const loop = setInterval(() => games.map(game => step(game, guardMove(game), isPlaying)), 1000 / 60);
  onTestFinished(async () => {
    clearInterval(loop);
    vi.unstubAllGlobals();
    await relay.stop();
  });
  const join = () => games.push(createGame(joinRoom('ember', `${relay.address}/`), games.length * 2));
  const until = (holds: () => unknown) => expect.poll(holds).toBeTruthy();

  /** Plays on, then stands still, and waits for all three to have one host, the same night, and each other's places. */
  const expectAgreement = async (leastTicks: number) => {
    isPlaying = true;
    await until(() => games.every(({ shared }) => shared.state.ticks > leastTicks));
    isPlaying = false;
    const viewOf = ({ room, shared, hero, friends }) => {
      const everyone = [{ id: room.id, position: hero.position }, ...friends];
      const places = Object.fromEntries(everyone.map(({ id, position }) => [id, position]));
      return JSON.stringify([shared.host, shared.state, Object.entries(places).sort()]);
    };
    await until(() => games.every(game => game.friends.length === 2 && viewOf(game) === viewOf(games[0])));
    expect(games.filter(({ shared }) => shared.isHost)).toHaveLength(1);
    // Only the first player's night ever had this many.
    expect(games[0].shared.state.sunk).toBeGreaterThanOrEqual(1000);
    return games[0].shared.state.ticks;
  };

  join();
  games[0].shared.state.sunk = 1000;
  await until(() => games[0].shared.age > 120);
  times(2, join);
  const first = await expectAgreement(80);
  expect(games[0].shared.isHost).toBe(true);

  leaveRoom(games.shift().room);
  join();
  const second = await expectAgreement(first + 30);

  await relay.stop();
  await until(() => games.every(({ room, shared }) => !room.id && shared.isHost));
  await relay.start();
  await expectAgreement(second + 30);
  expect(relay.clients().sort()).toEqual(games.map(({ room }) => room.id).sort());
});

/** `stepGame` steps the room itself. */
const joinGame = (network, angle = 2) => createGame(network.join(undefined, { isHidden: true }).room, angle);

test('with no connection, a night can be lost, begun again and won', () => {
  const network = createNetwork();
  network.isUp = false;
  const game = joinGame(network);
  const playNight = (decide: () => object) => {
    while (isOver(game.shared.state)) step(game, STILL);
    while (!isOver(game.shared.state)) step(game, decide());
    return game.shared.state;
  };
  expect(playNight(() => STILL)).toMatchObject({ fire: 0, sunk: 0 });
  expect(playNight(() => guardMove(game)).ticks).toBe(DAWN_TICKS);
});

test("a guest's stomps count for the host, and what it threw never jumps back", () => {
  const network = createNetwork({ delay: () => 9 });
  const host = joinGame(network);
  for (let tick = 0; tick < 100; tick++, network.run()) step(host, STILL, false);
  const guest = joinGame(network, 1);
  let longestJump = 0;
  for (let tick = 0; tick < 1200; tick++, network.run()) {
    const before = guest.shared.state.snowlings.map(({ position }) => position);
    step(host, STILL, false);
    step(guest, guardMove(guest), tick > 60);
    guest.shared.state.snowlings.forEach(({ position }, index) => {
      if (position.y < 0 || before[index].y < 0) return;
      const isInward = distance(position, ZERO) < distance(before[index], ZERO);
      if (isInward) longestJump = Math.max(longestJump, distance(position, before[index]));
    });
  }
  expect([host.shared.isHost, guest.shared.isHost]).toEqual([true, false]);
  expect(host.shared.state.sunk).toBeGreaterThan(8);
  expect(longestJump).toBeLessThan(1);
});

test('well-shaped nonsense from a peer leaves every place finite', () => {
  const network = createNetwork();
  const game = joinGame(network);
  const random = createRandom(3);
  const odd = (_, value) => (typeof value === 'number' ? [0, 0.5, -3, 1e15, -1e15][Math.floor(random(0, 5))] : value);
  const nonsense = data => JSON.parse(JSON.stringify(data, odd));
  const inject = (kind, data) => network.inject(JSON.stringify(['liar', kind, data]));
  for (let tick = 0; tick < 600; tick++, network.run()) {
    if (tick % 10 === 0) inject('shared', { age: 1e6 + tick, state: nonsense(createNight()) });
    inject('stomp', nonsense(ZERO));
    inject('player', nonsense({ tick: 0, position: ZERO, angles: [0, 0, 0], data: { isPlaying: true } }));
    step(game, guardMove(game));
    // JSON writes NaN and Infinity as null.
    expect(JSON.stringify([game.hero, game.friends, game.shared.state])).not.toContain('null');
  }
  expect([game.shared.host, game.friends.length]).toEqual(['liar', 1]);
});

test.each([
  { ticks: -1e15 },
  { ticks: 1e15, rest: -1e15 },
  { ticks: 0.5, fire: 1e15, sunk: 1e15 },
  { snowlings: times(24, () => ({ position: vec(1e15, 1e15, 0), velocity: vec(1e15, 0, 0) })) },
])('absurd night %# still ends, and two players share the next', part => {
  const network = createNetwork();
  const games = [joinGame(network), joinGame(network)];
  const playUntil = (holds: () => boolean) => {
    for (let tick = 0; tick < DAWN_TICKS && !holds(); tick++, network.run())
      for (const game of games) step(game, STILL);
    expect(holds()).toBe(true);
  };
  playUntil(() => games[0].friends.length > 0);
  network.inject(JSON.stringify(['liar', 'shared', { age: 1e6, state: { ...createNight(), ...part } }]));
  playUntil(() => games.every(({ shared }) => isOver(shared.state)));
  expect(games[0].shared.state.ticks).toBeLessThanOrEqual(DAWN_TICKS);
  playUntil(() => games.every(({ shared }) => !isOver(shared.state) && shared.host === games[0].shared.host));
});

test('a flood of stomps makes only a few sounds', () => {
  const network = createNetwork();
  const game = joinGame(network);
  const onStomp = vi.fn();
  for (let tick = 0; tick < 5; tick++, network.run()) {
    if (tick === 2) times(200, () => network.inject(JSON.stringify(['liar', 'stomp', ZERO])));
    stepGame(game, {}, false, { ...NO_EFFECTS, onStomp });
  }
  expect(onStomp).toHaveBeenCalledTimes(8);
});

/** The later build has other names, strings and kinds to shorten, and its sample is in another order. */
const gameSource = (isLater: boolean) => `
  import { createPlayers, createShared, joinRoom, receive, send, stepPlayers, stepRoom, stepShared, vec } from 'pinch3d';
  ${isLater ? `const pets = ['sleepy', 'angry', 'calm'].map(mood => ({ mood, stamina: mood.length, gesture: 1 }));` : ''}
  const room = joinRoom('builds', 'ws://127.0.0.1/');
  const players = createPlayers({ isReady: false });
  const shared = createShared({ weather: '', treasure: [{ worth: 0 }] }, { weather: '${isLater ? 'calm' : 'stormy'}', treasure: [{ worth: ${isLater ? 1 : 7} }] });
  const SAMPLE = ${isLater ? "{ isLoud: false, gesture: '' }" : "{ gesture: '', isLoud: false }"};
  const seen = new Set<string>();
  everyTick(() => {
    stepRoom(room);
    stepShared(shared, room);
    ${isLater ? `for (const pet of pets) if (pet.mood === 'angry') send(room, 'pet', pet.stamina++ + pet.gesture);` : ''}
    // No build reads \`isLoud\` but the later one.
    send(room, 'emote', { gesture: room.tick % 2 ? 'wave' : 'bow', isLoud: true });
    for (const { from, data } of receive(room, 'emote', SAMPLE)) {
      if (data.gesture === 'wave' ${isLater ? '&& data.isLoud' : ''}) seen.add(from + ' waves');
    }
    for (const other of stepPlayers(players, room, { position: vec(1, 2, 3), yaw: 0.5 }, { isReady: true })) {
      if (other.data.isReady) seen.add(other.id + ' at ' + [other.position.z, other.yaw]);
    }
    return [shared.state.weather === 'stormy', shared.state.treasure[0].worth, ...[...seen].sort()].join(' ');
  });`;

test('the source, its compiled code and a later build understand each other', async () => {
  const [earlier, later] = [false, true].map(isLater => makeProject({ 'src/main.ts': gameSource(isLater) }));
  const compiled = async dir => {
    const { page, warnings } = await compileProject(dir, { typeCheck: false });
    expect(warnings).toEqual([]);
    const [, script] = /<script>(.*)<\/script>/s.exec(plainPage(page).text);
    expect(script).not.toMatch(/stamina|backOff/);
    return script;
  };
  const source = (await bundledBuild(earlier)).files.get('main.js').toString();

  const network = createNetwork({ ids: ['zip', 'source', 'later'] });
  const [ticks, said] = [[], []];
  for (const script of [await compiled(earlier), source, await compiled(later)]) {
    runInNewContext(script, { WebSocket: globalThis.WebSocket, everyTick: tick => ticks.push(tick) });
    for (let tick = 0; tick < 60; tick++, network.run()) ticks.forEach((each, index) => (said[index] = each()));
  }
  const sawBoth = (...ids) => `true 7 ${ids.map(id => `${id} at 3,0.5 ${id} waves`).join(' ')}`;
  expect(said).toEqual([sawBoth('later', 'source'), sawBoth('later', 'zip'), sawBoth('source', 'zip')]);
});
