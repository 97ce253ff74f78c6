export { createLabel, createMeter, formatTime } from './hud.ts';
export { startLoop } from './loop.ts';
export { load, save } from './saves.ts';
export { type GameState, nextState } from './states.ts';
export { strokeFont } from './stroke-font.ts';
