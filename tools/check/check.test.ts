// What a check decides before any browser starts.

import { expect, test } from 'vitest';
import { page, save, zipOf } from '../../test/fixtures/check/games.fixture.ts';
import { decodePng } from '../browser/picture.ts';
import { seededRandom } from '../browser/random.ts';
import { createRecording, formatRecording, readRecording } from '../browser/recording.ts';
import { UserError } from '../shared/errors.ts';
import { unzip } from '../shared/unzip.ts';
import { checkGame } from './check.ts';
import { COVERS, makeCover } from './covers.ts';
import { monkeyRecording } from './monkey.ts';
import { isPrefixed } from './rules.ts';

const good = zipOf({ 'index.html': page() });
const directory = zip => zip.lastIndexOf('PK\x01\x02');
const changed = (zip, change) => {
  const copy = Buffer.from(zip);
  change(copy);
  return copy;
};
const check = zip => checkGame(save('game.zip', zip), { out: false });
const huge = zipOf({ 'index.html': new Uint8Array(17 * 2 ** 20) });

test.each([
  ['empty', Buffer.alloc(0), 'is not a zip'],
  ['cut short', good.subarray(0, -30), 'is not a zip, or is cut short'],
  ['damaged', changed(good, zip => (zip[60] ^= 1)), 'is damaged'],
  ['climbing', zipOf({ 'a/../../b': '' }), 'leads out'],
  ['climbing on Windows', zipOf({ '..\\b': '' }), 'leads out'],
  ['absolute', zipOf({ '/b': '' }), 'leads out'],
  ['huge', huge, 'limit of 16 MiB'],
  ['huge in secret', changed(huge, zip => zip.writeUInt32LE(99, directory(zip) + 24)), 'its stated 99 bytes'],
  ['a file and a folder at once', zipOf({ 'index.html': '', a: '', 'a/b': '' }), 'both a file and a folder'],
])('a zip that is %s is refused', async (_, zip, reason) => {
  await expect(check(zip)).rejects.toThrow(reason);
});

test('any one changed byte gives the same page, no page, or a refusal', () => {
  for (let at = 0; at < good.length; at++) {
    try {
      const content = unzip(
        changed(good, zip => (zip[at] ^= 0x84)),
        'It',
      ).files.get('index.html');
      if (content) expect(String(content)).toBe(page());
    } catch (error) {
      expect(error).toBeInstanceOf(UserError);
    }
  }
});

test.each([
  ['in a folder', zipOf({ 'dist/index.html': page() }), 'It has "dist/index.html"'],
  ['in LZMA', changed(good, zip => zip.writeUInt16LE(14, directory(zip) + 10)), 'compressed with LZMA'],
  ['encrypted', changed(good, zip => (zip[directory(zip) + 8] |= 1)), 'is encrypted'],
])('index.html %s fails, and is not run', async (_, zip, reason) => {
  expect(await check(zip)).toMatchObject({
    ok: false,
    failures: [{ rule: 'zip', message: expect.stringContaining(reason) }],
    rules: { size: 'passed', errors: 'skipped' },
  });
});

test('a key is prefixed when it names its game', () => {
  for (const key of ['prowl:best', 'js13k-prowl-save', 'gemIslandBest'])
    expect(isPrefixed(key, 'Gem Island')).toBe(true);
  for (const key of ['best', 'highScore', 'high_score', 'a:b', 'js13k-save', 'coins'])
    expect(isPrefixed(key, '')).toBe(false);
});

test('the monkey follows its seed, and uses every device', () => {
  expect(monkeyRecording(1, 1200)).toEqual(monkeyRecording(1, 1200));
  expect(monkeyRecording(2, 1200).inputs).not.toEqual(monkeyRecording(1, 1200).inputs);
  const types = monkeyRecording(1, 1200).inputs.map(({ type }) => type);
  expect(types).toEqual(
    expect.arrayContaining(['keydown', 'mousedown', 'look', 'wheel', 'gamepad', 'touchend', 'blur']),
  );
});

test.each(['thumbnail', 'cover'] as const)('a %s of pure noise fits its limit', async kind => {
  const random = seededRandom(1);
  const { width, height, mostBytes } = COVERS[kind];
  const png = await makeCover(
    { width, height, data: new Uint8Array(width * height * 4).map(() => random() * 256) },
    kind,
  );
  expect(png.length).toBeLessThanOrEqual(mostBytes);
  expect(await decodePng(png)).toMatchObject({ width, height });
});

test('a thumbnail is the middle of the picture', async () => {
  const data = new Uint8Array(1920 * 640 * 4).map((_, at) =>
    at % 4 === 3 ? 255 : Math.floor(((at >> 2) % 1920) / 640) * 100,
  );
  const { at } = await decodePng(await makeCover({ width: 1920, height: 640, data }, 'thumbnail'));
  expect([...at(4, 0), ...at(315, 319)]).toEqual(Array(6).fill(100));
});

const recording = createRecording([{ tick: 2, type: 'keydown', code: 'KeyW' }], 9, { storage: { 'a:b': 'é' } });
const text = formatRecording(recording);

test('a recording reads back, however it was saved', () => {
  const marked = `\ufeff${text.replaceAll('\n', '\r\n')}`;
  for (const saved of [text, marked, Buffer.from(marked, 'utf16le')]) {
    expect(readRecording(save('run.json', saved))).toEqual(recording);
  }
});

test.each([
  ['"version": 1', '"version": 2', 'has version 2'],
  ['"KeyW"', '"w"', 'input 1: "code" must be a key code'],
  ['"KeyW"', '"KEYW"', 'must be a key code'],
  ['"KeyW"', '"Keyw"', 'must be a key code'],
  ['"tick":2', '"tick":10', '"tick" must be a whole number from 0 to 9'],
  ['"seed"', '"sead"', 'unknown field, "sead"'],
  ['}\n  ]', '},\n  ]', 'is not JSON'],
])('a recording with %j changed to %j is refused', (before, after, reason) => {
  expect(() => readRecording(save('run.json', text.replace(before, after)))).toThrow(reason);
});

test('a recording in a legacy encoding is refused, not misread', () => {
  expect(() => readRecording(save('run.json', Buffer.from(text, 'latin1')))).toThrow('Save it as UTF-8');
});
