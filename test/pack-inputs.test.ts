// @module-tag packer
// What `pack` takes, what it leaves out, and that it never gives back more than it got.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { tune } from '../tools/build/tune/search.ts';
import { filler } from '../tools/pack/scripts.fixture.ts';
import { pack } from '../tools/pack.ts';
import { loosePng } from './pack-entries.fixture.ts';
import { temporaryFolder } from './support/project.ts';

const SCRIPT = `self.list=${filler(300).slice(1)}`;
const PAGE = '<!doctype html><link rel="stylesheet" href="look.css"><script src="game.js"></script>';
const GAME = { 'index.html': PAGE, 'game.js': SCRIPT, 'look.css': 'p { color: red }' };

const zipOf = (files, folder = '') =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, data]) => [folder + name, Buffer.from(data)])));
const namesIn = zip => Object.keys(unzipSync(zip));

test('a zip, a folder, a page and their texts all give the same zip', async () => {
  const folder = temporaryFolder(GAME);
  const { 'index.html': html, ...files } = GAME;
  const first = await pack(zipOf(GAME));
  expect([namesIn(first.zip), first.method, first.bytesAfter]).toEqual([['index.html'], 'model', first.zip.length]);
  expect(first.bytesAfter).toBeLessThan(first.bytesBefore);
  for (const input of [zipOf(GAME, 'My game/'), folder, join(folder, 'index.html'), { html, files }]) {
    expect((await pack(input)).zip).toEqual(first.zip);
  }
  expect((await pack(first.zip)).bytesAfter).toBe(first.bytesAfter);
});

test('junk is left out and named, and a page takes only the files that it asks for', async () => {
  const junk = { '.DS_Store': 'x', '__MACOSX/._index.html': 'x', 'game.js.bak': 'x' };
  const { zip, notes } = await pack(zipOf({ ...GAME, ...junk, 'level.dat': 'kept' }), { quick: true });
  expect(namesIn(zip)).toEqual(['index.html', 'level.dat']);
  expect(notes).toContain('Left out: .DS_Store, __MACOSX, game.js.bak.');

  const folder = temporaryFolder({
    'a.html': '<script>new Worker("job.js")</script>',
    'job.js': 'fetch("b.dat")',
    'b.dat': '',
    'tax.pdf': '',
    'dist/job.js': '',
  });
  expect(namesIn((await pack(join(folder, 'a.html'))).zip).sort()).toEqual(['b.dat', 'index.html', 'job.js']);
});

test('an image keeps every pixel, even the colour of those that are transparent', async () => {
  const png = loosePng(64, (x, y) => [x * 4, (x * y) % 7, 9, y % 2 ? 255 : 0]);
  const { zip } = await pack({ html: '<script>image.src = name + ".png"</script>', files: { 'a.png': png } });
  const shrunk = unzipSync(zip)['a.png'];
  const [before, after] = await Promise.all([png, shrunk].map(each => sharp(each).ensureAlpha().raw().toBuffer()));
  expect(after.equals(before)).toBe(true);
  expect(shrunk.length).toBeLessThan(png.length / 4);
});

test('line endings change no byte of a bare script', async () => {
  const [unix, windows] = await Promise.all(['\n', '\r\n'].map(end => pack({ script: `go(1)${end}go(2)` })));
  expect(windows.zip).toEqual(unix.zip);
});

test('a script that must stay a file is packed there, once', async () => {
  const once = await pack(zipOf({ ...GAME, 'game.js': `self.home=document.currentScript.src;${SCRIPT}` }));
  expect(once.notes).toContain('Packed game.js where it is, since the game may need it as a file.');
  const twice = await pack(once.zip);
  expect(unzipSync(twice.zip)).toEqual(unzipSync(once.zip));
});

test('a zip with stray bytes opens, and one that cannot be unpacked comes back as it is', async () => {
  const zip = Buffer.from(zipOf({ 'index.html': '<p>Hello' }));
  const list = zip.indexOf('PK\x01\x02');
  for (const at of [0, list]) {
    const stray = Buffer.concat([zip.subarray(0, at), Buffer.from('!'), zip.subarray(at)]);
    expect(Buffer.from(unzipSync((await pack(stray)).zip)['index.html']).toString()).toBe('<p>Hello');
  }
  const LZMA = 14;
  zip.writeUInt16LE(LZMA, list + 10);
  expect(await pack(zip)).toMatchObject({ zip, notes: [expect.stringMatching(/LZMA\. Unzip it/)] });
});

test.each([
  [zipOf({ 'notes.txt': '' }), {}, 'has no page'],
  [new Uint8Array(9), {}, 'is not a zip'],
  [{}, {}, 'Give pack a path'],
  [{ html: '', files: { '../up.js': '' } }, {}, 'cannot be called "../up.js"'],
  [{ html: '', files: { a: 5 } }, {}, '"a" must be given as text or as bytes'],
  [{ script: '' }, { tuning: 'missing.json' }, 'no tuning file at missing.json'],
])('bad input is refused: %#', (input, options, cause) => expect(pack(input, options)).rejects.toThrow(cause));

test('tune says when there is nothing to tune, and saves nothing', async () => {
  const folder = temporaryFolder({ 'index.html': '<p>Hello' });
  await expect(tune(folder, { jobs: 1, forPack: true, signal: AbortSignal.abort() })).rejects.toThrow(
    'nothing to tune',
  );
  expect(existsSync(join(folder, 'pinch3d.pack-tuning.json'))).toBe(false);
});
