import { describe, expect, test } from 'vitest';
import {
  cellUnder,
  createGrid,
  cross,
  distance,
  dot,
  findMarkers,
  gridGeometry,
  length,
  mapFrom,
  parseMap,
  subtract,
  times,
  vec,
  wallRuns,
} from '../index.ts';
import { clearance, randomMap } from './grid.fixture.ts';

const CLEAN = ' ###\n#.S.#\n\n####';
const runsOf = text => wallRuns(parseMap(text)).map(({ from, to }) => `${from.x},${from.z} ${to.x},${to.z}`);

describe('parseMap', () => {
  test.each([
    ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
    ['CR', CLEAN.replaceAll('\n', '\r')],
    ['a byte-order mark', `\uFEFF${CLEAN}`],
    ['trailing space', CLEAN.replaceAll('\n', '  \t\n')],
    ['blank lines', `\uFEFF\n  \r\n${CLEAN}\n \n\n`],
  ])('%s makes no difference', (_, text) => {
    expect(parseMap(text).cells).toEqual([[...' ###'], [...'#.S.#'], [], [...'####']]);
  });

  test.each([
    ['\n\n##\r\n#\t#', 'Line 4, column 2: A tab'],
    ['🗝\u00a0#', 'Line 1, column 2: U+00A0'],
    ['#\u200b#', 'Line 1, column 2: U+200B'],
    ['#\0#\0', 'Save the map as UTF-8'],
    ['#'.repeat(2049), 'Line 1, column 2049: A map has at most 2048 columns'],
    [`\n${'#\n'.repeat(2049)}`, 'Line 2050, column 1: A map has at most 2048 rows'],
  ])('refuses what is unclear or too large, case %#', (text, message) => expect(() => parseMap(text)).toThrow(message));

  test('takes the largest map, and the empty one', () => {
    expect(wallRuns(parseMap(`${'#'.repeat(2048)}\n${'#\n'.repeat(2047)}`))).toHaveLength(2);
    expect(parseMap(' \n').cells).toEqual([]);
  });

  test('any other character is one marker', () => {
    const grid = createGrid(parseMap('🗝e\n#.e'), 3);
    expect(findMarkers(grid, 'e')).toEqual([vec(3, 0, 0), vec(6, 0, 3)]);
    expect([-2, 1, 2, 5].map(x => cellUnder(grid, vec(x, 0, 0)))).toEqual([' ', '🗝', 'e', ' ']);
  });

  test('mapFrom takes characters, numbers and booleans', () => {
    expect(mapFrom([['#', 'S'], [1, 0], [true, false], Uint8Array.of(0, 1)])).toEqual(parseMap('#S\n#.\n#.\n.#'));
    expect(mapFrom([[2, 0, 1]], ' .#')).toEqual(parseMap('# .'));
    expect(() => mapFrom([[0, 2]])).toThrow('Row 0, column 1 holds "2"');
  });
});

