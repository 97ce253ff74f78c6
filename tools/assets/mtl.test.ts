import { expect, test } from 'vitest';
import { toArray } from '../../engine/index.ts';
import { GREY_JPEG, importFiles, pngOf } from './model.fixture.ts';

const [RED, GREEN, BLUE, WHITE] = ['1,0,0', '0,1,0', '0,0,1', '1,1,1'];
/** Blue and white above, red and green below. */
const QUARTERS = await pngOf(2, ['0000ff', 'ffffff', 'ff0000', '00ff00']);

const importMap = (map, name = 'p.png', image = QUARTERS) =>
  importFiles({
    'a.obj': 'mtllib a.mtl\nusemtl a\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0.25 0.25\nf 1/1 2/1 3/1',
    'a.mtl': `newmtl a\nmap_Kd ${map}`,
    [name]: image,
  });
const colorOf = ({ shape }) => `${toArray(shape.vertices[0].color)}`;

test.each([
  ['', RED],
  ['-o 0.5', GREEN],
  ['-o 0 0.5 0', BLUE],
  ['-o -0.5 -0.5', WHITE],
  ['-s 3', GREEN],
  ['-s 1 3 1', BLUE],
  ['-o 0.2 0 -s 3 1', GREEN],
  ['-o 1 1', RED],
  ['-clamp on -o 1 1', WHITE],
  ['-clamp off -o 1 1', RED],
  ['-mm 0.2 0.6', '0.8,0.2,0.2'],
  ['-blendu off\t-blendv on -cc off -bm 1 -boost 2 -texres 512 -imfchan r -t 0 0 0', RED],
])('map_Kd %s', async (options, color) => {
  const model = await importMap(`${options} my  pal 2.png`, 'my  pal 2.png');
  expect([colorOf(model), model.warnings]).toEqual([color, []]);
});

test.each([
  ['-s 1 1 1 2 b.png', '2 b.png'],
  ['-s 1 1.5', '1.5'],
  ['-p.png', '-p.png'],
  ['-s 1 "my pal.png"', 'my pal.png'],
])('map_Kd %s names the file %s', async (map, name) => expect(colorOf(await importMap(map, name))).toBe(RED));

test('turbulence is warned of', async () =>
  expect((await importMap('-t 1 p.png')).warnings[0]).toMatch(/texture turbulence/));

test('an unknown option is warned of, and the others still apply', async () => {
  const model = await importMap('-spin 2 3 -halo on -o 0.5 p.png');
  expect([colorOf(model), model.warnings]).toEqual([GREEN, [expect.stringMatching(/option -spin; .*option -halo/)]]);
});

test.each([
  ['-s 1,5 p.png', /a\.mtl, line 2: -s needs a number/],
  ['-clamp p.png', /-clamp needs on or off/],
  ['', /names no file/],
])('map_Kd %s is refused', (map, cause) => expect(importMap(map)).rejects.toThrow(cause));

test('whatever follows the end of a picture is ignored', async () => {
  for (const tail of [Buffer.from('\n'), Buffer.alloc(500), QUARTERS]) {
    expect(colorOf(await importMap('p', 'p', Buffer.concat([QUARTERS, tail])))).toBe(RED);
    expect(colorOf(await importMap('p', 'p', Buffer.concat([GREY_JPEG, tail])))).toBe('0.5,0.5,0.5');
  }
});
