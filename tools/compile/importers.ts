// The kinds of file that a game can import as code. The build, the dev server and the Vite plugin all read this list.
// To add one: an entry here, and its type in client.d.ts.

import { levelImporter } from '../assets/level.ts';
import { readText } from './text.ts';

export interface ImportedFile {
  path: string;
  /** What followed `?` in the import. */
  query: URLSearchParams;
  /** False in the dev server, and in the source that a zip is compared with. */
  release: boolean;
  /** Names another file that was read, so that a change to it reloads the page. */
  watch: (path: string) => void;
  warn: (message: string) => void;
}

export interface Importer {
  /** Without the dot. */
  extensions: string[];
  /** Gives a JavaScript module, which may import 'pinch3d'. It throws a `UserError` for a bad file. */
  load: (file: ImportedFile) => string | Promise<string>;
}

export const IMPORTERS: Importer[] = [
  levelImporter,
  // Loaded on demand, so that a game without models does not wait for the readers.
  { extensions: ['glb', 'gltf', 'obj'], load: async file => (await import('../assets/model.ts')).importModel(file) },
  {
    extensions: ['glsl', 'vert', 'frag'],
    // The import comes last, so that lines of the module are lines of the file.
    load: ({ path }) =>
      `export default glsl\`${readText(path).replace(/[\\`]|\$(?=\{)/g, '\\$&')}\`;\nimport { glsl } from 'pinch3d';`,
  },
];
