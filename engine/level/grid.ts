// A grid is a map laid out in metres, with a look-up from each cell to the walls through it. The centre of a cell is at
// x = column * cellSize and z = row * cellSize, and the floor is at y = 0. To change a cell, make a new grid.

import { check, DEV } from '../dev.ts';
import { scale, type Vec, vec } from '../math/vec.ts';
import { cellAt, eachCell, type GridMap } from './map.ts';
import { type WallRun, wallRuns } from './wall-runs.ts';

/** Made by `createGrid`. */
export interface Grid {
  map: GridMap;
  cellSize: number;
  /** @internal Half a wall's thickness. Its ends are round. */
  wallRadius: number;
  /** In metres. */
  walls: WallRun[];
  /** The walls through each wall cell, as `cellWalls[row][column]`. */
  cellWalls: (WallRun[] | undefined)[][];
}

/** Takes time in proportion to the map's cells. */
export const createGrid = (map: GridMap, cellSize = 2, thickness = 0.5): Grid => {
  if (DEV) {
    check(map?.cells, 'createGrid needs a map. Give text to parseMap first, or an array to mapFrom.');
    check(
      thickness > 0 && thickness < cellSize && cellSize < Infinity,
      `createGrid got cells of ${cellSize} and walls of ${thickness} metres. Make walls above 0, and thinner than a cell.`,
    );
  }
  const cellWalls: Grid['cellWalls'] = map.cells.map(() => []);
  const walls = wallRuns(map).map(({ from, to }) => {
    const wall = { from: scale(from, cellSize), to: scale(to, cellSize) };
    for (let { x, z } = from; ; x += Math.sign(to.x - x), z += Math.sign(to.z - z)) {
      (cellWalls[z][x] ??= []).push(wall);
      if (x === to.x && z === to.z) return wall;
    }
  });
  return { map, cellSize, wallRadius: thickness / 2, walls, cellWalls };
};

/** The centre of each cell that holds `marker`, in reading order. */
export const findMarkers = ({ map, cellSize }: Grid, marker: string): Vec[] => {
  const found: Vec[] = [];
  eachCell(map, (column, row, cell) => cell === marker && found.push(vec(column * cellSize, 0, row * cellSize)));
  return found;
};

/** The character of the cell under a point: ' ' where there is no floor. */
export const cellUnder = ({ map, cellSize }: Grid, point: Vec): string =>
  cellAt(map, Math.round(point.x / cellSize), Math.round(point.z / cellSize));
