import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Gives `use` a copy of a template whose main.ts is `main`. */
export const withProject = async <Result>(
  template: string,
  main: string,
  use: (folder: string) => Promise<Result>,
): Promise<Result> => {
  const folder = mkdtempSync(join(tmpdir(), 'pinch3d-volume-'));
  try {
    for (const part of ['index.html', 'src'])
      cpSync(fileURLToPath(new URL(`../../templates/${template}/${part}`, import.meta.url)), join(folder, part), {
        recursive: true,
      });
    writeFileSync(join(folder, 'src/main.ts'), main);
    return await use(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
};
