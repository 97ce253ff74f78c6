// @module-tag browser
// Packed zips in real browsers, with no driver in the page: the real clock, parser and load events.

import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { launchBrowser } from '../tools/browser/browsers.ts';
import { packPage } from '../tools/pack/page.ts';
import { AWKWARD_SCRIPTS, filler } from '../tools/pack/scripts.fixture.ts';
import { temporaryFolder } from './support/project.ts';

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];
const CAPITALS = LETTERS.map(letter => letter.toUpperCase());
const AWKWARD = `function(){/*${Object.values(AWKWARD_SCRIPTS).join(' ')}*/}`;

const PAGES = {
  classic: {
    markup: `<title>Größe 🎮</title><canvas style=position:fixed;inset:0;width:100%;height:100%></canvas>${LETTERS.map(id => `<i id=${id}></i>`).join('')}`,
    script: `"use strict";var ${CAPITALS};let lexical=1;const early=document.readyState;${filler()}
      onload=()=>self.result={
        ids:[${LETTERS}].map(element=>element.id).join(""),
        junk:[${CAPITALS}].filter(value=>value!==undefined).length,
        strict:function(){return!this}(),
        global:(0,eval)("lexical"),
        early,
        mode:document.compatMode,
        fills:document.querySelector("canvas").clientHeight==innerHeight&&innerHeight>0,
        title:document.title,
        shown:document.body.innerText,
        raw:String.raw\`é\\n\`,
      }`,
    expected: {
      ids: LETTERS.join(''),
      junk: 0,
      strict: true,
      global: 1,
      early: 'loading',
      mode: 'CSS1Compat',
      fills: true,
      title: 'Größe 🎮',
      shown: '',
      raw: 'é\\n',
    },
  },
  awkward: {
    script: `self.result=[...String(${AWKWARD})].map(c=>c.codePointAt())${filler()}`,
    expected: [...AWKWARD].map(character => character.codePointAt()),
  },
  module: { script: `export let a=await 7;self.result=a${filler()}`, expected: 7 },
  'awkward-module': { script: `self.result=await"</script>"${filler()}`, expected: '</script>' },
};

const served = {};
const server = createServer(({ url }, response) =>
  response.writeHead(200, { 'content-type': 'text/html' }).end(served[url]),
);
const address = path => `http://127.0.0.1:${server.address().port}${path}`;

beforeAll(async () => {
  for (const [name, { markup = '', script }] of Object.entries(PAGES)) {
    for (const quick of [true, false]) {
      const { zip, method } = await packPage({ markup, script, files: {} }, { quick });
      served[`/${method}/${name}`] = unzipSync(zip)['index.html'];
    }
  }
  served['/framed'] = '<!doctype html><iframe src=/model/classic></iframe>';
  await once(server.listen(0, '127.0.0.1'), 'listening');
});
afterAll(() => server.close().closeAllConnections());

describe.each(['chromium', 'firefox'])('%s', name => {
  let browser;
  let tab;
  const errors = [];
  beforeAll(async () => {
    browser = await launchBrowser(name);
    tab = await browser.newPage();
    tab.on('pageerror', error => errors.push(error.message));
  });
  afterAll(() => browser?.close());

  const resultAt = async (url, window = 'self') => {
    await tab.goto(url, { timeout: 0 });
    await expect.poll(() => errors.length || tab.evaluate(`"result" in ${window}`), { timeout: 60_000 }).toBeTruthy();
    expect(errors.splice(0)).toEqual([]);
    return JSON.parse(await tab.evaluate(`JSON.stringify(${window}.result)`));
  };

  test.each(Object.keys(PAGES))('%s runs alike, plain and packed, and the decoder leaves no global', async page => {
    const globals = [];
    for (const method of ['deflate', 'model']) {
      expect(await resultAt(address(`/${method}/${page}`))).toEqual(PAGES[page].expected);
      globals.push(await tab.evaluate('Object.keys(self).sort()'));
    }
    expect(globals[1]).toEqual(globals[0]);
  });

  test('it also runs from a file and in an iframe', async () => {
    const path = join(temporaryFolder(), 'index.html');
    writeFileSync(path, served['/model/classic']);
    expect(await resultAt(address('/framed'), 'frames[0]')).toEqual(PAGES.classic.expected);
    expect(await resultAt(pathToFileURL(path).href)).toEqual(PAGES.classic.expected);
  });

  test('the page shows a word, and gives the browser a turn, before it decodes', async () => {
    const witness = '<script>self.shown=!self.result&&document.body.innerText</script>';
    served['/witnessed'] = Buffer.concat([served['/model/module'], Buffer.from(witness)]);
    await resultAt(address('/witnessed'));
    expect(await tab.evaluate('shown')).toBe('Loading');
  });
});
