import { describe, expect, test } from 'vitest';
import { bake, length, METAL, times, toArray } from '../../engine/index.ts';
import { triangleNormal } from '../../engine/math/vec.ts';
import { BUFFER, GREY_JPEG, glb, gltf, importFiles, PALETTE } from './model.fixture.ts';

const rounded = values => [...values].map(value => Math.round(value * 20) / 20 + 0);
const cornersOf = shape => shape.vertices.map(vertex => rounded(toArray(vertex)));
const colorsOf = shape => [...new Set(shape.vertices.map(vertex => `${toArray(vertex.color)}`))];
const areaOf = ({ vertices }) =>
  times(vertices.length / 3, at => length(triangleNormal(...vertices.slice(at * 3))) / 2).reduce((a, b) => a + b);

describe('glTF', () => {
  const textured = (uri, info = {}) => ({
    materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0, ...info }, metallicFactor: 0 } }],
    textures: [{ source: 0 }],
    images: [{ uri }],
  });

  test('binary, embedded and separate files give one module, with a BOM too', async () => {
    const { code, shape, warnings } = await importFiles({ 'a.glb': glb() });
    expect(cornersOf(shape)).toEqual([
      [0, 0, 0],
      [1, 0, 0],
      [0, 1, 0],
    ]);
    expect(warnings).toEqual([]);
    expect((await importFiles({ 'a.gltf': `\uFEFF${gltf()}\r\n` })).code).toBe(code);
    const separate = await importFiles({
      'a.gltf': gltf({ buffers: [{ byteLength: 60, uri: 'my%20data.bin' }] }),
      'my data.bin': BUFFER,
    });
    expect(separate.code).toBe(code);
    expect(separate.watched).toEqual([expect.stringMatching(/my data\.bin$/)]);
  });

  test('nested transforms apply, and a mirror keeps the front outside', async () => {
    const nodes = [
      { translation: [0, 5, 0], rotation: [0, Math.SQRT1_2, 0, Math.SQRT1_2], children: [1] },
      { mesh: 0, scale: [-2, 1, 1] },
    ];
    const { shape } = await importFiles({ 'a.glb': glb({ nodes }) });
    expect(cornersOf(shape).sort()).toEqual([
      [0, 5, 0],
      [0, 5, 2],
      [0, 6, 0],
    ]);
    expect(rounded(bake(shape).normals.slice(0, 3))).toEqual([1, 0, 0]);
  });

  test('base colours become screen colours, and metalness a layer', async () => {
    const paint = async pbrMetallicRoughness =>
      (await importFiles({ 'a.glb': glb({ materials: [{ pbrMetallicRoughness }] }) })).shape;
    const half = await paint({ baseColorFactor: [1, 0.214, 0, 1], metallicFactor: 0.5 });
    expect([colorsOf(half), half.vertices[0].layer]).toEqual([['1,0.5,0'], -1.5]);
    expect((await paint({})).vertices[0].layer).toBe(METAL);
    expect((await paint({ metallicFactor: 0 })).vertices[0].layer).toBe(-1);
  });

  test('a PNG or JPEG palette colours the corners, through its transform', async () => {
    const colors = async (image, info) =>
      colorsOf((await importFiles({ 'a.glb': glb(textured('p', info)), p: image })).shape);
    expect(await colors(PALETTE)).toEqual(['1,0,0']);
    expect(await colors(PALETTE, { extensions: { KHR_texture_transform: { offset: [0, 1.5] } } })).toEqual(['0,0,1']);
    expect(await colors(GREY_JPEG)).toEqual(['0.5,0.5,0.5']);
  });

  test('one warning names all that is left out', async () => {
    const { warnings } = await importFiles({
      'a.glb': glb({
        ...textured('p', { extensions: { KHR_texture_transform: { scale: [1, 9] } } }),
        skins: [{ name: 'rig', joints: [0] }],
        animations: [{ name: 'walk' }, { name: 'jump' }],
        extensionsUsed: ['EXT_odd'],
      }),
      p: PALETTE,
    });
    expect(warnings).toEqual([
      expect.stringMatching(
        /a\.glb is imported without the extension EXT_odd; 1 skin \(rig\); 2 animations \(walk, jump\); texture detail/,
      ),
    ]);
  });

  test('an open double-sided surface is warned of', async () => {
    const { warnings } = await importFiles({ 'a.glb': glb({ materials: [{ doubleSided: true }] }) });
    expect(warnings[0]).toMatch(/the backs of double-sided faces/);
  });

  test('a file cut at any byte is refused as truncated', async () => {
    for (const [name, whole] of [
      ['a.glb', glb()],
      ['a.gltf', Buffer.from(gltf())],
    ])
      for (let size = 0; size < whole.length; size += size < 24 ? 1 : 13)
        await expect(importFiles({ [name]: whole.subarray(0, size) })).rejects.toThrow(
          /Cannot import .*a\.gl.*truncated/,
        );
  });

  test.each([
    [
      { 'a.glb': glb({ extensionsRequired: ['KHR_draco_mesh_compression'] }) },
      /a\.glb: it needs the extension KHR_draco_mesh_compression/,
    ],
    [
      { 'a.gltf': gltf({ buffers: [{ byteLength: 60, uri: 'a.bin' }] }), 'a.bin': BUFFER.subarray(9) },
      /a\.bin has 51 bytes and should have 60/,
    ],
    [{ 'a.glb': glb(textured('gone.png')) }, /refers to gone\.png, which cannot be read/],
    [{ 'a.glb': glb(textured('p.png')), 'p.png': PALETTE.subarray(0, 40) }, /p\.png is damaged/],
    [{ 'a.glb': glb({ bufferViews: [{ buffer: 0, byteLength: 40 }] }) }, /accessor 1 reaches past/],
    [{ 'a.glb': glb({ nodes: [{}] }) }, /no triangles/],
    [{ 'a.glb': 'version https://git-lfs' }, /Git LFS pointer/],
    [{ 'a.gltf': gltf({ asset: { version: '1.0' } }) }, /glTF 2/],
  ])('bad file %# names its cause', (files, cause) => expect(importFiles(files)).rejects.toThrow(cause));
});

