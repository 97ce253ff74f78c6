// What the bundler makes of a project.

import type { EncodedSourceMap } from '@jridgewell/trace-mapping';

export interface Bundle {
  dir: string;
  /** The page as Vite wrote it, still linking to `scriptName` and to style sheets in `files`. */
  html: string;
  scriptName: string | undefined;
  code: string;
  /** Sources are absolute paths. */
  map: EncodedSourceMap;
  files: Record<string, Uint8Array>;
  /** Those of `files` that lie in the project, and that the game loads by name. */
  added: string[];
  /** Every file that was read as a module. */
  modules: string[];
  /** The keys of Vite's `define`. */
  defined?: string[];
  /** The `public` folder, and the links in it. */
  publicPaths: string[];
  warnings: string[];
}
