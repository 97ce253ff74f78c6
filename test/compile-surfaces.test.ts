// Colliders and render features both have a `surface`. What may be in the one must not seem to reach a shader through the other.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bundleProject, findProject } from '../tools/compile/bundle.ts';
import { prepareBundle } from '../tools/compile/project.ts';
import { makeProject } from './compile/project.fixture.ts';

test('shaders lose their names in a game that hands withBodies a list from flatMap', async () => {
  const dir = makeProject({ 'src/main.ts': readFileSync('test/fixtures/two-surfaces/main.ts', 'utf8') });
  const { code, warnings } = await prepareBundle(await bundleProject(findProject(dir), true), { typeCheck: false });
  expect(warnings).toEqual([]);
  expect(code).not.toMatch(/vec3 worldPosition/);
});
