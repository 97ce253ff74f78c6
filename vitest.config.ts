import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const inRepository = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      { find: /^pinch3d$/, replacement: inRepository('engine/index.ts') },
      { find: /^pinch3d\/testing$/, replacement: inRepository('tools/testing.ts') },
    ],
  },
  test: {
    include: ['{engine,tools,test,games}/**/*.test.ts'],
    exclude: ['**/node_modules/**', 'test/outside/**'],
    // A browser or the packer fills two cores alone.
    fileParallelism: false,
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
