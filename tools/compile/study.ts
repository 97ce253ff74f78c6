// From source to a normalised tree with its facts, ready for the passes.

import { findEarlyVariables } from './effects/early.ts';
import { Effects } from './effects/effects.ts';
import { analyze } from './flow/analyze.ts';
import { isStandardGlobal } from './flow/platform.ts';
import { PRECISIONS, readOutside, type World } from './flow/world.ts';
import type { PageCode } from './page-code.ts';
import { noteFunctionNames } from './passes/function-names.ts';
import type { Context } from './passes/pass.ts';
import { indexProgram } from './syntax/bindings.ts';
import { normalize } from './syntax/normalize.ts';
import { joinScripts } from './syntax/scripts.ts';
import { parseModule } from './syntax/text.ts';
import type { Node } from './syntax/tree.ts';

/** A module, or classic scripts in the order in which they run. */
export interface Source extends Partial<PageCode> {
  code: string | string[];
  /** For each classic script, whether the next runs straight after it, so that the two could share an element. */
  touchesNext?: boolean[];
}

/** TypeScript's declarations lack some handlers, and the names that only one browser has. */
const isStandard = (name: string): boolean =>
  isStandardGlobal(name) ||
  name in Object.prototype ||
  /^(on[a-z]{3,}$|(webkit|WebKit|moz|ms)[A-Z]|(chrome|globalThis|undefined)$)/.test(name);

export type Known = Omit<Context, 'facts' | 'effects'>;

export const normalizeSource = ({ code, outside = readOutside(''), elementNames }: Source, keep: string[]): Known => {
  const program = typeof code === 'string' ? parseModule(code) : joinScripts(code);
  noteFunctionNames(program);
  const variables = normalize(program, { isStandard, mayBeElement: name => !!elementNames?.has(name) });
  for (const name of keep) if (variables.globals.has(name)) variables.open.add(variables.globals.get(name)!);
  const spoken = new Set(elementNames);
  const world: World = {
    ...variables,
    outside,
    spoken,
    unborn: new Set(),
    precision: PRECISIONS[0],
    isOpening: true,
    isBlind: false,
  };
  return {
    program,
    world,
    assignedFirst: new Set<Node>(),
    early: new Set([...world.open, ...world.assignedConstants]),
  };
};

export const study = (known: Known, forced: ReadonlySet<string>): Context => {
  const facts = analyze(known.program, indexProgram(known.program, known.early), known.world);
  for (const [node, site] of facts.sites) {
    if (forced.has(site.name)) site.kept = { cause: 'a @keep comment names it', node };
  }
  return { ...known, facts, effects: new Effects(facts) };
};

/** Studies a program until all the variables are found that no pass may touch. Each lets more escape, so it may find more. */
export const studyFirst = (known: Known, forced: ReadonlySet<string>): Context => {
  const { world, early } = known;
  for (;;) {
    const context = study(known, forced);
    const count = early.size;
    for (const name of world.open) early.add(name);
    for (const name of early.size > count ? [] : findEarlyVariables(context.facts, context.effects)) {
      early.add(name);
      // Only its own declaration gives a global the life that it had.
      if (!world.late.has(name) || world.open.has(name)) continue;
      world.open.add(name);
      if (!world.mayBeElements.has(name)) world.unborn.add(name);
    }
    if (early.size > count) continue;
    world.isOpening = false;
    return context;
  }
};
