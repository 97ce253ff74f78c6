// Tests on meshes and models made by others, which are not part of the repository.

import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import base from '../../vitest.config.ts';

export default defineConfig({
  ...base,
  root: fileURLToPath(new URL('../..', import.meta.url)),
  test: { ...base.test, include: ['test/outside/**/*.test.ts'], exclude: ['**/node_modules/**'] },
});
