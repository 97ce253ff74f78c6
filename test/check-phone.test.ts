// @module-tag browser
// The phone run of `check`. Each warning has pages that draw it, and pages that must not.

import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { checkGame, createRecording, launchBrowser } from 'pinch3d/testing';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { zipBuild } from '../tools/browser/builds.ts';
import { decodePng } from '../tools/browser/picture.ts';
import { failure, mergeFindings, warning } from '../tools/check/findings.ts';
import { runPhoneTrial } from '../tools/check/trial.ts';
import { modelPage } from '../tools/pack/model-page.ts';
import { LIGHT_MODELS } from '../tools/pack/presets.ts';
import { gameZip, page, project, scratch, zipOf } from './fixtures/check/games.fixture.ts';

let browser;
beforeAll(async () => {
  browser = await launchBrowser('chromium');
});
afterAll(() => browser.close());

const recording = createRecording([], 4, { width: 400, height: 250 });
const check = (target, options) => checkGame(target, { browsers: [browser], recording, out: false, ...options });
const onPhone = async (html, timeoutSeconds = 60) => {
  const subject = { zip: zipBuild(zipOf({ 'index.html': html })) };
  return (await runPhoneTrial({ browser, recording, timeoutSeconds }, subject, [], false)).findings;
};
const packed = async html => (await modelPage(html, LIGHT_MODELS[0])).html;
const warns = (text, rule = 'phone') => ({ rule, level: 'warning', message: expect.stringContaining(text) });

const tag = content => `<meta name="viewport" content="${content}">`;
const TAG = tag('width=device-width');
const CANVAS = '<body style="margin:0"><canvas id="view" style="position:fixed;width:100%;height:100%"></canvas>';
const FILL_SCREEN = `view.width = innerWidth * devicePixelRatio;
  view.height = innerHeight * devicePixelRatio;
  view.getContext('2d');`;

test('a desktop game passes with all three warnings, and the phone gets a picture', async () => {
  const html = `<!doctype html>${CANVAS}<script>${FILL_SCREEN}
    view.getContext('2d').fillRect(0, 0, view.width / 2, view.height / 2);
    onclick = () => view.requestPointerLock();</script>`;
  const [zip, out] = [gameZip(html), join(scratch, 'phone')];
  const report = await check(zip, { out });
  expect(report).toMatchObject({ ok: true, failures: [], rules: { phone: 'passed' } });
  expect(report.warnings).toMatchObject([
    { ...warns(`lays the page out at 980 and shrinks it. Add ${TAG}`), runs: ['chromium phone'] },
    warns('A canvas of 2940 by 6363 has 6.3 times'),
    warns('A touch asked for pointer lock'),
  ]);
  const picture = await decodePng(readFileSync(join(out, 'chromium-phone.png')));
  expect(picture).toMatchObject({ width: 1170, height: 2532 });
  expect([picture.at(570, 1250), picture.at(600, 1280)].flat()).toEqual([0, 0, 0, 255, 255, 255]);

  expect(await check(zip, { out, phone: false })).toMatchObject({ warnings: [], rules: { phone: 'skipped' } });
  expect(readdirSync(out)).not.toContain('chromium-phone.png');
});

test("a packed page's tag, a mouse's lock, the phone's own density and large textures draw no warning", async () => {
  const html = `${TAG}${CANVAS}<canvas id="atlas" width="4096" height="2048" hidden></canvas>
    <a href="https://game.invalid/" style="position:fixed;inset:45% 0">Play my other games</a>
    <script>${FILL_SCREEN}
    atlas.getContext('2d');
    atlas.cloneNode().getContext('2d');
    view.requestPointerLock();
    onclick = async event => {
      if (event.pointerType === 'mouse') view.requestPointerLock();
      await view.requestFullscreen();
      await screen.orientation.lock('portrait');
    };</script>`;
  expect(await onPhone(await packed(html))).toEqual([]);
});

test("a script's tag counts, and the page sees a phone with trusted taps and drags", async () => {
  const html = `<!doctype html><body style="touch-action:none;height:100vh"><script>
    document.head.insertAdjacentHTML('beforeend', '${tag('initial-scale=1')}');
    const isCoarse = matchMedia('(pointer: coarse)').matches;
    console.error(screen.width, screen.height, devicePixelRatio, isCoarse, /Android.*Mobile/.test(navigator.userAgent));
    onclick = onpointermove = event => console.error(event.type, event.pointerType, event.isTrusted);</script>`;
  expect((await onPhone(html)).map(({ message }) => message)).toEqual([
    '390 844 3 true true',
    'click touch true',
    'pointermove touch true',
  ]);
});

test('a useless tag is named, and small buttons lead to a late lock and a late canvas', async () => {
  const html = `${tag('user-scalable=no')}<canvas id="view" width="9" height="9"></canvas>
    <b id="first" style="position:fixed;right:20px;top:300px">Go</b>
    <b id="second" style="position:fixed;left:20px;bottom:20px" hidden>Easy</b>
    <script>
    view.getContext('2d');
    first.addEventListener('click', () => (second.hidden = false));
    second.onclick = () => setTimeout(() => {
      Object.assign(view, { width: 3000, height: 2000, style: 'width:9px' }).requestPointerLock();
      setTimeout(() => (view.width = 9), 50);
    }, 200);</script>`;
  expect(await onPhone(await packed(html))).toMatchObject([
    warns('The viewport tag says "user-scalable=no"'),
    warns('A canvas of 3000 by 2000'),
    warns('pointer lock'),
  ]);
});

test('an error on the phone alone is a warning at its source line, and a request is blocked and fails', async () => {
  let arrived = 0;
  const server = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  server.on('connection', socket => {
    arrived++;
    socket.destroy();
  });
  await once(server, 'listening');
  const address = `http://127.0.0.1:${server.address().port}/score`;
  const code = `window.ontouchend = () => { new Image().src = '${address}'; throw new Error('thumb'); };`;
  const report = await check(project(code), { zip: zipOf({ 'index.html': page(code) }) });
  expect(report.warnings).toContainEqual(
    expect.objectContaining({ ...warns('Error: thumb', 'errors'), source: 'main.js:7', runs: ['chromium phone'] }),
  );
  expect(report.failures).toContainEqual(
    expect.objectContaining({ rule: 'requests', message: `Blocked: ${address}`, runs: ['chromium phone'] }),
  );
  expect(arrived).toBe(0);
});

test('an error fails if another run has it too, before the phone or after', () => {
  const findings = [warning('errors', 'Error: both'), failure('errors', 'Error: both')];
  for (const order of [findings, findings.toReversed()])
    expect(mergeFindings(order)).toMatchObject([{ level: 'failure' }]);
});

test('a page that hangs at a touch is given up on', async () => {
  expect(await onPhone(`${TAG}<script>onpointerdown = () => { for (;;); }</script>`, 4)).toMatchObject([
    warns('The page hung'),
  ]);
});
