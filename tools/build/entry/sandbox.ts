// A decoder is a stranger's code, so it runs behind three walls: in a worker, which has no page and no WebRTC; under a
// policy that forbids every request; and in a fresh browser profile whose proxy refuses every address.

import type { Browser } from 'puppeteer-core';
import { MOST_SCRIPT_BYTES } from '../../pack/page.ts';
import { UserError } from '../../shared/errors.ts';
import { pageModule } from '../../shared/inject.ts';
import { RESULT } from './decoders.ts';
import type { Answer } from './sandbox-worker.ts';

export interface Sandbox {
  run: (code: string) => Promise<Answer>;
  close: () => Promise<void>;
}

const MOST_SECONDS = 60;
const PAGE = `<meta http-equiv="Content-Security-Policy" content="default-src 'none';script-src 'unsafe-eval' 'unsafe-inline' blob:;worker-src blob:">`;

const launch = async (): Promise<Browser> => {
  const { launchBrowser } = await import('../../browser/browsers.ts');
  return launchBrowser('chromium').catch(error => launchBrowser('firefox').catch(() => Promise.reject(error)));
};

const runInWorker = async (browser: Browser, code: string, seconds: number): Promise<Answer> => {
  const [{ openSite }, { openTab }] = await Promise.all([
    import('../../browser/site.ts'),
    import('../../browser/tab.ts'),
  ]);
  const module = await pageModule(new URL('./sandbox-worker', import.meta.url));
  const script = `postMessage.bind(self)(JSON.stringify(${module}.decode(...${JSON.stringify([code, RESULT, MOST_SCRIPT_BYTES])})))`;
  const note = (): void => {};
  const site = await openSite({ files: new Map([['index.html', Buffer.from(PAGE)]]) }, 'http', note);
  try {
    const tab = await openTab(browser, { site, width: 100, height: 100, note });
    try {
      await tab.load(site.address, '');
      const answer = tab.evaluate(`new Promise(resolve => {
        const worker = new Worker(URL.createObjectURL(new Blob([${JSON.stringify(script)}], { type: 'text/javascript' })));
        const fail = error => resolve(JSON.stringify({ error }));
        worker.onmessage = event => resolve(event.data);
        worker.onerror = () => fail('it crashed');
        setTimeout(fail, ${seconds * 1000}, 'it ran for more than ${seconds} s');
      })`);
      const crash = new Promise((_, reject) => tab.page!.once('error', reject));
      return JSON.parse(String(await Promise.race([answer, crash])));
    } catch {
      return { error: 'it crashed' };
    } finally {
      await tab.close().catch(() => {});
    }
  } finally {
    await site.close();
  }
};

/** Starts a browser only when it is first needed, unless it is given one. */
export const createSandbox = (given?: Browser, seconds = MOST_SECONDS): Sandbox => {
  let own: Promise<Browser> | undefined;
  return {
    run: async code => {
      try {
        return await runInWorker(given ?? (await (own ??= launch())), code, seconds);
      } catch (error) {
        if (error instanceof UserError)
          return { error: `unpacking needs a browser. ${error.message.replace(/\.$/, '')}` };
        throw error;
      }
    },
    close: async () =>
      void (await own?.then(
        browser => browser.close(),
        () => {},
      )),
  };
};
