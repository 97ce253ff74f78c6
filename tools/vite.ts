// `pinch3d/vite`: the same build as `pinch3d build`, for a project that runs Vite itself.

import { relative, resolve } from 'node:path';
import type { Plugin, ResolvedConfig } from 'vite';
import { DEFAULT_BUDGET, outputFiles, packBundle } from './build/project.ts';
import { budgetLine } from './cli/report.ts';
import { bundleConfig, collectBundle, PLUGIN_NAME } from './compile/bundle.ts';
import { importsPlugin } from './compile/imports.ts';
import { UserError } from './errors.ts';

/** The same as the flags of `pinch3d build`. */
export interface Pinch3dOptions {
  /** The size limit in bytes. A larger zip is still written, and Vite exits with 1. */
  budget?: number;
  /** Skips the packer: a larger zip, sooner. */
  quick?: boolean;
  /** Uses the packing that starts soonest and still fits the budget. */
  fastStart?: boolean;
}

/** Makes `vite build` write a packed `index.html` and `game.zip`, and lets `vite` serve what a game imports. */
export const pinch3d = ({ budget = DEFAULT_BUDGET, quick, fastStart }: Pinch3dOptions = {}): Plugin[] => {
  let config: ResolvedConfig;
  const pack: Plugin = {
    name: `${PLUGIN_NAME}:pack`,
    apply: 'build',
    enforce: 'post',
    config: own => bundleConfig(resolve(own.root ?? '.')),
    configResolved(resolved) {
      config = resolved;
    },
    generateBundle: {
      order: 'post',
      async handler(_options, outputs) {
        const { root, publicDir, logger, build } = config;
        if (!outputs['index.html']) this.error("pinch3d builds one page, the project's index.html.");
        const bundle = collectBundle(root, Object.values(outputs), publicDir, [...this.getModuleIds()]);
        const packed = await packBundle(bundle, { budget, quick, fastStart }).catch(error => {
          if (error instanceof UserError) error.stack = error.message;
          throw error;
        });
        for (const name of Object.keys(outputs)) delete outputs[name];
        for (const [fileName, source] of Object.entries(outputFiles(packed)))
          this.emitFile({ type: 'asset', fileName, source });
        for (const warning of packed.warnings) this.warn(warning);
        logger.info(
          `${relative('.', resolve(root, build.outDir, 'game.zip'))}: ${budgetLine(packed.zipBytes, budget)}`,
        );
        if (packed.zipBytes > budget) process.exitCode = 1;
      },
    },
  };
  return [{ ...importsPlugin(true), apply: 'build' }, { ...importsPlugin(false), apply: 'serve' }, pack];
};

export default pinch3d;
