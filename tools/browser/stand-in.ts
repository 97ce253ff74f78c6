// Answers for scripts at another site. The proxy cannot read a secure request, so these are answered inside the browser.

import { setTimeout as sleep } from 'node:timers/promises';
import type { Frame, Page } from 'puppeteer-core';

/** Returns nothing to leave a request to the proxy. `ownHost` is the one that serves the game. */
export type StandIn = (url: URL, ownHost: string) => Uint8Array | 'missing' | undefined;

/** Real time for a request that the page has just made to reach Node. */
const REQUEST_MS = 100;

/** Runs in the page. Importing a module again only waits for it, but anything else would run a second time. */
const importAgain = (addresses: string[]): string => `Promise.allSettled(${JSON.stringify(addresses)}
  .filter(address => ![...document.scripts].some(({ src, type }) => src === address && type !== 'module'))
  .filter(address => !/fetch|xmlhttprequest/.test(performance.getEntriesByName(address)[0]?.initiatorType))
  .map(address => import(address))).then(() => {})`;

/** Returns a function that waits for each `import()` of such a script, which the driver in the page cannot see. */
export const intercept = async (
  page: Page,
  standIn: StandIn,
  ownHost: string,
): Promise<(frame: Frame) => Promise<void>> => {
  const modules: string[] = [];
  await page.setRequestInterception(true);
  page.on('request', request => {
    const url = new URL(request.url());
    const body = standIn(url, url.protocol === 'file:' ? '' : ownHost);
    // A classic script is asked for with no origin.
    if (body && body !== 'missing' && request.headers().origin) modules.push(url.href);
    const contentType = url.pathname.endsWith('.wasm') ? 'application/wasm' : 'text/javascript; charset=utf-8';
    const answer = { contentType, headers: { 'access-control-allow-origin': '*' } };
    const answered = !body
      ? request.continue()
      : body === 'missing'
        ? request.abort()
        : request.respond({ ...answer, body });
    // The page may have closed meanwhile.
    answered.catch(() => {});
  });
  return async frame => {
    await sleep(REQUEST_MS);
    while (modules.length) await frame.evaluate(importAgain(modules.splice(0)));
  };
};
