// A whole build: compile, pack, write. Nothing is written unless all of it succeeded.

import { join, resolve } from 'node:path';
import { bundleProject, findProject } from '../compile/bundle.ts';
import type { Bundle } from '../compile/bundled.ts';
import { type Compiled, compilePrepared, prepareBundle } from '../compile/project.ts';
import { packPage } from '../pack/page.ts';
import { writeFiles } from '../shared/write.ts';
import { DEFAULT_BUDGET } from './budget.ts';
import { checkOutFolder, claimOutput } from './output.ts';
import { readTuning } from './tuning.ts';

export interface BuildOptions {
  /** Where `index.html` and `game.zip` go. The project's `dist` by default. */
  out?: string;
  /** False keeps the build in memory. */
  write?: boolean;
  budget?: number;
  /** Plain deflate, without the packer. */
  quick?: boolean;
  /** The packing that starts soonest and still fits the budget. */
  fastStart?: boolean;
  sourceMap?: boolean;
  /** Type errors become warnings. */
  allowTypeErrors?: boolean;
  /** `done` runs from 0 to 1 across the whole build. */
  onProgress?: (stage: string, done: number) => void;
}

export interface Packed extends Compiled, Awaited<ReturnType<typeof packPage>> {
  zipBytes: number;
  budget: number;
  /** The project's files that are in the zip because the game loads them by name. */
  added: string[];
  /** Whether the shaders were minified again, once the passes had removed what is unused. */
  hasLinkedShaders: boolean;
}

export interface Built extends Packed {
  outDir: string;
  zipPath: string;
  /** The source files that went in. */
  modules: string[];
}

/** Compiles and packs, under the project's saved tuning. */
export const packBundle = async (bundle: Bundle, options: BuildOptions): Promise<Packed> => {
  const { budget = DEFAULT_BUDGET, quick, fastStart, sourceMap, allowTypeErrors, onProgress } = options;
  const tuning = readTuning(bundle.dir);
  onProgress?.('compiling', 0.1);
  const prepared = await prepareBundle(bundle, { sourceMap, allowTypeErrors });
  onProgress?.('minifying', 0.35);
  const compiled = await compilePrepared(prepared, tuning?.compiler);
  onProgress?.('packing', 0.5);
  const packed = await packPage(compiled.page, {
    quick,
    fastStart: fastStart ? { budget } : undefined,
    model: tuning?.model,
    onProgress: done => onProgress?.('packing', 0.5 + done / 2),
  });
  const hasLinkedShaders = !!prepared.linking;
  return { ...compiled, ...packed, zipBytes: packed.zip.length, budget, added: bundle.added, hasLinkedShaders };
};

/** What goes into the output folder, by name. */
export const outputFiles = ({ page, html, zip }: Packed): Record<string, string | Uint8Array> => ({
  ...page.files,
  'index.html': html,
  'game.zip': zip,
});

export const buildProject = async (dir: string, options: BuildOptions = {}): Promise<Built> => {
  const root = findProject(dir);
  const outDir = resolve(options.out ?? join(dir, 'dist'));
  const writes = options.write !== false;
  if (writes) checkOutFolder(outDir, { dir: root, publicPaths: [], modules: [] });
  options.onProgress?.('bundling', 0);
  const bundle = await bundleProject(root, true, options.budget);
  if (writes) checkOutFolder(outDir, bundle);
  const packed = await packBundle(bundle, options);
  if (writes) {
    const files = outputFiles(packed);
    claimOutput(outDir, files, bundle);
    writeFiles(outDir, files);
  }
  return { ...packed, outDir, zipPath: join(outDir, 'game.zip'), modules: bundle.modules };
};
