// The bundler drops and folds what it takes to have no effects, and it forgets getters, conversions, replaced built-ins
// and errors. So the game's own modules pass through it shielded. The engine and installed packages are written for it.

import { dirname } from 'node:path';
import type { Plugin } from 'vite';
import { engineEntry } from '../../package-root.ts';
import { forwardSlashes } from '../text.ts';
import { removeMarks } from './marks.ts';
import { shieldModule } from './shield.ts';

/** `dir` is the project's folder, which may itself lie in an installed package. */
export const shieldPlugin = (dir: string): Plugin => {
  const [project, engine] = [dir, dirname(engineEntry)].map(folder => `${forwardSlashes(folder)}/`);
  return {
    name: 'pinch3d:shield',
    transform: {
      // After the plugins that look for calls such as `new URL('hero.png', import.meta.url)`.
      order: 'post',
      filter: { id: { include: /\.[cm]?[jt]sx?$/i, exclude: /^\0/ } },
      handler(code, id) {
        if (id.startsWith(engine) || /(^|\/)node_modules\//.test(id.replace(project, ''))) return undefined;
        const shielded = shieldModule(code, id);
        if (!shielded) return undefined;
        const map = shielded.generateMap({ hires: 'boundary' }).toString();
        // A browser runs every module that is imported, whatever `sideEffects` in package.json says.
        return { code: shielded.toString(), map, moduleSideEffects: true };
      },
    },
    renderChunk: { order: 'pre', handler: removeMarks },
  };
};
