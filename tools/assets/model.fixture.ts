// Small model files made in memory, and the steps that turn one into a shape.

import { join } from 'node:path';
import sharp from 'sharp';
import { shapeFrom, vec } from '../../engine/index.ts';
import { temporaryFolder } from '../../test/support/project.ts';
import { importModel } from './model.ts';

export const importPath = async (path, query = '') => {
  const [warnings, watched] = [[], []];
  const code = await importModel({
    path,
    query: new URLSearchParams(query),
    release: true,
    watch: file => watched.push(file),
    warn: text => warnings.push(text),
  });
  const body = code.replace(/^import.*/, '').replace(/export default .*\*\//, 'return');
  return { shape: new Function('shapeFrom', 'vec', body)(shapeFrom, vec), code, warnings, watched };
};

/** Imports the first of `files`. */
export const importFiles = (files, query) => importPath(join(temporaryFolder(files), Object.keys(files)[0]), query);

/** A PNG of colours such as 'ff0000', row by row. */
export const pngOf = (width, colors) =>
  sharp(Buffer.from(colors.join(''), 'hex'), { raw: { width, height: colors.length / width, channels: 3 } })
    .png()
    .toBuffer();

/** Red above, and blue below. */
export const PALETTE = await pngOf(1, ['ff0000', '0000ff']);

export const GREY_JPEG = await sharp(await pngOf(1, ['808080']))
  .jpeg()
  .toBuffer();

/** A triangle that faces +Z, and lies in the top half of its texture. */
export const BUFFER = Buffer.from(new Float32Array([0, 0, 0, 1, 0, 0, 0, 1, 0, 0.1, 0.1, 0.9, 0.1, 0.1, 0.4]).buffer);

export const gltfJson = (changes = {}) => ({
  asset: { version: '2.0' },
  scenes: [{ nodes: [0] }],
  nodes: [{ mesh: 0 }],
  meshes: [{ primitives: [{ attributes: { POSITION: 0, TEXCOORD_0: 1 }, material: 0 }] }],
  materials: [{ pbrMetallicRoughness: { metallicFactor: 0 } }],
  accessors: [
    { bufferView: 0, componentType: 5126, count: 3, type: 'VEC3' },
    { bufferView: 0, byteOffset: 36, componentType: 5126, count: 3, type: 'VEC2' },
  ],
  bufferViews: [{ buffer: 0, byteLength: 60 }],
  buffers: [{ byteLength: 60, uri: `data:application/octet-stream;base64,${BUFFER.toString('base64')}` }],
  ...changes,
});

export const gltf = changes => JSON.stringify(gltfJson(changes));

export const glb = changes => {
  const text = JSON.stringify(gltfJson({ buffers: [{ byteLength: 60 }], ...changes }));
  const json = Buffer.from(text.padEnd(Math.ceil(text.length / 4) * 4));
  const words = (...values) => Buffer.from(new Uint32Array(values).buffer);
  return Buffer.concat([
    Buffer.from('glTF'),
    words(2, 28 + json.length + 60, json.length),
    Buffer.from('JSON'),
    json,
    words(60),
    Buffer.from('BIN\0'),
    BUFFER,
  ]);
};
