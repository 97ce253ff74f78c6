// How long from saving a model's file to seeing the change: in the workbench, and by the reload of the game itself.
// It edits the starter's gem, and waits for the frame after the one that draws the new shape.

import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { launchBrowser } from '../../tools/browser/browsers.ts';
import { startDevServer } from '../../tools/dev/server.ts';
import { packageRoot } from '../../tools/shared/package-root.ts';

const SAVES = 5;
/** Each edit adds a vertex at this height, and the page reports when a buffer that holds one has been drawn. */
const MARKER = 0.123_456;

const WATCH = `{
  const { bufferData } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.bufferData = function (target, data, usage) {
    if (data.at?.(-2) === Math.fround(${MARKER})) {
      const save = data.at(-3) * 1000;
      requestAnimationFrame(() => drawn(Math.round(save)));
    }
    bufferData.call(this, target, data, usage);
  };
}`;

const dir = mkdtempSync(join(tmpdir(), 'pinch3d-bench-'));
cpSync(join(packageRoot, 'templates', 'walk'), dir, { recursive: true });
const path = join(dir, 'src', 'models.ts');
const original = readFileSync(path, 'utf8').replace('export const gem =', 'const plainGem =');
const save = (count: number): void => {
  const mark = `cube(1, 1, 1).scale(0).move(${count / 1000}, ${MARKER}, 0)`;
  writeFileSync(path, `${original}\nexport const gem = (): Shape => plainGem().merge(${mark});\n`);
};
let saves = 0;
save(saves);

const [server, browser] = await Promise.all([startDevServer(dir, { port: 0 }), launchBrowser('chromium')]);

const medianMs = async (address: string): Promise<number> => {
  const page = await browser.newPage();
  let onDrawn = (): void => {};
  const drawn = (): Promise<void> => new Promise(resolve => (onDrawn = resolve));
  await page.exposeFunction('drawn', (count: number) => count === saves && onDrawn());
  await page.evaluateOnNewDocument(WATCH);
  await page.setViewport({ width: 800, height: 500 });
  await Promise.all([drawn(), page.goto(address)]);
  const times: number[] = [];
  while (times.length < SAVES) {
    await sleep(700);
    const start = performance.now();
    save(++saves);
    await drawn();
    times.push(performance.now() - start);
  }
  await page.close();
  return times.sort((a, b) => a - b)[SAVES >> 1];
};

try {
  const workbench = await medianMs(`${server.urls[0]}__workbench/#src/models.ts:gem`);
  const game = await medianMs(server.urls[0]);
  console.log(`Median of ${SAVES} saves, at a load average of ${loadavg()[0].toFixed(1)}:`);
  console.log(
    `workbench ${workbench.toFixed(0)} ms, game reload ${game.toFixed(0)} ms, ratio ${(workbench / game).toFixed(2)}`,
  );
} finally {
  await Promise.all([server.close(), browser.close()]);
  rmSync(dir, { recursive: true, force: true });
}
