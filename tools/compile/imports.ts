// What a game's imports mean: `pinch3d` is the running package's engine source, and a shader file is a tagged template.

import { dirname, join } from 'node:path';
import MagicString from 'magic-string';
import type { Plugin } from 'vite';
import { engineEntry } from '../package-root.ts';
import { forwardSlashes, normalizeText, readText } from './text.ts';

const engineFile = (name: string): string => forwardSlashes(join(dirname(engineEntry), name));

const shaderModule = (shader: string): string =>
  // The import comes last, so that lines of the module are lines of the file.
  `export default glsl\`${shader.replace(/[\\`]|\$(?=\{)/g, '\\$&')}\`;\nimport { glsl } from 'pinch3d';`;

/** Resolves the engine and loads shaders. In a release, `DEV` is false. */
export const importsPlugin = (release: boolean): Plugin => ({
  name: 'pinch3d:imports',
  enforce: 'pre',
  resolveId: { filter: { id: /^pinch3d$/ }, handler: () => ({ id: engineFile('index.ts'), moduleSideEffects: false }) },
  load: {
    filter: { id: /\.(glsl|vert|frag)$|\?raw$/ },
    handler(id) {
      const path = id.replace(/\?raw$/, '');
      const text = readText(path);
      this.addWatchFile(path);
      return { code: path === id ? shaderModule(text) : `export default ${JSON.stringify(text)}`, moduleType: 'js' };
    },
  },
  transform: {
    filter: { id: /\/dev\.ts$|\.css$/ },
    handler(code, id) {
      if (id.endsWith('.css')) return { code: normalizeText(code), map: null };
      if (!release || id !== engineFile('dev.ts')) return;
      const edited = new MagicString(code).replace('DEV: boolean = true', 'DEV: boolean = false');
      return { code: edited.toString(), map: edited.generateMap({ hires: true }).toString() };
    },
  },
});
