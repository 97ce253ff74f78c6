// A project on an emulated phone. Its only input is the browser's own trusted touch events, and only its frames are ours.

import { openGame } from 'pinch3d/testing';
import { findButton, holdFrames, layoutFaults, lendThumbsToBots, menuLabels } from './page.ts';
import { PLANS } from './plans.ts';

export const SCREENS = { upright: { width: 390, height: 844 }, sideways: { width: 844, height: 390 } };

/** What `touch()` makes of a finger's travel. */
const [FULL_PUSH_PIXELS, RADIANS_PER_PIXEL] = [50, 0.008];

/** `labels` are those of the project's buttons. A small `density` spares the software renderer. */
export const openPhone = async (project, { browser, labels, orientation, density }) => {
  const game = await openGame(project, { browser, live: true, prelude: holdFrames, timeoutSeconds: 3600 });
  const { page } = game;
  page.setDefaultNavigationTimeout(0);
  const session = await page.createCDPSession();
  const fingers = new Map();
  let screen = null;
  let nextId = 0;

  const send = (type, finger) => session.send('Input.dispatchTouchEvent', { type, touchPoints: [finger] });
  /** Puts the named finger down, or moves it if it is down. */
  const put = async (name, { x, y }) => {
    const before = fingers.get(name);
    fingers.set(name, { id: before?.id ?? nextId++, x, y });
    if (before?.x !== x || before?.y !== y) await send(before ? 'touchMove' : 'touchStart', fingers.get(name));
  };
  const lift = async name => {
    if (fingers.has(name)) await send('touchEnd', fingers.get(name));
    fingers.delete(name);
  };
  const liftAll = async () => {
    for (const name of [...fingers.keys()]) await lift(name);
  };
  const step = (ticks, draws) => game.evaluate((ticks, draws) => phone.runTicks(ticks, draws), ticks, !!draws);

  const press = async label => {
    const place = await page.evaluate(findButton, label);
    if (!place) throw new Error(`No button says "${label}".`);
    await put(label, place);
  };
  const steer = async ({ x, z }) => {
    const home = { x: 90, y: screen.height - 110 };
    if (!x && !z) return lift('stick');
    if (!fingers.has('stick')) await put('stick', home);
    await put('stick', { x: home.x + x * FULL_PUSH_PIXELS, y: home.y + z * FULL_PUSH_PIXELS });
  };
  const look = async (yaw, pitch) => {
    const home = { x: screen.width * 0.65, y: screen.height * 0.45 };
    const last = fingers.get('look');
    // A thumb that has gone as far as it reaches starts again.
    if (last && Math.hypot(last.x - home.x, last.y - home.y) > 100) await lift('look');
    if (!fingers.has('look')) await put('look', home);
    const { x, y } = fingers.get('look');
    await put('look', { x: x - yaw / RADIANS_PER_PIXEL, y: y - pitch / RADIANS_PER_PIXEL });
  };
  const turn = async to => {
    await liftAll();
    screen = SCREENS[to];
    const phone = { isMobile: true, hasTouch: true, isLandscape: to === 'sideways', deviceScaleFactor: density };
    await page.setViewport({ ...screen, ...phone });
    await page.waitForFunction(
      width => phone.isReady() && window.screen.width === width,
      { polling: 20, timeout: 0 },
      screen.width,
    );
  };

  await page.exposeFunction('moveThumbs', async ({ move, yaw, pitch, buttons }) => {
    await steer(move);
    if (yaw || pitch) await look(yaw, pitch);
    for (const label of labels) {
      if (!buttons.includes(label)) await lift(label);
      else if (!fingers.has(label)) await press(label);
    }
  });
  // Becoming a phone loads the page again.
  await turn(orientation);
  await step(1);

  return {
    game,
    step,
    turn,
    press,
    steer,
    look,
    liftAll,
    /** Taps a button, or else the picture. */
    tap: async label => {
      await (label ? press(label) : put('tap', { x: screen.width * 0.55, y: screen.height * 0.5 }));
      await step(2);
      await lift(label ?? 'tap');
      await step(2);
    },
    /** The labels of the open menu's buttons: none, if there is no menu. */
    menu: () => page.evaluate(menuLabels),
    /** Taps the menu's button whose label starts with these words, or else its first. */
    choose: async (words = '') => {
      const label = (await page.evaluate(menuLabels)).find(each => each.startsWith(words));
      const place = await page.evaluate(findButton, label);
      if (!place) throw new Error(`No button of a menu says "${words}".`);
      // The browser sends a tap's click in its own time.
      await page.evaluate(() => {
        phone.click = new Promise(resolve => addEventListener('click', () => resolve(), { once: true }));
      });
      await Promise.all([put('tap', place), lift('tap')]);
      await page.evaluate(() => phone.click);
      await step(2);
    },
    state: () => game.read(PLANS[project].state ?? 'state'),
    /** Runs a gamepad's bot with thumbs. `pad` names the touch button for each of the pad's. */
    runBot: async (path, pad, ...args) => {
      await game.evaluate(lendThumbsToBots, pad);
      await game.runBot(path, ...args);
      await liftAll();
    },
    layoutFaults: () => game.evaluate(layoutFaults, labels),
    volume: () => game.evaluate(() => phone.mute.gain.value),
    lockRequests: () => game.evaluate(() => phone.lockRequests),
  };
};
