import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseMap, times } from '../../../../../engine/index.ts';
import { clashesOf, keepMine, keepTheirs, redo, revert, sketchOf, undo, withPaint } from './level-draft.ts';
import { characterAt } from './level-edits.ts';
import { Shelf } from './level-shelf.ts';
import { keepMaps, restoreMaps } from './level-storage.ts';

/** A disk, a tab's storage and a shelf. `onWrite` is given the file that a save is about to replace, and the new text. */
const setUp = async (texts, onWrite = () => {}) => {
  let count = 0;
  const files = new Map();
  const put = (path, text) => files.set(path, { text, version: `v${text}`, identity: `file ${count++}` }).get(path);
  const items = new Map();
  const store = {
    getItem: key => items.get(key),
    setItem: (key, value) => items.set(key, value),
    removeItem: key => items.delete(key),
  };
  const disk = {
    project: 'one',
    list: async () => ({
      project: disk.project,
      files: [...files].map(([path, { identity }]) => ({ path, identity })),
    }),
    read: async (_, path) => files.get(path) ?? null,
    write: async (_, path, text, version) => {
      if ((files.get(path)?.version ?? '') !== version) throw new Error('Changed.');
      onWrite(files.get(path)?.text ?? '', text);
      return put(path, text);
    },
  };
  const tab = {
    files,
    disk,
    store,
    put,
    rename: (from, to) => files.set(to, files.get(from)).delete(from),
    texts: () => Object.fromEntries([...files].map(([path, { text }]) => [path, text])),
    listed: () => Object.fromEntries(tab.shelf.list()),
    edit: change => tab.shelf.edit(tab.shelf.current, change),
    paint: (x, z, character = 'k') => tab.edit(draft => withPaint(draft, [{ x, z, character }])),
    save: mayCreate => tab.shelf.save(tab.shelf.current, mayCreate),
    reload: () => {
      tab.shelf = new Shelf(disk, restoreMaps(store), () => keepMaps(store, tab.shelf.all));
      return tab.shelf.follow();
    },
  };
  for (const [path, text] of Object.entries(texts)) put(path, text);
  await tab.reload();
  await tab.shelf.open(Object.keys(texts)[0]);
  return tab;
};

const withPaintOnA = async (others = {}) => {
  const tab = await setUp({ a: 'S..\n..X\n', ...others });
  tab.paint(1, 0);
  return tab;
};
const PAINTED = 'Sk.\n..X\n';

test.each([
  ['empty', ''],
  ['half written', 'S'],
  ['not a map', 'S\tX'],
  ['gone', undefined],
])('a file that is %s for a while is not written, and then its paint and history are as they were', async (_, text) => {
  const tab = await withPaintOnA();
  if (text === undefined) tab.files.delete('a');
  else tab.put('a', text);
  await tab.save();
  expect([tab.texts().a, !!tab.shelf.current.refusal]).toEqual([text, true]);
  tab.put('a', 'S..\n.eX\n');
  await tab.save();
  expect(tab.texts().a).toBe('Sk.\n.eX\n');
  tab.edit(undo);
  await tab.save();
  expect(tab.texts().a).toBe('S..\n.eX\n');
});

test('a save merges an edit that lands between its read and its write', async () => {
  const tab = await withPaintOnA();
  const { write } = tab.disk;
  tab.disk.write = (...args) => {
    tab.disk.write = write;
    tab.put('a', 'S..\r\n.eX\r\n');
    return write(...args);
  };
  await tab.save();
  expect(tab.texts().a).toBe('Sk.\r\n.eX\r\n');
});

test('paint that another program wrote too is saved, and stays away if that program removes it', async () => {
  const tab = await withPaintOnA();
  for (const text of [PAINTED, 'S..\n..X\n']) {
    tab.put('a', text);
    await tab.shelf.follow();
    expect(tab.listed()).toEqual({ a: undefined });
  }
});

