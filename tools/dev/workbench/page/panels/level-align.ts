// Works out which rows and columns of a map are which after another program has edited it. Rows can be compared only
// once the columns are paired, and the reverse, so it starts from several guesses, improves each axis in turn, and takes
// the reading that needs the least change. A text diff will not do: a map's rows repeat, and a new column alters them all.

import { type GridMap, times } from '../../../../../engine/index.ts';
import { widthOf } from './level-edits.ts';

/** For each old line, its new index, or REMOVED. */
export type Pairing = number[];
export const REMOVED = -1;

type Line = Int32Array;

/** The rows, or the columns, of both versions, and the old ones that hold paint. */
interface Axis {
  before: Line[];
  after: Line[];
  painted: Set<number>;
}

/** How far a line may move, beyond the change in the number of lines. */
const SLACK = 32;
/** Past this, lines are compared by a sample of their cells and a hash of them all. */
const MOST_COMPARISONS = 2e7;
/** Of several like lines, the one that went is taken to be one with no paint. This only breaks ties. */
const PAINT_COST = 2 ** -13;
const BLANK = 0;

const rowsOf = (map: GridMap): Line[] => {
  const width = widthOf(map);
  return map.cells.map(cells => {
    const row = new Int32Array(width);
    for (let x = 0; x < cells.length; x++) row[x] = cells[x] === ' ' ? BLANK : cells[x].codePointAt(0)!;
    return row;
  });
};

const columnsOf = (rows: Line[]): Line[] => {
  const columns = times(rows[0]?.length ?? 0, () => new Int32Array(rows.length));
  rows.forEach((row, z) => {
    for (let x = 0; x < row.length; x++) columns[x][z] = row[x];
  });
  return columns;
};

/** Removing one line and adding another costs a little more than retyping it. */
const gapCost = (line: Line): number => {
  let filled = 0;
  for (let at = 0; at < line.length; at++) if (line[at] !== BLANK) filled++;
  return 1 + filled / 2;
};

const differences = (one: Line, other: Line): number => {
  let count = 0;
  for (let at = 0; at < one.length; at++) if (one[at] !== other[at]) count++;
  return count;
};

/** The cheapest way to edit one list of lines into the other. On a tie, lines stay where they were. */
const pairLines = ({ before, after, painted }: Axis, distance: (from: number, to: number) => number): Pairing => {
  const removals = before.map((line, from) => gapCost(line) + (painted.has(from) ? PAINT_COST : 0));
  const additions = after.map(gapCost);
  const growth = after.length - before.length;
  const [least, most] = [Math.min(growth, 0) - SLACK, Math.max(growth, 0) + SLACK];
  // The cost of the rest, from each old line and shift.
  const costs = times(before.length + 1, () => new Float64Array(most - least + 1).fill(Infinity));
  const rest = (from: number, to: number): number => costs[from]?.[to - from - least] ?? Infinity;
  const paired = (from: number, to: number): number =>
    from < before.length && to < after.length
      ? rest(from + 1, to + 1) + Math.min(distance(from, to), removals[from] + additions[to])
      : Infinity;
  const removed = (from: number, to: number): number => rest(from + 1, to) + (removals[from] ?? 0);
  const added = (from: number, to: number): number => rest(from, to + 1) + (additions[to] ?? 0);
  for (let from = before.length; from >= 0; from--) {
    for (let to = Math.min(from + most, after.length); to >= Math.max(from + least, 0); to--) {
      const isEnd = from === before.length && to === after.length;
      costs[from][to - from - least] = isEnd ? 0 : Math.min(paired(from, to), removed(from, to), added(from, to));
    }
  }
  const pairing: Pairing = [];
  for (let to = 0; pairing.length < before.length; ) {
    const from = pairing.length;
    if (rest(from, to) === paired(from, to)) pairing.push(to++);
    else if (rest(from, to) === removed(from, to)) pairing.push(REMOVED);
    else to++;
  }
  return pairing;
};

/** The old and the new indices of the lines that stayed. */
const survivors = (pairing: Pairing): number[][] => [
  [...pairing.keys()].filter(from => pairing[from] !== REMOVED),
  pairing.filter(to => to !== REMOVED),
];

