// `pinch3d/vite`: the same build as `pinch3d build`, for a project that runs Vite itself.

import { relative, resolve } from 'node:path';
import type { Plugin, ResolvedConfig } from 'vite';
import { addedLine } from './build/added.ts';
import { budgetLine, DEFAULT_BUDGET } from './build/budget.ts';
import { checkOutFolder, claimOutput } from './build/output.ts';
import { outputFiles, packBundle } from './build/project.ts';
import { bundleConfig, collectBundle, publicFolder } from './compile/bundle.ts';
import { importsPlugin } from './compile/imports.ts';
import { sheetOrderPlugins } from './compile/markup/sheet-order.ts';
import { PLUGIN_NAME } from './compile/vite-config.ts';
import { doctypePlugin } from './dev/doctype.ts';
import { standInPlugin } from './dev/stand-ins.ts';
import { UserError } from './shared/errors.ts';
import { checkProjectPath } from './shared/paths.ts';

/** The same as the flags of `pinch3d build` and `pinch3d dev`. */
export interface Pinch3dOptions {
  /** The size limit in bytes. A larger zip is still written, and Vite exits with 1. */
  budget?: number;
  /** Skips the packer: a larger zip, sooner. */
  quick?: boolean;
  /** Uses the packing that starts soonest and still fits the budget. */
  fastStart?: boolean;
  /** Shows type errors as warnings, and builds all the same. */
  allowTypeErrors?: boolean;
  /** The competition's relay, for which the development server stands in. */
  relayAddress?: string;
  /** Milliseconds that the development server's relay holds each message. */
  relayDelay?: number;
}

/** Vite prints an error's stack, which says nothing about a fault in the user's files. */
const withoutStack = async <Result>(work: () => Result | Promise<Result>): Promise<Result> => {
  try {
    return await work();
  } catch (error) {
    if (error instanceof UserError) error.stack = error.message;
    throw error;
  }
};

/** Makes `vite build` write a packed `index.html` and `game.zip`, and lets `vite` serve what a game imports, a relay and an emulated headset. */
export const pinch3d = (options: Pinch3dOptions = {}): Plugin[] => {
  const { budget = DEFAULT_BUDGET } = options;
  let config: ResolvedConfig;
  const pack: Plugin = {
    name: `${PLUGIN_NAME}:pack`,
    apply: 'build',
    enforce: 'post',
    config: own =>
      withoutStack(() => {
        const root = resolve(own.root ?? '.');
        checkProjectPath(root, /[?\\]/);
        return bundleConfig(root, publicFolder(root, own));
      }),
    configResolved(resolved) {
      config = resolved;
    },
    generateBundle: {
      order: 'post',
      handler({ dir }, outputs) {
        return withoutStack(async () => {
          const { root, publicDir, logger, build } = config;
          if (!outputs['index.html']) this.error("pinch3d builds one page, the project's index.html.");
          const outDir = resolve(root, dir ?? build.outDir);
          const bundle = collectBundle(root, Object.values(outputs), publicDir, [...this.getModuleIds()], budget);
          if (build.write) checkOutFolder(outDir, bundle);
          const packed = await packBundle(
            { ...bundle, defined: Object.keys(config.define ?? {}) },
            { ...options, budget },
          );
          const files = outputFiles(packed);
          if (build.write) claimOutput(outDir, files, bundle);
          for (const name of Object.keys(outputs)) delete outputs[name];
          for (const [fileName, source] of Object.entries(files)) this.emitFile({ type: 'asset', fileName, source });
          for (const warning of packed.warnings) this.warn(warning);
          if (packed.added.length) logger.info(addedLine(packed.added));
          logger.info(`${relative('.', resolve(outDir, 'game.zip'))}: ${budgetLine(packed.zipBytes, budget)}`);
          if (packed.zipBytes > budget) process.exitCode = 1;
        });
      },
    },
  };
  return [
    { ...importsPlugin(true), apply: 'build' },
    { ...importsPlugin(false), apply: 'serve' },
    standInPlugin(options),
    { ...doctypePlugin, apply: 'serve' },
    ...sheetOrderPlugins(),
    pack,
  ];
};

export default pinch3d;
