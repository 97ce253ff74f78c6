// The driver that a game's tests use: a game in a real browser, where time stands still between calls to `step`.

import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Browser, Page } from 'puppeteer-core';
import { UserError } from '../shared/errors.ts';
import { bundleExpression } from '../shared/inject.ts';
import { checkRelayAddress } from './addresses.ts';
import { type BrowserName, launchBrowser } from './browsers.ts';
import type { Build } from './builds.ts';
import { type Headset, headsetControls } from './headset/controls.ts';
import { giveRealInput } from './live.ts';
import { locate } from './locate.ts';
import { decodePng, type Picture } from './picture.ts';
import {
  type Conditions,
  type Drawing,
  type HeadsetOptions,
  type Incident,
  type Input,
  isHeadsetInput,
  type Recording,
} from './protocol.ts';
import { checkHeadset, checkInput, conditionsOf, createRecording, MOST_TICKS } from './recording.ts';
import type { Relay } from './relay.ts';
import { openSession, type Session } from './session.ts';
import type { Hosting } from './site.ts';

export interface GameOptions extends Partial<Conditions> {
  /** A name starts a browser for this game alone. One from `launchBrowser` is shared, and is left open. */
  browser?: BrowserName | 'webkit' | Browser;
  hosting?: Hosting;
  /** Leaves the real clock and sound in place, and gives real, trusted key presses and clicks. Runs then vary. */
  live?: boolean;
  /** Gives the page an emulated headset, which `game.headset` then controls. */
  headset?: boolean | HeadsetOptions;
  /** From `startRelay`. It serves the page's WebSockets to the competition's relay, which are otherwise blocked. */
  relay?: Relay;
  /** The address that `relay` stands in for, if it is not wss://relay.js13kgames.com. */
  relayAddress?: string;
  /** Runs in the page before the game does. It can use no variable of the test's. */
  prelude?: () => void;
  /** How long the page may go without answering. 60 by default. */
  timeoutSeconds?: number;
}

export interface Game {
  /** How many ticks have run. */
  readonly tick: number;
  /** Exceptions and console errors so far. In a source build, each names its line. */
  readonly errors: string[];
  /** The browser's complaints about WebGL calls. */
  readonly warnings: string[];
  /** Requests that tried to leave the page. All were blocked. */
  readonly requests: string[];
  /** Puppeteer's page. WebKit has none. */
  readonly page: Page;
  /** Needs the option `headset`. */
  readonly headset: Headset;
  /** Runs ticks of 1/60 s. By default only the last is drawn. */
  step: (ticks?: number, draw?: Drawing) => Promise<void>;
  input: (...inputs: Input[]) => Promise<void>;
  keyDown: (code: string) => Promise<void>;
  keyUp: (code: string) => Promise<void>;
  /** Holds a key, or several, for some ticks, and lets go. */
  press: (codes: string | string[], ticks?: number) => Promise<void>;
  moveMouse: (x: number, y: number) => Promise<void>;
  /** Moves the mouse by an amount, as under pointer lock. */
  look: (x: number, y: number) => Promise<void>;
  /** Clicks, in the middle of the page unless told where. No time passes. */
  click: (x?: number, y?: number, button?: number) => Promise<void>;
  /** Puts a finger down, or moves it if it is down. */
  touch: (x: number, y: number, id?: number) => Promise<void>;
  lift: (id?: number) => Promise<void>;
  gamepad: (state: { axes?: number[]; buttons?: number[] }) => Promise<void>;
  /** The visible text of the page, or of the first element that matches. */
  text: (selector?: string) => Promise<string>;
  /** A PNG of the page as last drawn, also saved if given a path. */
  screenshot: (path?: string) => Promise<Uint8Array>;
  /** The pixels of a screenshot. */
  pixels: () => Promise<Picture>;
  /** A JSON copy of an expression over the top-level variables of a source build, such as `game.hero.position`. */
  read: <Value>(expression: string) => Promise<Value>;
  /** Runs a function in the page. It can use its arguments, which travel as JSON, but no other variable of the test's. */
  evaluate: <Args extends unknown[], Result>(
    code: (...args: Args) => Result,
    ...args: Args
  ) => Promise<Awaited<Result>>;
  /** Bundles a module and calls its default export in the page, with a `Player` and then `args`. */
  runBot: <Result>(path: string, ...args: unknown[]) => Promise<Result>;
  /** Every input given so far. */
  recording: () => Recording;
  /** Plays a recording on from the current tick, to its end or to tick `until`. */
  replay: (recording: Recording, until?: number, draw?: Drawing) => Promise<void>;
  close: () => Promise<void>;
}

