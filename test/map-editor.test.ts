// @module-tag browser

import { existsSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test } from 'vitest';
import { launchBrowser } from '../tools/browser/browsers.ts';
import { colorsOf, factsOf, serveStudio, soon, textOf } from './workbench.fixture.ts';

let browser;
let project;
let page;
const errors = [];

const ROOM = '#####\n#S..#\n#...#\n#..X#\n#####\n';
const room = middle => ROOM.replace('#...#', middle);
const crlf = text => text.replaceAll('\n', '\r\n');
const pathOf = name => join(project.dir, 'src', name);
const read = name => () => project.read(`src/${name}`);
const write = (name, text) => project.write(`src/${name}`, text);

const facts = () => factsOf(page, '#map-facts');
const fact = name => async () => (await facts())[name];
const text = selector => () => textOf(page, selector);
const markOf = name => () =>
  page.$eval(`#items a[title="src/${name}"]`, link => link.querySelector('mark')?.textContent ?? '');
const press = label =>
  page.$$eval('button', (all, label) => all.find(each => each.textContent === label).click(), label);
const control = async key => {
  await page.keyboard.down('Control');
  await page.keyboard.press(key);
  await page.keyboard.up('Control');
};
const shows = async name => {
  await soon(text('#title')).toBe(name);
  await page.waitForSelector('body[aria-busy=false]');
  await page.evaluate('new Promise(requestAnimationFrame)');
};
const choose = async name => {
  await soon(markOf(name)).toBeDefined();
  await page.evaluate(name => (location.hash = `src/${name}`), name);
  await shows(name);
};
const open = async (name, text = ROOM) => {
  write(name, text);
  await choose(name);
};
/** A map of 5 by 5 opens centred, at 32 pixels a cell. */
const pointAt = async (column, row) => {
  const { x, y, width, height } = await (await page.$('.board')).boundingBox();
  await page.mouse.move(x + width / 2 + (column - 2) * 32, y + height / 2 + (row - 2) * 32);
};
const drag = async (from, to = from) => {
  await pointAt(...from);
  await page.mouse.down();
  await pointAt(...to);
  await page.mouse.up();
};
const saves = async (name, text) => {
  await press('Save');
  await soon(read(name)).toBe(text);
  await soon(fact('File')).toBe('Saved');
};
const breakTheBuild = async () => {
  write('broken.ts', 'export const = ;');
  onTestFinished(async () => {
    rmSync(pathOf('broken.ts'));
    await page.waitForSelector('#problem[hidden]');
  });
  await soon(text('#problem')).toContain('broken.ts');
};

beforeAll(async () => {
  [browser, project] = await Promise.all([launchBrowser('chromium'), serveStudio()]);
  // Models are slow to draw with no GPU, and nothing here needs one.
  write('models.ts', '');
  write('main.ts', '');
  write('first.level', ROOM);
  page = await browser.newPage();
  page.on('pageerror', error => errors.push(error.message));
  page.on('dialog', dialog => dialog.accept());
  await page.setViewport({ width: 1000, height: 600 });
  await page.goto(`${project.url}__workbench/#src/first.level`);
  await page.waitForSelector('.board');
});
afterEach(() => expect(errors.splice(0)).toEqual([]));
afterAll(() => Promise.all([browser?.close(), project?.close()]));

test('a map is painted, undone and saved in the style of its file', async () => {
  await open('one.LEVEL', crlf(ROOM));
  expect(await facts()).toEqual({ Size: '5 × 5', 'Wall runs': '4', File: 'Saved' });
  const { light } = await colorsOf(page, '.board');
  await press('Line');
  await drag([3, 1], [1, 3]);
  expect(await textOf(page, '#map-warnings')).toBe('The exit at column 3, row 3 cannot be reached from the start.');
  expect((await colorsOf(page, '.board')).light).toBeGreaterThan(light + 100_000);
  await control('z');
  expect([(await facts()).File, await textOf(page, '#map-warnings')]).toEqual(['Saved', '']);
  await press('Redo');
  await page.keyboard.press('p');
  await page.keyboard.press('6');
  await page.type('[name=marker]', 'k');
  await drag([2, 2]);
  await page.keyboard.press('1');
  await saves('one.LEVEL', crlf('#####\n#S.##\n#.k.#\n##.X#\n#####\n'));
  expect(readdirSync(pathOf('')).filter(name => name.includes('one'))).toEqual(['one.LEVEL']);
});

test("Revert, Undo and Save keep a text editor's change, and so does one Ctrl+Z too many", async () => {
  await open('merge.level');
  await drag([2, 2]);
  const theirs = crlf('######\n#e...#\n#.S..#\n#....#\n#...X#\n######\n');
  write('merge.level', theirs);
  await soon(fact('Size')).toBe('6 × 6');
  await press('Revert');
  expect(await facts()).toMatchObject({ File: 'Saved' });
  await press('Undo');
  await saves('merge.level', theirs.replace('#....#', '#..#.#'));
  for (let count = 0; count < 5; count++) await control('z');
  await saves('merge.level', theirs);
});

test('only cells that clash are asked about, and nothing is written until they are answered', async () => {
  await open('clash.level');
  await drag([1, 2], [3, 2]);
  write('clash.level', room('#ab.#'));
  await soon(text('.question h3')).toBe('2 cells clash');
  expect(await markOf('clash.level')()).toBe('clash');
  await control('s');
  await soon(text('#map-warnings')).toContain('Nothing was written');
  // Any save in the project shows the map again, which must not wipe the refusal.
  write('other.level', 'SX');
  await soon(markOf('other.level')).toBe('');
  await shows('clash.level');
  expect([await textOf(page, '#map-warnings'), read('clash.level')()]).toEqual([
    expect.stringContaining('Nothing was written'),
    room('#ab.#'),
  ]);
  await press('a');
  expect(await textOf(page, '.question h3')).toBe('1 cell clashes');
  await press('Keep mine');
  await saves('clash.level', room('#a###'));
});

