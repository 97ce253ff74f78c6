// No command replaces a file that pinch3d did not make, or writes among a build's inputs.

import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { unzipSync, zipSync } from 'fflate';
import sharp from 'sharp';
import { build } from 'vite';
import { describe, expect, test } from 'vitest';
import { buildProject } from '../tools/build/project.ts';
import { readTuning, TUNING_FILE, writeTuning } from '../tools/build/tuning.ts';
import { watchProject } from '../tools/build/watch.ts';
import { addSizeCommand } from '../tools/cli/size.ts';
import { createProject } from '../tools/new/project.ts';
import { pack as packEntry } from '../tools/pack.ts';
import { checkPicture, markPicture, saveCheckPictures } from '../tools/shared/pictures.ts';
import { pinch3d } from '../tools/vite.ts';
import { temporaryFolder } from './support/project.ts';

const project = (files = {}) =>
  temporaryFolder({
    'index.html': '<script type="module" src="src/main.js"></script>',
    'src/main.js': 'alert(1)',
    'public/maps/one.txt': 'one',
    ...files,
  });
const textOf = (...path) => readFileSync(join(...path), 'utf8');
const listing = dir => readdirSync(dir, { recursive: true }).sort();
const foreignZip = zipSync({ 'index.html': Buffer.from('<script>mine()</script>') });

describe.each([
  ['build', (dir, out) => buildProject(dir, { quick: true, out: join(dir, out) })],
  [
    'the Vite plugin',
    (root, outDir) =>
      build({
        root,
        configFile: false,
        logLevel: 'silent',
        build: { outDir, emptyOutDir: true },
        plugins: [pinch3d({ quick: true })],
      }),
  ],
])('%s', (_name, buildTo) => {
  test.each([
    ['site/index.html', '<!doctype html><script>mine()</script>'],
    ['site/game.zip', foreignZip],
    ['site/maps/one.txt', 'mine'],
    ['site/maps', 'a file where a folder must go'],
  ])("refuses to replace someone's %s, and writes nothing", async (name, content) => {
    const dir = project({ [name]: content });
    const before = listing(dir);
    await expect(buildTo(dir, 'site')).rejects.toThrow(join(dir, name));
    expect([listing(dir), readFileSync(join(dir, name))]).toEqual([before, Buffer.from(content)]);
  });

  test.each([
    ['public', /goes into the next zip/],
    ['public/new/deep', /goes into the next zip/],
    ['to-public', /goes into the next zip/],
    ['shared', /goes into the next zip/],
    ['src', /among sources/],
    ['src/out', /among sources/],
    ['.', /the project itself/],
  ])('refuses to write in %s', async (out, message) => {
    const dir = project({ 'shared/a.txt': 'a' });
    symlinkSync('public', join(dir, 'to-public'));
    symlinkSync('../shared', join(dir, 'public/shared'));
    await expect(buildTo(dir, out)).rejects.toThrow(message);
    expect(existsSync(join(dir, out, 'game.zip'))).toBe(false);
  });

  test('writes through no link in the output folder', async () => {
    const dir = project({ 'dist/notes.txt': 'mine', 'site/notes.txt': 'mine' });
    symlinkSync('../index.html', join(dir, 'dist/index.html'));
    await expect(buildTo(dir, 'dist')).rejects.toThrow(/index\.html is a link/);
    symlinkSync('../public/maps', join(dir, 'site/maps'));
    await expect(buildTo(dir, 'site')).rejects.toThrow(/goes into the next zip/);
  });

  test('replaces its own output, whatever became of the zip, until a file is edited', async () => {
    const dir = project({ 'dist/notes.txt': 'mine' });
    const zip = join(dir, 'dist/game.zip');
    const mishaps = [
      () => {},
      () => rmSync(join(dir, '.pinch3d'), { recursive: true }),
      () => rmSync(zip),
      () => writeFileSync(zip, zipSync(unzipSync(readFileSync(zip)))),
    ];
    for (const [round, mishap] of mishaps.entries()) {
      mishap();
      writeFileSync(join(dir, 'src/main.js'), `alert(${round})`);
      writeFileSync(join(dir, 'public/maps/one.txt'), `map ${round}`);
      await buildTo(dir, 'dist');
      expect(textOf(dir, 'dist/index.html')).toContain(`alert(${round})`);
      expect(textOf(dir, 'dist/maps/one.txt')).toBe(`map ${round}`);
    }
    writeFileSync(join(dir, 'dist/maps/one.txt'), 'edited');
    await expect(buildTo(dir, 'dist')).rejects.toThrow(/one\.txt was not made by pinch3d, or was changed/);
    expect([textOf(dir, 'dist/maps/one.txt'), textOf(dir, 'dist/notes.txt')]).toEqual(['edited', 'mine']);
  });

  test('replaces the output of version 0.1.0', async () => {
    const dir = project();
    cpSync('test/fixtures/stored/output', join(dir, 'dist'), { recursive: true });
    await buildTo(dir, 'dist');
    expect(textOf(dir, 'dist/maps/one.txt')).toBe('one');
  });
});

