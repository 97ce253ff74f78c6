// @module-tag browser

import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { openStudio } from '../tools/dev/workbench/shot.ts';
import { readPixels } from '../tools/shared/pixels.ts';
import { createRecording, formatRecording, launchBrowser } from '../tools/testing.ts';
import { PINCH3D } from './support/command.ts';
import { copyStudio, countColors } from './workbench.fixture.ts';

const project = copyStudio();
afterAll(project.remove);

describe('the command', () => {
  const shots = join(project.dir, '.pinch3d', 'shots');
  const run = (...args) =>
    spawnSync(process.execPath, [PINCH3D, 'shot', project.dir, ...args], {
      encoding: 'utf8',
    });

  test('writes a picture of each export, and goes on past one that is wrong', async () => {
    const { status, stdout, stderr } = run('-e', 'twice', 'tower', 'recipes[1]', '--size', '400x300');
    expect(stderr).toMatch(/^error: twice is not an export that can be shown.*These are: ping, floor, tower, crate/);
    expect(status).toBe(2);
    expect(stdout).toContain('tower.png  Triangles: 12, Vertices: 24');
    expect(readdirSync(shots).sort()).toEqual(['recipes-1.png', 'tower.png']);
    expect(await readPixels(readFileSync(join(shots, 'tower.png')))).toMatchObject({ width: 400, height: 300 });
  });

  test('pictures the game at ticks of a replay', async () => {
    const recording = createRecording([{ tick: 30, type: 'keydown', code: 'KeyD' }], 90, { width: 200, height: 150 });
    project.write('walk.json', formatRecording(recording));
    const { status, stdout } = run('--replay', join(project.dir, 'walk.json'), '--tick', '90', '10');
    expect(stdout).toMatch(/tick-10.png {2}tick 10 x 0.00\n.*tick-90.png {2}tick 90 x 2.00\n$/);
    expect(status).toBe(0);
    expect(await readPixels(readFileSync(join(shots, 'tick-90.png')))).toMatchObject({ width: 200, height: 150 });
  });

  test('refuses options that do not go together', () => {
    expect(run('--steps')).toMatchObject({ status: 2, stderr: expect.stringContaining('Name one with --export') });
  });
});

describe('pictures of exports', () => {
  let browser;
  let studio;
  const shoot = (name, options) => studio.shoot({ name, values: {}, width: 360, height: 260, ...options });
  const colors = async (name, options) => countColors(Buffer.from((await shoot(name, options)).png, 'base64'));

  beforeAll(async () => {
    const lines = [
      "import { cube } from 'pinch3d';",
      'export const crate = cube(3, 3, 3);',
      'export const broken = () => cube(1, 1, 1).paint(1, 2);',
      'export const endless = () => { for (;;); };',
    ];
    project.write('src/more.ts', lines.join('\n'));
    studio = await openStudio(project.dir, (browser = await launchBrowser('chromium')));
  });
  afterAll(() => browser?.close());

  test('each kind shows its own colours, and the same code gives the same file', async () => {
    expect((await colors('tower')).red).toBeGreaterThan(5000);
    expect((await colors('models.ts:crate')).green).toBeGreaterThan(5000);
    expect((await colors('grow')).red).toBeGreaterThan(5000);
    expect((await colors('spot')).yellow).toBeGreaterThan(5000);
    expect((await colors('effects.beep')).cyan).toBeGreaterThan(5000);
    expect((await shoot('tower')).png).toBe((await shoot('tower')).png);
  });

  test('takes values, a viewpoint and steps', async () => {
    expect((await shoot('tower', { values: { height: 6 } })).facts.Y).toBe('-3 to 3');
    expect((await colors('tower', { angle: [0, 0], focus: [0, 0, 0, 2] })).red).toBeGreaterThan(80_000);
    expect((await colors('tower')).orange).toBe(0);
    expect((await colors('tower', { steps: true })).orange).toBeGreaterThan(50);
  });

  test('names the cause of each failure', async () => {
    await expect(shoot('crate')).rejects.toThrow('crate could be src/models.ts:crate or src/more.ts:crate.');
    await expect(shoot('broken')).rejects.toThrow('src/more.ts:3:43: paint got 2 layers');
    await expect(shoot('tower', { values: { width: 1 } })).rejects.toThrow('It has: height, segments.');
    studio = await openStudio(project.dir, browser, 1);
    await expect(shoot('endless')).rejects.toThrow('a loop that never ends');
  });
});
