// One run of one build for a check: play the recording, stop for screenshots, and keep all that happened.

import type { Browser } from 'puppeteer-core';
import type { Build } from '../browser/builds.ts';
import { decodePng, type Picture, shareDrawn } from '../browser/picture.ts';
import type { Recording, Summary } from '../browser/protocol.ts';
import { conditionsOf } from '../browser/recording.ts';
import { type History, openSession, PageLostError, type SessionOptions } from '../browser/session.ts';

/** What all the runs in one browser share. */
export interface Stage {
  browser: Browser;
  recording: Recording;
  timeoutSeconds: number;
}

export interface Plan extends Partial<Pick<SessionOptions, 'hosting' | 'trace' | 'traceContent' | 'describeTick'>> {
  /** The tick to play to, at least. By default the end of the recording. */
  until?: number;
  /** The ticks at which to take a screenshot, in order. */
  shots?: number[];
  /** Whether to take no more screenshots once one is not blank. */
  oneGoodShot?: boolean;
}

export interface Shot {
  tick: number;
  png: Uint8Array;
  picture: Picture;
  /** The share of it that is not background. */
  drawn: number;
}

export interface Run extends History, Summary {
  shots: Shot[];
  /** Why the run ended early, if it did. */
  lost?: string;
}

/** About two letters of text in the default page. */
const LEAST_DRAWN = 0.0002;

export const isBlank = ({ drawn }: Shot): boolean => drawn < LEAST_DRAWN;

export const runBuild = async (stage: Stage, build: Build, plan: Plan): Promise<Run> => {
  const { browser, recording, timeoutSeconds } = stage;
  const { hosting = 'iframe', until = recording.ticks, shots: shotTicks = [], oneGoodShot, ...tracing } = plan;
  const options = { ...conditionsOf(recording), ...tracing, hosting, timeoutSeconds };
  const session = await openSession(browser, build, options);
  const { history } = session;
  const shots: Shot[] = [];
  const playTo = (tick: number, draw: 'last' | 'none'): Promise<void> => {
    const inputs = recording.inputs.slice(history.inputs.length).filter(input => input.tick < tick);
    return session.play(inputs, tick, draw);
  };
  try {
    await session.start();
    for (const tick of shotTicks) {
      await playTo(tick, 'last');
      // A frame in another process can be pictured before its latest drawing arrives.
      if (plan.trace) await session.evaluate('pinch3dDriver.shown()');
      const png = await session.screenshot();
      const picture = await decodePng(png);
      shots.push({ tick, png, picture, drawn: shareDrawn(picture) });
      if (oneGoodShot && !shots.every(isBlank)) break;
    }
    await playTo(until, 'none');
    const summary = await session.evaluate<Summary>('pinch3dDriver.summary()');
    return { ...history, ...summary, shots };
  } catch (error) {
    if (!(error instanceof PageLostError)) throw error;
    return { ...history, shots, title: '', takesInput: false, lost: error.message };
  } finally {
    await session.close();
  }
};
