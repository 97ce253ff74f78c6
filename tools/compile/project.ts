import type { EncodedSourceMap } from '@jridgewell/trace-mapping';
import type { Page } from '../pack/page.ts';
import { type Bundle, bundleProject, findProject } from './bundle.ts';
import { emitScript } from './emit.ts';
import { splitPage } from './html.ts';
import { minifyHtml } from './markup/page.ts';
import { minifyTemplates } from './markup/templates.ts';
import type { Knobs } from './settings.ts';
import { checkTypes } from './typecheck.ts';

export interface CompileOptions {
  knobs?: Knobs;
  sourceMap?: boolean;
}

export interface Prepared {
  code: string;
  maps?: EncodedSourceMap[];
  markup: string;
  files: Record<string, Uint8Array>;
  warnings: string[];
}

export interface Compiled {
  page: Page;
  /** From `page.script` to absolute source paths. Only with `sourceMap`. */
  map: EncodedSourceMap | undefined;
  warnings: string[];
}

export const prepareBundle = async (bundle: Bundle, options: CompileOptions = {}): Promise<Prepared> => {
  checkTypes(bundle.dir, bundle.modules);
  const { markup, files } = splitPage(bundle);
  const { code, map } = minifyTemplates(bundle.code);
  const maps = options.sourceMap ? [map as EncodedSourceMap, bundle.map] : undefined;
  return { code, maps, markup: await minifyHtml(markup), files, warnings: bundle.warnings };
};

export const prepareProject = async (dir: string, options: CompileOptions = {}): Promise<Prepared> =>
  prepareBundle(await bundleProject(findProject(dir), true), options);

export const compilePrepared = async (prepared: Prepared, knobs?: Knobs): Promise<Compiled> => {
  const { script, map } = await emitScript(prepared, knobs);
  return { page: { markup: prepared.markup, script, files: prepared.files }, map, warnings: prepared.warnings };
};

export const compileProject = async (dir: string, options: CompileOptions = {}): Promise<Compiled> =>
  compilePrepared(await prepareProject(dir, options), options.knobs);