// Loaders built on esbuild wrap each inner function in a call to `__name`.
const callText = (code: unknown, args: unknown[]): string =>
  `(__name => (${code})(...${JSON.stringify(args)}))(named => named)`;

const checkTicks = (ticks: number): void => {
  if (Number.isInteger(ticks) && ticks >= 0 && ticks <= MOST_TICKS) return;
  throw new UserError(`Ticks are whole numbers from 0 to ${MOST_TICKS}, and ${ticks} is not.`);
};

const controls = (
  session: Session,
  conditions: Conditions,
  live: boolean,
  describe: (incident: Incident) => string,
  close: () => Promise<void>,
): Game => {
  const { history } = session;
  const fingers = new Set<number>();
  const listed = (...kinds: Incident['kind'][]): Incident[] =>
    history.incidents.filter(({ kind }) => kinds.includes(kind));
  const replayed = new WeakMap<Recording, number>();

  const page = (): Page => {
    if (!session.page) throw new UserError('In WebKit there is no `page`, and no `live` input.');
    return session.page;
  };
  const input: Game['input'] = async (...inputs) => {
    for (const each of inputs) checkInput(each, 'The input');
    for (const each of inputs) if (live && !isHeadsetInput(each)) await giveRealInput(page(), each);
    const timed = inputs.map(each => ({ ...each, tick: history.tick }));
    await session.play(timed, history.tick, 'none');
  };
  const step: Game['step'] = async (ticks = 1, draw = 'last') => {
    checkTicks(ticks);
    await session.play([], history.tick + ticks, draw);
  };
  const evaluate: Game['evaluate'] = (code, ...args) => session.evaluate(callText(code, args));

  return {
    get tick() {
      return history.tick;
    },
    get errors() {
      return listed('error').map(describe);
    },
    get warnings() {
      return listed('warning').map(({ message }) => message);
    },
    get requests() {
      return listed('request', 'link').map(({ message }) => message);
    },
    get page() {
      return page();
    },
    headset: headsetControls(session, conditions, input),
    step,
    input,
    evaluate,
    close,
    keyDown: code => input({ type: 'keydown', code }),
    keyUp: code => input({ type: 'keyup', code }),
    press: async (codes, ticks = 1) => {
      await input(...[codes].flat().map((code): Input => ({ type: 'keydown', code })));
      await step(ticks);
      await input(...[codes].flat().map((code): Input => ({ type: 'keyup', code })));
    },
    moveMouse: (x, y) => input({ type: 'mousemove', x, y }),
    look: (x, y) => input({ type: 'look', x, y }),
    click: async (x, y = conditions.height / 2, button = 0) => {
      // Under pointer lock a click has no place, and moving there would turn the view.
      const stays = x === undefined && (await evaluate(() => !!document.pointerLockElement));
      if (!stays) await input({ type: 'mousemove', x: x ?? conditions.width / 2, y });
      await input({ type: 'mousedown', button }, { type: 'mouseup', button });
    },
    touch: (x, y, id = 0) => {
      const type = fingers.has(id) ? 'touchmove' : 'touchstart';
      fingers.add(id);
      return input({ type, id, x, y });
    },
    lift: (id = 0) => {
      fingers.delete(id);
      return input({ type: 'touchend', id });
    },
    gamepad: ({ axes = [], buttons = [] }) => input({ type: 'gamepad', axes, buttons }),
    text: (selector = 'body') => session.evaluate(`pinch3dDriver.player.text(${JSON.stringify(selector)})`),
    screenshot: async path => {
      const png = await session.screenshot();
      if (path) {
        mkdirSync(dirname(path), { recursive: true });
        writeFileSync(path, png);
      }
      return png;
    },
    pixels: async () => decodePng(await session.screenshot()),
    read: async expression => {
      const value = `pinch3dDriver.player.read(${JSON.stringify(expression)})`;
      return JSON.parse(await session.evaluate(`JSON.stringify({ value: ${value} })`)).value;
    },
    runBot: async (path, ...args) =>
      session.evaluate(
        `${await bundleExpression(resolve(path))}.default(pinch3dDriver.player, ...${JSON.stringify(args)})`,
      ),
    recording: () => createRecording([...history.inputs], history.tick, conditions),
    replay: async (recording, until = recording.ticks, draw = 'last') => {
      checkTicks(until);
      if (JSON.stringify(conditionsOf(recording)) !== JSON.stringify(conditions)) {
        throw new UserError(
          'The recording was made with another seed, size, touch setting or storage. ' +
            'Pass it to openGame too: openGame(path, { ...recording }).',
        );
      }
      const rest = recording.inputs.slice(replayed.get(recording) ?? 0);
      if (until < history.tick || rest[0]?.tick < history.tick) {
        throw new UserError(`The game is at tick ${history.tick}, past the part to replay. Open it again first.`);
      }
      const inputs = rest.filter(({ tick }) => tick <= until);
      replayed.set(recording, (replayed.get(recording) ?? 0) + inputs.length);
      await session.play(inputs, until, draw);
    },
  };
};

