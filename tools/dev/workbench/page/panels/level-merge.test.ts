import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { times } from '../../../../../engine/index.ts';
import {
  afterSave,
  clashesOf,
  draftFrom,
  keepMine,
  keepTheirs,
  redo,
  revert,
  sketchOf,
  textOf,
  undo,
  withPaint,
} from './level-draft.ts';
import { merged } from './level-merge.ts';

/** Maps are written on one line here, with a bar between rows. */
const text = rows => `${rows.replaceAll('|', '\n')}\n`;
const rowsOf = draft => textOf(draft).trimEnd().replaceAll('\n', '|');
const ROOM = '#####|#S..#|#...#|#..X#|#####';
const paint = (draft, x, z, character = 'k') => withPaint(draft, [{ x, z, character }]);
const room = () => draftFrom(text(ROOM));
const edited = (draft, rows) => merged(draft, text(rows));
const saved = draft => afterSave(draft, draft);
const undoAll = draft => (undo(draft) === draft ? draft : undoAll(undo(draft)));

describe('paint follows its cell, and undo takes back nothing else, when another program', () => {
  test.each([
    ['changes a cell', '#####|#S.e#|#.k.#|#..X#|#####'],
    ['changes the next cell', '#####|#S..#|#ek.#|#..X#|#####'],
    ['adds a row above', '#####|#.e.#|#S..#|#.k.#|#..X#|#####'],
    ['adds rows outside', ' ###|#####|#S..#|#.k.#|#..X#|#####|  #'],
    ['adds a row like the painted one', '#####|#S..#|#.k.#|#...#|#..X#|#####'],
    ['removes a row', '#####|#.k.#|#..X#|#####'],
    ['removes the first row', '#S..#|#.k.#|#..X#|#####'],
    ['adds a column', '######|#.S..#|#..k.#|#...X#|######'],
    ['removes a column', '####|#..#|#k.#|#.X#|####'],
    ['indents the map', '  #####|  #S..#|  #.k.#|  #..X#|  #####'],
    ['adds a row and a column, and a marker', '######|#....#|#.S..#|#..k.#|#e..X#|######'],
    ['lengthens one row', '#####|#S.....#|#.k.#|#..X#|#####'],
    ['retypes a row', '#####|abcde|#.k.#|#..X#|#####'],
  ])('%s', (_, both) => {
    const theirs = both.replace('k', '.');
    const draft = edited(paint(room(), 2, 2), theirs);
    expect([rowsOf(draft), clashesOf(draft)]).toEqual([both, []]);
    expect(rowsOf(undoAll(draft))).toBe(theirs);
    expect(rowsOf(redo(undoAll(draft)))).toBe(both);
    expect(rowsOf(undo(revert(draft)))).toBe(both);
    expect(rowsOf(undoAll(edited(saved(paint(room(), 2, 2)), both)))).toBe(theirs);
  });
});

test('a cell that both changed waits for an answer, which can be undone', () => {
  const theirs = '#####|#S..#|#.e.#|#..X#|#####';
  const draft = edited(paint(paint(room(), 3, 1, '#'), 2, 2), theirs);
  const clashes = clashesOf(draft);
  expect(clashes).toEqual([{ x: 2, z: 2, character: 'k', clash: 'changed' }]);
  expect(rowsOf(keepMine(draft, clashes))).toBe('#####|#S.##|#.k.#|#..X#|#####');
  expect(rowsOf(keepTheirs(draft, clashes))).toBe('#####|#S.##|#.e.#|#..X#|#####');
  for (const answered of [
    keepMine(draft, clashes),
    keepTheirs(draft, clashes),
    revert(draft),
    paint(draft, 2, 2, 'e'),
  ]) {
    expect([clashesOf(answered), clashesOf(undo(answered))]).toEqual([[], clashes]);
  }
  expect([rowsOf(undoAll(draft)), undoAll(draft).paint.size]).toEqual([theirs, 0]);
});

test('undo and redo never write over a cell that another program has changed since', () => {
  const theirs = ROOM.replace('#...#', '#.e.#');
  const afterSaving = undoAll(edited(saved(paint(paint(room(), 2, 2, '#'), 2, 2)), theirs));
  expect([rowsOf(afterSaving), afterSaving.paint.size]).toEqual([theirs, 0]);
  for (const draft of [
    undo(edited(revert(paint(room(), 2, 2)), theirs)),
    redo(edited(undo(paint(room(), 2, 2)), theirs)),
  ]) {
    expect([rowsOf(draft), clashesOf(draft)]).toMatchObject([theirs, [{ character: 'k' }]]);
  }
});

