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
    exclude: ['**/node_modules/**', 'test/outside/**'],
    projects: [
      { extends: true, test: { name: 'unit', include: ['{engine,tools}/**/*.test.ts'], maxWorkers: 2 } },
      // A browser fills two cores alone.
      {
        extends: true,
        test: {
          name: 'whole',
          include: ['{test,games}/**/*.test.ts'],
          fileParallelism: false,
          sequence: { groupOrder: 1 },
        },
      },
    ],
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
