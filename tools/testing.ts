// `pinch3d/testing`: play a game from its tests, in a real browser, with the driver that `pinch3d check` uses.

export { type BrowserName, launchBrowser } from './check/browsers.ts';
export { type Build, buildGame } from './check/builds.ts';
export { type CheckOptions, type CheckReport, checkGame } from './check/check.ts';
export { type Game, type GameOptions, openGame } from './check/game.ts';
export type { Picture } from './check/picture.ts';
export type { Input, Player, Recording, TimedInput } from './check/protocol.ts';
export { createRecording, formatRecording, readRecording } from './check/recording.ts';
