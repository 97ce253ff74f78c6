// One game running in a fresh browser context, with the driver injected. This is Node's half of the driver: it sends
// inputs, gathers what the page reports, follows a game that reloads itself, and gives up on one that hangs.

import type { Browser, Page } from 'puppeteer-core';
import { pageModule } from '../shared/inject.ts';
import { RELAY_ADDRESS } from './addresses.ts';
import type { Build } from './builds.ts';
import type { DescribedCall, Drawing, Incident, PageSettings, Progress, TimedInput } from './protocol.ts';
import type { Relay } from './relay.ts';
import { type Hosting, openSite } from './site.ts';
import { connectSockets } from './sockets.ts';
import type { StandIn } from './stand-in.ts';
import { openTab } from './tab.ts';
import { openWebKitTab } from './webkit.ts';

export interface SessionOptions extends Omit<PageSettings, 'firstTick' | 'relayAddress'> {
  /** Serves the page's sockets to `relayAddress`. Without it they are blocked, as any request is. */
  relay?: Pick<Relay, 'join'>;
  relayAddress?: string;
  standIn?: StandIn;
  hosting: Hosting;
  /** A script to run before the game's. */
  prelude?: string;
  /** How long the page may go without answering. */
  timeoutSeconds: number;
}

/** All that a game has done so far. */
export interface History {
  tick: number;
  inputs: TimedInput[];
  incidents: Incident[];
  /** One for each tick, from tick 0, when tracing. */
  hashes: number[];
  calls: DescribedCall[];
  storageKeys: Set<string>;
  firstFrameMs?: number;
}

export interface Session {
  page?: Page;
  history: History;
  /** Runs tick 0. */
  start: () => Promise<void>;
  /** Gives each input at its tick, until `until` ticks have run. */
  play: (inputs: TimedInput[], until: number, draw: Drawing) => Promise<void>;
  evaluate: <Result>(expression: string) => Promise<Result>;
  /** Gives up on work that the page must answer, if it hangs or crashes. */
  guard: <Result>(work: Promise<Result>) => Promise<Result>;
  screenshot: () => Promise<Uint8Array>;
  close: () => Promise<void>;
}

/** The page hung, crashed or went away, so nothing more can be learned from it. */
export class PageLostError extends Error {
  override name = 'PageLostError';
}

/** The name of the injected script in stack traces. */
const DRIVER_SCRIPT = 'pinch3d-driver';
const OPENING_SECONDS = 60;
const INPUTS_PER_MESSAGE = 2000;
const MOST_INCIDENTS = 100;
const MOST_RELOADS_IN_A_TICK = 5;

const within = <Result>(seconds: number, work: Promise<Result>, late: () => Error): Promise<Result> =>
  new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(late()), Math.min(seconds * 1000, 2 ** 31 - 1));
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });

