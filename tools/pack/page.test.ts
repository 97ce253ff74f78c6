// @module-tag packer

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { measureCosts } from './costs.ts';
import { MOST_SCRIPT_BYTES, packPage } from './page.ts';
import { plainPage } from './plain-page.ts';
import { FULL_MODELS } from './presets.ts';
import { filler } from './scripts.fixture.ts';

const pageOf = (script, files = {}) => ({ markup: '', script, files });
const kontra = pageOf(
  readFileSync(createRequire(import.meta.url).resolve('kontra/kontra.min.js'), 'utf8').slice(0, 20_000),
);
const smallest = await packPage(kontra);

test('a small script stays plain, since a decoder would not pay', async () => {
  const { method, html } = await packPage(pageOf('alert(1)'));
  expect([method, String(html)]).toEqual(['deflate', '<!doctype html><body><script>alert(1)</script>']);
});

test('real code packs well under deflate, into a zip that another library reads', async () => {
  expect(smallest.method).toBe('model');
  expect(smallest.zip.length).toBeLessThan((await packPage(kontra, { quick: true })).zip.length * 0.88);
  expect(Buffer.from(unzipSync(smallest.zip)['index.html']).equals(smallest.html)).toBe(true);
});

test('costs cover each character, and add up to the zip less its decoder and headers', () => {
  const { script, markup, shell } = measureCosts(kontra, { model: smallest.model });
  expect(script).toHaveLength(kontra.script.length);
  const rest = smallest.zip.length - script.reduce((sum, bits) => sum + bits, markup + shell) / 8;
  expect(rest).toBeGreaterThan(850);
  expect(rest).toBeLessThan(1100);
});

test('the cost of an escaped character lands on that character', () => {
  const { script } = measureCosts(pageOf(`${'a'.repeat(50)}語${'a'.repeat(50)}`));
  expect(script.indexOf(Math.max(...script))).toBe(50);
});

test('the same input gives the same bytes, and a bad tuned model cannot make them worse', async () => {
  const model = { ...FULL_MODELS[0], selectors: ['', '', '', '', '', ''] };
  expect(Buffer.from((await packPage(kontra, { model })).zip).equals(smallest.zip)).toBe(true);
});

test('fast start takes the lightest packing that fits, or else the smallest', async () => {
  const within = budget => packPage(kontra, { fastStart: { budget } });
  const plain = await within(1e6);
  expect(plain.method).toBe('deflate');
  const light = await within(plain.zip.length - 1);
  expect(light.zip.length).toBeLessThan(plain.zip.length);
  expect(light.model.selectors.length).toBeLessThan(smallest.model.selectors.length / 2);
  expect((await within(100)).zip.length).toBeLessThanOrEqual(smallest.zip.length);
});

test('other files go into the zip, and the page declares UTF-8 for their sake', async () => {
  const files = { 'wörds.js': Buffer.from('self.word="é"') };
  const { zip, html, method } = await packPage(pageOf(filler(), files));
  expect([method, String(html)[0]]).toEqual(['model', '\ufeff']);
  expect(Object.keys(unzipSync(zip))).toEqual(['index.html', 'wörds.js']);
});

test('only a script that has to be a module runs as one', () => {
  const isModule = script => plainPage(pageOf(script)).text.includes('module');
  expect(['await 1', 'export{}', 'import.meta.url', 'await"</script>"'].map(isModule)).not.toContain(false);
  expect(['async()=>await 1', '"export"', 'var await', 'import("a")'].map(isModule)).not.toContain(true);
});

test('a script over the limit is refused', () =>
  expect(packPage(pageOf('é'.repeat(MOST_SCRIPT_BYTES / 2 + 1)))).rejects.toThrow(/3,000,002 bytes.*3,000,000/));