test.each([
  ['renamed', tab => tab.rename('a', 'c'), { b: '###\n', c: PAINTED }],
  ['copied and deleted', tab => tab.put('c', tab.texts().a) && tab.files.delete('a'), { b: '###\n', c: PAINTED }],
  ['only copied', tab => tab.put('c', tab.texts().a), { a: PAINTED, b: '###\n', c: 'S..\n..X\n' }],
  [
    'renamed and replaced',
    tab => tab.rename('a', 'c') && tab.put('a', '...\n'),
    { a: '...\n', b: '###\n', c: PAINTED },
  ],
  ['swapped', tab => tab.rename('a', 'c') && tab.rename('b', 'a') && tab.rename('c', 'b'), { a: '###\n', b: PAINTED }],
  ['deleted as another is made', tab => tab.files.delete('a') && tab.put('c', 'S..\n'), { b: '###\n', c: 'S..\n' }],
])('a save goes to the right file, or to none, when the map is %s', async (_, change, texts) => {
  const tab = await withPaintOnA({ b: '###\n' });
  change(tab);
  await tab.save();
  expect(tab.texts()).toEqual(texts);
});

test("a map renamed over one with paint keeps both maps' paint", async () => {
  const tab = await withPaintOnA({ b: '###\n' });
  await tab.shelf.open('b');
  tab.paint(0, 0, 'e');
  tab.rename('a', 'b');
  await tab.reload();
  expect(tab.listed()).toEqual({ a: 'deleted', b: 'clash' });
});

test('paint is not offered to another project at the same address, and waits for its own', async () => {
  const tab = await withPaintOnA();
  tab.disk.project = 'two';
  await tab.save();
  await tab.reload();
  expect([tab.texts().a, tab.listed()]).toEqual(['S..\n..X\n', { a: undefined }]);
  tab.disk.project = 'one';
  await tab.shelf.follow();
  expect(tab.listed()).toEqual({ a: 'unsaved' });
});

test('paint that a merge carries past the size limit is not written', async () => {
  const tab = await setUp({ a: 'SX\n' });
  tab.paint(2047, 0);
  tab.put('a', '.SX\n');
  await tab.save();
  expect([tab.texts().a, tab.shelf.current.refusal]).toEqual(['.SX\n', expect.stringContaining('2048 columns')]);
});

test('a full storage drops history before paint, and says when paint does not fit', async () => {
  const tab = await withPaintOnA();
  for (const character of 'abcdefghijk') tab.paint(1, 0, character);
  const withRoom = room => ({
    ...tab.store,
    setItem: (key, value) => {
      if (value.length > room) throw new Error('Full.');
      tab.store.setItem(key, value);
    },
  });
  expect(keepMaps(withRoom(300), tab.shelf.all)).toBe(true);
  expect(restoreMaps(tab.store)[0].draft).toMatchObject({ paint: tab.shelf.current.draft.paint, past: [] });
  expect([keepMaps(withRoom(10), tab.shelf.all), restoreMaps(tab.store)]).toEqual([false, []]);
});

const USER_MOVES = ['paint', 'paint', 'paint', 'undo', 'undo', 'redo', 'revert', 'mine', 'theirs'];
const OTHER_MOVES = ['save', 'save', 'switch', 'reload', 'notice', 'notice', 'notice'];
const DISK_MOVES = ['cell', 'cell', 'add row', 'drop row', 'add column', 'drop column', 'endings', 'rename', 'delete'];

