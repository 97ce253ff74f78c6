// Finds and starts the stock Chromium or Firefox that is installed on this machine; nothing is downloaded.
// Each browser lives in one scratch folder, which `close()` removes along with every process that was started.

import { existsSync, rmSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import puppeteer, { type Browser, type LaunchOptions } from 'puppeteer-core';
import { UserError } from '../shared/errors.ts';
import { type Display, startDisplay } from './display.ts';
import { makeScratch } from './scratch.ts';

export type BrowserName = 'chromium' | 'firefox';

interface Whereabouts {
  setting: string;
  commands: string[];
  macApps: string[];
  windowsPaths: string[];
  install: { linux: string; darwin: string; win32: string };
}

const BROWSERS: Record<BrowserName, Whereabouts> = {
  chromium: {
    setting: 'PINCH3D_CHROMIUM',
    commands: ['chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser', 'chrome', 'microsoft-edge'],
    macApps: [
      'Google Chrome.app/Contents/MacOS/Google Chrome',
      'Chromium.app/Contents/MacOS/Chromium',
      'Microsoft Edge.app/Contents/MacOS/Microsoft Edge',
    ],
    windowsPaths: [
      'Google/Chrome/Application/chrome.exe',
      'Chromium/Application/chrome.exe',
      'Microsoft/Edge/Application/msedge.exe',
    ],
    install: {
      linux: 'sudo apt install chromium',
      darwin: 'brew install --cask google-chrome',
      win32: 'winget install Google.Chrome',
    },
  },
  firefox: {
    setting: 'PINCH3D_FIREFOX',
    commands: ['firefox', 'firefox-esr'],
    macApps: ['Firefox.app/Contents/MacOS/firefox', 'Firefox Developer Edition.app/Contents/MacOS/firefox'],
    windowsPaths: ['Mozilla Firefox/firefox.exe'],
    install: {
      linux: 'sudo apt install firefox-esr',
      darwin: 'brew install --cask firefox',
      win32: 'winget install Mozilla.Firefox',
    },
  },
};

const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();

const under = (folders: (string | undefined)[], names: string[]): string[] =>
  names.flatMap(name => folders.flatMap(folder => (folder ? [join(folder, name)] : [])));

const usualPlaces = ({ commands, macApps, windowsPaths }: Whereabouts): string[] => {
  const { PATH = '', PROGRAMFILES, LOCALAPPDATA } = process.env;
  const folders = PATH.split(delimiter);
  if (process.platform === 'win32') {
    const programs = commands.map(command => `${command}.exe`);
    const roots = [PROGRAMFILES, process.env['PROGRAMFILES(X86)'], LOCALAPPDATA];
    return [...under(folders, programs), ...under(roots, windowsPaths)];
  }
  const elsewhere =
    process.platform === 'darwin'
      ? under(['/Applications', join(homedir(), 'Applications')], macApps)
      : under(['/opt/google/chrome', '/opt/firefox', '/snap/bin'], commands);
  return [...under(folders, commands), ...elsewhere];
};

/** The browser's program: from PINCH3D_CHROMIUM or PINCH3D_FIREFOX, else PATH, else the system's usual places. */
export const findBrowser = (name: BrowserName): string => {
  const { setting, install } = BROWSERS[name];
  const chosen = process.env[setting];
  const found = (chosen ? [chosen] : usualPlaces(BROWSERS[name])).find(isFile);
  if (found) return found;
  const command = install[process.platform as keyof typeof install] ?? install.linux;
  const problem = chosen ? `${setting} names ${chosen}, which is not a file.` : `Cannot find ${name}.`;
  throw new UserError(`${problem} Install it with \`${command}\`, or set ${setting} to the path of its program.`);
};

const chromiumOptions = (): LaunchOptions => ({
  browser: 'chrome',
  headless: true,
  args: [
    // Software rendering gives the same pixels on every run, and works where there is no GPU.
    '--use-angle=swiftshader',
    '--enable-unsafe-swiftshader',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    // Otherwise a page with a form field seems to ask for another address.
    '--disable-features=AutofillServerCommunication',
    '--disable-quic',
    '--no-first-run',
    // Otherwise 2D canvases are drawn on the emulated GPU, which is five times slower.
    '--disable-accelerated-2d-canvas',
    // The same goes for the page itself. WebGL is not affected.
    '--disable-gpu-compositing',
    // Otherwise each page also loads the address bar's menus, and starts a process for a next page that never comes.
    '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI',
    '--disable-features=SpareRendererForSitePerProcess',
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  ],
});

const firefoxOptions = (): LaunchOptions => ({
  browser: 'firefox',
  headless: process.platform !== 'linux',
  extraPrefsFirefox: {
    'webgl.force-enabled': true,
    'media.volume_scale': '0.0',
    // So that a context's proxy sees requests to this machine too.
    'network.proxy.allow_hijacking_localhost': true,
    'network.proxy.failover_direct': false,
  },
});

/** Starts a browser with WebGL2 and a fresh profile. */
export const launchBrowser = async (name: BrowserName): Promise<Browser> => {
  const executablePath = findBrowser(name);
  const scratch = makeScratch(executablePath, 'pinch3d-');
  const removeScratch = (): void => rmSync(scratch, { recursive: true, force: true, maxRetries: 10 });
  let display: Display | undefined;
  const tidy = async (): Promise<void> => {
    process.off('exit', removeScratch);
    await display?.stop();
    removeScratch();
  };
  try {
    const env: NodeJS.ProcessEnv = { ...process.env, TMPDIR: scratch, XDG_CACHE_HOME: scratch };
    if (name === 'firefox' && process.platform === 'linux' && !env.DISPLAY && !env.WAYLAND_DISPLAY) {
      display = await startDisplay();
      env.DISPLAY = display.name;
    }
    const options = name === 'firefox' ? firefoxOptions() : chromiumOptions();
    const browser = await puppeteer
      .launch({
        ...options,
        executablePath,
        env,
        userDataDir: join(scratch, 'profile'),
        timeout: 60_000,
        protocolTimeout: 0,
      })
      .catch((error: Error) => {
        throw new UserError(`${name} (${executablePath}) did not start: ${error.message}`);
      });
    // Added after Puppeteer's own handler, so on Ctrl+C the browser is dead before its folder goes.
    process.once('exit', removeScratch);
    const closePolitely = browser.close.bind(browser);
    let closing: Promise<void> | undefined;
    const close = async (): Promise<void> => {
      // A page stuck in a loop can keep a browser from quitting.
      const impatience = setTimeout(() => browser.process()?.kill('SIGKILL'), 5000);
      await closePolitely().catch(() => {});
      clearTimeout(impatience);
      await tidy();
    };
    browser.close = () => (closing ??= close());
    return browser;
  } catch (error) {
    await tidy();
    throw error;
  }
};
