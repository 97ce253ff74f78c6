import sharp from 'sharp';
import { expect, test } from 'vitest';
import { readPixels } from './pixels.ts';

// An odd size leaves the last byte of a packed row part empty, and gives each pass of an interlaced file some pixels.
const [width, height] = [11, 9];
const levels = Array.from({ length: width * height }, (_, at) => ((at * 7) % 4) * 85);
const COLORS = levels.flatMap(level => [level & 1 ? 255 : 0, level & 2 ? 255 : 0, 255, 255]);
const GREYS = levels.flatMap(level => [level, level, level, 255]);
const image = data => sharp(Uint8Array.from(data), { raw: { width, height, channels: 4 } });
const valuesIn = async saved => [...(await readPixels(await saved.toBuffer())).data];

test.each([false, true])('every kind of PNG gives its colours (interlaced: %s)', async progressive => {
  const kinds = {
    plain: [image(COLORS).removeAlpha(), COLORS],
    alpha: [image(COLORS.with(3, 0)), COLORS.with(3, 0)],
    '16 bits': [image(COLORS).toColourspace('rgb16'), COLORS],
    palette: [image(COLORS), COLORS, { palette: true }],
    'palette of 2 bits': [image(COLORS), COLORS, { colours: 4 }],
    grey: [image(GREYS).removeAlpha().toColourspace('b-w'), GREYS],
    'grey with alpha': [image(GREYS).toColourspace('b-w'), GREYS],
  };
  for (const [kind, [saved, expected, options]] of Object.entries(kinds)) {
    expect(await valuesIn(saved.png({ progressive, ...options })), kind).toEqual(expected);
  }
});

test('16 bits become the nearest of 256 levels', async () => {
  const wide = sharp(Uint16Array.of(0x00c8, 0xff00, 0x8080), { raw: { width: 1, height: 1, channels: 3 } });
  expect(await valuesIn(wide.toColourspace('rgb16').png())).toEqual([1, 254, 128, 255]);
});

test('a colour profile does not change the stored values', async () => {
  const red = sharp({ create: { width: 1, height: 1, channels: 3, background: 'red' } });
  // This is the red of sRGB as Display P3 stores it.
  expect(await valuesIn(red.withIccProfile('p3').png())).toEqual([234, 51, 34, 255]);
});

test.each(['png', 'jpeg'])('a %s that is cut short is refused', async format => {
  const file = await image(COLORS).resize(200).toFormat(format).toBuffer();
  await expect(readPixels(file.subarray(0, file.length * 0.8))).rejects.toThrow();
});