// Each stroke and each outside edit uses a new character, so it can be traced wherever it goes.
test("no sequence of moves loses paint or another program's edit, or writes the wrong file", async () => {
  const place = fc.noBias(fc.nat(6));
  const move = fc.tuple(
    fc.noBias(fc.constantFrom(...USER_MOVES, ...OTHER_MOVES, ...DISK_MOVES)),
    place,
    place,
    fc.boolean(),
  );
  const seen = { writes: 0, clashes: 0 };
  const property = fc.asyncProperty(fc.array(move, { minLength: 20, maxLength: 60, size: 'max' }), async moves => {
    /** For each character, the map that it was put in. */
    const owners = new Map();
    const theirs = new Set();
    /** Those that the user saw and chose to paint over. */
    const covered = new Set();
    const fresh = owner => {
      const character = String.fromCodePoint(0x4e00 + owners.size);
      owners.set(character, owner);
      return character;
    };
    const freshOfTheirs = owner => [...theirs.add(fresh(owner))].at(-1);
    const start = owner => times(4, () => `${times(4, () => freshOfTheirs(owner)).join('')}\n`).join('');
    const faults = [];
    const tab = await setUp({ a: start('a'), b: start('b') }, (old, text) => {
      seen.writes++;
      for (const character of old) {
        if (theirs.has(character) && !covered.has(character) && !text.includes(character))
          faults.push(`lost ${character}`);
      }
      if (new Set([...(old + text)].flatMap(character => owners.get(character) ?? [])).size > 1)
        faults.push('mixed maps');
    });
    const paintOf = () =>
      tab.shelf.all.flatMap(({ draft }) => [...draft.paint.values()].map(({ character }) => character));
    const cover = marks => {
      for (const mark of marks) covered.add(characterAt(tab.shelf.current.draft.file, mark));
    };
    let renames = 0;

    for (const [name, x, z, isFirst] of moves) {
      const map = tab.shelf.current;
      const { draft } = map;
      const before = paintOf().filter(character => character !== ' ');
      const path = [...tab.files.keys()].sort()[isFirst ? 0 : 1];
      if (name === 'paint') {
        const { corner } = sketchOf(draft);
        const at = { x: corner.x + x - 1, z: corner.z + z - 1 };
        cover([at]);
        tab.paint(at.x, at.z, x === z ? ' ' : fresh(map.address.path[0]));
      } else if (name === 'mine') {
        cover(clashesOf(draft));
        tab.edit(() => keepMine(draft, clashesOf(draft)));
      } else if (name === 'theirs') tab.edit(() => keepTheirs(draft, clashesOf(draft)));
      else if (USER_MOVES.includes(name)) {
        tab.edit({ undo, redo, revert }[name]);
        if (map.draft !== draft) expect((name === 'undo' ? redo : undo)(map.draft).paint).toEqual(draft.paint);
      } else if (name === 'save') await tab.save(isFirst);
      else if (name === 'notice') await tab.shelf.follow();
      else if (name === 'reload' || name === 'switch') {
        await (name === 'reload' ? tab.reload() : tab.shelf.follow());
        const paths = [...tab.shelf.list().keys()];
        await tab.shelf.open(isFirst ? paths[0] : paths.at(-1));
      } else if (!path) continue;
      else if (name === 'rename') tab.rename(path, path[0] + ++renames);
      else if (name === 'delete') tab.files.size > 1 && tab.files.delete(path);
      else {
        const { cells } = parseMap(tab.texts()[path]);
        const row = cells[z % cells.length] ?? [];
        const cell = () => freshOfTheirs(path[0]);
        if (name === 'cell') row[x % (row.length + 1)] = cell();
        if (name === 'add row') cells.splice(z, 0, times(4, cell));
        if (name === 'drop row') cells.splice(z, 1);
        for (const each of cells) {
          if (name === 'add column') each.splice(x, 0, cell());
          if (name === 'drop column') each.splice(x, 1);
        }
        tab.put(path, cells.map(each => each.join('') + (name === 'endings' ? '\r\n' : '\n')).join(''));
      }
      if (!USER_MOVES.includes(name)) {
        const kept = paintOf().join('') + Object.values(tab.texts()).join('');
        expect(before.filter(character => !kept.includes(character))).toEqual([]);
      }
      seen.clashes += Math.sign(clashesOf(tab.shelf.current.draft).length);
      expect(faults).toEqual([]);
    }

    // Undoing everything leaves all of the other program's work, also what the user had chosen to paint over.
    await tab.shelf.follow();
    const map = tab.shelf.current;
    const stored = [...map.draft.text].filter(character => theirs.has(character));
    times(moves.length, () => tab.edit(undo));
    const left = sketchOf(map.draft).cells.flat();
    expect(stored.filter(character => !left.includes(character))).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
  expect(Math.min(seen.writes, seen.clashes)).toBeGreaterThan(50);
});
