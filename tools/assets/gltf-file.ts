// Opens a .gltf or .glb file with @gltf-transform, which trusts its input, so sizes and extensions are checked here.
// Only files beside the model are read: never a web address.

import { type Document, GLB_BUFFER, type GLTF, type JSONDocument, Logger, NodeIO } from '@gltf-transform/core';
import { UserError } from '../shared/errors.ts';
import { decodeBytes } from '../shared/text.ts';
import type { ModelSource } from './model-mesh.ts';

/** These change nothing that is read, or are applied by our reader. */
const READABLE = ['KHR_texture_transform', 'KHR_mesh_quantization'];
/** A shape is right without these, even where the file demands them. */
const HARMLESS = /^KHR_(lights_punctual|materials_(?!pbrSpecularGlossiness))/;

const COMPONENT_BYTES: Record<number, number> = { 5120: 1, 5121: 1, 5122: 2, 5123: 2, 5125: 4, 5126: 4 };
const COMPONENTS: Record<string, number> = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT4: 16 };

const truncated = (what: string, has: number, needs: number): UserError =>
  new UserError(`it is truncated: ${what} has ${has} bytes and should have ${needs}. Export or copy it again.`);

/** The JSON text, and the binary chunk of a .glb. */
const splitContainer = (bytes: Buffer, isBinary: boolean): [Buffer, Buffer?] => {
  if (bytes.toString('latin1', 0, 23) === 'version https://git-lfs')
    throw new UserError('it is a Git LFS pointer, not the model. Run git lfs pull.');
  if (!'glTF'.startsWith(bytes.toString('latin1', 0, 4))) {
    if (isBinary && !bytes.toString('utf8', 0, 99).trim().startsWith('{'))
      throw new UserError('it does not start as a binary glTF file does. Export it again as .glb.');
    return [bytes];
  }
  if (bytes.length < 20) throw truncated('the header', bytes.length, 20);
  if (bytes.readUInt32LE(4) !== 2) throw new UserError(`it is glTF ${bytes.readUInt32LE(4)}. Export it as glTF 2.0.`);
  const jsonEnd = 20 + bytes.readUInt32LE(12);
  const needed = Math.max(bytes.readUInt32LE(8), jsonEnd);
  if (bytes.length < needed) throw truncated('the file', bytes.length, needed);
  return [bytes.subarray(20, jsonEnd), bytes.subarray(jsonEnd + 8)];
};

const parseJson = (bytes: Buffer): GLTF.IGLTF => {
  try {
    return JSON.parse(decodeBytes(bytes).replace(/\0+$/, ''));
  } catch (error) {
    throw new UserError(`its JSON is truncated or damaged (${(error as Error).message}).`);
  }
};

const checkRanges = ({ buffers = [], bufferViews = [], accessors = [] }: GLTF.IGLTF): void => {
  bufferViews.forEach(({ buffer, byteOffset = 0, byteLength }, index) => {
    if (!(byteOffset + byteLength <= buffers[buffer]?.byteLength))
      throw new UserError(`it is damaged: buffer view ${index} reaches past its buffer.`);
  });
  accessors.forEach(({ bufferView, byteOffset = 0, count, componentType, type }, index) => {
    if (count > 1e7) throw new UserError(`accessor ${index} has over 10 million elements. Simplify the model.`);
    if (bufferView === undefined) return;
    const size = COMPONENT_BYTES[componentType] * (COMPONENTS[type] ?? 4);
    const view = bufferViews[bufferView];
    if (!(byteOffset + (view?.byteStride ?? size) * (count - 1) + size <= view?.byteLength))
      throw new UserError(`it is damaged: accessor ${index} reaches past its buffer view.`);
  });
};

/** `readImage` reads an image by its index, so that those which no base colour uses need not exist. */
export const openGltf = async (
  bytes: Buffer,
  { path, readBeside, leaveOut }: ModelSource,
): Promise<{ document: Document; json: GLTF.IGLTF; readImage: (index: number) => [Uint8Array, string] }> => {
  const [text, binary] = splitContainer(bytes, /\.glb$/i.test(path));
  const json = parseJson(text);
  if (!/^2\./.test(json?.asset?.version))
    throw new UserError('it does not say that it is glTF 2. Export it as glTF 2.0.');
  for (const name of new Set([...(json.extensionsRequired ?? []), ...(json.extensionsUsed ?? [])])) {
    if (READABLE.includes(name)) continue;
    if (json.extensionsRequired?.includes(name) && !HARMLESS.test(name))
      throw new UserError(`it needs the extension ${name}, which pinch3d cannot read. Export it without that.`);
    leaveOut(`the extension ${name}`);
  }
  checkRanges(json);

  const readUri = (uri: string): Buffer => {
    if (uri.startsWith('data:')) return Buffer.from(uri.slice(uri.indexOf(',') + 1), 'base64');
    return readBeside(uri.replace(/(%[0-9a-f]{2})+/gi, decodeURIComponent));
  };
  const resources: JSONDocument['resources'] = {};
  const contents = (json.buffers ?? []).map(({ uri, byteLength }, index) => {
    const content = uri === undefined ? (binary ?? Buffer.alloc(0)) : readUri(uri);
    const name = uri && !uri.startsWith('data:') ? uri : `buffer ${index}`;
    if (content.length < byteLength) throw truncated(name, content.length, byteLength);
    resources[GLB_BUFFER + index] = new Uint8Array(content);
    return content;
  });
  const readImage = (index: number): [Uint8Array, string] => {
    const { uri, bufferView, name = `image ${index}` } = json.images![index];
    if (uri) return [readUri(uri), uri.startsWith('data:') ? name : uri];
    const { buffer, byteOffset = 0, byteLength } = json.bufferViews![bufferView!];
    return [contents[buffer].subarray(byteOffset, byteOffset + byteLength), name];
  };

  // The library gets the geometry alone. Materials are read from the JSON, where their extensions are.
  const geometry: GLTF.IGLTF = {
    ...json,
    buffers: json.buffers?.map(({ byteLength }, index) => ({ byteLength, uri: GLB_BUFFER + index })),
    materials: json.materials?.map(() => ({})),
    images: [],
    textures: [],
    animations: [],
    extensionsUsed: [],
    extensionsRequired: [],
  };
  const reader = new NodeIO().setLogger(new Logger(Logger.Verbosity.SILENT));
  return { document: await reader.readJSON({ json: geometry, resources }), json, readImage };
};
