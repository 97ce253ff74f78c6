// `pinch3d/testing`: play a game from its tests, in a real browser, with the driver that `pinch3d check` uses.

export type { Browser, Page } from 'puppeteer-core';
export { type BrowserName, launchBrowser } from './browser/browsers.ts';
export type { Build } from './browser/builds.ts';
export { type Game, type GameOptions, stepTogether } from './browser/game.ts';
export type { Headset } from './browser/headset/controls.ts';
export type { Picture } from './browser/picture.ts';
export type {
  Conditions,
  Drawing,
  HeadsetHand,
  HeadsetInput,
  HeadsetOptions,
  HeadsetPose,
  HeadsetStatus,
  Input,
  Player,
  Recording,
  TimedInput,
} from './browser/protocol.ts';
export { createRecording, formatRecording, readRecording } from './browser/recording.ts';
export { type Relay, type RelayOptions, startRelay } from './browser/relay.ts';
export type { Hosting } from './browser/site.ts';
export { buildGame, openGame } from './build/forms.ts';
export type { CategoryOptions } from './check/categories.ts';
export { type CheckOptions, type CheckReport, checkGame } from './check/check.ts';
export type { Category, Finding, Rule } from './check/findings.ts';
