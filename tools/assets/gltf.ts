// Flattens a glTF scene into triangles, each node where its transforms put it. glTF's axes and units are the engine's.

import { type GLTF, type Node, Primitive } from '@gltf-transform/core';
import { transformPoint } from '../../engine/math/matrix.ts';
import { times } from '../../engine/math/scalar.ts';
import { scale, toArray, type Vec, vec } from '../../engine/math/vec.ts';
import { UserError } from '../shared/errors.ts';
import type { Pixels } from '../shared/pixels.ts';
import { openGltf } from './gltf-file.ts';
import { handednessOf, placementOf, turnNormal } from './gltf-placement.ts';
import { checkTriangleCount, type ModelSource, type Triangle, toLinear, toScreen } from './model-mesh.ts';
import { clamping, DETAIL_WARNING, readPalette, sampleTriangle, type Wrap } from './model-palette.ts';

interface TextureTransform {
  offset?: number[];
  rotation?: number;
  scale?: number[];
  texCoord?: number;
}

/** By glTF's numbers for clamping and mirroring. Any other repeats. */
const WRAPS: Record<number, Wrap> = {
  33071: clamping,
  33648: coordinate => Math.abs(coordinate - Math.round(coordinate / 2) * 2),
};

const trianglesOf = (primitive: Primitive): number[][] | undefined => {
  const count = primitive.getAttribute('POSITION')?.getCount() ?? 0;
  const order = primitive.getIndices()?.getArray() ?? times(count, index => index);
  if ([...order].some(index => index >= count))
    throw new UserError('it is damaged: a triangle names a missing vertex.');
  const pick = (total: number, corners: (at: number) => number[]): number[][] =>
    times(total, at => corners(at).map(corner => order[corner]));
  const mode = primitive.getMode();
  if (mode === Primitive.Mode.TRIANGLES) return pick(order.length / 3, at => [at * 3, at * 3 + 1, at * 3 + 2]);
  if (mode === Primitive.Mode.TRIANGLE_STRIP)
    return pick(order.length - 2, at => [at, at + 1 + (at % 2), at + 2 - (at % 2)]);
  if (mode === Primitive.Mode.TRIANGLE_FAN) return pick(order.length - 2, at => [at + 1, at + 2, 0]);
};

const transformUv = (
  [u, v]: number[],
  { offset = [0, 0], rotation = 0, scale = [1, 1] }: TextureTransform,
): number[] => [
  offset[0] + Math.cos(rotation) * u * scale[0] + Math.sin(rotation) * v * scale[1],
  offset[1] - Math.sin(rotation) * u * scale[0] + Math.cos(rotation) * v * scale[1],
];

const nameLosses = (material: GLTF.IMaterial, leaveOut: ModelSource['leaveOut']): void => {
  if (material.normalTexture) leaveOut('normal maps');
  if (material.occlusionTexture) leaveOut('occlusion maps');
  if (material.emissiveTexture || material.emissiveFactor?.some(Boolean)) leaveOut('emission');
  if (material.alphaMode && material.alphaMode !== 'OPAQUE') leaveOut('transparency');
};

/** Whether some edge has no triangle on its other side, so that back faces can be seen. */
const isOpen = (triangles: Triangle[]): boolean => {
  const edges = triangles.flatMap(({ corners }) => {
    const places = corners.map(({ position }) => toArray(scale(position, 1e4)).map(Math.round));
    return places.map((from, at) => [from, places[(at + 1) % 3]]);
  });
  const known = new Set(edges.map(edge => `${edge}`));
  return edges.some(([from, to]) => !known.has(`${to},${from}`));
};

