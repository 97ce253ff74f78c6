// The runs on an emulated phone that are too slow for `npm test`.

import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import base from '../../vitest.config.ts';

export default defineConfig({
  resolve: base.resolve,
  root: fileURLToPath(new URL('../..', import.meta.url)),
  test: { include: ['test/phones/*.slow.ts'], fileParallelism: false, testTimeout: 3_600_000, hookTimeout: 180_000 },
});
