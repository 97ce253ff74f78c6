// What the map editor does to a map, with no page. A sketch never changes, so undo is a list of old ones, and they
// share the rows that an edit left alone.

import { createGrid, findMarkers, findPath, type GridMap, parseMap, times } from '../../../../engine/index.ts';
import { MAP_LIMIT } from '../../../../engine/level/map.ts';

export interface Cell {
  x: number;
  z: number;
}

/** `corner` is where cell 0, 0 lies on the editor's plane, so the view holds still when the map grows up or left. */
export interface Sketch extends GridMap {
  corner: Cell;
}

export const sketchFrom = (text: string): Sketch => ({ ...parseMap(text), corner: { x: 0, z: 0 } });

export const widthOf = ({ cells }: GridMap): number => cells.reduce((most, row) => Math.max(most, row.length), 0);

/** The cells from one to the other, each touching the last. */
export const lineOf = (from: Cell, to: Cell): Cell[] => {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.z - from.z));
  return times(steps + 1, step => ({
    x: Math.round(from.x + ((to.x - from.x) * step) / (steps || 1)),
    z: Math.round(from.z + ((to.z - from.z) * step) / (steps || 1)),
  }));
};

/** `to`, moved onto the nearest row, column or diagonal through `from`. */
export const straightened = (from: Cell, to: Cell): Cell => {
  const [across, down] = [to.x - from.x, to.z - from.z];
  const steps = Math.max(Math.abs(across), Math.abs(down));
  const snap = (offset: number): number => (Math.abs(offset) * 2 > steps ? Math.sign(offset) * steps : 0);
  return { x: from.x + snap(across), z: from.z + snap(down) };
};

export const boxOf = (from: Cell, to: Cell): Cell[] =>
  lineOf(from, { x: from.x, z: to.z }).flatMap(({ z }) => lineOf({ x: from.x, z }, { x: to.x, z }));

/** Grows the map as needed, and leaves out cells past the size limit. With nothing to change, it gives the same sketch. */
export const painted = (sketch: Sketch, places: Cell[], character: string): Sketch => {
  const low = { ...sketch.corner };
  const high = { x: low.x + widthOf(sketch) - 1, z: low.z + sketch.cells.length - 1 };
  const changed = places.filter(({ x, z }) => {
    if ((sketch.cells[z - sketch.corner.z]?.[x - sketch.corner.x] ?? ' ') === character) return false;
    if (Math.max(high.x - x, x - low.x, high.z - z, z - low.z) >= MAP_LIMIT) return false;
    Object.assign(low, { x: Math.min(low.x, x), z: Math.min(low.z, z) });
    Object.assign(high, { x: Math.max(high.x, x), z: Math.max(high.z, z) });
    return true;
  });
  if (!changed.length) return sketch;
  const margin = times(sketch.corner.x - low.x, () => ' ');
  const cells = times(high.z - low.z + 1, row => {
    const old = sketch.cells[row + low.z - sketch.corner.z] ?? [];
    return margin.length ? [...margin, ...old] : old;
  });
  for (const z of new Set(changed.map(({ z }) => z - low.z))) cells[z] = [...cells[z]];
  for (const { x, z } of changed) {
    const row = cells[z - low.z];
    while (row.length < x - low.x) row.push(' ');
    row[x - low.x] = character;
  }
  return { cells, corner: low };
};

/** The file's text, with the line endings and byte-order mark of the `original`. */
export const textOf = ({ cells }: GridMap, original = ''): string => {
  const lines = cells.map(row => row.join('').trimEnd());
  const ending = /\r\n?/.exec(original)?.[0] ?? '\n';
  const kept = lines.slice(lines.findIndex(Boolean), lines.findLastIndex(Boolean) + 1);
  return (original.startsWith('\uFEFF') ? '\uFEFF' : '') + kept.map(line => line + ending).join('');
};

/** Each exit searches the map, so only so many are tried. */
const MOST_EXITS = 8;

/** What stands between the first start and the exits, in words, and the exits that it cannot reach. */
export const findProblems = (map: GridMap, start: string, exit: string): { messages: string[]; cutOff: Cell[] } => {
  const grid = createGrid(map, 1, 0.1);
  const [starts, exits] = [start, exit].map(marker => findMarkers(grid, marker));
  const cutOff = starts.length ? exits.slice(0, MOST_EXITS).filter(at => !findPath(grid, starts[0], at)) : [];
  const messages = cutOff.map(({ x, z }) => `The exit at column ${x}, row ${z} cannot be reached from the start.`);
  if (starts.length !== 1) messages.push(`The map has ${starts.length || 'no'} start markers, ${start}. It needs one.`);
  if (exits.length > MOST_EXITS) messages.push(`Only the first ${MOST_EXITS} of ${exits.length} exits were checked.`);
  return { messages, cutOff };
};
