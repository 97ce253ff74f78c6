// Builds maps of growing size from text, and compares the time for each cell with that of the smallest.

import { createGrid, createRandom, gridGeometry, parseMap, times } from '../../engine/index.ts';

const SIZES = [128, 256, 512, 1024];
const ROUNDS = 3;
/** Sixty-four times the cells may take this much longer for each. A quadratic step would give about 64. */
const MOST_GROWTH = 2;

/** Rooms of 16 cells, with diagonals and a pillar here and there. */
const draw = (size: number): string => {
  const random = createRandom(size);
  const isWall = (x: number, z: number): boolean => !(x % 16 && z % 16 && (x + z) % 32) || random() < 0.02;
  return times(size, z => times(size, x => (isWall(x, z) ? '#' : '.')).join('')).join('\n');
};

const fastest = (work: () => unknown): number =>
  Math.min(
    ...times(ROUNDS, () => {
      const start = process.cpuUsage();
      work();
      const { user, system } = process.cpuUsage(start);
      return (user + system) / 1000;
    }),
  );

const build = (text: string): unknown => gridGeometry(createGrid(parseMap(text)));

build(draw(256));
const perCell = SIZES.map(size => {
  const text = draw(size);
  const ms = fastest(() => build(text));
  console.log(`${size} x ${size}: ${ms.toFixed(0)} ms, ${((ms * 1000) / size ** 2).toFixed(2)} µs a cell`);
  return ms / size ** 2;
});
const growth = perCell.at(-1)! / perCell[0];
console.log(`Time for each cell, largest against smallest: ${growth.toFixed(2)}x`);
if (growth > MOST_GROWTH) process.exitCode = 1;
