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
    // Most of a browser test is one thread's work, so two files run at once. Projects start in the order of their names,
    // which leaves the short files to fill the end.
    maxWorkers: 2,
    // Files share a process, so TypeScript, Vite and the engine load once, and the compiler stays warm.
    isolate: false,
    globalSetup: 'test/support/scratch.ts',
    projects: [
      {
        extends: true,
        test: {
          name: 'quick',
          include: ['**/*.test.ts'],
          exclude: [...mockedTests, ...packerTests, ...browserTests],
          setupFiles: [NO_BROWSER, NO_PACKER],
        },
      },
      {
        extends: true,
        test: { name: 'quick-mocked', include: mockedTests, setupFiles: [NO_BROWSER, NO_PACKER], isolate: true },
      },
      { extends: true, test: { name: 'packer', include: packerTests, setupFiles: [NO_BROWSER] } },
      { extends: true, test: { name: 'browser', include: browserTests } },
    ],
    // These only end a hang, so they allow for a busy machine.
    testTimeout: 400_000,
    hookTimeout: 400_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
