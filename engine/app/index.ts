export { type Ending, type FrontEnd, type FrontState, type MenuWords, startGame } from './front-end.ts';
export { createLabel, createMeter, createTextField, formatTime } from './hud.ts';
export { type CameraShake, cameraShake, createHitStop, type HitStop } from './impact.ts';
export { startLoop } from './loop.ts';
export { closeMenu, menuButton, openMenu, stepMenu } from './menus.ts';
export { lookOptions, menuOption, soundOptions } from './options.ts';
export { createBest, load, save } from './saves.ts';
export { type GameState, nextState } from './states.ts';
export { strokeFont } from './stroke-font.ts';
