// @module-tag browser
// The xr template and the teleport example, as they ship, played in the emulated headset and on a flat screen.

import { add, scale, subtract, TICK, UP, vec } from 'pinch3d';
import { buildGame, launchBrowser, openGame } from 'pinch3d/testing';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { readBudgets } from '../bench/prices/budgets.ts';
import { expectCheckPasses } from './support/game.ts';
import { buildShipped } from './support/shipped.ts';

const [WIDTH, HEIGHT] = [400, 200];

let browser = null;
beforeAll(async () => {
  browser = await launchBrowser('chromium');
});
afterAll(() => browser.close());

const open = async (build, options = {}) => {
  const game = await openGame(build, { browser, width: WIDTH, height: HEIGHT, ...options });
  onTestFinished(async () => {
    await game.close();
    expect([...game.errors, ...game.warnings]).toEqual([]);
  });
  await game.step(2, 'none');
  return game;
};

const enter = async (build, rate = 72) => {
  const game = await open(build, { headset: { rate } });
  await game.headset.enter();
  const wait = (ticks = 3) => game.step(ticks, 'none');
  const hold = async (hand, button, value = 1) => {
    await game.headset.button(hand, button, value);
    await wait();
  };
  const pose = async (part, to, ticks = 0) => {
    await game.headset.pose(part, to, ticks || undefined);
    await wait(ticks || 3);
  };
  const click = async (hand, button) => {
    await hold(hand, button);
    await hold(hand, button, 0);
  };
  const flick = async (hand, x, y) => {
    for (const share of [1, 0]) {
      await game.headset.stick(hand, x * share, y * share);
      await wait();
    }
  };
  await wait();
  return { game, wait, hold, pose, click, flick };
};

/** For each eye, the mean column of the pixels above `bottom` that pass `test`, and how many they are. */
const findInEyes = async (game, bottom, test) => {
  await game.step();
  const picture = await game.pixels();
  return [0, WIDTH / 2].map(left => {
    const columns = [];
    for (let y = 0; y < bottom; y++)
      for (let x = 0; x < WIDTH / 2; x++) if (test(picture.at(left + x, y))) columns.push(x);
    return { count: columns.length, x: columns.reduce((sum, x) => sum + x, 0) / columns.length };
  });
};

describe('the xr template', () => {
  let build = null;
  beforeAll(async () => {
    build = await buildShipped('templates/xr');
  });
  const scoreOf = async game => Number(/Score (\d+)/.exec(await game.text())[1]);

  test('keeps to 8,500 bytes and its budget, and passes check in its category', async () => {
    build.expectShrunk();
    expect(build.zip.length).toBeLessThanOrEqual(Math.min(readBudgets()['templates/xr'], 8500));
    await expectCheckPasses('templates/xr', build.zip, 120, [browser], 'webxr');
  });

  test.each([
    ['controller', 'squeeze', 72],
    ['hand', 'trigger', 90],
  ])('a bot with a %s grabs and throws, and scores on every shelf', async (kind, button, rate) => {
    const { game, wait, hold, pose } = await enter(build, rate);
    await game.headset.connect('right', kind);
    expect(await game.text()).toContain('Grab a ball');
    let score = 0;
    for (const [index, target] of [vec(-1.4, 1.3, -3.5), vec(0, 1.5, -3.5), vec(1.4, 1.3, -3.5)].entries()) {
      const [release, seconds, boost] = [vec(0, 1.5, -0.5), 0.35, 1.5];
      const velocity = add(scale(subtract(target, release), 1 / seconds), UP, (9.8 * seconds) / 2);
      const swing = scale(velocity, TICK / boost);
      await pose('right', vec(index * 0.2 - 0.3, 1.06, -0.6));
      await hold('right', button);
      await pose('right', vec(0, 1.5, -0.3), 15);
      await pose('right', add(release, swing, -8), 15);
      // The arm follows through, as a player's does.
      await game.headset.pose('right', add(release, swing, 4), 12);
      await wait(8);
      await hold('right', button, 0);
      await wait(70);
      expect(await scoreOf(game)).toBeGreaterThan(score);
      score = await scoreOf(game);
    }
    if (kind === 'controller') expect((await game.headset.status()).rumbles).not.toEqual([]);

    await game.headset.session('ended');
    await wait();
    expect(await game.text(), 'the clock waits').toContain('Press a can to throw');
  });

  test('a click scores on a flat screen, and the best is saved', async () => {
    const game = await open(build);
    await game.click(WIDTH / 2, HEIGHT / 2 + 2);
    await game.step(90, 'none');
    const score = await scoreOf(game);
    expect(score).toBeGreaterThan(0);
    await game.step(47 * 60, 'none');
    expect(await game.text()).toMatch(new RegExp(`You scored ${score}\\s+Best ${score}`));
    expect(await game.evaluate(() => localStorage.getItem('tin-alley:best'))).toBe(`${score}`);
  });
});

