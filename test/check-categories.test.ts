// @module-tag browser
// `check --category`: a legal entry passes, and each rule has one that fails.

import { join } from 'node:path';
import { checkGame, launchBrowser } from 'pinch3d/testing';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { monkeyRecording } from '../tools/check/monkey.ts';
import { makeProject } from './compile/project.fixture.ts';
import { entry, headsetPage, onlinePage, RELAY } from './fixtures/check/categories.fixture.ts';

const ENGINES = 'https://engines.invalid/2026/webxr/';
let browser;
beforeAll(async () => {
  browser = await launchBrowser('chromium');
});
afterAll(() => browser.close());

const check = (html, category, options = {}) =>
  checkGame(join(makeProject({ 'game.zip': entry(html) }), 'game.zip'), {
    category,
    browsers: [browser],
    recording: monkeyRecording(1, 80, { width: 320, height: 200 }),
    relayAddress: RELAY,
    enginesAddress: ENGINES,
    phone: false,
    out: false,
    ...options,
  });
const listed = findings => findings.map(({ rule, message }) => `${rule}: ${message}`);
const like = (...patterns) => patterns.map(pattern => expect.stringMatching(pattern));

describe('webxr', () => {
  test('passes a legal entry in both browsers, in a frame that grants XR', async () => {
    const head =
      "<script>console.assert(document.featurePolicy?.allowsFeature('xr-spatial-tracking') ?? true)</script>";
    const button = '<button id=enter hidden title="Enter VR mode" style="padding:9px"></button>';
    const report = await check(headsetPage({ head, button }), 'webxr', { browsers: [browser, 'firefox'] });
    expect([report.failures, report.warnings, report.rules.webxr]).toEqual([[], [], 'passed']);
    expect(report.rules).not.toHaveProperty('online');
  });

  test.each([
    ['no button', { button: '' }, /^webxr: No session could be entered. No session was asked for/],
    [
      'a feature that no headset has',
      { features: "requiredFeatures: ['smell']" },
      /^webxr: .*refused: .*not supported/,
    ],
    ['an error when a controller is lost', { eachFrame: 'session.inputSources[1].gamepad' }, /^errors: TypeError/],
    ['drawing to the canvas', { binding: 'null' }, /^webxr: In the session, both eyes are one colour/],
    ['one eye', { eyes: 'head.views.slice(0, 1)' }, /^webxr: In the session, the right eye is one colour/],
  ])('fails %s', async (_, page, message) => {
    expect(listed((await check(headsetPage(page), 'webxr')).failures)).toEqual(like(message));
  });

  const hosted = (...addresses) =>
    headsetPage({
      head: `${addresses.map(each => `<script src="${each}"></script>`).join('')}<script>Engine.start()</script>`,
    });
  const LAST_YEARS = 'https://engines.invalid/2025/webxr/three.js';

  test('serves a copy of a hosted engine, waits for it, and says what it costs', async () => {
    const engine = join(makeProject({ 'copy.js': 'export const name = "copy"' }), 'copy.js');
    const head = `<script>import('${LAST_YEARS}').then(({ name }) => (self.loaded = name)); requestAnimationFrame(() => loaded)</script>`;
    const report = await check(headsetPage({ head }), 'webxr', { engine });
    expect([report.failures, report.rules.webxr]).toEqual([[], 'passed']);
    expect(listed(report.warnings)).toEqual(like(/leaves the desktop, mobile and overall rankings/));
  });

  test('with no copy, blames the entry for nothing that follows', async () => {
    const report = await check(hosted(LAST_YEARS), 'webxr');
    expect(report).toMatchObject({
      ok: true,
      ticks: 0,
      rules: { size: 'passed', errors: 'skipped', webxr: 'skipped' },
    });
    expect(listed(report.warnings)).toEqual(like(/rankings/, /was not played.*2025\/webxr\/three.js.*--engine/));
  });

  test('fails two engines, and any other address', async () => {
    const report = await check(
      hosted(LAST_YEARS, '/2026/webxr/aframe.js', 'https://engines.invalid/other.js'),
      'webxr',
    );
    expect(listed(report.failures)).toEqual(like(/^requests: Blocked: engines.invalid:443$/, /loads aframe and three/));
  });
});

describe('online', () => {
  test('passes a legal entry, and finds it the same as itself', async () => {
    const report = await check(onlinePage(), 'online', { against: entry(onlinePage()) });
    expect([report.failures, report.rules.online, report.rules.same]).toEqual([[], 'passed', 'passed']);
  });

  test.each([
    ['another host', { address: 'wss://other.invalid/chat' }, /^requests: Blocked: other.invalid:443$/],
    ['an error on a message from a peer', { onPeer: 'data.length.of.it' }, /^errors: TypeError/],
    ['a page that waits for the relay', { start: '' }, /^online: .*with no relay: the page is one colour/],
    [
      'an error with no relay',
      { onKey: "log.find(line => line === 'open').length" },
      /^online: .*with no relay: TypeError/,
    ],
  ])('fails %s', async (_, page, message) => {
    expect(listed((await check(onlinePage(page), 'online')).failures)).toContainEqual(expect.stringMatching(message));
  });

  test('does not pass two players who never met', async () => {
    const { ok, rules, warnings } = await check(onlinePage({ address: `${RELAY}/' + Math.random() + '` }), 'online');
    expect([ok, rules.online]).toEqual([true, 'skipped']);
    expect(listed(warnings)).toContainEqual(expect.stringMatching(/never in one room/));
  });
});

test('a plain check names the flag that would allow an address', async () => {
  const { failures } = await check(`${onlinePage()}<script src="${ENGINES}three.js"></script>`, undefined);
  expect(listed(failures).sort()).toEqual(
    like(/engines.invalid:443\n.*--category webxr/, /\/chat\n.*--category online/),
  );
});

test.each([
  ['mobile', {}, 'There is no category "mobile". Choose online or webxr.'],
  ['online', { engine: '.' }, '--engine is for --category webxr'],
  ['webxr', { engine: 'nowhere.js' }, 'There is no copy of an engine at nowhere.js'],
  ['online', { relayAddress: 'relay' }, "A relay's address is like"],
  ['webxr', { enginesAddress: 'engines' }, "The engines' address is like"],
])('refuses --category %s with %j', async (category, options, message) => {
  await expect(check('', category, options)).rejects.toThrow(message);
});