describe('wallRuns', () => {
  test.each([
    ['a square corner', '###\n#..\n#..', ['0,0 2,0', '0,0 0,2']],
    ['a diamond', '.#.\n#.#\n.#.', ['1,0 0,1', '1,0 2,1', '0,1 1,2', '2,1 1,2']],
    ['a cross of diagonals', '#.#\n.#.\n#.#', ['0,0 2,2', '2,0 0,2']],
    ['a bend', '##..\n..#.\n...#', ['0,0 1,0', '1,0 3,2']],
    ['a stair', '#.\n##\n.#', ['0,0 0,1', '0,1 1,1', '1,1 1,2']],
    ['pillars', '#.#', ['0,0 0,0', '2,0 2,0']],
  ])('%s', (_, text, runs) => expect(runsOf(text)).toEqual(runs));

  test('random maps get each join exactly once, in runs that cannot be longer', () => {
    for (let seed = 0; seed < 60; seed++) {
      const map = randomMap(seed, 12, seed / 80);
      const isWall = (x, z) => map.cells[z]?.[x] === '#';
      const wanted = [];
      for (let cell = 0; cell < 144; cell++) {
        const [x, z] = [cell % 12, Math.floor(cell / 12)];
        if (!isWall(x, z)) continue;
        if (times(9, near => isWall(x + (near % 3) - 1, z + Math.floor(near / 3) - 1)).filter(Boolean).length === 1) {
          wanted.push(`${[x, z, 0, 0]}`);
        }
        if (isWall(x + 1, z)) wanted.push(`${[x, z, 1, 0]}`);
        if (isWall(x, z + 1)) wanted.push(`${[x, z, 0, 1]}`);
        for (const dx of [-1, 1]) {
          if (isWall(x + dx, z + 1) && !isWall(x + dx, z) && !isWall(x, z + 1)) wanted.push(`${[x, z, dx, 1]}`);
        }
      }
      const found = wallRuns(map).flatMap(({ from, to }) => {
        const [dx, dz] = [Math.sign(to.x - from.x), Math.sign(to.z - from.z)];
        if (dx || dz) expect(wanted).not.toContain(`${[to.x, to.z, dx, dz]}`);
        const steps = Math.max(Math.abs(to.x - from.x), to.z - from.z, 1);
        return times(steps, step => `${[from.x + dx * step, from.z + dz * step, dx, dz]}`);
      });
      expect(found.sort()).toEqual(wanted.sort());
    }
  });
});

describe('gridGeometry', () => {
  const triangles = ({ positions, normals, uvs, indices }) => {
    const read = (data, index) => vec(...data.subarray(index * 3, index * 3 + 3));
    return times(indices.length / 3, first => {
      const [points, texels] = [positions, uvs].map(data =>
        times(3, corner => read(data, indices[first * 3 + corner])),
      );
      const face = cross(subtract(points[1], points[0]), subtract(points[2], points[0]));
      return { points, texels, face, normal: read(normals, indices[first * 3]) };
    }).filter(({ face }) => length(face) > 1e-6);
  };

  test('faces look outward, hug the walls, and have one scale of texture', () => {
    const grid = createGrid(randomMap(3, 8));
    for (const { points, texels, face, normal } of triangles(gridGeometry(grid, 1, 4))) {
      expect(dot(face, normal) / length(face)).toBeCloseTo(1, 4);
      expect(normal.y).toBeGreaterThan(-1e-6);
      for (const corner of [1, 2]) {
        expect(distance(texels[0], texels[corner]) * 4).toBeCloseTo(distance(points[0], points[corner]), 4);
      }
      if (texels[0].z === 0) for (const point of points) expect(clearance(grid, point)).toBeLessThan(0.021);
    }
  });

  test('a wall is closed and has its volume, and only cells have floor', () => {
    const all = triangles(gridGeometry(createGrid(parseMap('#. .\n #\n  #'), 2, 0.5)));
    const floor = all.filter(({ texels }) => texels[0].z === 1);
    expect(floor.reduce((area, { face }) => area + face.y / 2, 0)).toBeCloseTo(5 * 4);
    const volume = all.reduce((sum, { points, face }) => sum + dot(points[0], face) / 6, 0);
    expect(volume).toBeCloseTo(3 * (Math.hypot(4, 4) * 0.5 + 2 * (Math.SQRT2 - 1) * 0.25), 4);
  });

  test('misuse is named', () => {
    expect(() => createGrid('###')).toThrow('parseMap');
    expect(() => createGrid(parseMap('#'), 1, 0)).toThrow('thinner than a cell');
    expect(() => gridGeometry(createGrid(parseMap('#')), 0, 1, [[1, 0, 0]])).toThrow('two or more points');
    const tall = times(1e6, height => [1, height, 0]);
    expect(() => gridGeometry(createGrid(parseMap('#')), 0, 1, tall)).toThrow('the limit is');
  });
});
