import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A folder that holds `files`, with a space in its path, and is removed when the running test ends. */
export const temporaryFolder = (files = {}) => {
  const folder = mkdtempSync(join(tmpdir(), 'pinch3d test '));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
};

/** A project with a canvas that fills the page. */
export const canvasProject = main =>
  temporaryFolder({
    'index.html': `<!doctype html><canvas style="position:fixed;inset:0;width:100%;height:100%"></canvas>
      <script type="module" src="src/main.ts"></script>`,
    'src/main.ts': main,
  });
