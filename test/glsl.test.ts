// @module-tag browser

import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Browser, Page } from 'puppeteer-core';
import { ShaderChunk } from 'three';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchBrowser } from '../tools/browser/browsers.ts';
import { linkShaders } from '../tools/compile/glsl/link.ts';
import { minifyTemplates } from '../tools/compile/markup/templates.ts';
import { parseModule, print } from '../tools/compile/syntax/text.ts';
import { packageRoot } from '../tools/shared/package-root.ts';
import { effectProgram, PROGRAMS, type Transition, transitionProgram } from './glsl.fixture.ts';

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
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    const texels = new Uint8Array(256).map((_, index) => index * index * 7 + index * 13);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, 8, 8, 0, gl.RGBA, gl.UNSIGNED_BYTE, texels);
    gl.generateMipmap(gl.TEXTURE_2D);
    globalThis.fillUniforms = () => {
      const program = gl.getParameter(gl.CURRENT_PROGRAM);
      for (let index = gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS); index--; ) {
        const { name, type } = gl.getActiveUniform(program, index);
        const size = [gl.FLOAT, gl.FLOAT_VEC2, gl.FLOAT_VEC3, gl.FLOAT_VEC4].indexOf(type) + 1;
        if (size) gl['uniform' + size + 'fv'](gl.getUniformLocation(program, name), [0.3, 0.4, 0.6, 0.7].slice(0, size));
      }
    };
  }`);
});
afterAll(() => browser?.close());

/** Minified twice, as a build does it, with a spelling for the packer. */
const linked = (code: string): string => {
  const { code: marked, linking } = minifyTemplates(code, '', true);
  const program = parseModule(marked);
  if (linking) linkShaders(program, linking, true, []);
  return print(program, false).code;
};

const pixelsOf = (code: string) => page.evaluate(`{ drawn = null; ${code}; drawn }`) as Promise<number[]>;

test.each(Object.entries(PROGRAMS))('%s: the same pixels, minified', async (_, code) => {
  const minified = minifyTemplates(code).code;
  const plain = await pixelsOf(code);
  expect(new Set(plain).size).toBeGreaterThan(8);
  expect(minified).not.toMatch(/vec2 place|global\d|local\d/);
  expect(await pixelsOf(minified)).toEqual(plain);
  expect(await pixelsOf(linked(code))).toEqual(plain);
});

test('the shaders of gl-transitions draw the same pixels, minified', async () => {
  const transitions: Transition[] = createRequire(import.meta.url)('gl-transitions');
  const faults: string[] = [];
  for (const transition of transitions) {
    const code = transitionProgram(transition);
    const minified = minifyTemplates(code).code;
    const plain = await pixelsOf(code);
    for (const form of [minified, linked(code)]) {
      const result = await pixelsOf(form).catch(String);
      if (typeof result === 'string') faults.push(`${transition.name}: ${result}`);
      else if (String(result) !== String(plain)) faults.push(`${transition.name} differs`);
    }
    if (/getFromColor|progress/.test(minified)) faults.push(`${transition.name} kept its names`);
  }
  expect(transitions.length).toBeGreaterThan(60);
  expect(faults).toEqual([]);
});

test('the effects of three.js draw the same pixels, minified', async () => {
  const folder = join(packageRoot, 'node_modules/three/examples/jsm/shaders');
  const faults: string[] = [];
  let compared = 0;
  for (const file of readdirSync(folder)) {
    for (const [name, effect] of Object.entries<{ fragmentShader?: string; defines?: object }>(
      await import(join(folder, file)),
    )) {
      if (!effect.fragmentShader) continue;
      const defines = Object.entries(effect.defines ?? {}).map(([macro, value]) => `#define ${macro} ${value}\n`);
      const code = effectProgram(
        defines.join('') + effect.fragmentShader.replace(/#include <(\w+)>/g, (_, chunk) => ShaderChunk[chunk]),
      );
      // Some need a vertex shader or a prelude of their own.
      const plain = await pixelsOf(code).catch(() => undefined);
      if (!plain) continue;
      compared++;
      for (const form of [minifyTemplates(code).code, linked(code)]) {
        const result = await pixelsOf(form).catch(String);
        if (String(result) !== String(plain))
          faults.push(`${name}: ${typeof result === 'string' ? result : 'differs'}`);
      }
    }
  }
  expect(faults).toEqual([]);
  expect(compared).toBeGreaterThan(20);
});