describe('OBJ', () => {
  const ROOF = 'v 0 0 0\nv 0 1 -1\nv 2 1 -1\nv 2 0 0\nv 0 0 -2\nv 2 0 -2\n';
  const SLOPES = 'f 1 4 3 2\nf 2 3 6 5\n';

  test('line ends, encodings, tabs, comments, continuations and negative indices change nothing', async () => {
    const { code } = await importFiles({ 'a.obj': ROOF + SLOPES });
    for (const text of [
      `\uFEFF${(ROOF + SLOPES).replaceAll('\n', '\r\n')}`,
      Buffer.from(`\uFEFF${ROOF}${SLOPES}`, 'utf16le'),
      (ROOF + SLOPES).replaceAll(' ', ' \t').replaceAll('\n', ' # note\r'),
      `${ROOF}f -6 -3 \\\n -4 -5\nf 2 3 6 5`,
    ])
      expect((await importFiles({ 'a.obj': text })).code).toBe(code);
  });

  test('edges are sharp unless a smoothing group or shared normals say otherwise', async () => {
    const ridgeNormals = async text => {
      const { shape } = await importFiles({ 'a.obj': text });
      const { normals } = bake(shape);
      return new Set(
        shape.vertices.flatMap(({ x, y }, at) => (y > 0.5 && !x ? [`${normals.slice(at * 3, at * 3 + 3)}`] : [])),
      ).size;
    };
    expect(await ridgeNormals(ROOF + SLOPES)).toBe(2);
    expect(await ridgeNormals(`${ROOF}s 1\n${SLOPES}`)).toBe(1);
    expect(await ridgeNormals(`${ROOF}vn 0 1 0\n${SLOPES.replace(/\d/g, '$&//1')}`)).toBe(1);
  });

  test('a concave polygon keeps its area and its front', async () => {
    const { shape } = await importFiles(
      { 'a.obj': 'v 2 1 0\nv 1 1 0\nv 1 2 0\nv 0 2 0\nv 0 0 0\nv 2 0 0\nf 1 2 3 4 5 6' },
      'grid=200',
    );
    expect(areaOf(shape)).toBeCloseTo(3);
    expect(bake(shape).normals.every((value, at) => value === (at % 3 === 2 ? 1 : 0))).toBe(true);
  });

  test('materials give colour, metalness and a palette', async () => {
    const { shape, warnings } = await importFiles({
      'a.obj': `mtllib my paint.mtl\n${ROOF}vt 0.5 0.9\nusemtl gold leaf\nf 1 4 3\nusemtl map\nf 2/1 3/1 6/1\nusemtl lost\nf 2 6 5`,
      'my paint.mtl': 'newmtl gold leaf\r\nKd 1 0.8 0\r\nPm 1\r\nnewmtl map\r\nmap_Kd art\\p.png',
      'art/p.png': PALETTE,
    });
    expect(colorsOf(shape).sort()).toEqual(['1,0,0', '1,0.8,0', '1,1,1']);
    expect(shape.vertices.filter(vertex => vertex.layer === METAL).length).toBe(3);
    expect(warnings[0]).toMatch(/the material lost/);
  });

  test('the grid bounds the error', async () => {
    for (const grid of [8, 128, 4096]) {
      const { shape } = await importFiles(
        { 'a.obj': 'v 0 0 0\nv 1 0 0\nv 0.31234 0.7771 0\nf 1 2 3' },
        `grid=${grid}&model`,
      );
      expect(Math.abs(shape.vertices[2].x - 0.31234)).toBeLessThan(0.53 / grid);
    }
    await expect(importFiles({ 'a.obj': ROOF + SLOPES }, 'grid=fine')).rejects.toThrow(/grid is "fine"/);
  });

  test.each([
    [`${ROOF}f 1 2`, /a\.obj: line 7: a face needs 3 corners/],
    [`${ROOF}v 1 2`, /line 7: v needs 3 numbers/],
    [`${ROOF}vn 0 1 0\nf 1//1 2//1 3/`, /line 8: the corner "3\/"/],
    [`${ROOF}f 1 2 9`, /line 7: the face names v 9/],
    ['v 1,5 0 0', /line 1: "1,5" is not a number/],
    ['<html>', /not an OBJ statement/],
    [`mtllib gone.mtl\n${ROOF}${SLOPES}`, /refers to gone\.mtl/],
    [ROOF, /no triangles/],
    [ROOF + 'f 1 2 3\n'.repeat(50_001), /over 50,000 triangles/],
  ])('bad file %# names its cause', (text, cause) => expect(importFiles({ 'a.obj': text })).rejects.toThrow(cause));
});
