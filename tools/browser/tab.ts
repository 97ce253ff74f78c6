// The little that the driver needs from a browser, and how Chromium and Firefox provide it.

import type { Browser, Frame, Page } from 'puppeteer-core';
import { type Incident, PHONE } from './protocol.ts';
import type { Site } from './site.ts';
import { intercept, type StandIn } from './stand-in.ts';

export interface Tab {
  /** Missing in WebKit, which Puppeteer cannot drive. */
  page?: Page;
  /** Goes to an address, and runs `script` in the game's page before any script of its own. */
  load: (address: string, script: string) => Promise<void>;
  /** Waits for the modules that a stand-in serves. */
  awaitImports?: () => Promise<void>;
  evaluate: (expression: string) => Promise<unknown>;
  screenshot: () => Promise<Uint8Array>;
  close: () => Promise<void>;
}

export interface TabOptions {
  site: Site;
  width: number;
  height: number;
  /** Whether to emulate a phone, which only Chromium can. */
  phone?: boolean;
  standIn?: StandIn;
  note: (kind: Incident['kind'], message: string) => void;
}

export const isFirefox = async (browser: Browser): Promise<boolean> => /firefox/i.test(await browser.version());

/** Many games tell a phone by the browser's name for itself. */
const nameAsPhone = async (page: Page): Promise<void> => {
  const [version] = (await page.browser().version()).match(/[\d.]+$/)!;
  await page.setUserAgent({
    userAgent: `Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/${version} Mobile Safari/537.36`,
    userAgentMetadata: { mobile: true, platform: 'Android', platformVersion: '10', architecture: '', model: 'K' },
  });
};

/** A page in a context of its own, whose every request goes to the site. */
export const openTab = async (browser: Browser, options: TabOptions): Promise<Tab> => {
  const { site, width, height, phone, standIn, note } = options;
  const firefox = await isFirefox(browser);
  // Chromium goes around a proxy for loopback addresses unless told not to. Firefox is told at launch.
  const proxyBypassList = firefox ? undefined : ['<-loopback>'];
  const context = await browser.createBrowserContext({ proxyServer: site.proxy, proxyBypassList });
  // For a tab, Firefox waits for the tab before to hear that it is hidden, which the driver keeps from a game.
  const page = await context.newPage(firefox ? { type: 'window' } : undefined);
  const device = phone
    ? { deviceScaleFactor: PHONE.density, isMobile: true, hasTouch: true }
    : { deviceScaleFactor: 1 };
  await page.setViewport({ width, height, ...device });
  if (phone) await nameAsPhone(page);
  const awaitImports = standIn && (await intercept(page, standIn, site.proxy));
  page.on('console', message => {
    const { url = '' } = message.location();
    const said = message.text();
    // The port and the folder change from run to run, and the same complaint must read the same.
    const text = (said.startsWith('Failed to load') ? `${said} ${url}` : said)
      .replaceAll(new URL('.', site.address).href, '')
      .replaceAll(site.proxy, 'localhost');
    if (message.type() === 'warn' && /WebGL|GL_INVALID/.test(text) && !/Performance/.test(text)) note('warning', text);
    // The server reports failed requests itself, by name.
    if (message.type() !== 'error' || /^Failed to load resource: (the server|net::ERR_TUNNEL)/.test(text)) return;
    if (said === 'Failed to load resource: net::ERR_FILE_NOT_FOUND') site.noteMissing(url);
    else note('error', text);
  });

  const isFramed = site.hosting === 'iframe';
  // A frame in another process is 0 by 0 until a message brings its size, so the game loads only once that has come.
  const openFrame = async (): Promise<Frame> => {
    await page.goto(site.framingAddress, { timeout: 0 });
    const [empty] = page.mainFrame().childFrames();
    await empty.waitForFunction(`innerWidth === ${width} && innerHeight === ${height}`, { polling: 5, timeout: 0 });
    return empty;
  };
  let frame: Frame;
  let injected: string | undefined;
  return {
    page,
    load: async (address, script) => {
      if (injected) {
        await page.removeScriptToEvaluateOnNewDocument(injected);
        await page.goto('about:blank');
      }
      const isGame = `location.href.startsWith(${JSON.stringify(site.gameFolder)})`;
      const guarded = `if (${isGame} && window${isFramed ? '.parent' : ''} === top) (0, eval)(${JSON.stringify(script)})`;
      injected = (await page.evaluateOnNewDocument(guarded)).identifier;
      frame = isFramed ? await openFrame() : page.mainFrame();
      await frame.goto(address, { timeout: 0 });
    },
    awaitImports: awaitImports && (() => awaitImports(frame)),
    evaluate: expression => frame.evaluate(expression),
    screenshot: async () => {
      const take = () => page.screenshot({ captureBeyondViewport: false, optimizeForSpeed: !firefox || undefined });
      // Firefox's first picture of a newly drawn WebGL frame can differ from all later ones.
      if (firefox) await take();
      return take();
    },
    close: () => context.close(),
  };
};
