// From a prepared project to its script: our whole-program passes, then Terser, then the last edits.
// A program that the analysis cannot follow, and a page of classic scripts, get Terser's cautious work alone.

import remapping from '@jridgewell/remapping';
import { type EncodedSourceMap, originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import { type MinifyOptions, minify } from 'terser';
import { type Optimized, optimize } from './optimize.ts';
import { finish } from './passes/finish.ts';
import type { Prepared } from './project.ts';
import { type Knobs, PASS_KNOBS, resolveKnobs } from './settings.ts';
import { Opaque } from './syntax/normalize.ts';
import type { Node } from './syntax/tree.ts';
import { describePlace } from './text.ts';

/** About 5 KB of script. Below that, the packer's decoder costs more than it saves. */
const FEWEST_PACKED_NODES = 2500;

/** Where a node of the prepared code came from, as `file:line:column`. */
export const placeOf = ({ dir, maps }: Prepared, node: Node): string | undefined => {
  let position = node.loc?.start as { line: number | null; column: number | null; source?: string | null } | undefined;
  for (const map of maps) {
    if (!position?.line) return undefined;
    position = originalPositionFor(new TraceMap(map), { line: position.line, column: position.column! });
  }
  return position?.source ? describePlace(dir, position.source, position.line!, position.column! + 1) : undefined;
};

/** The result of the passes, or why they cannot run. */
const runPasses = (prepared: Prepared, knobs: Knobs): Optimized | string => {
  if (prepared.isClassic) return 'the page loads classic scripts, whose names are global. Load one with type="module"';
  try {
    return optimize(prepared.code, knobs, prepared.keep, prepared.sourceMap);
  } catch (error) {
    if (error instanceof RangeError) return 'its code is nested too deeply to follow';
    if (!(error instanceof Opaque)) throw error;
    const place = placeOf(prepared, error.node);
    return place ? `${error.message} (${place})` : error.message;
  }
};

const results = new WeakMap<Prepared, Map<string, Optimized | string>>();

/** Remembered, since most knobs act only after the passes and `tune` tries many. */
export const optimizePrepared = (prepared: Prepared, knobs: Knobs): Optimized | string => {
  const known = results.get(prepared) ?? new Map<string, Optimized | string>();
  const key = PASS_KNOBS.map(name => knobs[name]).join();
  if (!known.has(key)) results.set(prepared, known.set(key, runPasses(prepared, knobs)));
  return known.get(key)!;
};

const terserOptions = (knobs: Knobs, isModule: boolean, optimized: Optimized | undefined): MinifyOptions => ({
  module: isModule,
  ecma: 2020,
  keep_classnames: !optimized,
  keep_fnames: !optimized,
  compress: {
    passes: 1,
    comparisons: !!knobs.comparisons,
    join_vars: !!knobs.joinVars,
    sequences: !!knobs.sequences,
    inline: knobs.inline as 0 | 1 | 2 | 3,
    conditionals: !!knobs.conditionals,
    if_return: !!knobs.ifReturn,
    loops: !!knobs.loops,
    collapse_vars: !!knobs.collapseVars,
    reduce_funcs: !!knobs.reduceFuncs,
    hoist_props: !!knobs.hoistProps,
    lhs_constants: !!knobs.constantsFirst,
    ...(optimized?.tripsTerser !== false && { inline: 0, side_effects: false, evaluate: false }),
  },
  format: { comments: false, wrap_func_args: false, braces: !!knobs.braces },
});

export interface Emitted {
  script: string;
  map?: EncodedSourceMap;
  warnings: string[];
}

export const emitScript = async (prepared: Prepared, given?: Knobs): Promise<Emitted> => {
  const { isClassic, sourceMap } = prepared;
  const result = optimizePrepared(prepared, resolveKnobs(given));
  const optimized = typeof result === 'string' ? undefined : result;
  const knobs = resolveKnobs(given, !!optimized && optimized.size < FEWEST_PACKED_NODES);
  const options = { ...terserOptions(knobs, !isClassic, optimized), sourceMap };
  const minified = await minify((optimized ?? prepared).code, options);
  const finished = isClassic
    ? { code: minified.code!, map: undefined }
    : finish(minified.code!, {
        knobs,
        strict: optimized?.needsStrict ?? true,
        rename: !!optimized,
        withMap: sourceMap,
      });
  const maps = [finished.map, minified.map as string, optimized?.map, ...prepared.maps].filter(map => !!map);
  return {
    script: finished.code,
    map: sourceMap ? (remapping(maps as string[], () => null) as EncodedSourceMap) : undefined,
    warnings: optimized ? [] : [`Property names and unused methods were kept, because ${result}.`],
  };
};
