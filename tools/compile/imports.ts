// What a game's imports mean: `pinch3d` is the running package's engine source, and each importer makes a module of a file.

import { dirname, extname } from 'node:path';
import MagicString from 'magic-string';
import type { Plugin } from 'vite';
import { IMPORTERS } from '../assets/importers.ts';
import { engineEntry } from '../shared/package-root.ts';
import { pathBelow } from '../shared/path-names.ts';
import { forwardSlashes, normalizeText, readText } from '../shared/text.ts';
import { loadSource, preparePage, resolveSource, serveBareFiles, UNUSUAL_SOURCE } from './sources.ts';
import { emitWithTypeScript } from './typescript-emit.ts';

export const IMPORT_WARNING = 'PINCH3D_IMPORT';

/** Resolves the engine and loads imported files. In a release, `DEV` is false. */
export const importsPlugin = (release: boolean): Plugin => ({
  name: 'pinch3d:imports',
  enforce: 'pre',
  resolveId: {
    filter: { id: [/^pinch3d$/, UNUSUAL_SOURCE] },
    handler(source, importer, options) {
      if (source === 'pinch3d') return { id: forwardSlashes(engineEntry), moduleSideEffects: false };
      return resolveSource(source, importer, () => this.resolve(source, importer, options));
    },
  },
  configureServer: serveBareFiles,
  transformIndexHtml: preparePage,
  load: {
    filter: { id: { exclude: /^\0/ } },
    async handler(id) {
      const at = id.includes('?') ? id.lastIndexOf('?') : id.length;
      const [path, query] = [id.slice(0, at), new URLSearchParams(id.slice(at))];
      const importer = IMPORTERS.find(({ extensions }) => extensions.includes(extname(path).slice(1).toLowerCase()));
      if (query.has('url') || query.has('inline') || !(importer || query.has('raw'))) return loadSource(path, query);
      this.addWatchFile(path);
      if (query.has('raw')) return { code: `export default ${JSON.stringify(readText(path))}`, moduleType: 'js' };
      const watch = (other: string): void => this.addWatchFile(other);
      const warn = (message: string): void => this.warn({ message, pluginCode: IMPORT_WARNING });
      return importer && { code: await importer.load({ path, query, release, watch, warn }), moduleType: 'js' };
    },
  },
  transform: {
    filter: { id: /\.([cm]?tsx?|css)$/ },
    handler(code, id) {
      if (id.endsWith('.css')) return { code: normalizeText(code), map: null };
      const inEngine = pathBelow(dirname(engineEntry), id);
      if (!inEngine) {
        return emitWithTypeScript(this.environment.config.root, id, code, path => this.addWatchFile(path));
      }
      if (!release || inEngine !== 'dev.ts') return;
      const edited = new MagicString(code).replace('DEV: boolean = true', 'DEV: boolean = false');
      return { code: edited.toString(), map: edited.generateMap({ hires: true }).toString() };
    },
  },
});
