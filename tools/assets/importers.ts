// The kinds of file that a game can import as code. The build, the dev server and the Vite plugin all read this list.
// To add one: an entry here, and its type in client.d.ts.

import { readText } from '../shared/text.ts';
import type { Importer } from './importer.ts';
import { levelImporter } from './level.ts';

export const IMPORTERS: Importer[] = [
  levelImporter,
  // Loaded on demand, so that a game without models does not wait for the readers.
  { extensions: ['glb', 'gltf', 'obj'], load: async file => (await import('./model.ts')).importModel(file) },
  {
    extensions: ['glsl', 'vert', 'frag'],
    // The import comes last, so that lines of the module are lines of the file.
    load: ({ path }) =>
      `export default glsl\`${readText(path).replace(/[\\`]|\$(?=\{)/g, '\\$&')}\`;\nimport { glsl } from 'pinch3d';`,
  },
];
