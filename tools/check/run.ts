// One run of one build for a check: play the recording, stop for screenshots, and keep all that happened.

import type { Browser } from 'puppeteer-core';
import type { Build } from '../browser/builds.ts';
import { headsetStatus } from '../browser/headset/controls.ts';
import { decodePng, type Picture, shareDrawn } from '../browser/picture.ts';
import type { Drawing, HeadsetStatus, Recording, Summary } from '../browser/protocol.ts';
import { conditionsOf } from '../browser/recording.ts';
import { type History, openSession, PageLostError, type Session, type SessionOptions } from '../browser/session.ts';
import { createPeer, type Traffic, TURN_TICKS } from './peer.ts';

/** What all the runs in one browser share. */
export interface Stage {
  browser: Browser;
  recording: Recording;
  timeoutSeconds: number;
  /** What the categories add to a page. */
  surroundings?: Pick<SessionOptions, 'headset' | 'relay' | 'relayAddress' | 'standIn'>;
  /** Whether a second player plays too. */
  hasPeer?: boolean;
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
  headset?: HeadsetStatus;
}

export interface Run extends History, Summary {
  shots: Shot[];
  traffic?: Traffic;
  /** Why the run ended early, if it did. */
  lost?: string;
}

/** About two letters of text in the default page. */
const LEAST_DRAWN = 0.0002;

export const isBlank = ({ drawn }: Pick<Shot, 'drawn'>): boolean => drawn < LEAST_DRAWN;

export const openRun = (
  { browser, recording, timeoutSeconds, surroundings }: Stage,
  build: Build,
  options: Partial<SessionOptions> & Pick<SessionOptions, 'hosting'>,
): Promise<Session> =>
  openSession(browser, build, { ...conditionsOf(recording), timeoutSeconds, ...surroundings, ...options });

export const runBuild = async (stage: Stage, build: Build, plan: Plan): Promise<Run> => {
  const { recording, hasPeer } = stage;
  const { hosting = 'iframe', until = recording.ticks, shots: shotTicks = [], oneGoodShot, ...tracing } = plan;
  const peer = hasPeer ? createPeer(recording, own => openRun(stage, build, { hosting, ...own })) : undefined;
  const session = await openRun(stage, build, { ...tracing, hosting, ...(peer && { relay: peer.relay }) });
  const { history } = session;
  const shots: Shot[] = [];
  const playAlone = (tick: number, draw: Drawing): Promise<void> => {
    const inputs = recording.inputs.slice(history.inputs.length).filter(input => input.tick < tick);
    return session.play(inputs, tick, draw);
  };
  const playTo = async (tick: number, draw: Drawing): Promise<void> => {
    // Turns end at fixed ticks, so that a run is the same wherever it stops for a screenshot.
    for (let turn = Math.ceil(history.tick / TURN_TICKS) * TURN_TICKS; peer && turn < tick; turn += TURN_TICKS) {
      await playAlone(turn, 'none');
      await peer.follow(turn);
    }
    await playAlone(tick, draw);
  };
  const soFar = (): History & Pick<Run, 'shots' | 'traffic'> => {
    const incidents = [...history.incidents, ...(peer?.session?.history.incidents ?? [])];
    return { ...history, incidents, shots, traffic: peer?.traffic };
  };
  try {
    await session.start();
    for (const tick of shotTicks) {
      await playTo(tick, 'last');
      // A frame in another process can be pictured before its latest drawing arrives.
      if (plan.trace) await session.evaluate('pinch3dDriver.shown()');
      const png = await session.screenshot();
      const picture = await decodePng(png);
      const headset = stage.surroundings?.headset && (await headsetStatus(session));
      shots.push({ tick, png, picture, drawn: shareDrawn(picture), headset });
      if (oneGoodShot && !shots.every(isBlank)) break;
    }
    await playTo(until, 'none');
    const summary = await session.evaluate<Summary>('pinch3dDriver.summary()');
    return { ...soFar(), ...summary };
  } catch (error) {
    if (!(error instanceof PageLostError)) throw error;
    return { ...soFar(), title: '', takesInput: false, lost: error.message };
  } finally {
    await peer?.session?.close();
    await session.close();
  }
};
