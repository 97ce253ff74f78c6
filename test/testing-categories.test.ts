// @module-tag browser
// The emulated headset and the local relay, as a game's tests use them.

import { once } from 'node:events';
import { launchBrowser, openGame, startRelay, stepTogether } from 'pinch3d/testing';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { entry, headsetPage, onlinePage, RELAY } from './fixtures/check/categories.fixture.ts';

let browser;
beforeAll(async () => {
  browser = await launchBrowser('chromium');
});
afterAll(() => browser.close());

const open = async (html, options = {}) => {
  const game = await openGame(entry(html), { browser, width: 400, height: 200, relayAddress: RELAY, ...options });
  onTestFinished(() => game.close());
  return game;
};

describe('the headset', () => {
  /** The middle of each red square on the middle row. */
  const redSpots = async game => {
    const { at, width } = await game.pixels();
    const isRed = x => x >= 0 && at(x, 100)[0] > 200 && at(x, 100)[1] < 50;
    return [...Array(width).keys()].filter(x => isRed(x) && !isRed(x - 1)).map(x => x + 4);
  };

  test('shows both eyes with their parallax, at its own rate, and replays', async () => {
    const headset = { rate: 90, eyeDistance: 0.4, skew: 0.1 };
    const game = await open(headsetPage(), { headset });
    await game.headset.enter();
    const pageFrames = await game.read('pageFrames');
    await game.step(60);
    // An eye is 200 px wide and sees 90 degrees, so 0.2 m at 2 m is 10 px. The skew adds 10 more.
    expect(await redSpots(game)).toEqual([120, 280]);
    const times = await game.read('times');
    expect([times.length, (await game.headset.status()).frames]).toEqual([90, 90]);
    expect(times[89] - times[88]).toBeCloseTo(1000 / 90, 3);
    expect(await game.read('[pageFrames, log]')).toEqual([pageFrames, []]);

    await game.headset.pose('head', { x: 1 }, 4);
    await game.step(2);
    // The last frame is up to half a tick before the end of the step.
    expect([0.417, 0.5]).toContain((await game.read('seen.head'))[0]);
    await game.step(3);
    expect(await redSpots(game)).toEqual([70, 230]);
    await game.headset.pose('head', { x: 0, yaw: 0.3 });
    await game.step();
    const turned = await redSpots(game);
    expect(turned[0]).toBeGreaterThan(145);
    expect([game.errors, game.warnings]).toEqual([[], []]);

    const again = await open(headsetPage(), { headset });
    await again.replay(game.recording());
    expect(await redSpots(again)).toEqual(turned);
  });

  test('has controllers and hands, and can be refused, hidden, left and entered again', async () => {
    const game = await open(headsetPage(), { headset: { pageFrames: true }, hosting: 'iframe' });
    const { headset } = game;
    expect(await game.evaluate(() => navigator.xr.requestSession('immersive-vr').catch(({ name }) => name))).toBe(
      'SecurityError',
    );
    await headset.permit(false);
    await expect(headset.enter()).rejects.toThrow('The player refused permission');
    await headset.permit(true);
    await headset.enter();
    await game.read('log.length = 0');

    await headset.pose('left', { x: -0.5, y: 1, z: -0.25 });
    await headset.stick('left', 0.5, -1);
    await headset.button('left', 'a');
    await headset.button('left', 'squeeze');
    await headset.connect('right', 'hand');
    await headset.button('right', 'trigger');
    await game.step();
    expect(await game.read('seen')).toMatchObject({
      left: { at: [-0.5, 1, -0.25], isBare: false, stick: [0.5, -1], buttons: [0, 1, 0, 0, 1, 0, 0] },
      right: { isBare: true, buttons: [1] },
    });
    expect(await game.read('log')).toEqual(['selectstart']);
    await headset.button('right', 'trigger', 0);
    await headset.button('left', 'squeeze', 0);
    await game.step();
    await headset.connect('left', 'none');
    await game.step();
    expect(Object.keys(await game.read('seen'))).toEqual(['right', 'head']);
    // The page's own frames clear the canvas to green, which a headset does not show.
    expect((await game.pixels()).at(5, 5)).toEqual([0, 0, 128]);

    await headset.session('hidden');
    const { frames, rumbles } = await headset.status();
    expect(rumbles).toEqual([{ hand: 'left', strength: 0.5, milliseconds: 20 }]);
    await game.step(3);
    await headset.session('ended');
    await game.step();
    expect(await headset.status()).toMatchObject({ inSession: false, frames });
    expect(await game.read('log')).toEqual(['selectstart', 'select', 'selectend', 'visibilitychange', 'end']);
    expect((await game.pixels()).at(395, 195)).toEqual([153, 230, 153]);
    await headset.enter();
    await game.step(2);
    expect(await redSpots(game)).toEqual([102, 298]);
    expect([game.errors, game.warnings]).toEqual([[], []]);
  });

  test('names what is wrong with a call', async () => {
    await expect(open(headsetPage(), { headset: { rate: 5 } })).rejects.toThrow(
      '"rate" must be a whole number from 60',
    );
    const { headset } = await open(headsetPage());
    await expect(headset.enter()).rejects.toThrow('{ headset: true }');
    await expect(headset.stick('left', 0, 0)).rejects.toThrow('{ headset: true }');
    await expect(headset.button('left', 'grip')).rejects.toThrow('one of trigger, squeeze, stick, a, b');
  });
});

