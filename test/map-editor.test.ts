import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { launchBrowser } from '../tools/check/browsers.ts';
import { colorsOf, copyStudio, factsOf, serveStudio, soon, textOf } from './workbench.fixture.ts';

const crlf = (...rows) => rows.map(row => `${row}\r\n`).join('');

test('a map is painted, undone and saved, and never over a change made elsewhere', async () => {
  const copy = copyStudio();
  copy.write('src/one.level', crlf('#####', '#S..#', '#...#', '#..X#', '#####'));
  const [browser, project] = await Promise.all([launchBrowser('chromium'), serveStudio(copy)]);
  onTestFinished(() => Promise.all([browser.close(), project.close()]));
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', error => errors.push(error.message));
  await page.setViewport({ width: 1000, height: 600 });
  await page.goto(`${project.url}__workbench/#src/one.level`);
  await page.waitForSelector('.board');
  await page.waitForSelector('body[aria-busy=false]');

  const facts = () => factsOf(page, '#map-facts');
  const warnings = () => textOf(page, '#map-warnings');
  const press = label =>
    page.$$eval('button', (all, label) => all.find(each => each.textContent === label).click(), label);
  const { x, y, width, height } = await (await page.$('.board')).boundingBox();
  // A small map is centred, at 32 pixels a cell.
  const place = (column, row) => [x + width / 2 + (column - 2) * 32, y + height / 2 + (row - 2) * 32];
  const drag = async (from, to = from) => {
    await page.mouse.move(...place(...from));
    await page.mouse.down();
    await page.mouse.move(...place(...to));
    await page.mouse.up();
  };
  expect([await facts(), await warnings()]).toEqual([{ Size: '5 × 5', 'Wall runs': '4', File: 'Saved' }, '']);
  const { light } = await colorsOf(page, '.board');

  await press('Line');
  await drag([3, 1], [1, 3]);
  expect(await warnings()).toBe('The exit at column 3, row 3 cannot be reached from the start.');
  expect((await colorsOf(page, '.board')).light).toBeGreaterThan(light + 100_000);
  await page.keyboard.down('Control');
  await page.keyboard.press('z');
  await page.keyboard.up('Control');
  expect([(await facts()).File, await warnings()]).toEqual(['Saved', '']);
  await press('Redo');
  await page.keyboard.press('p');
  await page.keyboard.press('6');
  await page.type('[name=marker]', 'k');
  await drag([2, 2]);
  await press('Save');
  const saved = crlf('#####', '#S.##', '#.k.#', '##.X#', '#####');
  await soon(() => project.read('src/one.level')).toBe(saved);
  await soon(async () => (await facts()).File).toBe('Saved');
  expect(readdirSync(join(project.dir, 'src')).filter(name => name.includes('one'))).toEqual(['one.level']);

  await drag([5, 2]);
  project.write('src/one.level', 'S.X');
  await soon(warnings).toContain('Save will refuse');
  await press('Save');
  await soon(warnings).toContain('Nothing was written');
  expect([project.read('src/one.level'), (await facts()).Size]).toEqual(['S.X', '6 × 5']);
  // Any save in the project shows the map again, which must not wipe the refusal.
  project.write('src/two.level', 'SX');
  await soon(() => textOf(page, '#items')).toContain('two');
  await page.waitForSelector('body[aria-busy=false]');
  expect(await warnings()).toContain('Nothing was written');
  await press('Revert');
  expect([await facts(), await warnings()]).toMatchObject([{ Size: '3 × 1', File: 'Saved' }, '']);

  project.write('src/one.level', 'S\tX');
  await soon(() => textOf(page, '#problem')).toContain('Line 1, column 2: A tab');
  expect(errors).toEqual([]);
});