test('the same change on both sides is no clash', () => {
  expect(edited(paint(room(), 2, 2), ROOM.replace('#...#', '#.k.#')).paint.size).toBe(0);
});

test('paint in a row or column that was removed is asked about, unless it loses nothing', () => {
  const shorter = '#####|#S..#|#..X#|#####';
  const draft = edited(paint(paint(room(), 2, 2), 2, 3, 'e'), shorter);
  expect([rowsOf(draft), clashesOf(draft)]).toMatchObject([
    '#####|#S..#|#.eX#|#####',
    [{ character: 'k', clash: 'removed' }],
  ]);
  expect(clashesOf(edited(paint(room(), 2, 2), '####|#S.#|#..#|#.X#|####'))).toMatchObject([{ clash: 'removed' }]);
  expect(rowsOf(edited(paint(paint(room(), 2, 2), 2, 3), shorter))).toBe('#####|#S..#|#.kX#|#####');
  expect(edited(paint(room(), 2, 2, ' '), shorter).paint.size).toBe(0);
  expect(rowsOf(edited(paint(draftFrom(text('###|#.#|#.#|###')), 1, 2), '###|#.#|###'))).toBe('###|#k#|###');
});

test('paint past an edge moves with the map, and clashes if the other program grew it there too', () => {
  const wider = '######|#.S..#|#....#|#...X#|######';
  expect(rowsOf(edited(paint(room(), 5, 2), wider))).toBe(wider.replace('#....#', '#....#k'));
  expect(clashesOf(edited(paint(room(), 5, 2), ROOM.replace('#...#', '#...#e')))).toHaveLength(1);
  const grown = saved(paint(room(), -1, -1));
  expect(rowsOf(grown)).toBe('k| #####| #S..#| #...#| #..X#| #####');
  expect(rowsOf(undo(edited(grown, rowsOf(grown).replace('X', 'e'))))).toBe(ROOM.replace('X', 'e'));
});

test('what is done while a save is on its way stays unsaved', () => {
  const written = paint(room(), 2, 2);
  const draft = afterSave(paint(undo(written), 1, 2, 'e'), written);
  expect([draft.text, rowsOf(draft)]).toEqual([textOf(written), ROOM.replace('#...#', '#e..#')]);
});

test.each([
  [100, 12, 30],
  [1, 600, 600],
])(
  'in %i random maps from %i to %i cells a side, paint finds its cell as rows and columns come and go',
  (numRuns, min, max) => {
    const side = fc.integer({ min, max });
    const choice = fc.noBias(fc.nat(9999));
    const edits = fc.array(
      fc.tuple(fc.constantFrom('add row', 'drop row', 'add column', 'drop column', 'cell'), choice, choice),
      { minLength: 2, maxLength: 4 },
    );
    const property = fc.property(
      side,
      side,
      choice,
      choice,
      choice,
      edits,
      (width, height, seed, column, row, edits) => {
        let state = seed + 1;
        const cell = () => '#.. #e'[(state = (state * 48271) % 2147483647) % 6];
        const cells = times(height, () => times(width, cell));
        const write = () => cells.map(each => `${each.join('').trimEnd()}\n`).join('');
        const [x, z] = [column % width, row % height];
        const draft = paint(draftFrom(write()), x, z);
        const under = cells[z][x];
        cells[z][x] = 'k';
        // A line that goes and one that comes close by read as lines retyped, so each axis only grows or only shrinks.
        const kinds = new Set();
        for (const [kind, first, second] of edits) {
          if (kinds.has(kind.replace(/add|drop/, verb => (verb === 'add' ? 'drop' : 'add')))) continue;
          kinds.add(kind);
          const [x, z] = [first % cells[0].length, second % cells.length];
          if (kind === 'add row') cells.splice(z, 0, cells[0].map(cell));
          if (kind === 'add column') for (const each of cells) each.splice(x, 0, cell());
          if (kind === 'drop row' && !cells[z].includes('k')) cells.splice(z, 1);
          if (kind === 'drop column' && !cells.some(each => each[x] === 'k'))
            for (const each of cells) each.splice(x, 1);
          if (kind === 'cell' && cells[z][x] !== 'k') cells[z][x] = 'T';
        }
        const result = merged(draft, write().replace('k', under));
        expect(clashesOf(result)).toEqual([]);
        expect(sketchOf(result).cells).toEqual(draftFrom(write()).file.cells);
      },
    );
    fc.assert(property, { seed: 1, numRuns, endOnFailure: true });
  },
);