describe('the relay', () => {
  test('joins players, with a delay on their own clocks, through a restart', async () => {
    const relay = await startRelay({ delay: 150 });
    onTestFinished(relay.stop);
    const players = [await open(onlinePage(), { relay }), await open(onlinePage(), { relay, hosting: 'file' })];
    const [ann, bob] = players;
    const news = game => game.read('log.splice(0)');
    await stepTogether(players, 10);
    const ids = relay.clients('/chat');
    expect([await news(ann), await news(bob)]).toEqual([
      ['open', `@${ids[0]}`, `+${ids[1]}`],
      ['open', `@${ids[1]}`],
    ]);

    await ann.keyDown('KeyA');
    await ann.evaluate(() =>
      [new Blob(['a']), new Uint8Array([1, 2, 3]).subarray(1)].forEach(each => void socket.send(each)),
    );
    await stepTogether(players, 8);
    expect(await news(bob)).toEqual([]);
    await stepTogether(players, 1);
    expect(await news(bob)).toEqual(['KeyA', [97], [2, 3]]);

    await relay.stop();
    await stepTogether(players, 40);
    await relay.start();
    await stepTogether(players, 40);
    expect((await news(bob)).slice(0, 3)).toEqual([1006, 1006, 'open']);

    await expect(ann.evaluate(() => void new window.WebSocket(`${socket.url}#room`))).rejects.toThrow(
      'cannot have a #',
    );
    const outsider = new WebSocket(`${relay.address}/chat`);
    await once(outsider, 'message');
    const [bobId] = relay.clients().slice(1);
    await bob.evaluate(() => socket.send('x'.repeat(65_537)));
    expect(String((await once(outsider, 'message'))[0])).toBe(`-${bobId}`);
    await bob.step();
    expect(await news(bob)).toContain(1009);
    await ann.close();
    expect(relay.clients()).toHaveLength(1);
    expect([bob.errors, bob.requests]).toEqual([[], []]);
  });

  test('is never reached without the option', async () => {
    const real = await startRelay();
    onTestFinished(real.stop);
    const game = await open(onlinePage({ address: `${real.address}/chat` }), { relayAddress: real.address });
    await game.step(2);
    expect(await game.read('log')).toEqual([1006]);
    expect([game.requests, game.errors, real.clients()]).toEqual([[`${real.address}/chat`], [], []]);
  });
});
