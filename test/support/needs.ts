// Sorts the test files by what they need. A file that starts a browser opens with `// @module-tag browser`, and one that
// runs the packer's model with `// @module-tag packer`. Every other file is quick, and the guards beside this file hold it to that.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

type Need = 'browser' | 'packer';
type Kind = Need | 'quick' | 'quick-mocked';

const root = fileURLToPath(new URL('../..', import.meta.url));
const FOLDERS = ['engine', 'tools', 'test', 'games', 'bench', 'gallery', 'scripts'];

/** A browser test may pack too, so that tag wins. A quick test that uses `vi` may leave mocks behind. */
export const kindOf = (source: string): Kind =>
  (['browser', 'packer'] as const).find(need => new RegExp(`^// @module-tag ${need}\\b`, 'm').test(source)) ??
  (/\bvi\.\w/.test(source) ? 'quick-mocked' : 'quick');

const testsIn = (folder: string): string[] =>
  readdirSync(join(root, folder), { withFileTypes: true }).flatMap(entry => {
    if (entry.isDirectory()) return entry.name === 'node_modules' ? [] : testsIn(`${folder}/${entry.name}`);
    return entry.name.endsWith('.test.ts') ? [`${folder}/${entry.name}`] : [];
  });

export const testsOfKind = (kind: Kind): string[] =>
  FOLDERS.flatMap(testsIn).filter(file => kindOf(readFileSync(join(root, file), 'utf8')) === kind);

/** A stand-in for a function that only a tagged file may call. */
export const refuse = (need: Need) => (): never => {
  throw new Error(`This test needs the ${need}. Make \`// @module-tag ${need}\` the first line of its file.`);
};
