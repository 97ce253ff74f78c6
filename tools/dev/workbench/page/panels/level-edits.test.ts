import { expect, test } from 'vitest';
import { draftFrom, textOf, withPaint } from './level-draft.ts';
import { boxOf, dabsOf, findProblems, lineOf, painted, sketchFrom, straightened, withinLimit } from './level-edits.ts';

const at = (x, z) => ({ x, z });

test('painting grows the map on any side, up to the limit, and leaves the old one alone', () => {
  const before = draftFrom('S.\n');
  const after = withPaint(before, dabsOf(lineOf(at(-1, -1), straightened(at(-1, -1), at(2, 1))), '#'));
  expect(textOf(after)).toBe('#\n #.\n  #\n   #\n');
  expect(textOf(withPaint(after, dabsOf(boxOf(at(1, 2), at(2, -1)), ' ')))).toBe('#\n #\n');
  expect(before.file).toEqual(sketchFrom('S.'));
  expect(painted(before.file, dabsOf([at(1, 0)], '.'))).toBe(before.file);
  expect(withinLimit(before.file, [at(2048, 0), at(0, -2048), at(2047, 0), at(-1, 0)])).toEqual([at(2047, 0)]);
});

test.each([
  ['a byte-order mark and CRLF', '\uFEFF#\r\n', '\uFEFF#\r\nk\r\n'],
  ['CR', '#\r.\r', '#\rk\r'],
  ['mixed endings', '#\n.\r\n#\n', '#\nk\r\n#\n'],
  ['no last ending', '#', '#\nk'],
  ['blank lines and trailing space', '\n \n# \t\n.\n#  \n\n', '\n \n# \t\nk\n#  \n\n'],
  ['an indent', '  #\n  #\n', '  #\nk #\n'],
  ['nothing', '', 'k\n'],
])('the text of a file with %s changes only where it was painted', (_, before, after) => {
  expect(textOf(withPaint(draftFrom(before), dabsOf([at(0, 1)], 'k')))).toBe(after);
});

test('an exit behind a diagonal wall is reported', () => {
  expect(findProblems(sketchFrom('S.#\nX#.\n#.X'), 'S', 'X').messages).toEqual([
    'The exit at column 2, row 2 cannot be reached from the start.',
  ]);
  expect(findProblems(sketchFrom('..X'), 'S', 'X').messages).toEqual([
    'The map has no start markers, S. It needs one.',
  ]);
});
