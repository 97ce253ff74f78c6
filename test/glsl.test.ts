import { createRequire } from 'node:module';
import type { Browser, Page } from 'puppeteer-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchBrowser } from '../tools/check/browsers.ts';
import { minifyTemplates } from '../tools/compile/markup/templates.ts';
import { PROGRAMS, type Transition, transitionProgram } from './glsl.fixture.ts';

let browser: Browser;
let page: Page;

beforeAll(async () => {
  browser = await launchBrowser('chromium');
  page = await browser.newPage();
  await page.evaluate(`{
    const gl = (globalThis.gl = new OffscreenCanvas(24, 24).getContext('webgl2', { antialias: false }));
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ARRAY_BUFFER, new Float32Array([-1, -1, 3, -1, -1, 3]), gl.STATIC_DRAW);
    gl.enableVertexAttribArray(0);
    gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
  }`);
});
afterAll(() => browser?.close());

const pixelsOf = (code: string) => page.evaluate(`{ drawn = null; ${code}; drawn }`) as Promise<number[]>;

test.each(Object.entries(PROGRAMS))('%s: the same pixels, minified', async (_, code) => {
  const minified = minifyTemplates(code).code;
  const plain = await pixelsOf(code);
  expect(new Set(plain).size).toBeGreaterThan(8);
  expect(minified).not.toMatch(/vec2 place|global\d|local\d/);
  expect(await pixelsOf(minified)).toEqual(plain);
});

test('the shaders of gl-transitions draw the same pixels, minified', async () => {
  const transitions: Transition[] = createRequire(import.meta.url)('gl-transitions');
  const faults: string[] = [];
  for (const transition of transitions) {
    const code = transitionProgram(transition);
    const minified = minifyTemplates(code).code;
    const plain = await pixelsOf(code);
    const result = await pixelsOf(minified).catch(String);
    if (typeof result === 'string') faults.push(`${transition.name}: ${result}`);
    else if (String(result) !== String(plain)) faults.push(`${transition.name} differs`);
    if (/getFromColor|progress/.test(minified)) faults.push(`${transition.name} kept its names`);
  }
  expect(transitions.length).toBeGreaterThan(60);
  expect(faults).toEqual([]);
});
