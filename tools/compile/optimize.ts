// The whole-program passes, in order. Each round analyses the program and acts on what it learned, which lets the
// next round learn more. Properties get their short names last, from an analysis of the program as it ends up.

import { needsStrictMode } from './effects/strictness.ts';
import { type Family, findFamilies } from './flow/families.ts';
import { patchedNames } from './flow/patches.ts';
import { ALPHABETS, FEWEST_PACKED_NODES, type Knobs, resolveKnobs } from './knobs.ts';
import { numberBooleans } from './passes/booleans.ts';
import { joinQuietScripts } from './passes/boundaries.ts';
import { inlineConstants } from './passes/constants.ts';
import { narrowDeclarations } from './passes/declarations.ts';
import { dropEnumTables } from './passes/enums.ts';
import { declareAtFirstWrite } from './passes/first-writes.ts';
import { fold } from './passes/fold.ts';
import { keepMethodNames, restoreFunctionNames } from './passes/function-names.ts';
import { makeArrows, trimParameters } from './passes/functions.ts';
import { dropHandlerResults } from './passes/handlers.ts';
import { declareArguments, inlineImmediates, inlineSmallFunctions } from './passes/immediate.ts';
import { dissolveCalls, moveFunctions } from './passes/inline.ts';
import { orderKeys } from './passes/keys.ts';
import { unrollLists } from './passes/lists.ts';
import { splitLocals } from './passes/locals.ts';
import { moveMethods } from './passes/methods.ts';
import type { Unseen } from './passes/names.ts';
import { restoreOpenVariables } from './passes/open-variables.ts';
import { alignOperators } from './passes/operators.ts';
import { inlineParameters } from './passes/parameters.ts';
import type { Context, Pass } from './passes/pass.ts';
import { renameProperties } from './passes/properties.ts';
import { makeRecords } from './passes/records.ts';
import { dissolveSingletons } from './passes/singletons.ts';
import { dropUndefined, dropWindow, loosenEquality, mapForEach, openSpreads } from './passes/spelling.ts';
import { substitute } from './passes/substitute.ts';
import { chainSwitches } from './passes/switches.ts';
import { removeUnread } from './passes/unread.ts';
import { tidyVariables } from './passes/variables.ts';
import { normalizeSource, type Source, study, studyFirst } from './study.ts';
import { indexProgram } from './syntax/bindings.ts';
import { dropStrictness, markRealms, restoreDirectives } from './syntax/realms.ts';
import { isClassic } from './syntax/scripts.ts';
import type { Program } from './syntax/tree.ts';

const MOST_ROUNDS = 7;
/** A round that removes less than this share of the nodes is the last. */
const LEAST_GAIN = 0.01;
const MOST_SWEEPS = 6;
/** For each setting of `substitute`, how many more times a property may be read to save a variable. */
const REPEATS = [0, 0, 1, 3, 16];

export interface Optimized {
  program: Program;
  needsStrict: boolean;
  /** Variables whose names can be seen, by other code or as the `name` of a function or class. */
  pinned: string[];
  unseen: Unseen;
  /** The globals of classic scripts, each with whether it keeps its name. */
  globals: Map<string, boolean>;
  /** How many syntax nodes are left. */
  size: number;
  families: Family[];
  renamed: Map<string, string>;
}

/** Runs each pass, and says whether any changed the program. */
const runPasses = (context: Context, passes: Pass[]): boolean =>
  passes.reduce((changed, pass) => {
    if (!pass(context)) return changed;
    markRealms(context.program);
    context.facts.index = indexProgram(context.program, context.early);
    return true;
  }, false);

/** Runs the passes until they change nothing, and says whether they ever did. */
const sweep = (context: Context, passes: Pass[]): boolean => {
  let lastChange = -1;
  for (let turn = 0; turn <= lastChange + passes.length && turn < MOST_SWEEPS * passes.length; turn++) {
    if (runPasses(context, [passes[turn % passes.length]])) lastChange = turn;
  }
  return lastChange >= 0;
};

/** Throws `Opaque` for a program that cannot be followed. */
export const optimize = (source: Source, knobs: Knobs, keep: string[]): Optimized => {
  const forced = new Set(keep);
  const known = normalizeSource(source, keep);
  const { program, world } = known;
  dropEnumTables(program);
  chainSwitches(program);
  let context = studyFirst(known, forced);
  // Code cannot move between strict and sloppy code, so scripts stop being strict as soon as they cannot tell.
  const relax = (): boolean => {
    const needsStrict = needsStrictMode(context.facts, context.effects);
    if (isClassic(program) && !needsStrict) dropStrictness(program);
    return needsStrict;
  };
  if (isClassic(program)) relax();
  const reshape = [
    tidyVariables,
    narrowDeclarations,
    splitLocals,
    inlineParameters,
    ...(knobs.dissolveCalls ? [moveFunctions, dissolveCalls] : []),
  ];
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const before = context.facts.index.parents.size;
    const joined = runPasses(context, [declareAtFirstWrite]);
    // The first round inlines set-up code, so that objects come apart at the top level.
    const singletons = knobs.singletons && round ? [dissolveSingletons] : [];
    const methods = knobs.dissolveCalls ? [moveMethods] : [];
    const folded = runPasses(context, [fold, removeUnread, dropHandlerResults, ...methods, ...singletons]);
    const reshaped = sweep(context, reshape);
    const unrolled = round < MOST_ROUNDS - 1 && runPasses(context, [unrollLists, makeRecords]);
    if (!joined && !reshaped && !folded && !unrolled && round) break;
    context = study(context, forced);
    if (round && !unrolled && before - context.facts.index.parents.size < before * LEAST_GAIN) break;
  }
  if (runPasses(context, [declareAtFirstWrite])) sweep(context, [tidyVariables]);
  const needsStrict = relax();
  if (source.touchesNext) joinQuietScripts(context, source.touchesNext);
  const substituting: Pass[] = knobs.substitute ? [current => substitute(current, REPEATS[knobs.substitute])] : [];
  sweep(context, [...substituting, inlineConstants, inlineImmediates, declareArguments, inlineSmallFunctions]);
  numberBooleans(context);
  loosenEquality(context);
  alignOperators(context);
  trimParameters(context);
  if (knobs.arrows) makeArrows(context);
  keepMethodNames(context);
  const families = findFamilies(context.facts);
  const { size } = context.facts.index.parents;
  const renamed = renameProperties(
    families,
    ALPHABETS[resolveKnobs(knobs, size < FEWEST_PACKED_NODES).propertyAlphabet],
    !!knobs.shareProperties,
    patchedNames(context.facts),
  );
  orderKeys(context, new Set(renamed.values()));
  mapForEach(context);
  openSpreads(context);
  dropWindow(context);
  restoreDirectives(program);
  const opened = restoreOpenVariables(context);
  dropUndefined(context);
  const pinned = [...opened, ...restoreFunctionNames(context)];
  const globals = new Map([...world.globals].map(([name, unique]) => [name, world.open.has(unique)]));
  const unseen = { seesTop: isClassic(program), spoken: world.spoken, isBlind: world.isBlind };
  return { program, needsStrict, pinned, unseen, globals, size, families, renamed };
};
