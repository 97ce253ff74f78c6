// The whole-program passes, in order. Each round analyses the program and acts on what it learned, which lets the
// next round learn more. Properties get their short names last, from an analysis of the program as it ends up.

import type { EncodedSourceMap } from '@jridgewell/trace-mapping';
import { analyze } from './flow/analyze.ts';
import { Effects } from './passes/effects.ts';
import { dropEnumTables } from './passes/enums.ts';
import { fold } from './passes/fold.ts';
import { hasIdleDefault, makeArrows, pinNames, trimParameters } from './passes/functions.ts';
import { dissolveCalls, moveFunctions } from './passes/inline.ts';
import { inlineParameters } from './passes/parameters.ts';
import type { Context, Pass } from './passes/pass.ts';
import { type Family, findFamilies, renameProperties } from './passes/properties.ts';
import { dissolveSingletons } from './passes/singletons.ts';
import { loosenEquality, mapForEach } from './passes/spelling.ts';
import { substitute } from './passes/substitute.ts';
import { removeUnread } from './passes/unread.ts';
import { tidyVariables } from './passes/variables.ts';
import { ALPHABETS, type Knobs } from './settings.ts';
import { indexProgram } from './syntax/bindings.ts';
import { normalize } from './syntax/normalize.ts';
import { parseModule, print } from './syntax/text.ts';
import type { Node, Program } from './syntax/tree.ts';

const MOST_ROUNDS = 7;
/** A round that removes less than this share of the nodes is the last. */
const LEAST_GAIN = 0.01;
const MOST_SWEEPS = 6;
/** For each setting of `substitute`, how many more times a property may be read to save a variable. */
const REPEATS = [0, 0, 1, 3];

export interface Optimized {
  code: string;
  map?: EncodedSourceMap;
  needsStrict: boolean;
  /** Terser's inlining would change what the program does. */
  tripsTerser: boolean;
  /** How many syntax nodes are left. */
  size: number;
  families: Family[];
  renamed: Map<string, string>;
}

const study = (program: Program, assignedFirst: Set<Node>, forced: ReadonlySet<string>): Context => {
  const facts = analyze(program);
  for (const [node, site] of facts.sites) {
    if (forced.has(site.name)) site.kept = { cause: 'a @keep comment names it', node };
  }
  return { program, facts, effects: new Effects(facts), assignedFirst };
};

/** Runs each pass, and says whether any changed the program. */
const runPasses = (context: Context, passes: Pass[]): boolean =>
  passes.reduce((changed, pass) => {
    if (!pass(context)) return changed;
    context.facts.index = indexProgram(context.program);
    return true;
  }, false);

/** Throws `Opaque` for a program that cannot be followed. */
export const optimize = (code: string, knobs: Knobs, keep: string[], withMap: boolean): Optimized => {
  const program = parseModule(code);
  const forced = new Set(keep);
  const assignedFirst = new Set<Node>();
  normalize(program);
  dropEnumTables(program);
  let context = study(program, assignedFirst, forced);
  if (context.facts.named.size) {
    for (const name of pinNames(program, context.facts)) forced.add(name);
    context = study(program, assignedFirst, forced);
  }
  const reshape = [tidyVariables, inlineParameters, ...(knobs.dissolveCalls ? [moveFunctions, dissolveCalls] : [])];
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const before = context.facts.index.parents.size;
    // The first round inlines set-up code, so that objects come apart at the top level.
    const singletons = knobs.singletons && round ? [dissolveSingletons] : [];
    let changed = runPasses(context, [fold, removeUnread, ...singletons]) || !round;
    for (let sweep = 0; sweep < MOST_SWEEPS && runPasses(context, reshape); sweep++) changed = true;
    if (!changed) break;
    context = study(program, assignedFirst, forced);
    if (round && before - context.facts.index.parents.size < before * LEAST_GAIN) break;
  }
  if (knobs.substitute) {
    const pass: Pass = current => substitute(current, REPEATS[knobs.substitute]);
    for (let sweep = 0; sweep < MOST_SWEEPS && runPasses(context, [pass]); sweep++);
  }
  loosenEquality(context);
  trimParameters(context);
  if (knobs.arrows) makeArrows(context);
  const families = findFamilies(context.facts);
  const renamed = renameProperties(families, ALPHABETS[knobs.propertyAlphabet], !!knobs.shareProperties);
  mapForEach(context);
  const { needsStrict, index } = context.facts;
  // Terser turns `(() => a.b)()()` into `a.b()`, which a function that looks at a missing `this` can tell.
  const tripsTerser = needsStrict || hasIdleDefault(context);
  return { ...print(program, withMap), needsStrict, tripsTerser, size: index.parents.size, families, renamed };
};
