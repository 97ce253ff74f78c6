// @module-tag packer
// `pinch3d pack` and `pinch3d tune`, run as a user runs them.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { buildProject } from '../tools/build/project.ts';
import { TUNING_FILE } from '../tools/build/tuning.ts';
import { decodeModelPage } from '../tools/pack/model-page.ts';
import { filler } from '../tools/pack/scripts.fixture.ts';
import { pack } from '../tools/pack.ts';
import { packageRoot } from '../tools/shared/package-root.ts';
import { PINCH3D } from './support/command.ts';
import { temporaryFolder } from './support/project.ts';

const start = (...args) => {
  const child = spawn(process.execPath, [PINCH3D, ...args], { cwd: packageRoot });
  onTestFinished(() => void child.kill('SIGKILL'));
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].on('data', text => (output[name] += text));
  return { child, output, ended: once(child, 'close').then(([code]) => ({ code, ...output })) };
};

const pageIn = path => unzipSync(readFileSync(path))['index.html'];

test('pack writes the zip and reports it; over budget it exits with 1 and keeps the zip', async () => {
  const folder = temporaryFolder({ 'game.js': filler() });
  const [script, zip] = [join(folder, 'game.js'), join(folder, 'new folder', 'game.zip')];
  const over = await start('pack', script, '--out', zip, '--budget', '100').ended;
  expect(over).toMatchObject({ code: 1, stdout: expect.stringContaining('over budget') });
  expect(decodeModelPage(pageIn(zip))).toBe(`<!doctype html><body><script>${filler()}</script>`);
  const fast = await start('pack', script, '--out', zip, '--json', '--fast-start').ended;
  expect(fast.code).toBe(0);
  expect(JSON.parse(fast.stdout)).toMatchObject({ zipBytes: readFileSync(zip).length, method: 'deflate' });
});

test.each([
  ['let a=1\nlet b=)', /game\.js:2:7: Unexpected token/],
  ['await 1\n)', /game\.js:2:1: Unexpected token/],
  ['\nimport"./other.js"', /game\.js:2:1: The script imports another file/],
  [Buffer.from('"\xe9"', 'latin1'), /not UTF-8/],
  [' '.repeat(3_000_001), /3,000,001 bytes. The packer's limit is 3,000,000/],
])('pack refuses a script that cannot run, and leaves the last zip alone: %#', async (script, message) => {
  const folder = temporaryFolder({ 'game.js': script, 'game.zip': 'last' });
  await expect(pack(join(folder, 'game.js'), { out: join(folder, 'game.zip') })).rejects.toThrow(message);
  expect(readFileSync(join(folder, 'game.zip'), 'utf8')).toBe('last');
});

test('pack never overwrites its input, and reads UTF-8 and UTF-16 with a byte order mark', async () => {
  const folder = temporaryFolder();
  const [script, zip] = [join(folder, 'game.js'), join(folder, 'game.zip')];
  await expect(pack(script, { out: zip })).rejects.toThrow(/no file at/);
  for (const encoding of ['utf8', 'utf16le']) {
    writeFileSync(script, '\ufeff"é"', encoding);
    await pack(script, { out: zip });
    expect(Buffer.from(pageIn(zip)).toString()).toContain('<script>"é"</script>');
  }
  await expect(pack(script, { out: script })).rejects.toThrow(/overwrite/);
});

const shown = text => [...text.matchAll(/([\d,]+) bytes,/g)].map(([, bytes]) => Number(bytes.replace(',', '')));

test('tune saves on Ctrl-C what build then gives, and resumes from it', async () => {
  const folder = temporaryFolder({
    'index.html': '<script type="module" src="main.js"></script>',
    'main.js': `self.list=${filler(300).slice(1)}`,
  });
  const zipBytes = async () => (await buildProject(folder, { write: false })).zipBytes;
  const untuned = await zipBytes();

  const first = start('tune', folder, '--jobs', '2');
  await expect.poll(() => shown(first.output.stderr).length, { timeout: 150_000 }).toBeGreaterThan(1);
  first.child.kill('SIGINT');
  const { code, stdout, stderr } = await first.ended;
  const [tuned] = shown(stdout);
  expect(shown(stderr)[0]).toBe(untuned);
  expect([code, await zipBytes()]).toEqual([0, tuned]);
  expect(tuned).toBeLessThan(untuned);

  const second = await start('tune', folder, '--jobs', '1', '--minutes', '0.001').ended;
  expect([second.code, shown(second.stderr)[0]]).toEqual([0, tuned]);
  expect(existsSync(join(folder, 'dist'))).toBe(false);

  writeFileSync(join(folder, TUNING_FILE), '{"version":9}');
  expect(await start('tune', folder).ended).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('newer pinch3d'),
  });
  expect(readFileSync(join(folder, TUNING_FILE), 'utf8')).toBe('{"version":9}');
});

test('tune searches for a finished zip, and pack then uses what it saved', async () => {
  const page = Buffer.from(`<script>self.list=${filler(300).slice(1)}</script>`);
  const zip = join(temporaryFolder({ 'game.zip': zipSync({ 'index.html': page }) }), 'game.zip');
  const search = start('tune', zip, '--jobs', '1');
  await expect.poll(() => shown(search.output.stderr).length, { timeout: 150_000 }).toBeGreaterThan(1);
  search.child.kill('SIGINT');
  const { stdout, stderr } = await search.ended;
  expect(stdout).toContain('Saved in game.zip.tuning.json');
  expect(shown(stdout)[0]).toBeLessThan(shown(stderr)[0]);
  expect((await pack(zip)).bytesAfter).toBe(shown(stdout)[0]);
});