/** Steps several players in turn, a tick at a time, so that each hears the others as it would in real time. */
export const stepTogether = async (games: Game[], ticks = 1, draw: Drawing = 'last'): Promise<void> => {
  checkTicks(ticks);
  for (let left = ticks; left--; )
    for (const game of games) await game.step(1, draw === 'last' && left ? 'none' : draw);
};

/** Resolves at tick 0, once the game has loaded. `afterClose` runs when it closes, or fails to open. */
export const openBuild = async (
  build: Build,
  options: GameOptions,
  afterClose?: () => Promise<void>,
): Promise<Game> => {
  const { browser: wanted = 'chromium', hosting = 'http', timeoutSeconds = 60, live = false } = options;
  const prelude = options.prelude && callText(options.prelude, []);
  const { relay, relayAddress } = options;
  const headset = options.headset === true ? {} : options.headset || undefined;
  let browser: Browser | 'webkit' | undefined;
  let session: Session | undefined;
  let conditions: Conditions;
  const close = async (): Promise<void> => {
    await session?.close();
    if (browser !== wanted && browser !== 'webkit') await browser?.close();
    await afterClose?.();
  };
  try {
    conditions = conditionsOf(createRecording([], 0, options));
    if (headset) checkHeadset(headset);
    checkRelayAddress(relayAddress);
    if (build.server?.hasModules && hosting === 'file') {
      throw new UserError(
        'Source is a module, which browsers do not load from file://. Open the zip that way instead.',
      );
    }
    browser = typeof wanted === 'string' && wanted !== 'webkit' ? await launchBrowser(wanted) : wanted;
    session = await openSession(browser, build, {
      ...conditions,
      hosting,
      timeoutSeconds,
      live,
      prelude,
      headset,
      relay,
      relayAddress,
    });
    await session.start();
  } catch (error) {
    await close();
    throw error;
  }
  const describe = ({ message, stack, tick }: Incident): string => {
    const place = locate(stack, build);
    return `${message} (${place ? `${place}, ` : ''}tick ${tick})`;
  };
  return controls(session, conditions, live, describe, close);
};
