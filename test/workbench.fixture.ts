// A copy of the studio project under a development server, and the ways in which tests look at a page.

import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect } from 'vitest';
import { startDevServer } from '../tools/dev/server.ts';
import { readPixels } from '../tools/shared/pixels.ts';

export const STUDIO = fileURLToPath(new URL('fixtures/workbench/studio', import.meta.url));

export const copyStudio = () => {
  const outer = realpathSync(mkdtempSync(join(tmpdir(), 'workbench-')));
  const dir = join(outer, 'my game (é)');
  cpSync(STUDIO, dir, { recursive: true });
  const write = (path, text) => writeFileSync(join(dir, path), text);
  const read = path => readFileSync(join(dir, path), 'utf8');
  const edit = (path, from, to) => {
    expect(read(path)).toContain(from);
    write(path, read(path).replace(from, to));
  };
  return { outer, dir, read, write, edit, remove: () => rmSync(outer, { recursive: true, force: true }) };
};

export const serveStudio = async (project = copyStudio()) => {
  const log = [];
  const server = await startDevServer(project.dir, { port: 0, log: line => log.push(line) });
  const close = async () => {
    await server.close();
    project.remove();
  };
  return { ...project, url: server.urls[0], urls: server.urls, log, close };
};

/** Asks again until the expectation holds, so also across a reload. */
export const soon = read => expect.poll(read, { interval: 30 });

export const textOf = (page, selector) => page.$eval(selector, element => element.textContent);

export const factsOf = (page, selector) =>
  page.$eval(selector, list =>
    Object.fromEntries([...list.querySelectorAll('dt')].map(name => [name.textContent, name.nextSibling.textContent])),
  );

const COLORS = {
  red: (r, g, b) => r > 100 && g < 30 && b < 30,
  green: (r, g, b) => g > 100 && r < 30 && b < 30,
  blue: (r, g, b) => b > 100 && r < 30 && g < 30,
  yellow: (r, g, b) => r > 150 && g > 0.85 * r && b < 60,
  orange: (r, g, b) => r > 240 && Math.abs(g - 153) < 12 && b < 40,
  azure: (r, g, b) => r < 10 && b > 60 && Math.abs(g / b - 0.55) < 0.05,
  cyan: (r, g, b) => r < 110 && g > 160 && b > 180,
};

/** How many pixels of a PNG have each plain colour, and the sum of all its channels. */
export const countColors = async png => {
  const { data } = await readPixels(png);
  const count = matches => {
    let found = 0;
    for (let at = 0; at < data.length; at += 4) if (matches(data[at], data[at + 1], data[at + 2])) found++;
    return found;
  };
  const counts = Object.entries(COLORS).map(([name, matches]) => [name, count(matches)]);
  return { ...Object.fromEntries(counts), light: data.reduce((sum, value) => sum + value) };
};

export const colorsOf = async (page, selector) => {
  const clip = await page.$eval(selector, element => element.getBoundingClientRect().toJSON());
  await page.evaluate('new Promise(requestAnimationFrame)');
  const { x, y, width, height } = clip;
  return countColors(await page.screenshot({ clip: { x, y, width, height }, captureBeyondViewport: false }));
};
