// One visit to a project by touch alone: title, play, pause, an ending, and play again.

import { distance } from 'pinch3d';
import { openPhone, SCREENS } from './phone.ts';
import { PLANS } from './plans.ts';

/** Words that mean nothing to a player with no keyboard. */
const KEYBOARD_WORDS = /WASD|Space|Shift|[Cc]lick|[Mm]ouse|\[E\]|\b[EFMPQ]\b/;

export const labelsOf = project => [
  ...Object.keys(PLANS[project].buttons),
  'Pause',
  // A game on `startGame` has its mute in the menu.
  ...(project.startsWith('games') && PLANS[project].state !== 'front.state' ? ['Mute'] : []),
];

/** `ending` is 'end' or 'win'. The phone is held as `orientation` says, and turned to check every screen the other way too. */
export const playByTouch = async ({ expect, onTestFinished }, project, browser, orientation, ending) => {
  const { state = 'state', place, buttons, readyAfter = 0, [ending]: route } = PLANS[project];
  const [reachEnding, lastWords, endingTicks = 90] = route;
  const labels = labelsOf(project);
  const phone = await openPhone(project, { browser, labels, orientation, density: 0.25 });
  onTestFinished(() => phone.game.close());
  const { read, text } = phone.game;

  const expectFits = async moment => {
    for (const way of [Object.keys(SCREENS).find(other => other !== orientation), orientation]) {
      await phone.turn(way);
      expect.soft(await phone.layoutFaults(), `${moment}, ${way}`).toEqual([]);
    }
    expect.soft(await text(), moment).not.toMatch(KEYBOARD_WORDS);
  };
  /** How far half a second on the stick moves the player. */
  const travel = async () => {
    const from = await read(place);
    await phone.steer({ x: 0, z: -1 });
    await phone.step(30);
    await phone.liftAll();
    return distance(from, await read(place));
  };

  // Without a viewport tag, a phone lays the page out 980 pixels wide.
  expect(await phone.game.evaluate(() => innerWidth)).toBe(SCREENS[orientation].width);
  expect(await read(state)).toBe('title');
  await expectFits('title');
  const hasMenus = (await phone.menu()).length > 0;
  const goOn = () => (hasMenus ? phone.choose() : phone.tap());
  await goOn();
  expect(await read(state)).toBe('play');
  await expectFits('play');

  if (place) {
    await phone.tap('Pause');
    const pausedAt = await read(place);
    await phone.step(30);
    expect(await read(`[${state}, ${place}]`)).toEqual(['pause', pausedAt]);
    expect(await text()).toContain('Paused');
    await expectFits('pause');
    if (hasMenus ? project.startsWith('games') : labels.includes('Mute')) {
      for (const volume of [0, 1]) {
        await (hasMenus ? phone.choose('Mute') : phone.tap('Mute'));
        expect(await phone.volume()).toBe(volume);
      }
    }
    await (hasMenus ? phone.choose() : phone.tap('Pause'));
    expect(await read(state)).toBe('play');
    expect(await travel()).toBeGreaterThan(0.3);
  }

  await reachEnding(phone);
  await phone.liftAll();
  await phone.step(endingTicks);
  expect(await text()).toContain(lastWords);
  await expectFits('ending');

  // After a loss some games go straight on, and the rest show their title first.
  await goOn();
  if ((await read(state)) === 'title') {
    await expectFits('second title');
    await phone.tap();
  }
  expect(await read(state)).toBe('play');
  expect(await text()).not.toContain(lastWords);
  await phone.step(readyAfter);
  for (const [label, effect] of Object.entries(buttons).filter(([, effect]) => effect)) {
    expect(await read(effect), `before ${label}`).toBe(false);
    await phone.press(label);
    for (let tick = 0; tick < 60 && !(await read(effect)); tick += 4) await phone.step(4);
    expect(await read(effect), `after ${label}`).toBe(true);
    await phone.liftAll();
  }
  if (place) expect(await travel()).toBeGreaterThan(0.3);

  expect(await phone.lockRequests()).toBe(0);
  expect(phone.game.errors).toEqual([]);
};
