// Reads Wavefront OBJ: polygons of any shape, normals or smoothing groups, vertex colours, and from its .mtl file the
// diffuse colour (Kd), texture (map_Kd) and metalness (Pm). Colours are taken to be as on screen.

import earcut from 'earcut';
import { add, cross, dot, normalize, toArray, triangleNormal, UP, type Vec, vec, ZERO } from '../../engine/math/vec.ts';
import { type Corner, checkTriangleCount, type ModelSource, type Triangle } from './model-mesh.ts';
import { DETAIL_WARNING } from './model-palette.ts';
import { type Material, plain, readMaterials, sampleMap } from './mtl.ts';
import { type Statement, statementsOf } from './obj-statements.ts';

const IGNORED = ['o', 'g', 'vp', 'mg', 'usemap', 'maplib'];

/** Indices into `points`, three to a triangle, wound as the polygon is. It may be concave. */
const triangulate = (points: Vec[]): number[][] => {
  if (points.length === 3) return [[0, 1, 2]];
  const facing = normalize(
    points.reduce(
      (sum, point, at) => add(sum, triangleNormal(points[0], point, points[(at + 1) % points.length])),
      ZERO,
    ),
  );
  const across = normalize(cross(facing, Math.abs(facing.y) < 0.9 ? UP : vec(1, 0, 0)));
  const order = earcut(points.flatMap(point => [dot(point, across), dot(point, cross(facing, across))]));
  return Array.from({ length: order.length / 3 }, (_, at) => {
    const [a, b, c] = order.slice(at * 3, at * 3 + 3);
    return dot(triangleNormal(points[a], points[b], points[c]), facing) < 0 ? [a, c, b] : [a, b, c];
  });
};

export const readObj = async (bytes: Buffer, source: ModelSource): Promise<Triangle[]> => {
  const lists = { v: [] as number[][], vt: [] as number[][], vn: [] as number[][] };
  const materials = new Map<string, Material>();
  const triangles: Triangle[] = [];
  /** Corners with no normal, by smoothing group and place, and the sum of their triangles' normals. */
  const smoothed = new Map<string, { corners: Corner[]; sum: Vec }>();
  let material = plain();
  let group = '';

  const addFace = ({ words, fail }: Statement): void => {
    if (words.length < 3) fail(`a face needs 3 corners and has ${words.length}. Is the file truncated?`);
    const points = words.map(word => {
      const parts = word.split('/');
      if (parts.length !== words[0].split('/').length || !parts[0] || (!parts.at(-1) && !words[0].endsWith('/')))
        fail(`the corner "${word}" is not written like "${words[0]}". Is the file truncated?`);
      const [place, uv, normal] = (['v', 'vt', 'vn'] as const).map((kind, at) => {
        if (!parts[at]) return undefined;
        const index = Number(parts[at]);
        const found = lists[kind][index > 0 ? index - 1 : lists[kind].length + index];
        return found ?? fail(`the face names ${kind} ${parts[at]}, and there are ${lists[kind].length} before it.`);
      });
      const [x, y, z, ...paint] = place!;
      return { position: vec(x, y, z), paint: paint.length < 3 ? [1, 1, 1] : paint, uv, normal };
    });
    for (const order of triangulate(points.map(point => point.position))) {
      const face = order.map(at => points[at]);
      const sampled =
        material.map && face.every(point => point.uv)
          ? sampleMap(
              material.map,
              face.map(({ uv }) => uv!),
            )
          : undefined;
      if (sampled?.losesDetail) source.leaveOut(DETAIL_WARNING);
      const corners = face.map(
        ({ position, normal, paint }, at): Corner => ({
          position,
          normal: normal && normalize(vec(normal[0], normal[1], normal[2])),
          color: material.color.map((value, channel) => value * paint[channel] * (sampled?.colors[at][channel] ?? 1)),
        }),
      );
      for (const corner of corners.filter(({ normal }) => group && !normal)) {
        const key = `${group} ${toArray(corner.position)}`;
        const entry = smoothed.get(key) ?? { corners: [] as Corner[], sum: ZERO };
        entry.corners.push(corner);
        entry.sum = add(entry.sum, triangleNormal(face[0].position, face[1].position, face[2].position));
        smoothed.set(key, entry);
      }
      checkTriangleCount(triangles.push({ corners, metalness: material.metalness }));
    }
  };

  for (const statement of statementsOf(bytes, '')) {
    const { keyword, words, rest, numbers, fail } = statement;
    if (keyword === 'v' || keyword === 'vn' || keyword === 'vt') lists[keyword].push(numbers(keyword === 'vt' ? 1 : 3));
    else if (keyword === 'f') addFace(statement);
    else if (keyword === 's') group = /^(off|0)$/.test(rest) ? '' : rest;
    else if (keyword === 'mtllib') {
      for (const name of words.every(word => /\.mtl$/i.test(word)) ? words : [rest])
        await readMaterials(name.replaceAll('\\', '/'), source, materials);
    } else if (keyword === 'usemtl') {
      if (!materials.has(rest)) source.leaveOut(`the material ${rest}, which no .mtl file defines`);
      material = materials.get(rest) ?? plain();
    } else if (keyword === 'l' || keyword === 'p') source.leaveOut('points and lines');
    else if (/^(cstype|deg|bmat|step|curv2?|surf|parm|trim|hole|scrv|sp|end|con)$/.test(keyword))
      source.leaveOut('curves and surfaces');
    else if (!IGNORED.includes(keyword))
      fail(`${JSON.stringify(keyword.slice(0, 20))} is not an OBJ statement. Start a comment with #.`);
  }
  for (const { corners, sum } of smoothed.values()) for (const corner of corners) corner.normal = normalize(sum);
  return triangles;
};
