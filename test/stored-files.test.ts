// @module-tag packer
// The files in fixtures/stored are as version 0.1.0 wrote them. Never write them again: every version must open them whole.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { load, parseMap } from 'pinch3d';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readRecording } from '../tools/browser/recording.ts';
import { buildProject } from '../tools/build/project.ts';
import { readTuning, TUNING_FILE } from '../tools/build/tuning.ts';
import { filler } from '../tools/pack/scripts.fixture.ts';
import { temporaryFolder } from './support/project.ts';

const STORED = 'test/fixtures/stored';
const stored = name => readFileSync(join(STORED, name), 'utf8');
const PAGE = '<script type="module" src="main.js"></script>';

test('a tuning file gives its model and every setting, and a build takes them', async () => {
  const { model, compiler } = JSON.parse(stored(TUNING_FILE));
  expect([model.selectors.length, Object.keys(compiler).length]).toEqual([25, 22]);
  expect(readTuning(STORED)).toEqual({
    model: { ...model, parameters: { ...model.parameters, eagerness: 0 } },
    compiler,
  });
  const files = {
    'index.html': PAGE,
    'main.js': `self.list=${filler(300).slice(1)}`,
    [TUNING_FILE]: stored(TUNING_FILE),
  };
  expect(await buildProject(temporaryFolder(files), { write: false })).toMatchObject({ method: 'model', warnings: [] });
});

test('a recording gives its conditions and each kind of input', () => {
  const recording = readRecording(join(STORED, 'recording.json'));
  expect(recording).toMatchObject({ seed: 7, width: 640, height: 360, ticks: 20, storage: { 'my-game:best': '12' } });
  expect(new Set(recording.inputs.map(({ type }) => type)).size).toBe(15);
  expect(recording).toMatchObject(JSON.parse(stored('recording.json')));
});

test('a map gives every cell, parsed or imported', async () => {
  const rows = ['  ###', '###.###', '#S.é.*#', '#.# #|#', '### ###'];
  const rowsOf = ({ cells }) => cells.map(row => row.join('').trimEnd());
  expect(rowsOf(parseMap(stored('room.level')))).toEqual(rows);
  const main = "import room from './room.level'; log(room.cells);";
  const dir = temporaryFolder({ 'index.html': PAGE, 'main.js': main, 'room.level': stored('room.level') });
  const log = vi.fn();
  new Function('log', (await buildProject(dir, { write: false, quick: true })).page.script)(log);
  expect(rowsOf({ cells: log.mock.calls[0][0] })).toEqual(rows);
});

test('saves give each kind of value', () => {
  const storage = JSON.parse(stored('saves.json'));
  vi.stubGlobal('localStorage', { getItem: key => storage[key] ?? null });
  onTestFinished(() => void vi.unstubAllGlobals());
  const fallbacks = { best: 0, name: '', muted: false, levels: [], hero: {} };
  expect(Object.entries(fallbacks).map(([key, fallback]) => load(`my-game:${key}`, fallback))).toEqual([
    12.5,
    'Zoë',
    true,
    [1, 3],
    { position: { x: 1, y: 2, z: -3 }, keys: ['red'] },
  ]);
});
