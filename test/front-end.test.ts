// @module-tag browser
// The front end, played in the menu example by each device.

import { buildGame, launchBrowser, openGame } from 'pinch3d/testing';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';

let browser;
let build;
beforeAll(async () => {
  [build, browser] = await Promise.all([buildGame('examples/menu', 'source'), launchBrowser('chromium')]);
});
afterAll(() => browser?.close());

const open = async () => {
  const game = await openGame(build, { browser, width: 480, height: 300 });
  onTestFinished(() => game.close());
  const give = async (...inputs) => {
    for (const input of inputs) {
      await game.input(input);
      await game.step(2);
    }
  };
  const middleOf = label =>
    game.evaluate(label => {
      const button = [...document.querySelectorAll('button')].find(each => each.textContent.startsWith(label));
      const { x, y, width, height } = button.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    }, label);
  const pad = (axes, buttons) =>
    give({ type: 'gamepad', axes, buttons }, { type: 'gamepad', axes: [0, 0], buttons: [] });
  await game.step(2);
  return {
    game,
    pad,
    key: code => give({ type: 'keydown', code }, { type: 'keyup', code }),
    tap: async label => give({ type: 'touchstart', id: 0, ...(await middleOf(label)) }, { type: 'touchend', id: 0 }),
    click: async label =>
      give(
        { type: 'mousemove', ...(await middleOf(label)) },
        { type: 'mousedown', button: 0 },
        { type: 'mouseup', button: 0 },
      ),
  };
};

test('each device changes an option once, and starts the game with a prompt in its own words', async () => {
  const { game, key, pad, tap, click } = await open();
  const expectText = async words => expect(await game.text()).toContain(words);
  await key('ArrowDown');
  await key('Space');
  await expectText('Rumble: off');
  await key('Enter');
  await expectText('Rumble: on');
  await click('Rumble');
  await expectText('Rumble: off');
  expect(await game.evaluate(() => localStorage.getItem('menu-example:Rumble'))).toBe('1');
  await click('Play');
  await expectText('Press Space');

  await key('Escape');
  await tap('Rumble');
  await expectText('Rumble: on');
  await tap('Resume');
  await expectText('Touch Tap');

  await key('KeyP');
  await pad([0, 1], []);
  await pad([0, 0], [1]);
  await expectText('Rumble: off');
  await pad([0, -1], []);
  await pad([0, 0], [1]);
  await expectText('Press A');
  await key('Space');
  await expectText('1 / 20');
  expect(game.errors).toEqual([]);
});

test('menus in mid-game and at an ending stop the rules and ignore hammering, and only a win is a record', async () => {
  const { game, key } = await open();
  const hammer = async times => {
    for (let count = 0; count < times; count++) await key('Space');
  };
  const record = () => game.evaluate(() => localStorage.getItem('menu-example:fastest'));
  await key('Enter');
  await game.step(305);
  await hammer(3);
  expect([await game.read('taps'), await game.read('seconds > 5'), await record()]).toEqual([0, true, null]);
  await game.step(90);
  expect(await game.text()).toContain('Too slow');

  await key('Enter');
  await hammer(13);
  await game.step(400);
  expect(await game.read('taps')).toBe(10);
  await key('Enter');
  await hammer(7);
  await game.step(100);
  expect(await game.text()).toContain('You won');
  expect(Number(await record())).toBe(await game.read('seconds'));
  expect(game.errors).toEqual([]);
});