describe('the teleport example', () => {
  let build = null;
  beforeAll(async () => {
    build = await buildGame('examples/teleport', 'compiled');
  });
  /** From where the hands start, at the two buttons of the title. */
  const [AT_PLAY, AT_OPTION, AT_NOTHING] = [{ pitch: 0.04 }, { pitch: -0.04 }, { pitch: -1 }];
  const isFocusBlue = ([red, green, blue]) => red < 20 && Math.abs(green - 102) < 20 && blue > 200;

  test('both eyes see the menu 2 m away, and it follows a head that turns away', async () => {
    const { game, pose } = await enter(build);
    for (const yaw of [0, 2]) {
      await pose('head', { yaw });
      const [left, right] = await findInEyes(game, HEIGHT, isFocusBlue);
      expect(Math.min(left.count, right.count)).toBeGreaterThan(300);
      // The eyes are 63 mm apart, and the focal length is half the height.
      expect(Math.abs(left.x - right.x - (0.063 / 2) * (HEIGHT / 2))).toBeLessThan(1);
    }
  });

  test('a menu is worked by ray, by stick and button, and by pinch', async () => {
    const { game, pose, click, flick } = await enter(build);
    await pose('left', AT_NOTHING);
    await pose('right', AT_OPTION);
    await click('right', 'trigger');
    expect(await game.text()).toContain('Turn: 45');
    // The ray still rests on the option.
    await flick('right', 0, -1);
    await click('right', 'a');
    expect(await game.text()).toContain('Put the crate');

    await click('left', 'b');
    await flick('left', 0, 1);
    await click('left', 'trigger');
    expect(await game.text()).toContain('Turn: 30');
    await game.headset.connect('left', 'hand');
    await pose('left', AT_PLAY);
    await click('left', 'trigger');
    expect(await game.text()).toContain('Put the crate');
  });

  test.each([
    ['its controller is lost', ({ game }) => game.headset.connect('left', 'none')],
    ["the headset's menu opens", ({ game }) => game.headset.session('visible-blurred')],
  ])('an aim is cancelled when %s, and the crate is still in reach', async (_, interrupt) => {
    const player = await enter(build);
    const { game, wait, hold, pose, click } = player;
    const fullness = () => game.evaluate(() => +/[\d.]+(?=%)/.exec(document.querySelector('div+div').style.background));
    await click('left', 'b');
    await hold('left', 'trigger');
    await interrupt(player);
    await wait();
    await hold('left', 'trigger', 0);
    await game.headset.session('visible');
    if ((await game.text()).includes('Terrace')) await game.press('KeyP');
    await pose('right', { x: 0.5, y: 1.1, z: -0.7 });
    await hold('right', 'squeeze');
    await pose('right', { y: 1.7 }, 10);
    expect(await fullness()).toBeGreaterThan(70);
  });

  test('the crate is carried through turns and a teleport, and its meter fills in both eyes', async () => {
    const { game, wait, hold, pose, click, flick } = await enter(build);
    const meters = () => findInEyes(game, HEIGHT / 3, ([red, green, blue]) => red > 240 && green > 190 && blue < 70);
    // If this trigger also teleported, the crate would be out of reach.
    await pose('right', AT_PLAY);
    await click('right', 'trigger');
    const before = await meters();
    await pose('right', { x: 0.5, y: 1.1, z: -0.7 });
    await hold('right', 'squeeze');
    await pose('right', { x: 0.4, y: 1.3, z: -0.3 }, 10);
    await flick('right', 1, 0);
    await flick('right', -1, 0);
    await pose('left', { pitch: 0.8 });
    await click('left', 'trigger');
    (await meters()).forEach(({ count }, eye) => expect(count).toBeGreaterThan(before[eye].count * 1.5));
    expect(Math.min(before[0].count, before[1].count)).toBeGreaterThan(100);
    await game.headset.connect('right', 'none');
    await wait(240);
    expect(await game.text()).toContain('Delivered');
  });
});
