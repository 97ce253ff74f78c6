// Tests on meshes and models made by others, which are not part of the repository.

import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import base from '../../vitest.config.ts';

export default defineConfig({
  resolve: base.resolve,
  root: fileURLToPath(new URL('../..', import.meta.url)),
  // Not the base's `test`, whose projects would run every other test again.
  test: { include: ['test/outside/**/*.test.ts'], fileParallelism: false, testTimeout: 180_000, hookTimeout: 180_000 },
});
