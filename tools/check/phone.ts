// The phone run: Chromium emulates a phone, and its own touch events tap and drag their way past a title screen.
// The clock is still the driver's, so that few frames are drawn. The game is the top page, since a browser ignores a
// viewport tag in a frame.

import type { Protocol } from 'puppeteer-core';
import type { Build } from '../browser/builds.ts';
import { PHONE, type PhoneSurvey, type Spot } from '../browser/protocol.ts';
import { type History, PageLostError, type Session } from '../browser/session.ts';
import { TITLE_TICKS } from './monkey.ts';
import { openRun, type Stage } from './run.ts';

export interface PhoneRun extends History {
  /** Missing, like the screenshot, if the run ended early. */
  survey?: PhoneSurvey;
  png?: Uint8Array;
  /** Why the run ended early, if it did. */
  lost?: string;
}

/** Shares of the screen's width and height. */
type Place = [across: number, down: number];

/** Where a start button that is drawn on a canvas is likely to be. */
const TAPS: Place[] = [0.5, 0.58, 0.66, 0.74, 0.82, 0.42].map(down => [0.5, down]);
/** Each thumb's. Neither goes right or down, which the browser may take for Back or Reload. */
const DRAGS: [from: Place, to: Place][] = [
  [
    [0.25, 0.75],
    [0.25, 0.65],
  ],
  [
    [0.8, 0.55],
    [0.6, 0.55],
  ],
];
const MOST_CONTROLS = 4;
const TICKS_BETWEEN = 20;

const playByTouch = async (session: Session): Promise<void> => {
  const devtools = await session.page!.createCDPSession();
  const touch = (type: Protocol.Input.DispatchTouchEventRequest['type'], ...touchPoints: Spot[]): Promise<void> =>
    session.guard(devtools.send('Input.dispatchTouchEvent', { type, touchPoints }));
  const wait = async (ticks: number): Promise<void> => {
    // Clicks and resizes come with the browser's real frames.
    await session.evaluate('pinch3dDriver.shown()');
    await session.play([], session.history.tick + ticks, 'none');
  };
  const find = (call: string): Promise<Spot | undefined> => session.evaluate(`pinch3dDriver.${call}`);
  const tap = async (spot: Spot | undefined): Promise<void> => {
    if (!spot) return;
    // Sent together, or a slow machine would make it a long press.
    await Promise.all([touch('touchStart', spot), touch('touchEnd')]);
    await wait(TICKS_BETWEEN);
  };
  const tapControls = async (): Promise<void> => {
    for (let count = 0; count < MOST_CONTROLS; count++) await tap(await find('nextControl()'));
  };

  await wait(TITLE_TICKS);
  await tapControls();
  for (const place of TAPS) await tap(await find(`phone.spotAt(${place})`));
  await tapControls();
  for (const [start, end] of DRAGS) {
    const [from, to] = [await find(`phone.spotAt(${start})`), await find(`phone.spotAt(${end})`)];
    if (!from || !to) continue;
    await touch('touchStart', from);
    await touch('touchMove', to);
    await wait(TICKS_BETWEEN);
    await touch('touchEnd');
  }
  await wait(TICKS_BETWEEN);
};

export const runOnPhone = async (stage: Stage, build: Build, takesPicture: boolean): Promise<PhoneRun> => {
  const { width, height } = PHONE;
  const session = await openRun(stage, build, { width, height, phone: true, hosting: 'http', headset: undefined });
  const { history } = session;
  try {
    await session.start();
    await playByTouch(session);
    await session.play([], history.tick + 1, takesPicture ? 'last' : 'none');
    const survey = await session.evaluate<PhoneSurvey>('pinch3dDriver.phone.survey()');
    const png = takesPicture ? await session.screenshot() : undefined;
    return { ...history, survey, png };
  } catch (error) {
    if (!(error instanceof PageLostError)) throw error;
    return { ...history, lost: error.message };
  } finally {
    await session.close();
  }
};
