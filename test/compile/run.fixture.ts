// Runs a module's code as written and as compiled, each in a fresh context, and gives what it logged.
// `log` and the other globals stand for the browser: the compiler knows nothing about them.

import { createContext, runInContext } from 'node:vm';
import { emitScript } from '../../tools/compile/emit.ts';
import { KNOBS } from '../../tools/compile/knobs.ts';
import { readPageCode } from '../../tools/compile/page-code.ts';

export const browser = `
  const log = (...values) => void lines.push(values.map(value =>
    value !== null && typeof value === 'object' ? JSON.stringify(value) : Object.is(value, -0) ? '-0' : typeof value + ' ' + value).join());
  const host = { width: 3, position: 7, code: 'KeyW', call: (callback, ...args) => callback(...args), same: value => value };
  const write = target => { for (const key of Object.keys(target)) if (typeof target[key] === 'number') target[key]++; };
  let kept;
  Object.assign(host, {
    write,
    keep: value => void (kept = value),
    poke: () => typeof kept === 'function' ? kept() : write(kept),
    describe: callback => callback.name + callback.length,
    attempt: callback => { try { callback(); } catch (error) { log(error.name); } },
  });
  const queueMicrotask = callback => void Promise.resolve().then(() => callback());
  let errors = 0;
  const webgl = {
    clear: log,
    getError: () => errors++,
    readPixels: (...args) => write(args[6]),
    getBufferSubData: (target, offset, view) => write(view),
    uniform4fv: (location, values) => log(...values),
  };
  const addEventListener = (type, listener) => (listener.handleEvent ?? listener).call(listener, { type, movementX: 4 });
  const document = { getContext: type => type === '2d' ? { RED: 'red' } : { TRIANGLES: 4, RED: type === 'webgl2' ? 6403 : undefined, ...webgl } };
  Object.assign(globalThis, { log, host, addEventListener, queueMicrotask, document, setTimeout() {} });
  Object.defineProperty(host, 'root', { value: globalThis });
  Object.defineProperty(globalThis, 'window', { value: globalThis });`;

export const run = async (script: string) => {
  const lines: string[] = [];
  const context = createContext({ lines });
  runInContext(`{${browser}}`, context);
  await runInContext(script, context, { timeout: 10_000 });
  await new Promise(resolve => setTimeout(resolve));
  return { lines, globals: Object.keys(context) };
};

export const runSource = (code: string) => run(`'use strict';(async function(){${code}\n})()`);

export const prepare = (code: string, keep: string[] = []) => ({
  dir: '.',
  code,
  keep,
  maps: [],
  sourceMap: false,
  markup: '',
  files: {},
  warnings: [],
});

export const compile = (code: string, knobs = {}) => emitScript(prepare(code), knobs);

/** Classic scripts that follow one another in a page with this markup. */
export const compileScripts = async (code: string[], { knobs = {}, markup = '', keep = [] } = {}) => {
  const touchesNext = code.map((_, at) => at < code.length - 1);
  const joined = { ...readPageCode(code, markup, '', {}), code, touchesNext };
  const emitted = await emitScript({ ...prepare('', keep), joined }, knobs);
  const scripts = emitted.stretches!.flatMap(({ start, end }) => emitted.script.slice(start, end));
  return { ...emitted, scripts };
};

export const otherKnobs = Object.fromEntries(
  Object.entries(KNOBS).map(([name, knob]) => [name, (knob.initial + 1) % knob.choices]),
);
// This gives a small program the settings of a large one.
export const packedKnobs = Object.fromEntries(
  Object.entries(KNOBS).map(([name, knob]) => [name, knob.plain ?? knob.initial]),
);
