import type { EncodedSourceMap } from '@jridgewell/trace-mapping';
import type { Page } from '../pack/page.ts';
import { type Bundle, bundleProject, findProject } from './bundle.ts';
import { joinClassicScripts } from './classic.ts';
import { emitScript } from './emit.ts';
import { splitPage } from './html.ts';
import { findKeptNames } from './keep.ts';
import { minifyHtml } from './markup/page.ts';
import { minifyTemplates } from './markup/templates.ts';
import type { Knobs } from './settings.ts';
import { checkTypes } from './typecheck.ts';

export interface CompileOptions {
  knobs?: Knobs;
  sourceMap?: boolean;
  /** False skips the type check, which changes no byte. */
  typeCheck?: boolean;
}

export interface Prepared {
  dir: string;
  code: string;
  /** The game is classic scripts, whose top-level names are globals. */
  isClassic: boolean;
  /** Property names from `@keep` comments. */
  keep: string[];
  /** From `code` back to the sources, nearest first. */
  maps: EncodedSourceMap[];
  sourceMap: boolean;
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
  if (options.typeCheck !== false) checkTypes(bundle.dir, bundle.modules);
  const { markup, files, classicScripts } = splitPage(bundle);
  const joined = classicScripts.length ? joinClassicScripts(bundle.dir, classicScripts) : bundle;
  const { code, map, warnings } = minifyTemplates(joined.code, markup);
  return {
    dir: bundle.dir,
    code,
    isClassic: classicScripts.length > 0,
    keep: findKeptNames(bundle.modules),
    maps: [map as EncodedSourceMap, joined.map],
    sourceMap: !!options.sourceMap,
    markup: minifyHtml(markup, joined.code),
    files,
    warnings: [...bundle.warnings, ...warnings],
  };
};

export const prepareProject = async (dir: string, options: CompileOptions = {}): Promise<Prepared> =>
  prepareBundle(await bundleProject(findProject(dir), true), options);

export const compilePrepared = async (prepared: Prepared, knobs?: Knobs): Promise<Compiled> => {
  const { script, map, warnings } = await emitScript(prepared, knobs);
  return {
    page: { markup: prepared.markup, script, files: prepared.files },
    map,
    warnings: [...prepared.warnings, ...warnings],
  };
};

export const compileProject = async (dir: string, options: CompileOptions = {}): Promise<Compiled> =>
  compilePrepared(await prepareProject(dir, options), options.knobs);
