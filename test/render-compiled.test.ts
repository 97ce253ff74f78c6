// @module-tag browser
// Each render feature, alone and with all the others, changes the picture, and the compiler changes nothing.

import { buildGame, launchBrowser, openGame } from 'pinch3d/testing';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { bundledBuild } from './support/bundled.ts';
import { canvasProject } from './support/project.ts';

const LAYERS = "textures(await rasterize([svg`<rect width='32' height='16' fill='#8cf'/>`], 32))";

// In the order that the manual gives.
const FEATURES = {
  textures: LAYERS,
  morphing: 'morphing()',
  nodeTints: 'nodeTints()',
  shadows: 'shadows()',
  pointLights: 'pointLights()',
  carriedLamp: 'carriedLamp(torch, 64)',
  emissive: 'emissive()',
  highlights: 'highlights(2, 3)',
  rimLight: 'rimLight(9)',
  sky: "sky(await rasterizeSky(skyGradient('#00f', '#f80')))",
  fog: 'fog(9)',
  transparency: 'transparency()',
  particles: 'sparks',
  screenEffect: 'screenEffect(glow() + vignette())',
};

const program = features => {
  const hasLens = features.includes('lenses()');
  const hasParticles = features.includes('sparks');
  const body = `
  ${hasParticles ? 'const time = clock(); const sparks = particles(time);' : ''}
  const torch = { position: vec(1, 2, 1), color: vec(0, 0, 9) };
  const gun = { geometry: bake(cube(0.2, 0.2, 1)), position: vec(0.3, -0.3, -1) };
  const renderer = createRenderer(document.querySelector('canvas')!, [${features.flatMap(each => (each === 'sparks' ? ['time', each] : each))}]);
  const clip = { frames: [1, 2].map(size => bake(cube(size, 1, 1).paint(${features.includes(LAYERS) ? 0 : -1}).tint(1.3, 0.6, 0.4))), speed: 9 };
  const box = { geometry: clip.frames[0], position: vec(0, 0.5, 0), yaw: 0.5, tint: vec(1, 0.5, 1) };
  const pane = { geometry: clip.frames[0], position: vec(-1, 0.5, 1), opacity: 0.5, lamp: vec(0, 5, 0) };
  const floor = { geometry: bake(cube(9, 0.1, 9).tint(0.5)), position: vec(0, 0, 0) };
  startLoop(() => {
    animate(box, clip);
    ${hasParticles ? 'sparks.emit({ color: vec(0, 1, 0), size: 1, seconds: 1, gravity: 1 }, vec(1, 2, 0), vec(0, 0, 1));' : ''}
    setScene(renderer, { position: vec(0, 2, 4), pitch: -0.3, ${hasLens ? 'lens: orthographic(5, 4), children: [gun]' : ''} }, [torch, box, pane, floor]);
  }, blend => render(renderer, blend));`;
  const names = new Set(body.match(/(?<![.\w])\w+(?=[(`])/g));
  return `import { ${[...names]} } from 'pinch3d';${body}`;
};

const browsers = {};
beforeAll(async () => {
  for (const name of ['chromium', 'firefox']) browsers[name] = await launchBrowser(name);
});
afterAll(() => Promise.all(Object.values(browsers).map(browser => browser.close())));

const picture = async (features, form, browserName = 'chromium') => {
  const project = canvasProject(program(features));
  const build = await (form === 'source' ? bundledBuild(project) : buildGame(project, form));
  const game = await openGame(build, { browser: browsers[browserName], width: 96, height: 64 });
  await game.step(5);
  const { data } = await game.pixels();
  expect([...game.errors, ...game.warnings]).toEqual([]);
  await game.close();
  return data;
};

const changedShare = (a, b) => a.filter((value, at) => Math.abs(value - b[at]) > 1).length / a.length;

let plain: Uint8Array;

test.each(Object.entries(FEATURES))('%s alone', async (name, feature) => {
  const needed = name === 'particles' ? [LAYERS] : [];
  const source = await picture([...needed, feature], 'source');
  const without = needed.length ? await picture(needed, 'source') : (plain ??= await picture([], 'source'));
  expect(changedShare(source, without)).toBeGreaterThan(0.002);
  expect(changedShare(source, await picture([...needed, feature], 'compiled'))).toBe(0);
});

test.each(['chromium', 'firefox'])('all together in %s', async browserName => {
  const all = [...Object.values(FEATURES), 'culling()'];
  expect(changedShare(await picture(all, 'source', browserName), await picture(all, 'compiled', browserName))).toBe(0);
});

test('all together under a lens, with outlines and a held item', async () => {
  const all = ['lenses()', 'bandedLight()', 'outlines()', 'heldItem(gun)', ...Object.values(FEATURES), 'culling()'];
  expect(changedShare(await picture(all, 'source', 'firefox'), await picture(all, 'compiled', 'firefox'))).toBe(0);
});