test('a watched build does not take its own output, behind a link, for a change', async () => {
  const dir = project({ 'site/notes.txt': '' });
  symlinkSync('site', join(dir, 'out'));
  const seen = [];
  const watching = watchProject(dir, join(dir, 'out'), async () => {
    if (seen.push(textOf(dir, 'src/main.js')) > 1) throw new Error('Rebuilt');
    writeFileSync(join(dir, 'out/game.zip'), '');
    setImmediate(() => writeFileSync(join(dir, 'src/main.js'), 'changed'));
    return [];
  });
  await expect(watching).rejects.toThrow('Rebuilt');
  expect(seen).toEqual(['alert(1)', 'changed']);
});

test('pack replaces its own zip and no other file', async () => {
  const dir = temporaryFolder({ 'a.js': 'alert(1)', 'b.js': 'mine', 'other.zip': foreignZip });
  symlinkSync('b.js', join(dir, 'link.zip'));
  const pack = out => packEntry(join(dir, 'a.js'), { out: join(dir, out), quick: true });
  for (const out of ['b.js', 'other.zip', 'link.zip']) await expect(pack(out)).rejects.toThrow(/not overwritten/);
  expect([textOf(dir, 'link.zip'), readFileSync(join(dir, 'other.zip'))]).toEqual(['mine', Buffer.from(foreignZip)]);
  await pack('game.zip');
  writeFileSync(join(dir, 'a.js'), 'alert(2)');
  const { zip } = await pack('game.zip');
  expect(readFileSync(join(dir, 'game.zip'))).toEqual(zip);
});

test('pack keeps out of the public folder of a project, and of no other', async () => {
  const dir = project();
  symlinkSync('public', join(dir, 'to-public'));
  const pack = out => packEntry(join(dir, 'src/main.js'), { out: join(dir, out), quick: true });
  const before = listing(dir);
  for (const out of ['public/a.zip', 'public/new/a.zip', 'to-public/a.zip']) {
    await expect(pack(out)).rejects.toThrow(/goes into the next zip/);
  }
  expect(listing(dir)).toEqual(before);
  await pack('server/public/a.zip');
  expect(existsSync(join(dir, 'server/public/a.zip'))).toBe(true);
});

test('size replaces its own report and no other page', async () => {
  const dir = project({ 'about.html': 'mine' });
  const size = out => {
    const program = new Command();
    addSizeCommand(program);
    return program.parseAsync(['size', dir, '--quick', '--top', '0', '--out', join(dir, out)], { from: 'user' });
  };
  await expect(size('about.html')).rejects.toThrow(/about\.html was not made by pinch3d/);
  await expect(size('public/size.html')).rejects.toThrow(/goes into the next zip/);
  await size('report.html');
  await size('report.html');
  expect([textOf(dir, 'about.html'), textOf(dir, 'report.html')]).toEqual([
    'mine',
    expect.stringContaining('"change":0'),
  ]);
});

test('a tuning is saved through a link, and never over something else', () => {
  const dir = temporaryFolder({ 'shared.json': '{"version":1}' });
  symlinkSync('shared.json', join(dir, TUNING_FILE));
  writeTuning(dir, { compiler: { inline: 1 } });
  expect([readlinkSync(join(dir, TUNING_FILE)), readTuning(dir)?.compiler]).toEqual(['shared.json', { inline: 1 }]);
  writeFileSync(join(dir, 'shared.json'), 'mine');
  expect(() => writeTuning(dir, {})).toThrow(/damaged/);
});

test('new refuses a place where the project could not be built', async () => {
  const dir = temporaryFolder();
  await expect(createProject(join(dir, 'what?/game'), 'walk')).rejects.toThrow('"what?" holds "?"');
  expect(listing(dir)).toEqual([]);
});

describe('pictures', async () => {
  const blank = width =>
    sharp({ create: { width, height: 1, channels: 3, background: 'black' } })
      .png()
      .toBuffer();
  const pictures = await Promise.all([1, 2, 3, 4, 5, 6, 7].map(blank));
  const picture = width => pictures[width - 1];

  test('a saved picture is still the same picture, and is ours until it is retouched', async () => {
    const marked = markPicture(picture(2));
    const retouched = Buffer.concat([picture(3).subarray(0, -12), marked.subarray(picture(2).length - 12)]);
    const files = { 'ours.png': marked, 'art.png': picture(2), 'retouched.png': retouched };
    const dir = temporaryFolder({ ...files, '.pinch3d/shots/tower.png': picture(2) });
    expect([(await sharp(marked).metadata()).width, (await sharp(retouched).metadata()).width]).toEqual([2, 3]);
    for (const name of ['ours.png', 'new.png', '.pinch3d/shots/tower.png']) checkPicture(join(dir, name));
    for (const name of ['art.png', 'retouched.png']) expect(() => checkPicture(join(dir, name))).toThrow(name);
  });

  test("a check replaces and removes its own pictures, and nobody else's", () => {
    const out = join(temporaryFolder({ 'check/cover.png': picture(1), 'check/firefox-9.png': picture(1) }), 'check');
    saveCheckPictures(out, { 'cover.png': picture(2), 'chromium-1.png': picture(2) });
    writeFileSync(join(out, 'firefox-5.png'), picture(5));
    saveCheckPictures(out, { 'cover.png': picture(3), 'chromium-2.png': picture(3) });
    expect(listing(out)).toEqual(['chromium-2.png', 'cover.png', 'firefox-5.png']);
    writeFileSync(join(out, 'cover.png'), picture(7));
    expect(() => saveCheckPictures(out, { 'cover.png': picture(4) })).toThrow(/cover\.png was not made/);
    expect(readFileSync(join(out, 'cover.png'))).toEqual(picture(7));
  });
});
