// @module-tag browser

import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, onTestFailed, test } from 'vitest';
import { launchBrowser } from '../tools/browser/browsers.ts';
import { bundleExpression } from '../tools/shared/inject.ts';
import { colorsOf, factsOf, STUDIO, serveStudio, soon, textOf } from './workbench.fixture.ts';

let browser;
let page;
let project;
const pageErrors = [];

const facts = () => factsOf(page, '#facts');
const fact = name => async () => (await facts())[name];
const text = selector => () => textOf(page, selector);
const listed = () => page.$$eval('#items a', links => links.map(link => link.firstChild.textContent));
const colors = () => colorsOf(page, 'main');
const pixels = name => async () => (await colors())[name];
const press = label =>
  page.$$eval('button', (buttons, label) => buttons.find(each => each.textContent === label).click(), label);
// In one step, since a save redraws the list between finding a link and pointing at it.
const follow = selector => page.$eval(selector, link => link.click());
const choose = async label => {
  await soon(listed).toContain(label);
  await follow(`#items a[title$=":${label}"]`);
  await soon(text('#title')).toBe(label);
  await page.waitForSelector('body[aria-busy=false]');
};
const setInput = (selector, value) =>
  page.$eval(selector, (input, value) => Object.assign(input, { value }).dispatchEvent(new Event('input')), value);
const middle = async () => {
  const { x, y, width, height } = await (await page.$('#stage canvas')).boundingBox();
  return [x + width / 2, y + height / 2];
};
const underCursor = async () => {
  const [x, y] = await middle();
  await page.mouse.move(x + 1, y);
  await page.mouse.move(x, y);
  return textOf(page, '.cursor');
};

const overrulesSlider = async () => {
  await choose('tower');
  await setInput('[type=range][name=height]', '3');
  await setInput('[type=range][name=segments]', '2');
  await soon(fact('Y')).toBe('-1.5 to 1.5');
  project.edit('src/models.ts', 'height = 2', 'height = 5');
  await soon(fact('Y')).toBe('-2.5 to 2.5');
  expect(await textOf(page, '#parameters code')).toBe('tower(5, 2)');
  await press('Reset');
  project.edit('src/models.ts', 'height = 5', 'height = 2');
  await soon(facts).toMatchObject({ Y: '-1 to 1', Triangles: '12' });
};
const playsEntrySound = async () => {
  await choose('ping');
  expect(await facts()).toMatchObject({
    Length: '0.25 s',
    Peak: '0.40',
    Strongest: expect.stringMatching(/^(1,9|2,0)/),
  });
  expect(await textOf(page, '#source [aria-current]')).toContain('const ping');
  await page.click('[data-key=l]');
  await page.click('[data-key=" "]');
  expect(await page.$eval('.playhead', line => line.getAnimations().length)).toBe(1);
  await page.click('[data-key=l]');
  project.edit('src/main.ts', 'sound(0.25', 'sound(100');
  await soon(text('#problem')).toMatch(/^src\/main.ts:15:\d+A sound is 100 seconds/);
  project.edit('src/main.ts', 'sound(100', 'sound(hero.height');
  await soon(text('#items')).toContain('src/main.ts:15: ping needs hero');
  project.edit('src/main.ts', 'sound(hero.height', 'sound(0.25');
  await soon(listed).toContain('ping');
  expect(await page.evaluate('window.gameStarted')).toBeUndefined();
};

const open = async name => {
  [browser, project] = await Promise.all([launchBrowser(name), serveStudio()]);
  page = await browser.newPage();
  page.on('pageerror', error => pageErrors.push(error.message));
  await page.setViewport({ width: 820, height: 520 });
  await page.goto(`${project.url}__workbench/`);
  // Their colours would count among the picture's.
  await page.addStyleTag({ content: '.toolbar, .fill output { opacity: 0 }' });
};
const close = () => Promise.all([browser?.close(), project?.close()]);
afterEach(() => expect(pageErrors.splice(0)).toEqual([]));

