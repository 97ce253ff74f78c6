// From a prepared project to its script: our whole-program passes, the short spellings, Terser to print them tightly,
// and the last edits. Terser's own optimiser stays off, since it assumes things of a program that need not be true.
// If one way fails, the next does less: first without the whole-program passes, and then without any change at all.

import remapping from '@jridgewell/remapping';
import type { EncodedSourceMap } from '@jridgewell/trace-mapping';
import { minify } from 'terser';
import { UserError } from '../shared/errors.ts';
import { type Knobs, PASS_KNOBS, resolveKnobs, type SavedKnobs } from './knobs.ts';
import { mangleCautiously } from './mangle.ts';
import { type Optimized, optimize } from './optimize.ts';
import { finish } from './passes/finish.ts';
import type { Prepared } from './prepared.ts';
import { placeOf } from './prepared.ts';
import { shorten } from './shorten/shorten.ts';
import { dropTopLevelThis } from './syntax/normalize.ts';
import { Opaque } from './syntax/opaque.ts';
import { parseModule, parseScript, print } from './syntax/text.ts';
import { copyTree, type Program } from './syntax/tree.ts';

/** About 5 KB of script. Below that, the packer's decoder costs more than it saves. */
const FEWEST_PACKED_NODES = 2500;

const describeFailure = (error: unknown): string => {
  if (error instanceof UserError) throw error;
  if (error instanceof RangeError) return 'its code is nested too deeply to follow';
  return `the compiler failed, which is a fault in pinch3d (${String(error).split('\n')[0]})`;
};

/** The result of the passes, or why they cannot run. */
const runPasses = (prepared: Prepared, knobs: Knobs): Optimized | string => {
  if (prepared.isClassic) return 'the page loads classic scripts, whose names are global. Load one with type="module"';
  try {
    return optimize(prepared.code, knobs, prepared.keep);
  } catch (error) {
    if (!(error instanceof Opaque)) return describeFailure(error);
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

export interface Emitted {
  script: string;
  map?: EncodedSourceMap;
  warnings: string[];
}

/** A text, and the maps from it back to the prepared code, nearest first. */
interface Stage {
  code: string;
  maps: (EncodedSourceMap | string | undefined)[];
}

const parsePrepared = (prepared: Prepared): Program => {
  try {
    return (prepared.isClassic ? parseScript : parseModule)(prepared.code);
  } catch (error) {
    const { message, loc } = error as SyntaxError & { loc?: { line: number; column: number } };
    if (!loc) throw error;
    const place = placeOf(prepared, { loc: { start: loc, end: loc } }) ?? 'The game';
    throw new UserError(`${place}: Browsers cannot read this code. ${message.replace(/ \(\d+:\d+\)$/, '')}.`);
  }
};

/** A module's code as a script, whose names stay out of the page's sight. */
const asScript = (prepared: Prepared, { code, maps }: Stage, knobs: Knobs, optimized?: Optimized): Stage => {
  if (prepared.isClassic) return { code, maps };
  const finished = finish(code, {
    knobs,
    strict: optimized?.needsStrict ?? true,
    pinned: optimized?.pinned,
    withMap: prepared.sourceMap,
  });
  return { code: finished.code, maps: [finished.map, ...maps] };
};

const minifyProgram = async (prepared: Prepared, knobs: Knobs, optimized?: Optimized): Promise<Stage> => {
  const { isClassic, sourceMap } = prepared;
  const program = optimized ? copyTree(optimized.program) : parsePrepared(prepared);
  if (!isClassic) dropTopLevelThis(program);
  shorten(program, knobs);
  const printed = print(program, sourceMap);
  const minified = await minify(printed.code, {
    module: !isClassic,
    ecma: 2020,
    keep_classnames: !optimized,
    keep_fnames: !optimized,
    compress: false,
    mangle: optimized ? { reserved: optimized.pinned } : mangleCautiously(program),
    format: { comments: false, wrap_func_args: false, braces: !!knobs.braces },
    sourceMap,
  });
  // What Terser wrote must be a program still.
  if (isClassic) parseScript(minified.code!);
  return asScript(prepared, { code: minified.code!, maps: [minified.map as string, printed.map] }, knobs, optimized);
};

export const emitScript = async (prepared: Prepared, given?: SavedKnobs): Promise<Emitted> => {
  const emitted = ({ code, maps }: Stage, warnings: string[]): Emitted => {
    const chain = [...maps, ...prepared.maps].filter(map => !!map) as string[];
    const map = prepared.sourceMap ? (remapping(chain, () => null) as EncodedSourceMap) : undefined;
    return { script: code, map, warnings };
  };
  const knobs = resolveKnobs(given);
  let result = optimizePrepared(prepared, knobs);
  if (typeof result !== 'string') {
    try {
      return emitted(await minifyProgram(prepared, resolveKnobs(given, result.size < FEWEST_PACKED_NODES), result), []);
    } catch (error) {
      result = describeFailure(error);
    }
  }
  try {
    return emitted(await minifyProgram(prepared, knobs), [
      `Property names and unused methods were kept, because ${result}.`,
    ]);
  } catch (error) {
    const warning = `The script was not minified, because ${describeFailure(error)}.`;
    // The last line may be a comment.
    return emitted(asScript(prepared, { code: `${prepared.code}\n`, maps: [] }, knobs), [warning]);
  }
};