test('an edit that arrives during a stroke waits for its end', async () => {
  await open('stroke.level');
  await pointAt(1, 2);
  await page.mouse.down();
  write('stroke.level', ` ###\n${ROOM}`);
  await page.waitForSelector('body[aria-busy=true]');
  await pointAt(2, 2);
  await page.mouse.up();
  await saves('stroke.level', ` ###\n${room('###.#')}`);
});

test('an item that fails to open leaves no other map live under its title', async () => {
  await open('good.level');
  await drag([2, 2]);
  expect(await page.$eval('footer', pane => pane.checkVisibility())).toBe(false);
  await open('bad.level', '\r\n###\r\nS\tX');
  expect(await textOf(page, '#problem')).toContain('src/bad.level:3:2A tab');
  expect(await page.$eval('footer', pane => pane.checkVisibility())).toBe(true);
  expect([await textOf(page, '#file'), await textOf(page, '#source [aria-current]')]).toEqual([
    'src/bad.level:3',
    'S\tX',
  ]);
  expect(await page.$$('.board, #controls button')).toEqual([]);
  await control('s');
  await control('z');
  write('throws.ts', "export const boom = (): Shape => { throw Error('Boom'); };");
  await soon(text('#items')).toContain('boom');
  await choose('good.level');
  await page.evaluate("location.hash = 'src/throws.ts:boom'");
  await shows('boom');
  expect(await page.$$('.board, #controls button')).toEqual([]);
  await control('s');
  await choose('good.level');
  expect([read('good.level')(), await markOf('good.level')()]).toEqual([ROOM, 'unsaved']);
  await saves('good.level', room('#.#.#'));
});

test('a map that stops being one is not called saved, and is not written over', async () => {
  await open('tab.level');
  write('tab.level', 'S\tX');
  await soon(fact('File')).toBe('Cannot be read');
  // The build's error comes a moment later, and moves the board.
  await shows('tab.level');
  await drag([2, 2]);
  await press('Save');
  await soon(text('#map-warnings')).toContain('Nothing was written. Line 1, column 2: A tab');
  write('tab.level', room('#e..#'));
  await saves('tab.level', room('#e#.#'));
});

test('maps follow the disk, and open after a reload, while the project does not build', async () => {
  await open('error.level');
  await breakTheBuild();
  await drag([2, 2]);
  write('error.level', `${ROOM}  #\n`);
  await press('Revert');
  await soon(facts).toMatchObject({ Size: '5 × 6', File: 'Saved' });
  await page.reload();
  await shows('error.level');
  await press('Undo');
  await saves('error.level', `${room('#.#.#')}  #\n`);
});

test('paint follows a rename, also an edited one and one made while the page was away', async () => {
  await open('old.level');
  await drag([2, 2]);
  renameSync(pathOf('old.level'), pathOf('new.level'));
  write('new.level', room('#e..#'));
  await shows('new.level');
  expect(await markOf('new.level')()).toBe('unsaved');
  await page.goto(`${project.url}__workbench/style.css`);
  renameSync(pathOf('new.level'), pathOf('newer.level'));
  await page.goto(`${project.url}__workbench/#src/new.level`);
  await shows('newer.level');
  await saves('newer.level', room('#e#.#'));
  expect(['old.level', 'new.level'].map(pathOf).filter(existsSync)).toEqual([]);
});

test('the paint of a deleted map is kept, to be written again or moved', async () => {
  await open('gone.level');
  await drag([2, 2]);
  rmSync(pathOf('gone.level'));
  await soon(markOf('gone.level')).toBe('deleted');
  await press('Save');
  await soon(text('#map-warnings')).toContain('Nothing was written');
  expect(existsSync(pathOf('gone.level'))).toBe(false);
  await press('Write it again');
  await soon(read('gone.level')).toBe(room('#.#.#'));

  await drag([3, 2]);
  rmSync(pathOf('gone.level'));
  write('heir.level', room('#e#.#'));
  await soon(() => page.$eval('.question select', select => select.value)).toBe('src/heir.level');
  await press('Move paint');
  await shows('heir.level');
  await saves('heir.level', room('#e###'));
});

test('the list marks unsaved maps, and a reload keeps their paint and history', async () => {
  await open('left.level');
  await drag([1, 2]);
  await drag([2, 2]);
  await open('right.level');
  const marks = () => Promise.all([markOf('left.level')(), markOf('right.level')()]);
  expect(await marks()).toEqual(['unsaved', '']);
  await drag([3, 2]);
  await page.reload();
  await soon(marks).toEqual(['unsaved', 'unsaved']);
  await choose('left.level');
  await control('z');
  await saves('left.level', room('##..#'));
  expect(await marks()).toEqual(['', 'unsaved']);
});

test('Ctrl+Z in the filter box undoes the typing, and not the map', async () => {
  await open('filter.level');
  await drag([2, 2]);
  await page.type('#filter', 'f');
  await control('z');
  expect([await page.$eval('#filter', box => box.value), await fact('File')()]).toEqual(['', 'Not saved']);
  await drag([1, 2]);
  await control('z');
  await saves('filter.level', room('#.#.#'));
});
