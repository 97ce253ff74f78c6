// The pictures in docs/images.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, Page } from 'puppeteer-core';
import sharp from 'sharp';
import { startDevServer } from '../../tools/dev/server.ts';
import { openStudio } from '../../tools/dev/workbench/shot.ts';
import { measureProject } from '../../tools/size/project.ts';
import { renderReport } from '../../tools/size/report.ts';
import { addToadstool, followTutorial } from './lessons.ts';
import { atTick, inRepository, playScenes, type Scene, type Subject, withCopy } from './subject.ts';

const STARTER = 'templates/walk';
const ON_PHONES = [
  ...['walk', 'first-person', 'dungeon', 'driving', 'caves'].map(name => `templates/${name}`),
  ...['keep', 'crypt', 'abyss', 'prowl', 'roundup'].map(name => `games/${name}`),
];
const PHONE = { width: 390, height: 844, touch: true };
const TILE = { width: 195, height: 422, gap: 5, columns: 5 };

const frames = (page: Page, count: number): Promise<unknown> =>
  page.evaluate(`(async () => { for (let left = ${count}; left--; ) await new Promise(requestAnimationFrame); })()`);

const pictureOfPage = async (browser: Browser, [width, height]: number[], prepare: (page: Page) => Promise<void>) => {
  const page = await browser.newPage();
  try {
    page.setDefaultTimeout(120_000);
    await page.setViewport({ width, height });
    await prepare(page);
    await frames(page, 2);
    return await page.screenshot();
  } finally {
    await page.close();
  }
};

/** A page of `pinch3d dev`. */
const served = async (
  browser: Browser,
  dir: string,
  path: string,
  size: number[],
  act: (page: Page) => Promise<unknown>,
) => {
  const server = await startDevServer(dir, { port: 0, log: () => {} });
  return pictureOfPage(browser, size, async page => {
    await page.goto(server.urls[0] + path);
    await act(page);
  }).finally(server.close);
};

const shown = (page: Page): Promise<unknown> =>
  page.waitForSelector('body[aria-busy=false] #facts dt, body[aria-busy=false] .board');

/** Paints three cells, while another program changes the whole floor. */
const clash = async (page: Page, map: string): Promise<void> => {
  await shown(page);
  const { x, y, width, height } = (await (await page.$('.board'))!.boundingBox())!;
  await page.mouse.move(x + width * 0.38, y + height * 0.527);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.43, y + height * 0.527);
  await page.mouse.up();
  const rows = readFileSync(map, 'utf8').split('\n');
  writeFileSync(map, rows.with(14, `${rows[14].slice(0, 11)}^^^${rows[14].slice(14)}`).join('\n'));
  await page.waitForSelector('.question');
};

/** Taps to begin, and pushes the stick. */
const withThumb: Scene = async game => {
  await game.touch(250, 400);
  await game.step(2, 'none');
  await game.lift();
  await game.step(2, 'none');
  // A title with a menu waits for its first button.
  await game.press(['Enter'], 2);
  await game.touch(90, 730, 1);
  await game.touch(90, 700, 1);
  await game.step(40, 'none');
};

const phones = async (browser: Browser): Promise<Uint8Array> => {
  const { width, height, gap, columns } = TILE;
  const tiles = [];
  for (const [index, project] of ON_PHONES.entries()) {
    const [png] = await playScenes(inRepository(project), { browser, ...PHONE }, [withThumb]);
    const [left, top] = [(index % columns) * (width + gap), Math.floor(index / columns) * (height + gap)];
    tiles.push({ input: await sharp(png).resize(width, height).toBuffer(), left, top });
  }
  const { left, top } = tiles.at(-1)!;
  const sheet = sharp({ create: { width: left + width, height: top + height, channels: 3, background: 'white' } });
  return sheet.composite(tiles).png().toBuffer();
};

const PICTURES: Record<string, (browser: Browser) => Promise<Uint8Array>> = {
  'first-model-steps.png': browser =>
    withCopy(STARTER, async dir => {
      addToadstool(dir);
      const request = { name: 'cap', values: {}, width: 840, height: 520, steps: true, wireframe: true };
      return Buffer.from((await (await openStudio(dir, browser)).shoot(request)).png, 'base64');
    }),
  'workbench.png': browser =>
    withCopy(STARTER, dir => {
      addToadstool(dir);
      return served(browser, dir, '__workbench/#src/toadstool.ts:toadstool', [1120, 680], shown);
    }),
  'map-editor.png': browser =>
    withCopy('games/crypt', dir =>
      served(browser, dir, '__workbench/#src/cistern.level', [1100, 680], page =>
        clash(page, join(dir, 'src/cistern.level')),
      ),
    ),
  'overlay.png': browser =>
    withCopy(STARTER, dir =>
      served(browser, dir, '', [840, 480], async page => {
        await page.waitForSelector('::-p-text(Gems)');
        await page.keyboard.press('F2');
        await page.keyboard.press('Digit2');
        await frames(page, 6);
      }),
    ),
  'size-report.png': async browser => {
    const report = await renderReport((await measureProject(inRepository(STARTER), {})).sizes);
    return pictureOfPage(browser, [1400, 820], async page => {
      await page.setContent(report);
      await page.locator('.leaf[title^="tower in"]').click();
    });
  },
  'materials.jpg': async browser =>
    (await playScenes(inRepository('examples/materials'), { browser, width: 620, height: 460 }, [atTick(60)]))[0],
  'tutorial.jpg': browser =>
    withCopy(STARTER, async dir => {
      followTutorial(dir);
      const walkUp: Scene = game => game.press(['KeyW', 'KeyD'], 25);
      return (await playScenes(dir, { browser, width: 720, height: 400 }, [walkUp]))[0];
    }),
  'phones.jpg': phones,
};

export const MANUAL: Subject[] = Object.entries(PICTURES).map(([name, take]) => ({
  files: [`docs/images/${name}`],
  take: async browser => [await take(browser)],
}));
