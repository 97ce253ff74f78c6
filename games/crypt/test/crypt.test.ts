// @module-tag browser

import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { unplugScreen } from '../../../bench/games/unplug.ts';
import { measureSounds } from '../../../test/support/audio.ts';
import { cutOff, useGame } from '../../../test/support/game.ts';
import { expectClearMix, listenTo } from '../../../test/support/mix.ts';

const path = name => fileURLToPath(new URL(name, import.meta.url));
const { open, openBoth, shared } = useGame(path('..'));

const pressEnter = async game => {
  for (const type of ['keydown', 'keyup']) {
    await game.input({ type, code: 'Enter' });
    await game.step(1, 'none');
  }
};

test('a player falls, rises, takes boons and slays the king, in a clear mix, and the zip replays it', async () => {
  const { game, zip, endLeg, caughtUp } = await openBoth();
  const hear = await listenTo(game, ['groan', 'clang', 'blaze', 'chime', 'hiss', 'quake', 'spell']);
  // One who never strikes or dodges does not last.
  await game.runBot(path('bot.ts'), "front.state === 'lost'", false);
  expect(await endLeg()).toContain('You have fallen');
  await game.runBot(path('bot.ts'), "front.state === 'play' && !!document.querySelector('nav')");
  expect(await endLeg()).toContain('Take a boon');
  const quest = await game.runBot(path('bot.ts'), "front.state === 'won'");
  expect(quest).toMatchObject({ depth: 2, state: 'won' });
  expect(quest.boons.length).toBeGreaterThan(0);
  expect(await endLeg()).toMatch(/The King is slain[\s\S]*Falls [1-9][\s\S]*Best time \d+:\d\d/);
  expectClearMix(await hear());

  await caughtUp();
  expect(await zip.evaluate(() => Number(localStorage['crypt:best']))).toBeCloseTo(quest.seconds);
  await zip.gamepad({ axes: [0, 0], buttons: [] });
  await zip.step(245, 'none');
  await pressEnter(zip);
  expect(await zip.text()).toMatch(/The Ossuary[\s\S]*\n0 \/ 15 gold/);
  expect([...game.errors, ...zip.errors]).toEqual([]);
});

test('an old best time shows, prompts follow the device and the play, and a wide font fits in portrait', async () => {
  const game = await open('source', { touch: true, width: 240, height: 420, storage: { 'crypt:best': '125.5' } });
  await game.evaluate(unplugScreen);
  await game.evaluate(() => (document.body.style.letterSpacing = '0.1em'));
  await game.step(2, 'none');
  expect(await game.text()).toContain('Best time 2:05');
  expect(await game.evaluate(cutOff)).toBe(0);
  await pressEnter(game);
  expect(await game.text()).toContain('WASD to follow the wisp');
  await game.touch(40, 250);
  await game.step(2, 'none');
  expect(await game.text()).toContain('Left thumb to follow the wisp');
  expect(await game.evaluate(cutOff)).toBe(0);
  await game.touch(40, 200);
  await game.step(20, 'none');
  expect(await game.text()).toContain('Right thumb to look');
  await game.read('void (game.quest.gold = 15)');
  await game.step(2, 'none');
  expect(await game.text()).toContain('Take a boon');
  expect(await game.evaluate(cutOff)).toBe(0);
  expect(game.errors).toEqual([]);
});

test('every sound is audible and none clips, and the choir is in tune', async () => {
  const sounds = await measureSounds(path('../src/sounds.ts'), shared.browser);
  expect(Object.keys(sounds).length).toBeGreaterThan(10);
  for (const [name, { peak, rms }] of Object.entries(sounds)) {
    expect(peak, name).toBeLessThan(0.8);
    expect(rms, name).toBeGreaterThan(0.003);
  }
  expect(sounds.choir.pitch).toBeCloseTo(440, -1);
});
