// From a prepared project to its script: our whole-program passes, the short spellings, Terser to print them tightly,
// and the last edits. Terser's own optimiser stays off, since it assumes things of a program that need not be true.
// If one way fails, the next does less: first without the whole-program passes, and then without any change at all.

import remapping from '@jridgewell/remapping';
import { AnyMap, type EncodedSourceMap, encodedMap } from '@jridgewell/trace-mapping';
import { minify } from 'terser';
import { UserError } from '../shared/errors.ts';
import { readOutside } from './flow/world.ts';
import { linkShaders, NAME_MARK } from './glsl/link.ts';
import { FEWEST_PACKED_NODES, type Knobs, PASS_KNOBS, resolveKnobs, type SavedKnobs } from './knobs.ts';
import { mangleCautiously } from './mangle.ts';
import { type Optimized, optimize } from './optimize.ts';
import { type Finished, finish } from './passes/finish.ts';
import type { Prepared } from './prepared.ts';
import { placeOf } from './prepared.ts';
import { shorten } from './shorten/shorten.ts';
import { replaceTopLevelThis } from './syntax/normalize.ts';
import { Opaque } from './syntax/opaque.ts';
import { isSealed } from './syntax/realms.ts';
import { isBoundary } from './syntax/scripts.ts';
import { parseModule, parseScript, print } from './syntax/text.ts';
import { copyTree, type Program } from './syntax/tree.ts';

const describeFailure = (error: unknown): string => {
  if (error instanceof UserError) throw error;
  if (error instanceof RangeError) return 'its code is nested too deeply to follow';
  return `the compiler failed, which is a fault in pinch3d (${String(error).split('\n')[0]})`;
};

/** The result of the passes, or why they cannot run. */
const runPasses = (prepared: Prepared, knobs: Knobs): Optimized | string => {
  const outside = { ...readOutside(''), patches: prepared.patches ?? [], mayHideGlobals: !!prepared.scripts };
  try {
    return optimize(prepared.joined ?? { code: prepared.code, outside }, knobs, prepared.keep);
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

type Stretch = NonNullable<Finished['stretches']>[number];

export interface Emitted {
  script: string;
  map?: EncodedSourceMap;
  /** For classic scripts: the stretch of `script` that each is, or none if it was joined to the next. */
  stretches?: (Stretch | undefined)[];
  warnings: string[];
}

/** A text, and the maps from it back to the prepared code, nearest first. */
interface Stage extends Pick<Emitted, 'stretches'> {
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
  const scripts = prepared.joined && optimized!.program.body.filter(isBoundary);
  const finished = finish(code, {
    knobs,
    scripts,
    unseen: optimized?.unseen,
    strict: optimized?.needsStrict ?? true,
    pinned: optimized?.pinned,
    withMap: prepared.sourceMap,
  });
  const stretches: Stage['stretches'] = scripts && [];
  scripts?.forEach(({ script }, at) => (stretches![script] = finished.stretches![at]));
  return { code: finished.code, maps: [finished.map, ...maps], stretches };
};

const minifyProgram = async (prepared: Prepared, knobs: Knobs, optimized?: Optimized): Promise<Stage> => {
  const { isClassic, sourceMap } = prepared;
  const program = optimized ? copyTree(optimized.program) : parsePrepared(prepared);
  if (!isClassic && !optimized) replaceTopLevelThis(program);
  shorten(program, knobs);
  if (prepared.linking)
    linkShaders(program, prepared.linking, !!knobs.packedShaders, optimized?.renamed.values() ?? []);
  const printed = print(program, sourceMap);
  const minified = await minify(printed.code, {
    module: !isClassic && !prepared.joined,
    ecma: 2020,
    keep_classnames: !optimized,
    keep_fnames: !optimized,
    compress: false,
    // Terser would also rename private members, which `eval` can spell.
    mangle: optimized ? !isSealed(program) && { reserved: optimized.pinned } : mangleCautiously(program),
    format: { comments: false, wrap_func_args: false, braces: !!knobs.braces },
    sourceMap,
  });
  // What Terser wrote must be a program still.
  if (isClassic) parseScript(minified.code!);
  return asScript(prepared, { code: minified.code!, maps: [minified.map as string, printed.map] }, knobs, optimized);
};

const emitted = (prepared: Prepared, { code, maps, stretches }: Stage, warnings: string[]): Emitted => {
  const chain = [...maps, ...prepared.maps].filter(map => !!map) as string[];
  const map = prepared.sourceMap ? (remapping(chain, () => null) as EncodedSourceMap) : undefined;
  return { script: code, map, stretches, warnings };
};

/** Several scripts one under another, and where each begins. */
export const stack = (parts: Emitted[]): Emitted & { starts: number[] } => {
  const sections: { offset: { line: number; column: number }; map: EncodedSourceMap }[] = [];
  let script = '';
  const starts = parts.map((part, at) => {
    if (at) script += '\n';
    if (part.map) sections.push({ offset: { line: script.split('\n').length - 1, column: 0 }, map: part.map });
    return (script += part.script).length - part.script.length;
  });
  const map = sections.length ? encodedMap(new AnyMap({ version: 3, sections })) : undefined;
  return { script, map, starts, warnings: [...new Set(parts.flatMap(part => part.warnings))] };
};

/** `reason` is why the passes did not run. */
const emitPlainly = async (prepared: Prepared, knobs: Knobs, reason: string): Promise<Emitted> => {
  if (prepared.joined) {
    const parts: Emitted[] = [];
    for (const code of prepared.joined.code) {
      parts.push(await emitPlainly({ ...prepared, code, joined: undefined, isClassic: true }, knobs, reason));
    }
    const { starts, ...all } = stack(parts);
    return { ...all, stretches: starts.map((start, at) => ({ start, end: start + parts[at].script.length })) };
  }
  try {
    const warning = `Property names and unused methods were kept, because ${reason}.`;
    return emitted(prepared, await minifyProgram(prepared, knobs), [warning]);
  } catch (error) {
    const warning = `The script was not minified, because ${describeFailure(error)}.`;
    // The last line may be a comment.
    return emitted(
      prepared,
      asScript(prepared, { code: `${prepared.code.replaceAll(NAME_MARK, '')}\n`, maps: [] }, knobs),
      [warning],
    );
  }
};

export const emitScript = async (prepared: Prepared, given?: SavedKnobs): Promise<Emitted> => {
  const knobs = resolveKnobs(given);
  const result = optimizePrepared(prepared, knobs);
  if (typeof result === 'string') return emitPlainly(prepared, knobs, result);
  try {
    const spelling = resolveKnobs(given, result.size < FEWEST_PACKED_NODES);
    return emitted(prepared, await minifyProgram(prepared, spelling, result), []);
  } catch (error) {
    return emitPlainly(prepared, knobs, describeFailure(error));
  }
};
