// @module-tag browser
// `pinch3d check` as a user runs it. Each run gets its own temporary folder, which must be empty afterwards.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createRecording, formatRecording } from 'pinch3d/testing';
import { expect, test } from 'vitest';
import { decodePng, shareDrawn } from '../tools/browser/picture.ts';
import { gameZip, page, save, scratch, zipOf } from './fixtures/check/games.fixture.ts';
import { PINCH3D } from './support/command.ts';

const root = fileURLToPath(new URL('..', import.meta.url));

/** Processes that inherited a variable. Only Linux can say. */
const processesWith = (marker: string) =>
  (existsSync('/proc') ? readdirSync('/proc') : []).filter(id => {
    try {
      return ['environ', 'cmdline'].some(file => readFileSync(`/proc/${id}/${file}`).includes(marker));
    } catch {
      return false;
    }
  });

const check = async (args: string[], { env = {}, interruptAt = '' } = {}) => {
  const temporary = mkdtempSync(join(scratch, 't'));
  const child = spawn(process.execPath, [PINCH3D, 'check', ...args], {
    cwd: root,
    timeout: 170_000,
    env: { ...process.env, ...env, TMPDIR: temporary, NO_COLOR: '1' },
  });
  let [stdout, stderr] = ['', ''];
  child.stdout.on('data', text => (stdout += text));
  child.stderr.on('data', text => {
    stderr += text;
    if (interruptAt && String(text).includes(interruptAt)) child.kill('SIGTERM');
  });
  const [code] = await once(child, 'close');
  await expect.poll(() => processesWith(temporary), { timeout: 20_000 }).toEqual([]);
  expect(readdirSync(temporary)).toEqual([]);
  return { code, stdout, stderr };
};

test('the starter passes in both browsers, and gets its pictures', async () => {
  const out = join(scratch, 'pictures');
  const { code, stdout } = await check(['templates/walk', '--json', '--out', out]);
  const report = JSON.parse(stdout);
  expect(report).toMatchObject({ ok: true, ticks: 1200, failures: [] });
  expect(code).toBe(0);
  expect(new Set(Object.values(report.rules))).toEqual(new Set(['passed']));
  expect(report.zipBytes).toBeGreaterThan(3000);
  expect(Object.keys(report.firstFrameMs)).toEqual(['chromium', 'firefox']);
  expect(report.pictures.toSorted()).toEqual(readdirSync(out).map(name => join(out, name)));
  for (const [name, width, height, limit] of [
    ['thumbnail.png', 320, 320, 64_000],
    ['cover.png', 800, 500, 256_000],
  ] as const) {
    const picture = await decodePng(readFileSync(join(out, name)));
    expect(picture).toMatchObject({ width, height });
    expect(shareDrawn(picture)).toBeGreaterThan(0.5);
    expect(statSync(join(out, name)).size).toBeLessThanOrEqual(limit);
  }
});

test('a recording reaches a fault, and a missing browser says what to install', async () => {
  const zip = gameZip(page("onkeydown = event => { if (event.code === 'F2') throw new Error('secret\\x1b[2J door') }"));
  const replay = save('run.json', formatRecording(createRecording([{ tick: 40, type: 'keydown', code: 'F2' }], 50)));
  const { code, stdout } = await check([zip, '--replay', replay, '--no-phone'], {
    env: { PINCH3D_FIREFOX: join(scratch, 'none') },
  });
  expect(code).toBe(1);
  expect(stdout).toMatch(/FAIL {2}No console error\n +Error: secret \[2J door\n +at tick 40; chromium iframe/);
  expect(stdout).toMatch(/PINCH3D_FIREFOX names .* Install it with `/);
  expect(stdout).toContain('skip  The zip does what the source does');
  expect(stdout).toContain('skip  It runs on a phone');
  expect(existsSync(join(dirname(zip), 'check', 'thumbnail.png'))).toBe(true);
});

test.each(['chromium', 'firefox'])('a page that hangs times out in %s', async browser => {
  const zip = gameZip(page('while (tick === 35);'));
  const { code, stdout } = await check([zip, '--browser', browser, '--timeout', '8', '--json']);
  expect(code).toBe(1);
  expect(JSON.parse(stdout).failures).toMatchObject([
    { rule: 'browser', message: expect.stringContaining('The page hung'), runs: [`${browser} iframe`] },
  ]);
});

test.skipIf(process.platform === 'win32')('an interrupted check leaves nothing behind', async () => {
  const zip = gameZip(page("while (location.protocol === 'file:');"));
  const { code } = await check([zip, '--browser', 'firefox', '--ticks', '5'], { interruptAt: 'file://' });
  expect(code).toBe(143);
});

test('bad input is refused with its cause', async () => {
  const { code, stdout, stderr } = await check([save('game.zip', zipOf({ '../index.html': page() })), '--json']);
  expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
  expect(stderr).toMatch(/^error: .*game\.zip holds "\.\.\/index\.html", a path that leads out/);
});