/** Pairs one axis by its cells, given the pairing of the other. */
const pairByCells = (axis: Axis, across: Pairing): Pairing => {
  const pairs = axis.before.length * (Math.abs(axis.after.length - axis.before.length) + 2 * SLACK);
  const stride = Math.ceil((pairs * across.length) / MOST_COMPARISONS);
  const sample = (line: Line, indices: number[]): Line => {
    if (stride <= 1) return Int32Array.from(indices, at => line[at]);
    const hash = indices.reduce((sum, at) => (Math.imul(sum, 1_000_003) + line[at]) | 0, 0);
    return Int32Array.of(hash, ...times(Math.ceil(indices.length / stride), at => line[indices[at * stride]]));
  };
  const [before, after] = survivors(across).map((indices, side) =>
    (side ? axis.after : axis.before).map(line => sample(line, indices)),
  );
  return pairLines({ ...axis, before, after }, (from, to) => differences(before[from], after[to]));
};

/** A first guess that does not depend on the other axis: lines are alike if they hold as many of each character. */
const pairByCounts = (axis: Axis): Pairing => {
  const countsOf = (line: Line): Line => {
    const counts = new Int32Array(31);
    for (let at = 0; at < line.length; at++) if (line[at] !== BLANK) counts[line[at] % counts.length]++;
    return counts;
  };
  const [before, after] = [axis.before.map(countsOf), axis.after.map(countsOf)];
  return pairLines(axis, (from, to) =>
    before[from].reduce((sum, count, at) => sum + Math.abs(count - after[to][at]), 0),
  );
};

const pairByShift = ({ before, after }: Axis, shift: number): Pairing =>
  before.map((_, from) => (after[from + shift] ? from + shift : REMOVED));

const gapsCost = ({ before, after, painted }: Axis, pairing: Pairing): number => {
  const kept = new Set(pairing);
  const gaps = [...before.filter((_, from) => pairing[from] === REMOVED), ...after.filter((_, to) => !kept.has(to))];
  const lostPaint = [...painted].filter(from => pairing[from] === REMOVED).length;
  return gaps.reduce((sum, line) => sum + gapCost(line), lostPaint * PAINT_COST);
};

export interface Alignment {
  rows: Pairing;
  columns: Pairing;
}

/** `painted` counts from the old map's first row and column. */
export const align = (old: GridMap, edited: GridMap, painted: { x: number; z: number }[]): Alignment => {
  const [before, after] = [rowsOf(old), rowsOf(edited)];
  const down: Axis = { before, after, painted: new Set(painted.map(({ z }) => z)) };
  const across: Axis = {
    before: columnsOf(before),
    after: columnsOf(after),
    painted: new Set(painted.map(({ x }) => x)),
  };
  const costOf = ({ rows, columns }: Alignment): number => {
    const [oldColumns, newColumns] = survivors(columns);
    let cost = gapsCost(down, rows) + gapsCost(across, columns);
    rows.forEach((to, from) => {
      if (to === REMOVED) return;
      for (let at = 0; at < oldColumns.length; at++)
        if (before[from][oldColumns[at]] !== after[to][newColumns[at]]) cost++;
    });
    return cost;
  };
  let best: Alignment = { rows: pairByShift(down, 0), columns: pairByShift(across, 0) };
  let least = costOf(best);
  const fromColumns = (guess: Pairing): void => {
    const columns = pairByCells(across, pairByCells(down, guess));
    const reading = { rows: pairByCells(down, columns), columns };
    const cost = costOf(reading);
    if (cost < least) [best, least] = [reading, cost];
  };
  // No reading that moves a line costs less than this.
  if (least <= 1) return best;
  const guessesFor = (axis: Axis): Pairing[] => [
    pairByShift(axis, 0),
    pairByShift(axis, axis.after.length - axis.before.length),
    pairByCounts(axis),
  ];
  const distinct = (guesses: Pairing[]): Pairing[] => [...new Map(guesses.map(each => [each.join(), each])).values()];
  const byRows = distinct(guessesFor(down)).map(rows => pairByCells(across, rows));
  distinct([...guessesFor(across), ...byRows]).forEach(fromColumns);
  return best;
};