describe('in Chromium', () => {
  beforeAll(() => open('chromium'));
  afterAll(close);

  test('lists what can be shown, and does not start the game', async () => {
    const models = ['floor', 'tower', 'crate', 'pair'];
    await soon(listed).toEqual([...models, 'grow', 'spot', 'recipes[1]', 'ping', 'effects.beep', 'tune']);
    expect(await page.evaluate('window.gameStarted')).toBeUndefined();
    await setInput('#filter', 'SOUNDS');
    expect(await listed()).toEqual(['effects.beep', 'tune']);
    await setInput('#filter', '');
  });

  test('shows a model with its counts, wireframe and normals', async () => {
    await choose('tower');
    expect(await facts()).toMatchObject({ Triangles: '12', Vertices: '24', Y: '-1 to 1' });
    const plain = await colors();
    expect(plain.red).toBeGreaterThan(10_000);
    await page.keyboard.press('w');
    await soon(pixels('light')).toBeLessThan(plain.light - 5000);
    await press('Wireframe');
    await press('Normals');
    await soon(pixels('cyan')).toBeGreaterThan(plain.cyan + 5);
    await press('Normals');
  });

  test('gives the point under the cursor', async () => {
    await press('Front');
    // Half way up, the front has leaned in from -1 to -0.75.
    const [x, y, z] = (await underCursor()).match(/-?[\d.]+/g).map(Number);
    expect([x, y, z + 0.75].map(Math.abs).every(off => off < 0.02)).toBe(true);
  });

  test('sliders call the function again', async () => {
    await setInput('[type=range][name=height]', '3');
    await soon(fact('Y')).toBe('-1.5 to 1.5');
    await setInput('[type=number][name=segments]', '2');
    await soon(fact('Triangles')).toBe('32');
    expect(await textOf(page, '#parameters code')).toBe('tower(3, 2)');
    await press('Reset');
    await soon(fact('Triangles')).toBe('12');
  });

  test('an edit to a default overrules its slider, and no other', overrulesSlider);

  test('shortcuts work while a slider has the focus, and Left and Right move it', async () => {
    const isPressed = key => page.$eval(`[data-key=${key}]`, button => button.ariaPressed);
    for (const type of ['number', 'range']) {
      await page.focus(`[type=${type}][name=height]`);
      await page.keyboard.press('w');
      expect(await isPressed('w')).toBe('true');
      await page.keyboard.press('W');
      expect(await isPressed('w')).toBe('false');
    }
    await page.keyboard.press('ArrowRight');
    await soon(text('#parameters code')).toBe('tower(2.01, 1)');
    await page.keyboard.press('ArrowDown');
    await soon(text('#title')).toBe('crate');
    await choose('tower');
    await press('Reset');
    await soon(fact('Y')).toBe('-1 to 1');
  });

  test('steps through a chain, marking the selection and the line', async () => {
    const steps = () => page.$$eval('.steps li', rows => rows.map(row => row.textContent));
    const select = 'select(vertex => vertex.y > 0)';
    expect(await steps()).toEqual(['cube(2, 2, 2, 1, 1, 1)', 'tint(1, 0, 0)', select, 'scale(0.5, 1, 0.5)', 'all()']);
    await page.keyboard.press('ArrowRight');
    expect(await colors()).toMatchObject({ red: 0, orange: 0 });
    await press('Next');
    await press('Next');
    expect(await textOf(page, '.caption')).toBe(`${select}\n12 of 24 selected`);
    expect(await textOf(page, '#source [aria-current]')).toBe(`    .${select}`);
    await soon(pixels('orange')).toBeGreaterThan(20);
    await press('Result');
    await choose('crate');
    expect((await steps()).slice(2)).toEqual(['cube(0.2, 0.2, 0.2)', 'move(0, 0.6, 0)', 'merge(shape)']);
  });

  test("paints with the game's layers, and places a node's children", async () => {
    await soon(pixels('green')).toBeGreaterThan(5000);
    await choose('pair');
    expect(await facts()).toMatchObject({ Triangles: '24', X: '-1 to 6' });
  });

  test('a save changes the view and keeps the camera', async () => {
    await choose('tower');
    const before = await underCursor();
    const [x, y] = await middle();
    await page.mouse.down();
    await page.mouse.move(x + 60, y + 30);
    await page.mouse.up();
    const turned = await underCursor();
    expect(turned).not.toBe(before);
    const { red } = await colors();
    await page.mouse.wheel({ deltaY: 300 });
    await soon(pixels('red')).toBeLessThan(red / 2);
    const far = await colors();
    project.edit('src/models.ts', '.tint(1, 0, 0)', '.tint(0, 1, 0)');
    await soon(pixels('red')).toBe(0);
    expect(Math.abs((await colors()).green / far.red - 1)).toBeLessThan(0.05);
    expect(await underCursor()).toBe(turned);
  });

  test.each([
    ['a syntax error', '.all()', '.all(;', /^src\/models.ts:10:10/],
    ['an exception', '.scale(0.5, 1, 0.5)', '.scale(NaN)', /^src\/models.ts:9:6This verb moved a vertex to NaN/],
    ['a missing import', 'import {', "import './gone.ts';\nimport {", /^src\/models.ts:1:8.*gone\.ts/],
    [
      'an import of the game',
      'import {',
      "import './main.ts';\nimport {",
      /imports src\/main.ts, which starts the game/,
    ],
    ['markup in a message', 'import {', "throw Error('<img src=x>');\nimport {", /^src\/models.ts:1:7<img src=x>$/],
  ])('%s shows with its line over the last good view', async (_, from, to, message) => {
    const good = project.read('src/models.ts');
    onTestFailed(() => project.write('src/models.ts', good));
    project.edit('src/models.ts', from, to);
    await soon(text('#problem')).toMatch(message);
    await page.waitForSelector('body[aria-busy=false]');
    expect((await colors()).green).toBeGreaterThan(1000);
    expect(await page.evaluate('window.gameStarted')).toBeUndefined();
    project.write('src/models.ts', good);
    await page.waitForSelector('#problem[hidden]');
  });

  test('plays a clip, and holds any frame', async () => {
    await choose('grow');
    await soon(text('.caption')).toMatch(/^frame 1\.\d\d of 2/);
    const greenAt = async phase => {
      await setInput('[aria-label=Frame]', phase);
      await soon(text('.caption')).toBe(`frame ${phase} of 2`);
      return (await colors()).green;
    };
    const [low, between, high] = [await greenAt('0.00'), await greenAt('0.50'), await greenAt('1.00')];
    expect(between).toBeGreaterThan(low * 1.2);
    expect(high).toBeGreaterThan(between * 1.2);
    project.edit('src/models.ts', 'speed: 2', 'speed: 5');
    await soon(fact('Frames')).toBe('2 at 5 a second');
  });

  test('shows a texture flat, tiled and lit, and follows an edit', async () => {
    await choose('spot');
    expect(await facts()).toEqual({ Size: '64 × 64', Time: expect.stringMatching(/^[\d.]+ ms$/) });
    const spotsAcross = index =>
      page.$eval(`figure:nth-child(${index}) canvas`, canvas => {
        const { data } = canvas.getContext('2d').getImageData(0, canvas.height / 2, canvas.width, 1);
        return data.filter((red, at) => at % 4 === 0 && red > 200 && data[at - 4] <= 200).length;
      });
    await soon(() => spotsAcross(1)).toBe(1);
    expect(await spotsAcross(2)).toBe(3);
    expect((await colorsOf(page, 'figure:nth-child(3)')).blue).toBeGreaterThan(500);
    project.edit('src/textures.ts', '#00f', '#f00');
    await soon(pixels('blue')).toBe(0);
    project.edit('src/textures.ts', 'fill="#ff0" />', 'fill="#ff0">');
    await soon(text('#problem')).toMatch(/^src\/textures.ts:3:1.*not well-formed/);
    expect((await colors()).red).toBeGreaterThan(5000);
    project.edit('src/textures.ts', 'fill="#ff0">', 'fill="#ff0" />');
  });

  test('plots and plays a sound, and plays it again after an edit', async () => {
    await page.evaluate(`{
      const { start } = AudioBufferSourceNode.prototype;
      window.played = [];
      AudioBufferSourceNode.prototype.start = function (...args) {
        if (this.context instanceof AudioContext) played.push(Math.max(...this.buffer.getChannelData(0)).toFixed(1));
        start.apply(this, args);
      };
    }`);
    const brightestRow = () =>
      page.$eval('figure:nth-child(2) canvas', canvas => {
        const { data } = canvas.getContext('2d').getImageData(canvas.width / 4, 0, 1, canvas.height);
        const greens = data.filter((_, at) => at % 4 === 1);
        return (40 * 400 ** (1 - greens.indexOf(Math.max(...greens)) / canvas.height)) / 1000;
      });
    await choose('effects.beep');
    expect(await facts()).toEqual({ Length: '0.5 s', Peak: '0.50', Strongest: '990 Hz' });
    expect((await colorsOf(page, 'figure')).cyan).toBeGreaterThan(5000);
    await soon(brightestRow).toBeCloseTo(1, 0);
    await page.keyboard.press('Space');
    project.edit('src/sounds.ts', "[0.5, 0.5], tone('sine', [1000])", "[0.9, 0.9], tone('sine', [3000])");
    await soon(() => page.evaluate('played')).toEqual(['0.5', '0.9']);
    await soon(brightestRow).toBeCloseTo(3, 0);
    await choose('tune');
    expect(await facts()).toMatchObject({ Length: '1 s', Strongest: expect.stringMatching(/^4[345]0 Hz/) });
  });

  test("plays a sound that the game's own script keeps to itself", playsEntrySound);

  test('follows files as they come and go, and keeps their side effects from the page and the saves', async () => {
    const effects = "document.querySelector('canvas').remove();\r\nlocalStorage.best = 1;\r\n";
    project.write(
      'src/néw part.ts',
      `\uFEFFimport { cube } from 'pinch3d';\r\n${effects}export default cube(7, 1, 1);`,
    );
    await choose('default');
    expect(await facts()).toMatchObject({ X: '-3.5 to 3.5' });
    expect(await textOf(page, '#file')).toBe('src/néw part.ts:4');
    expect(await page.evaluate('localStorage.length')).toBe(0);
    rmSync(join(project.dir, 'src/néw part.ts'));
    await soon(listed).not.toContain('default');
  });

  test('no control is off the edge of a narrow window', async () => {
    project.write('src/narrow.level', '###');
    for (const id of ['models.ts:tower', 'sounds.ts:tune', 'narrow.level']) {
      const label = id.replace(/.*:/, '');
      await soon(listed).toContain(label);
      await page.evaluate(id => (location.hash = `src/${id}`), id);
      await soon(text('#title')).toBe(label);
      for (const width of [390, 700, 730, 820]) {
        await page.setViewport({ width, height: 520 });
        const outside = await page.$$eval('button, input, header a', all =>
          all.filter(each => each.getBoundingClientRect().right > innerWidth).map(each => each.outerHTML),
        );
        expect(outside, `${id} at ${width}`).toEqual([]);
      }
    }
    rmSync(join(project.dir, 'src/narrow.level'));
    await choose('tune');
  });

  test('takes a new panel, which opens and saves a data file', async () => {
    const body = `${await bundleExpression(join(STUDIO, '../level-panel.ts'))}.startWithLevels()`;
    project.write('src/one.level', '###');
    await page.setRequestInterception(true);
    page.on('request', request => (request.url().endsWith('app.js') ? request.respond({ body }) : request.continue()));
    await page.reload();
    await soon(fact('Text')).toBe('###');
    await press('Dig');
    await soon(fact('Text')).toBe('.##');
    expect(project.read('src/one.level')).toBe('.##');
  });
});

