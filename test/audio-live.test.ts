// @module-tag browser
// The zip of examples/synth on a real audio clock, woken by real input. An analyser listens in front of the device.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { launchBrowser } from '../tools/browser/browsers.ts';
import { buildProject } from '../tools/build/project.ts';

const out = mkdtempSync(join(tmpdir(), 'pinch3d-audio-'));
beforeAll(() => buildProject('examples/synth', { out, quick: true }));

// With no sound card Firefox never starts its clock. On Linux, a private sound server stands in for one.
let server;
beforeAll(async () => {
  if (process.platform !== 'linux') return;
  const socket = join(out, 'sound');
  const modules = ['module-null-sink', `module-native-protocol-unix socket=${socket}`];
  const env = { PATH: process.env.PATH, HOME: out, XDG_RUNTIME_DIR: out };
  const options = ['-n', '--use-pid-file=no', '--exit-idle-time=120', ...modules.map(name => `--load=${name}`)];
  const started = spawn('pulseaudio', options, { env, stdio: 'ignore' });
  await once(started, 'spawn').catch(() => {
    throw new Error('This test needs a sound server. Install it with `sudo apt install pulseaudio`.');
  });
  server = started;
  await vi.waitUntil(() => existsSync(socket), 20_000);
  vi.stubEnv('PULSE_SERVER', `unix:${socket}`);
  vi.stubEnv('PULSE_COOKIE', join(out, '.config/pulse/cookie'));
});
afterAll(async () => {
  vi.unstubAllEnvs();
  if (server?.kill()) await once(server, 'exit');
  rmSync(out, { recursive: true });
});

const listenIn = () => {
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target) {
    if (target instanceof AudioDestinationNode) {
      const analyser = connect.call(this, new AnalyserNode(this.context, { fftSize: 32768 }));
      window.heard = () => {
        const samples = new Float32Array(32768);
        analyser.getFloatTimeDomainData(samples);
        const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
        return { state: this.context.state, sounding: peak > 0.02, silent: peak === 0 };
      };
    }
    return connect.call(this, target);
  };
};

test.each(['chromium', 'firefox'] as const)(
  '%s: a key wakes the sound, M mutes it, and hiding pauses it',
  async name => {
    const browser = await launchBrowser(name);
    try {
      const page = await browser.newPage();
      const errors = [];
      page.on('pageerror', error => errors.push(error.message));
      await page.evaluateOnNewDocument(listenIn);
      await page.goto(pathToFileURL(join(out, 'index.html')).href);
      const hears = expected => expect.poll(() => page.evaluate('heard()')).toMatchObject(expected);
      await (await page.waitForSelector('button:last-of-type')).focus();
      await hears({ state: 'suspended', silent: true });
      await page.keyboard.press('Enter');
      await hears({ state: 'running', sounding: true });
      await page.keyboard.press('m');
      await hears({ state: 'running', silent: true });
      await page.keyboard.press('m');
      await hears({ sounding: true });
      await (await browser.newPage()).bringToFront();
      await hears({ state: 'suspended' });
      await page.bringToFront();
      await hears({ state: 'running' });
      expect(errors).toEqual([]);
    } finally {
      await browser.close();
    }
  },
);

test('sounds played before the first gesture are dropped, loops wait, and a finger wakes them as it lifts', async () => {
  const early = join(out, 'early');
  await buildProject('test/fixtures/early-sounds', { out: early, quick: true });
  const browser = await launchBrowser('chromium');
  try {
    const page = await browser.newPage();
    await page.setViewport({ width: 390, height: 844, isMobile: true, hasTouch: true });
    // Running a script in the page would count as a gesture, so the page reports through its console.
    const started = [];
    page.on('console', message => message.type() === 'log' && started.push(message.text()));
    await page.goto(pathToFileURL(join(early, 'index.html')).href);
    const finger = await page.touchscreen.touchStart(100, 100);
    await expect.poll(() => started).toContain('landed');
    await finger.end();
    await expect.poll(() => started).toEqual(['song', 'loop', 'landed', 'at the lift', 'running']);
  } finally {
    await browser.close();
  }
});