export const openSession = async (
  browser: Browser | 'webkit',
  build: Build,
  options: SessionOptions,
): Promise<Session> => {
  const { hosting, timeoutSeconds, prelude, relay, relayAddress = RELAY_ADDRESS, standIn, ...settings } = options;
  const history: History = { tick: 0, inputs: [], incidents: [], hashes: [], calls: [], storageKeys: new Set() };
  const addIncident = (incident: Incident): void => {
    const alike = history.incidents.filter(({ kind }) => kind === incident.kind);
    if (alike.length < MOST_INCIDENTS && !alike.some(({ message }) => message === incident.message)) {
      history.incidents.push(incident);
    }
  };
  const note = (kind: Incident['kind'], message: string): void => addIncident({ kind, message, tick: history.tick });

  const driver = await pageModule(new URL('./page/driver', import.meta.url));
  const emulator = settings.headset && (await pageModule(new URL('./headset/emulator', import.meta.url)));
  const sockets = connectSockets(relay, address => note('request', address));
  const served = new Map(build.files);
  const program = browser === 'webkit' ? undefined : browser.process()?.spawnfile;
  const site = await openSite({ ...build, files: served }, hosting, note, program);
  const tabOptions = { site, width: settings.width, height: settings.height, phone: settings.phone, standIn, note };
  const opening = browser === 'webkit' ? openWebKitTab(served, tabOptions) : openTab(browser, tabOptions);
  const noPage = (): Error => new PageLostError(`The browser opened no page in ${OPENING_SECONDS} s.`);
  const tab = await within(OPENING_SECONDS, opening, noPage).catch(async error => {
    opening.then(late => late.close()).catch(() => {});
    await site.close();
    throw error;
  });

  const guard = <Result>(work: Promise<Result>): Promise<Result> =>
    within(timeoutSeconds, work, () => {
      return new PageLostError(`The page hung: no answer for ${timeoutSeconds} s after tick ${history.tick}.`);
    }).catch((error: Error) => {
      if (!/context was destroyed|target closed|detached|crashed|no such frame/i.test(error.message)) throw error;
      throw new PageLostError(`The page crashed or went to another address after tick ${history.tick}.`);
    });

  const load = async (address: string, isReload: boolean): Promise<void> => {
    const now: PageSettings = {
      ...settings,
      relayAddress,
      firstTick: history.tick,
      storage: isReload ? {} : settings.storage,
    };
    sockets.closeAll();
    const install = `${driver}.install(${JSON.stringify(now)}, ${emulator}?.installEmulator)\n//# sourceURL=${DRIVER_SCRIPT}`;
    await guard(tab.load(address, `${prelude ?? ''};${install}`));
    if (tab.awaitImports) await guard(tab.evaluate('pinch3dDriver.unpack()').then(tab.awaitImports));
  };

  let reloads = 0;
  const absorb = async (progress: Progress): Promise<void> => {
    if (progress.tick > history.tick) reloads = 0;
    history.tick = progress.tick;
    history.firstFrameMs ??= progress.firstFrameMs;
    for (const input of progress.inputs) history.inputs.push(input);
    for (const hash of progress.hashes) history.hashes.push(hash);
    for (const call of progress.calls) history.calls.push(call);
    for (const key of progress.storageKeys) history.storageKeys.add(key);
    progress.incidents.forEach(addIncident);
    progress.sockets.forEach(sockets.act);
    if (!progress.leavingTo) return;
    if (++reloads > MOST_RELOADS_IN_A_TICK) throw new PageLostError('The page reloads itself without end.');
    await load(progress.leavingTo, true);
    await ask('start()');
  };
  const ask = async (call: string): Promise<void> => {
    const heard = `pinch3dDriver.hear(${JSON.stringify(sockets.take())})`;
    // One string crosses the protocol far faster than a deep object.
    const answer = await guard(tab.evaluate(`(async () => (${heard}, JSON.stringify(await pinch3dDriver.${call})))()`));
    await absorb(JSON.parse(answer as string));
  };

  let closing: Promise<void> | undefined;
  const close = async (): Promise<void> => {
    sockets.closeAll();
    // A hung page may refuse to close, and then goes with its browser.
    await within(5, tab.close(), () => new Error('late')).catch(() => {});
    await site.close();
  };

  return {
    page: tab.page,
    history,
    guard,
    start: async () => {
      await load(site.address, false);
      await ask('start()');
    },
    play: async (inputs, until, draw) => {
      const before = history.inputs.length;
      for (let given = 0; given < inputs.length || history.tick < until; given = history.inputs.length - before) {
        const batch = inputs.slice(given, given + INPUTS_PER_MESSAGE);
        const stop = inputs[given + INPUTS_PER_MESSAGE]?.tick ?? until;
        await ask(`play(${JSON.stringify(batch)}, ${stop}, '${stop < until && draw === 'last' ? 'none' : draw}')`);
      }
    },
    evaluate: async <Result>(expression: string) => {
      const result = await guard(tab.evaluate(expression));
      await ask('report()');
      return result as Result;
    },
    screenshot: () => guard(tab.screenshot()),
    close: () => (closing ??= close()),
  };
};