describe('in Firefox', () => {
  beforeAll(() => open('firefox'));
  afterAll(close);

  test('an edit to a default overrules its slider, and no other', overrulesSlider);

  test("plays a sound that the game's own script keeps to itself", playsEntrySound);

  test('steps through a model, orbits it, and paints and saves a map', async () => {
    await choose('tower');
    await page.keyboard.press('ArrowRight');
    await soon(text('.caption')).toContain('cube(2, 2, 2');
    await page.keyboard.press('End');
    await soon(underCursor).toMatch(/^point/);
    const before = await underCursor();
    const [x, y] = await middle();
    await page.mouse.down();
    await page.mouse.move(x + 60, y + 30);
    await page.mouse.up();
    await soon(underCursor).not.toBe(before);

    project.write('src/room.level', '###\n#.#\n###\n');
    await soon(listed).toContain('room.level');
    await follow('#items a[title="src/room.level"]');
    await soon(text('#title')).toBe('room.level');
    await page.evaluate('new Promise(requestAnimationFrame)');
    await page.click('.board');
    await press('Save');
    await soon(() => project.read('src/room.level')).toBe('###\n###\n###\n');
  });

  test('shows each kind, a save and an error', async () => {
    await choose('tune');
    await soon(facts).toMatchObject({ Length: '1 s' });
    await choose('spot');
    await soon(pixels('yellow')).toBeGreaterThan(1000);
    await choose('tower');
    await soon(pixels('red')).toBeGreaterThan(10_000);
    project.edit('src/models.ts', '.tint(1, 0, 0)', '.tint(0, 1, 0)');
    await soon(pixels('green')).toBeGreaterThan(10_000);
    project.edit('src/models.ts', '.scale(0.5, 1, 0.5)', '.scale(NaN)');
    await soon(text('#problem')).toMatch(/^src\/models.ts:9:6This verb/);
  });
});
