// @module-tag browser
// Finished entries in real browsers, as they came and as `pack` leaves them, and the walls around a stranger's decoder.

import { once } from 'node:events';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { zipSync } from 'fflate';
import { Packer } from 'roadroller';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { launchBrowser } from '../tools/browser/browsers.ts';
import { RESULT } from '../tools/build/entry/decoders.ts';
import { readEntry } from '../tools/build/entry/input.ts';
import { openEntry } from '../tools/build/entry/pack.ts';
import { createSandbox } from '../tools/build/entry/sandbox.ts';
import { modelPage } from '../tools/pack/model-page.ts';
import { encodePage } from '../tools/pack/plain-page.ts';
import { LIGHT_MODELS } from '../tools/pack/presets.ts';
import { pack } from '../tools/pack.ts';
import { ENTRIES, ROLLED } from './pack-entries.fixture.ts';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

const zipOf = files =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, data]) => [name, Buffer.from(data)])));

const rolledEntry = ({ code, after = '', input, options, doctype = '<!doctype html>', lines }) => {
  // A short payload is not taken for a packer's.
  const padding = Array.from({ length: 60 }, (_, index) => (index * 7919) % 1009).join();
  const data = input ? code + padding : `${code};[${padding}]`;
  const packer = new Packer([{ data, type: 'js', action: 'eval', ...input }], { maxMemoryMB: 10, ...options });
  const { firstLine, secondLine } = packer.makeDecoder();
  const page = `${doctype}<meta charset="utf-8"><body><script>${firstLine}${secondLine}</script>${after}`;
  return { files: { 'index.html': page }, lines, isRolled: true };
};

const CASES = {
  ...ENTRIES,
  ...Object.fromEntries(Object.entries(ROLLED).map(([name, each]) => [`Roadroller: ${name}`, rolledEntry(each)])),
};

let served;
const server = createServer(({ url }, response) => {
  const name = url.replace(/^\/\d+\/|\?.*/g, '');
  const file = served.files.get(name);
  const type = TYPES[extname(name)] ?? 'application/octet-stream';
  const charset = served.charset && type === 'text/html' ? `;charset=${served.charset}` : '';
  response.writeHead(file ? 200 : 404, { 'content-type': type + charset }).end(file);
});
beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => server.close().closeAllConnections());

/** The entry as it came, in the clear, and under the model, which `pack` would find too costly for so little. */
const makeForms = async ({ files, page = 'index.html', stays = [], packedInPlace = [], isRolled = false }, browser) => {
  const entry = readEntry(zipOf(files));
  const { texts, rest, hadRoadroller } = await openEntry(entry, browser);
  const [{ text, written = text, encoding }, ...scripts] = texts;
  expect(scripts.map(({ name }) => name)).toEqual(packedInPlace);
  expect([...rest.keys()].filter(name => !name.endsWith('.png')).sort()).toEqual(stays);
  expect([hadRoadroller, text.includes('Math.exp')]).toEqual([isRolled, false]);
  for (const script of scripts) {
    rest.set(script.name, (await modelPage(script.text, LIGHT_MODELS[0], { isScript: true })).html);
  }
  const pages = [encodePage(text, encoding), (await modelPage(written, LIGHT_MODELS[0], encoding)).html];
  return [
    { page, files: entry.files },
    ...pages.map(html => ({ page: 'index.html', files: new Map([...rest, ['index.html', html]]) })),
  ];
};

const forms = {};
let visits = 0;

describe.each(['chromium', 'firefox'])('%s', name => {
  let browser;
  let tab;
  beforeAll(async () => {
    browser = await launchBrowser(name);
    tab = await browser.newPage();
  });
  afterAll(() => browser?.close());

  test.each(Object.keys(CASES).filter(title => (CASES[title].only ?? name) === name))('%s', async title => {
    const { lines, charset } = CASES[title];
    forms[title] ??= await makeForms(CASES[title], browser);
    for (const [index, { page, files }] of forms[title].entries()) {
      served = { files, charset };
      await tab.goto(`http://127.0.0.1:${server.address().port}/${visits++}/${page}`, { timeout: 0 });
      const log = async () => JSON.parse(await tab.evaluate('JSON.stringify(self.lines ?? [])'));
      await expect.poll(log, { timeout: 20_000, message: ['as it came', 'plain', 'packed'][index] }).toEqual(lines);
    }
  });

  test('a decoder computes, and has no page, storage or network', async () => {
    let requests = 0;
    const listener = createServer((_, response) => response.end(`${++requests}`));
    await once(listener.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void listener.close());
    const sandbox = createSandbox(browser);
    const names = [
      'process',
      'require',
      'fetch',
      'XMLHttpRequest',
      'WebSocket',
      'importScripts',
      'indexedDB',
      'Worker',
    ];
    // `import()` is syntax, so it cannot be taken away as the names are.
    const answer = await sandbox.run(`left = 6 * 7;
      import("http://127.0.0.1:${listener.address().port}/a.js");
      for (let turn = 0; turn < 1e8; turn++);
      ${RESULT}([${names.map(name => `typeof ${name}`)}].join())`);
    expect(answer).toMatchObject({
      text: names.map(() => 'undefined').join(),
      leftovers: [{ name: 'left', value: '42' }],
    });
    expect(requests).toBe(0);
  });

  test('a decoder that never ends is stopped', async () => {
    expect(await createSandbox(browser, 0.2).run('for (;;);')).toEqual({ error: 'it ran for more than 0.2 s' });
  });

  test.runIf(name === 'chromium')('a decoder that fails stays in the page, and the notes say why', async () => {
    const { files } = rolledEntry({ code: 'alert(1)', options: { allowFreeVars: true } });
    const html = files['index.html'].replaceAll('Math.exp', 'self.Math.exp');
    const { notes, roadroller } = await pack({ html }, { browser, quick: true });
    expect([roadroller, notes]).toEqual([true, expect.arrayContaining([expect.stringMatching(/not unpacked.*self/)])]);
  });
});
