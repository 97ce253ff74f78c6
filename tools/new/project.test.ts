import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, win32 } from 'node:path';
import { subset } from 'semver';
import { expect, test, vi } from 'vitest';
import { temporaryFolder } from '../../test/support/project.ts';
import { createProject } from './project.ts';
import { manifest } from './tarball.ts';

vi.mock('./tarball.ts', async original => ({ ...(await original()), writeTarball: async () => {} }));
// Node 20 on Windows hands the filter paths in this form.
vi.mock('node:fs', async original => {
  const fs = await original();
  const installed = '\\\\?\\C:\\tools\\node_modules\\pinch3d\\templates\\walk';
  const cpSync = (from, to, options) =>
    fs.cpSync(from, to, { ...options, filter: path => options.filter(win32.join(installed, relative(from, path))) });
  return { ...fs, cpSync };
});
vi.mock('node:path', async original => {
  const path = await original();
  return { ...path, basename: path.win32.basename };
});

test('an installed package on Windows copies the whole template, and names the Node that it needs', async () => {
  const folder = join(temporaryFolder(), 'game');
  await createProject(folder, 'walk');
  expect(readdirSync(join(folder, 'src'))).toEqual(readdirSync('templates/walk/src'));
  expect(JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')).engines).toEqual(manifest.engines);
});

test("the online template's check has its category, and its room has the project's name", async () => {
  const folder = join(temporaryFolder(), 'game');
  await createProject(folder, 'online');
  const { scripts } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  expect(scripts.check).toBe('pinch3d check --category online');
  expect(readFileSync(join(folder, 'src/main.ts'), 'utf8')).toContain("joinRoom('game')");
});

test('every Node that we admit is one that each dependency admits', () => {
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  const needs = Object.entries(packages).filter(([, { engines, optional }]) => engines?.node && !optional);
  expect(needs.map(([name]) => name)).toContain('node_modules/vite');
  const refusing = needs.filter(([, { engines }]) => !subset(manifest.engines.node, engines.node));
  expect(refusing.map(([name, { engines }]) => `${name} ${engines.node}`)).toEqual([]);
});
