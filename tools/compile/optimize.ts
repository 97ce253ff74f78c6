// The whole-program passes, in order. Each round analyses the program and acts on what it learned, which lets the
// next round learn more. Properties get their short names last, from an analysis of the program as it ends up.

import { findEarlyVariables } from './effects/early.ts';
import { Effects } from './effects/effects.ts';
import { needsStrictMode } from './effects/strictness.ts';
import { analyze } from './flow/analyze.ts';
import { ALPHABETS, type Knobs } from './knobs.ts';
import { inlineConstants } from './passes/constants.ts';
import { dropEnumTables } from './passes/enums.ts';
import { fold } from './passes/fold.ts';
import { keepMethodNames, noteFunctionNames, restoreFunctionNames } from './passes/function-names.ts';
import { makeArrows, trimParameters } from './passes/functions.ts';
import { inlineImmediates } from './passes/immediate.ts';
import { dissolveCalls, moveFunctions } from './passes/inline.ts';
import { inlineParameters } from './passes/parameters.ts';
import type { Context, Pass } from './passes/pass.ts';
import { type Family, findFamilies, renameProperties } from './passes/properties.ts';
import { dissolveSingletons } from './passes/singletons.ts';
import { dropUndefined, loosenEquality, mapForEach } from './passes/spelling.ts';
import { substitute } from './passes/substitute.ts';
import { removeUnread } from './passes/unread.ts';
import { tidyVariables } from './passes/variables.ts';
import { indexProgram } from './syntax/bindings.ts';
import { normalize } from './syntax/normalize.ts';
import { parseModule } from './syntax/text.ts';
import type { Node, Program } from './syntax/tree.ts';

const MOST_ROUNDS = 7;
/** A round that removes less than this share of the nodes is the last. */
const LEAST_GAIN = 0.01;
const MOST_SWEEPS = 6;
/** For each setting of `substitute`, how many more times a property may be read to save a variable. */
const REPEATS = [0, 0, 1, 3];

export interface Optimized {
  program: Program;
  needsStrict: boolean;
  /** Variables whose names can be seen, as the `name` of a function or class. */
  pinned: string[];
  /** How many syntax nodes are left. */
  size: number;
  families: Family[];
  renamed: Map<string, string>;
}

export const study = (known: Omit<Context, 'facts' | 'effects'>, forced: ReadonlySet<string>): Context => {
  const facts = analyze(known.program, indexProgram(known.program, known.early));
  for (const [node, site] of facts.sites) {
    if (forced.has(site.name)) site.kept = { cause: 'a @keep comment names it', node };
  }
  return { ...known, facts, effects: new Effects(facts) };
};

/** Runs each pass, and says whether any changed the program. */
const runPasses = (context: Context, passes: Pass[]): boolean =>
  passes.reduce((changed, pass) => {
    if (!pass(context)) return changed;
    context.facts.index = indexProgram(context.program, context.early);
    return true;
  }, false);

/** Runs the passes until they change nothing, and says whether they ever did. */
const sweep = (context: Context, passes: Pass[]): boolean => {
  let sweeps = 0;
  while (sweeps < MOST_SWEEPS && runPasses(context, passes)) sweeps++;
  return sweeps > 0;
};

/** Throws `Opaque` for a program that cannot be followed. */
export const optimize = (code: string, knobs: Knobs, keep: string[]): Optimized => {
  const program = parseModule(code);
  const forced = new Set(keep);
  noteFunctionNames(program);
  normalize(program);
  dropEnumTables(program);
  let context = study({ program, assignedFirst: new Set<Node>(), early: new Set() }, forced);
  const early = findEarlyVariables(context.facts, context.effects);
  if (early.size) context = study({ ...context, early }, forced);
  const reshape = [tidyVariables, inlineParameters, ...(knobs.dissolveCalls ? [moveFunctions, dissolveCalls] : [])];
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const before = context.facts.index.parents.size;
    // The first round inlines set-up code, so that objects come apart at the top level.
    const singletons = knobs.singletons && round ? [dissolveSingletons] : [];
    const folded = runPasses(context, [fold, removeUnread, ...singletons]);
    if (!sweep(context, reshape) && !folded && round) break;
    context = study(context, forced);
    if (round && before - context.facts.index.parents.size < before * LEAST_GAIN) break;
  }
  const needsStrict = needsStrictMode(context.facts, context.effects);
  const substituting: Pass[] = knobs.substitute ? [current => substitute(current, REPEATS[knobs.substitute])] : [];
  sweep(context, [...substituting, inlineConstants, inlineImmediates]);
  loosenEquality(context);
  trimParameters(context);
  if (knobs.arrows) makeArrows(context);
  keepMethodNames(context);
  const families = findFamilies(context.facts);
  const renamed = renameProperties(families, ALPHABETS[knobs.propertyAlphabet], !!knobs.shareProperties);
  mapForEach(context);
  dropUndefined(context);
  const pinned = restoreFunctionNames(context);
  return { program, needsStrict, pinned, size: context.facts.index.parents.size, families, renamed };
};
