// Lets development tools watch the engine without the engine knowing. As each engine file is served, the functions
// named here are passed through `globalThis.pinch3dWrap`, so calls from inside the engine are seen too.

import { dirname } from 'node:path';
import type { Plugin } from 'vite';
import { forwardSlashes } from '../compile/text.ts';
import { engineEntry } from '../package-root.ts';

export const engineFolder: string = forwardSlashes(dirname(engineEntry));

export const instrumentPlugin = (names: string[]): Plugin => ({
  name: 'pinch3d:instrument',
  enforce: 'pre',
  transform(code, id) {
    if (!id.startsWith(`${engineFolder}/`)) return;
    let wrapping = '';
    // The padding keeps every column where it was, so no source map is needed.
    const edited = code.replace(/^export const (\w+)/gm, (declaration, name: string) => {
      if (!names.includes(name)) return declaration;
      wrapping += `\n${name} = globalThis.pinch3dWrap?.('${name}', ${name}) ?? ${name};`;
      return `export let   ${name}`;
    });
    return wrapping ? { code: edited + wrapping, map: null } : undefined;
  },
});