export const readGltf = async (bytes: Buffer, source: ModelSource): Promise<Triangle[]> => {
  const { leaveOut } = source;
  const { document, json, readImage } = await openGltf(bytes, source);
  const root = document.getRoot();
  const counted = { skin: json.skins, animation: json.animations, camera: json.cameras };
  for (const [kind, list] of Object.entries(counted)) {
    const names = list?.map((item, index) => item.name ?? `number ${index}`);
    if (names?.length) leaveOut(`${names.length} ${kind}${names.length > 1 ? 's' : ''} (${names.join(', ')})`);
  }
  if (root.listScenes().length > 1) leaveOut('every scene but the default one');

  const palettes: Pixels[] = [];
  const sample = async (info: GLTF.ITextureInfo, primitive: Primitive, corners: number[]): Promise<number[][]> => {
    const { source: image, sampler = -1 } = json.textures![info.index];
    const transform: TextureTransform = info.extensions?.KHR_texture_transform ?? {};
    const uvs = primitive.getAttribute(`TEXCOORD_${transform.texCoord ?? info.texCoord ?? 0}`);
    if (image === undefined || !uvs) {
      leaveOut('a texture with no image or no coordinates');
      return corners.map(() => [1, 1, 1]);
    }
    const { wrapS = 0, wrapT = 0 } = json.samplers?.[sampler] ?? {};
    const { colors, losesDetail } = sampleTriangle(
      (palettes[image] ??= await readPalette(...readImage(image))),
      corners.map(corner => transformUv(uvs.getElement(corner, [] as number[]), transform)),
      WRAPS[wrapS],
      WRAPS[wrapT],
    );
    if (losesDetail) leaveOut(DETAIL_WARNING);
    return colors;
  };

  const triangles: Triangle[] = [];
  const doubleSided: Triangle[] = [];
  const addPrimitive = async (primitive: Primitive, node: Node): Promise<void> => {
    const faces = trianglesOf(primitive);
    if (!faces) {
      leaveOut('points and lines');
      return;
    }
    checkTriangleCount(triangles.length + faces.length);
    if (primitive.listTargets().length) leaveOut('morph targets');
    const material = json.materials?.[root.listMaterials().indexOf(primitive.getMaterial()!)];
    nameLosses(material ?? {}, leaveOut);
    // A material is metal unless it says otherwise. No material at all is plain white, as its author will expect.
    const {
      baseColorFactor = [1, 1, 1],
      baseColorTexture,
      metallicRoughnessTexture,
      metallicFactor = material ? 1 : 0,
    } = material?.pbrMetallicRoughness ?? {};

    const matrixAt = placementOf(node, primitive);
    const weights = node.getWeights().length ? node.getWeights() : node.getMesh()!.getWeights();
    const read = (name: string, corner: number): number[] | undefined =>
      primitive.getAttribute(name)?.getElement(corner, []);
    const readVec = (name: string, corner: number): Vec | undefined => {
      const values = read(name, corner);
      if (!values) return undefined;
      // A morph target may be partly on before any animation plays.
      primitive.listTargets().forEach((target, index) => {
        const offset = target.getAttribute(name)?.getElement(corner, [] as number[]) ?? [];
        for (const [axis, amount] of offset.entries()) values[axis] += amount * (weights[index] ?? 0);
      });
      return vec(values[0], values[1], values[2]);
    };

    for (const face of faces) {
      // A mirroring transform would turn the triangle inside out.
      if (handednessOf(matrixAt(face[0])) < 0) face.reverse();
      const texels = baseColorTexture && (await sample(baseColorTexture, primitive, face));
      const metalShare = metallicRoughnessTexture ? (await sample(metallicRoughnessTexture, primitive, face))[0][2] : 1;
      const corners = face.map((corner, at) => {
        const matrix = matrixAt(corner);
        const normal = readVec('NORMAL', corner);
        const painted = read('COLOR_0', corner);
        return {
          position: transformPoint(matrix, readVec('POSITION', corner)!),
          normal: normal && turnNormal(matrix, normal),
          color: times(3, channel =>
            toScreen(baseColorFactor[channel] * (painted?.[channel] ?? 1) * toLinear(texels?.[at][channel] ?? 1)),
          ),
        };
      });
      triangles.push({ corners, metalness: metallicFactor * metalShare });
      if (material?.doubleSided) doubleSided.push(triangles.at(-1)!);
    }
  };

  const scene = root.getDefaultScene() ?? root.listScenes()[0];
  const nodes = scene ? [] : root.listNodes();
  scene?.traverse(node => nodes.push(node));
  for (const node of nodes) {
    for (const primitive of node.getMesh()?.listPrimitives() ?? []) await addPrimitive(primitive, node);
  }
  if (isOpen(doubleSided)) leaveOut('the backs of double-sided faces');
  return triangles;
};
