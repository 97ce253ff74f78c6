// Runs a module's code as written and as compiled, each in a fresh context, and gives what it logged.
// `log` and the other globals stand for the browser: the compiler knows nothing about them.

import { createContext, runInContext } from 'node:vm';
import { emitScript } from '../../tools/compile/emit.ts';

const browser = `
  const log = (...values) => void lines.push(values.map(value =>
    value !== null && typeof value === 'object' ? JSON.stringify(value) : Object.is(value, -0) ? '-0' : typeof value + ' ' + value).join());
  const host = { width: 3, position: 7, code: 'KeyW', call: (callback, ...args) => callback(...args), same: value => value };
  const addEventListener = (type, listener) => (listener.handleEvent ?? listener).call(listener, { type, movementX: 4 });
  const document = { getContext: type => type === '2d' ? { RED: 'red' } : { TRIANGLES: 4, RED: type === 'webgl2' ? 6403 : undefined, clear: log } };
  Object.assign(globalThis, { log, host, addEventListener, document });`;

export const run = async (script: string) => {
  const lines: string[] = [];
  const context = createContext({ lines });
  runInContext(`{${browser}}`, context);
  await runInContext(script, context, { timeout: 10_000 });
  await new Promise(resolve => setTimeout(resolve));
  return { lines, globals: Object.keys(context) };
};

export const runSource = (code: string) => run(`'use strict';(async()=>{${code}\n})()`);

export const prepare = (code: string, keep: string[] = []) => ({
  dir: '.',
  code,
  isClassic: false,
  keep,
  maps: [],
  sourceMap: false,
  markup: '',
  files: {},
  warnings: [],
});

export const compile = (code: string, knobs = {}) => emitScript(prepare(code), knobs);
