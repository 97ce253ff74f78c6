import { expect, test } from 'vitest';
import { Draft } from './level-draft.ts';
import { boxOf, findProblems, lineOf, painted, sketchFrom, straightened, textOf } from './level-edits.ts';

const at = (x, z) => ({ x, z });

test('painting grows the map on any side, and leaves the old sketch alone', () => {
  const before = sketchFrom('S.');
  const after = painted(before, lineOf(at(-1, -1), straightened(at(-1, -1), at(2, 1))), '#');
  expect(textOf(after)).toBe('#\n #.\n  #\n   #\n');
  expect(textOf(painted(after, boxOf(at(1, 2), at(2, -1)), ' '))).toBe('#\n #\n');
  expect(textOf(before)).toBe('S.\n');
  expect(painted(before, [at(1, 0)], '.')).toBe(before);
  expect(painted(before, [at(2048, 0), at(0, -2048)], '#')).toBe(before);
});

test('an exit behind a diagonal wall is reported', () => {
  expect(findProblems(sketchFrom('S.#\nX#.\n#.X'), 'S', 'X').messages).toEqual([
    'The exit at column 2, row 2 cannot be reached from the start.',
  ]);
  expect(findProblems(sketchFrom('..X'), 'S', 'X').messages).toEqual([
    'The map has no start markers, S. It needs one.',
  ]);
});

test('a draft saves in the style of its file, follows it when clean, and keeps edits when not', async () => {
  const written = [];
  const file = text => ({ text, save: async body => void written.push(body) });
  const draft = new Draft(file('\uFEFF#\r\n'));
  draft.commit(painted(draft.sketch, [at(0, 1)], '.'));
  await draft.save();
  expect(written).toEqual(['\uFEFF#\r\n.\r\n']);
  draft.notice(file('##'));
  expect([textOf(draft.sketch), draft.isChanged]).toEqual(['##\n', false]);
  draft.commit(painted(draft.sketch, [at(0, 0)], 'S'));
  draft.notice(file('###'));
  expect([textOf(draft.sketch), draft.isStale]).toEqual(['S#\n', true]);
  draft.revert();
  expect([textOf(draft.sketch), draft.isStale]).toEqual(['###\n', false]);
  draft.undo();
  expect(textOf(draft.sketch)).toBe('S#\n');
  draft.redo();
  expect(draft.isChanged).toBe(false);
});
