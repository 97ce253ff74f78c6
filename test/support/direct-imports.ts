// Vitest turns each use of an imported name into a call of a getter, which makes the engine's and the compiler's inner loops
// several times slower than they ship. This reads each name once. It is right because these files export no variable that
// changes, and never import each other in a circle.

import { normalizePath, type Plugin } from 'vite';

const NAMED_IMPORT = /^import (\{[^}]*\}) from ("\.[^"]*");/gm;
/** A game's own files make no such promise, so only what it takes from the engine is read once. */
const ENGINE_IMPORT = /^import (\{[^}]*\}) from ("pinch3d");/gm;

export const directImports = (folders: string[]): Plugin => ({
  name: 'direct-imports',
  // By now the types are gone, and each import is on one line.
  enforce: 'post',
  transform(code, id) {
    if (id.endsWith('.test.ts')) return;
    const isOwn = folders.some(folder => id.startsWith(normalizePath(folder)));
    if (isOwn && /^export (let|var) /m.test(code))
      this.error('Under test, importers would never see this export change.');
    const direct = code.replace(
      isOwn ? NAMED_IMPORT : ENGINE_IMPORT,
      (_, names: string, path: string, at: number) =>
        `import * as module${at} from ${path}; const ${names.replaceAll(' as ', ': ')} = module${at};`,
    );
    // No line has moved, so the source map still holds.
    return { code: direct, map: null };
  },
});
