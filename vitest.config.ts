import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { directImports } from './test/support/direct-imports.ts';
import { testsOfKind } from './test/support/needs.ts';

const inRepository = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

const [mockedTests, packerTests, browserTests] = (['quick-mocked', 'packer', 'browser'] as const).map(testsOfKind);
const [NO_BROWSER, NO_PACKER] = ['test/support/no-browser.ts', 'test/support/no-packer.ts'];

export default defineConfig({
  plugins: [directImports([inRepository('engine/'), inRepository('tools/')])],
  resolve: {
    alias: [
      { find: /^pinch3d$/, replacement: inRepository('engine/index.ts') },
      { find: /^pinch3d\/testing$/, replacement: inRepository('tools/testing.ts') },
    ],
  },
  test: {
    exclude: ['**/node_modules/**', 'test/outside/**'],
    tags: [{ name: 'browser' }, { name: 'packer' }],
    maxWorkers: 2,
    projects: [
      {
        extends: true,
        test: {
          name: 'quick',
          include: ['**/*.test.ts'],
          exclude: [...mockedTests, ...packerTests, ...browserTests],
          setupFiles: [NO_BROWSER, NO_PACKER],
          // These files share a process, so TypeScript, Vite and the engine load once.
          isolate: false,
        },
      },
      { extends: true, test: { name: 'quick-mocked', include: mockedTests, setupFiles: [NO_BROWSER, NO_PACKER] } },
      { extends: true, test: { name: 'packer', include: packerTests, setupFiles: [NO_BROWSER] } },
      // A browser fills two cores alone.
      {
        extends: true,
        test: { name: 'browser', include: browserTests, fileParallelism: false, sequence: { groupOrder: 1 } },
      },
    ],
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
