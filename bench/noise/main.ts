// Shader noise against the same noise in JavaScript, in the same page: `npm run bench:noise [browser]`.
// Both sides are compiled as a release is, and end with the pixels in an array. The shader's time includes making
// its context and compiling it. The best of three rounds counts.

import { fileURLToPath } from 'node:url';
import { type BrowserName, buildGame, openGame } from 'pinch3d/testing';

const browser = (process.argv[2] ?? 'chromium') as BrowserName;
const build = await buildGame(fileURLToPath(new URL('page', import.meta.url)), 'compiled');
const page = await openGame(build, { browser, live: true });
try {
  while (!(await page.text()).trim() && !page.errors.length) await page.step(10);
  if (page.errors.length) throw new Error(page.errors.join('\n'));
  console.log(await page.text());
} finally {
  await page.close();
}
