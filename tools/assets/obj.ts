// Reads Wavefront OBJ: polygons of any shape, normals or smoothing groups, vertex colours, and from its .mtl file the
// diffuse colour (Kd), texture (map_Kd) and metalness (Pm). Colours are taken to be as on screen.

import { posix } from 'node:path';
import earcut from 'earcut';
import { add, cross, dot, normalize, toArray, triangleNormal, UP, type Vec, vec, ZERO } from '../../engine/math/vec.ts';
import { decodeBytes } from '../compile/text.ts';
import { UserError } from '../errors.ts';
import { type Corner, checkTriangleCount, type ModelSource, type Triangle } from './model-mesh.ts';
import { DETAIL_WARNING, type Palette, readPalette, sampleTriangle } from './model-palette.ts';

interface Material {
  color: number[];
  metalness: number;
  palette?: Palette;
}

interface Statement {
  keyword: string;
  words: string[];
  /** All that follows the keyword, for names with spaces. */
  rest: string;
  fail: (cause: string) => never;
  /** The words as numbers, of which there must be at least `least`. */
  numbers: (least: number) => number[];
}

const plain = (): Material => ({ color: [1, 1, 1], metalness: 0 });

const IGNORED = ['o', 'g', 'vp', 'mg', 'usemap', 'maplib'];

const statementsOf = (bytes: Buffer, where: string): Statement[] => {
  // Exporters write comments and names in the system's code page, and those do no harm.
  const lines = decodeBytes(bytes).split(/\r\n?|\n/);
  const statements: Statement[] = [];
  for (let index = 0; index < lines.length; index++) {
    const fail = (cause: string, line = index + 1): never => {
      throw new UserError(`${where}line ${line}: ${cause}`);
    };
    const line = index + 1;
    let text = lines[index];
    while (text.endsWith('\\') && index + 1 < lines.length) text = `${text.slice(0, -1)} ${lines[++index]}`;
    text = text.replace(/(^|\s)#.*/, '').trim();
    const [keyword, ...words] = text.split(/\s+/);
    const numbers = (least: number): number[] => {
      const bad = words.find(word => !Number.isFinite(Number(word)));
      if (bad) fail(`"${bad}" is not a number. Write it as 1.5 or -2e-3.`, line);
      if (words.length < least)
        fail(`${keyword} needs ${least} numbers and has ${words.length}. Is the file truncated?`, line);
      return words.map(Number);
    };
    if (text)
      statements.push({
        keyword,
        words,
        rest: text.slice(keyword.length).trim(),
        numbers,
        fail: cause => fail(cause, line),
      });
  }
  return statements;
};

const readMaterials = (name: string, { readBeside, leaveOut }: ModelSource, materials: Map<string, Material>): void => {
  let material = plain();
  for (const { keyword, words, rest, numbers } of statementsOf(readBeside(name), `${name}, `)) {
    const key = keyword.toLowerCase();
    if (key === 'newmtl') materials.set(rest, (material = plain()));
    else if (key === 'kd') material.color = [0, 1, 2].map(channel => numbers(1)[channel] ?? numbers(1)[0]);
    else if (key === 'pm') material.metalness = numbers(1)[0];
    else if (key === 'd' && Number(words[0]) < 1) leaveOut('transparency');
    else if (key === 'ke' && words.some(Number)) leaveOut('emission');
    else if (key === 'map_kd') {
      if (rest.startsWith('-')) leaveOut(`the options of map_Kd ${rest}`);
      const file = (rest.startsWith('-') ? words.at(-1)! : rest).replaceAll('\\', '/');
      material.palette = readPalette(
        readBeside(/^(\/|\w:)/.test(file) ? file : posix.join(posix.dirname(name), file)),
        file,
      );
    } else if (/^(map_|bump|norm|disp)/.test(key)) leaveOut(`the ${keyword} texture`);
  }
};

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

export const readObj = (bytes: Buffer, source: ModelSource): Triangle[] => {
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
        material.palette && face.every(point => point.uv)
          ? sampleTriangle(
              material.palette,
              face.map(({ uv }) => [uv![0], 1 - (uv![1] ?? 0)]),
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
        readMaterials(name.replaceAll('\\', '/'), source, materials);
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
