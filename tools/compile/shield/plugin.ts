// The bundler drops and folds what it takes to have no effects, and it forgets getters, conversions, replaced built-ins
// and errors. So the game's own modules pass through it shielded. The engine and installed packages are written for it.

import { dirname } from 'node:path';
import type { Plugin } from 'vite';
import { engineEntry } from '../../shared/package-root.ts';
import { pathBelow } from '../../shared/path-names.ts';
import { removeMarks } from './marks.ts';
import { mapsOfModules } from './places.ts';
import { shieldModule } from './shield.ts';

const LOOKS_FOR_COMMONJS = /\btypeof[\s(]+(module|exports)\b/;

/** `dir` is the project's folder, which may itself lie in an installed package. */
export const shieldPlugin = (dir: string): Plugin => {
  return {
    name: 'pinch3d:shield',
    transform: {
      // After the plugins that look for calls such as `new URL('hero.png', import.meta.url)`.
      order: 'post',
      filter: { id: { include: /\.[cm]?[jt]sx?$/i, exclude: /^\0/ } },
      handler(code, id) {
        const inProject = pathBelow(dir, id);
        if (pathBelow(dirname(engineEntry), id) || /(^|\/)node_modules\//.test(inProject ?? id)) return undefined;
        mapsOfModules.delete(id);
        const shielded = shieldModule(code, id);
        if (!shielded) return undefined;
        // The bundler would take a script that only looks for CommonJS to be CommonJS. A browser has none.
        if (inProject && !/\.c[jt]s$/i.test(id) && LOOKS_FOR_COMMONJS.test(code)) shielded.append('\nexport {};');
        const map = shielded.generateMap({ hires: 'boundary' }).toString();
        mapsOfModules.set(id, [map, JSON.stringify(this.getCombinedSourcemap())]);
        // A browser runs every module that is imported, whatever `sideEffects` in package.json says.
        return { code: shielded.toString(), map, moduleSideEffects: true };
      },
    },
    renderChunk: { order: 'pre', handler: removeMarks },
  };
};
