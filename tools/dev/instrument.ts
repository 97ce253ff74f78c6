// Lets development tools watch the engine without the engine knowing. As each engine file is served, the functions
// that a tool names are passed through `globalThis.pinch3dWrap`, so calls from inside the engine are seen too.

import type { Plugin } from 'vite';
import { engineFolder } from '../shared/package-root.ts';

export const engineFiles: RegExp = new RegExp(`^${engineFolder.replace(/[$()*+.?[\]^{|}]/g, '\\$&')}/`);

/** `names` matches whole names, as in `/^(cube|bake)$/`. */
export const instrumentPlugin = (names: RegExp): Plugin => ({
  name: 'pinch3d:instrument',
  enforce: 'pre',
  transform: {
    filter: { id: engineFiles, code: new RegExp(`export const ${names.source.slice(1, -1)}`) },
    handler(code) {
      let wrapping = '';
      // The padding keeps every column where it was, so no source map is needed.
      const edited = code.replace(/^export const (\w+)/gm, (declaration, name: string) => {
        if (!names.test(name)) return declaration;
        wrapping += `\n${name} = globalThis.pinch3dWrap?.('${name}', ${name}) ?? ${name};`;
        return `export let   ${name}`;
      });
      return { code: edited + wrapping, map: null };
    },
  },
});
