// What the map editor does to a map, with no page. A sketch never changes, and a new one shares the rows that an edit
// left alone.

import { createGrid, findMarkers, findPath, type GridMap, parseMap, times } from '../../../../../engine/index.ts';
import { cellAt, MAP_LIMIT } from '../../../../../engine/level/map.ts';

export interface Cell {
  x: number;
  z: number;
}

/** One painted cell. */
export interface Dab extends Cell {
  character: string;
}

/** `corner` is where cell 0, 0 lies on the editor's plane, so the view holds still when the map grows up or left. */
export interface Sketch extends GridMap {
  corner: Cell;
}

export const sketchFrom = (text: string, corner: Cell = { x: 0, z: 0 }): Sketch => ({ ...parseMap(text), corner });

export const characterAt = (sketch: Sketch, { x, z }: Cell): string =>
  cellAt(sketch, x - sketch.corner.x, z - sketch.corner.z);

export const dabsOf = (places: Cell[], character: string): Dab[] => places.map(({ x, z }) => ({ x, z, character }));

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

/** The places that a map can grow to hold without passing the size limit. */
export const withinLimit = (sketch: Sketch, places: Cell[]): Cell[] => {
  const low = { ...sketch.corner };
  const high = { x: low.x + widthOf(sketch) - 1, z: low.z + sketch.cells.length - 1 };
  return places.filter(({ x, z }) => {
    if (Math.max(high.x - x, x - low.x, high.z - z, z - low.z) >= MAP_LIMIT) return false;
    Object.assign(low, { x: Math.min(low.x, x), z: Math.min(low.z, z) });
    Object.assign(high, { x: Math.max(high.x, x), z: Math.max(high.z, z) });
    return true;
  });
};

/** Grows the map as needed. With nothing to change, it gives the same sketch. */
export const painted = (sketch: Sketch, dabs: Dab[]): Sketch => {
  const changed = dabs.filter(dab => characterAt(sketch, dab) !== dab.character);
  if (!changed.length) return sketch;
  const low = { ...sketch.corner };
  let bottom = low.z + sketch.cells.length - 1;
  for (const { x, z } of changed)
    [low.x, low.z, bottom] = [Math.min(low.x, x), Math.min(low.z, z), Math.max(bottom, z)];
  const margin = times(sketch.corner.x - low.x, () => ' ');
  const cells = times(bottom - low.z + 1, row => {
    const old = sketch.cells[row + low.z - sketch.corner.z] ?? [];
    return margin.length ? [...margin, ...old] : old;
  });
  for (const z of new Set(changed.map(({ z }) => z - low.z))) cells[z] = [...cells[z]];
  for (const { x, z, character } of changed) {
    const row = cells[z - low.z];
    while (row.length < x - low.x) row.push(' ');
    row[x - low.x] = character;
  }
  return { cells, corner: low };
};

const isFilled = (cell: string): boolean => cell !== ' ';

/** As it would be read back from a file, and with up to `spare` blank columns taken from its left. */
export const trimmed = ({ cells, corner }: Sketch, spare: number): Sketch => {
  const starts = cells.map(row => row.findIndex(isFilled));
  const [top, bottom] = [starts.findIndex(start => start >= 0), starts.findLastIndex(start => start >= 0)];
  const left = Math.min(spare, ...starts.filter(start => start >= 0));
  const trim = (row: string[]): string[] =>
    left || row.at(-1) === ' ' ? row.slice(left, row.findLastIndex(isFilled) + 1) : row;
  return {
    cells: cells.slice(top, bottom + 1).map(trim),
    corner: { x: corner.x + left, z: corner.z + Math.max(top, 0) },
  };
};

/**
 * The text of `sketch`, as an edit of `text`, which holds `stored`. Rows that are the same keep their very characters,
 * and the byte-order mark, the line endings and the blank lines around the map stay.
 */
export const rewritten = (text: string, stored: Sketch, sketch: Sketch): string => {
  const mark = text.startsWith('\uFEFF') ? '\uFEFF' : '';
  const lines = text.slice(mark.length).match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g) ?? [];
  const above = lines.splice(
    0,
    Math.max(
      lines.findIndex(line => line.trim()),
      0,
    ),
  );
  const below = lines.splice(stored.cells.length);
  const endingOf = (line = ''): string | undefined => /\r\n?|\n/.exec(line)?.[0];
  let ending = endingOf(text) ?? '\n';
  const rows = sketch.cells.map((cells, z) => {
    const [row, old] = [cells.join(''), lines[z + sketch.corner.z - stored.corner.z]];
    // After a lone carriage return, an empty row's line feed would read as the rest of that ending.
    if (row || ending !== '\r') ending = endingOf(old) ?? ending;
    return (old?.trimEnd() === row ? old.replace(/[\r\n]/g, '') : row) + ending;
  });
  const whole = mark + [...above, ...rows, ...below].join('');
  return lines.length && !below.length && !endingOf(lines.at(-1)) ? whole.replace(/(\r\n?|\n)$/, '') : whole;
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
