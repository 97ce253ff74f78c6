// Chooses the variables' final names. The packer pays for surprise, not for length, so the aim is that like code
// reads alike: locals take their letters in a fixed order, and top-level names stay out of their way.

import type { Scope, ScopeManager, Variable } from 'eslint-scope';
import { ALPHABETS, type Knobs } from '../knobs.ts';
import { sourceName } from '../syntax/bindings.ts';
import { type Node, UNIQUE_MARK } from '../syntax/tree.ts';
import { nthName } from './properties.ts';

const RESERVED = /^(do|if|in|as|of|for|let|new|try|var|top|NaN)$/;
/**
 * Top-level names are either the shortest after the `spare` letters that locals need most, or all two letters long.
 * Then `run` neighbours share a first letter, which tells the packer which part of the program is meant.
 */
const TOP_NAMES: { spare?: number; run?: number }[] = [
  {},
  { spare: 3 },
  { spare: 12 },
  { run: 16 },
  { run: 26 },
  { run: 40 },
];

interface Named {
  variable: Variable;
  ids: Node[];
  /** The scopes that no other variable of this name may be seen from, and those that it is seen through. */
  homes: Scope[];
  crossed: Set<Scope>;
}

const describe = (manager: ScopeManager): Named[] => {
  const byId = new Map<unknown, Named>();
  const all: Named[] = [];
  for (const scope of manager.scopes as Scope[]) {
    for (const variable of scope.variables as Variable[]) {
      if (!variable.defs.length) continue;
      // A class's name is declared twice, outside and inside its body.
      const named = byId.get(variable.identifiers[0]) ?? { variable, ids: [], homes: [], crossed: new Set<Scope>() };
      if (named.variable === variable) all.push(named);
      byId.set(variable.identifiers[0], named);
      const inner = scope.childScopes as Scope[];
      named.homes.push(scope, ...(scope.type === 'catch' ? inner : []));
      named.ids.push(
        ...(variable.identifiers as Node[]),
        ...variable.references.map(({ identifier }) => identifier as Node),
      );
      for (const home of named.homes) named.crossed.add(home);
      for (const reference of variable.references) {
        for (let from = reference.from as Scope; from !== scope; from = from.upper as Scope) named.crossed.add(from);
      }
      // A `var` may be declared within any block of its function.
      if (variable.defs.some(({ parent }) => (parent as { kind?: string })?.kind === 'var')) {
        const blocks = [...inner];
        for (const block of blocks) {
          if (block.type === 'function') continue;
          named.crossed.add(block);
          blocks.push(...(block.childScopes as Scope[]));
        }
      }
    }
  }
  return all;
};

/** What code that the compiler cannot see may do with names. It sees the globals, and all around a direct `eval`. */
export interface Unseen {
  seesTop: boolean;
  /** It may use these for globals of its own. */
  spoken: ReadonlySet<string>;
  /** It may use any name so. What it can see then starts with a `$`, as few names do. */
  isBlind: boolean;
}

/** The new name of each identifier that stands for a variable. */
export const chooseNames = (
  manager: ScopeManager,
  knobs: Knobs,
  pinned: string[],
  unseen: Unseen = { seesTop: false, spoken: new Set(), isBlind: false },
): Map<Node, string> => {
  const alphabet = ALPHABETS[knobs.alphabet];
  const kept = new Set(pinned);
  const globals = new Set([...pinned, ...manager.globalScope!.through.map(({ identifier }) => identifier.name)]);
  const isSeen = ({ homes: [home] }: Named): boolean =>
    (unseen.seesTop && home.type === 'module') ||
    (globals.has('eval') && home.through.some(({ identifier }) => identifier.name === 'eval'));
  const stray = [...globals].find(name => name.includes(UNIQUE_MARK));
  if (stray) throw new Error(`${sourceName(stray)} was moved out of its scope`);
  const declaredIn = new Map<Scope, Set<string>>();
  const seenThrough = new Map<Scope, Set<string>>();
  const names = new Map<Node, string>();
  const isFree = (named: Named, name: string): boolean => {
    const { homes, crossed } = named;
    if (unseen.spoken.has(name) && isSeen(named)) return false;
    if (RESERVED.test(name) || globals.has(name) || homes.some(home => seenThrough.get(home)?.has(name))) return false;
    for (const scope of crossed) if (declaredIn.get(scope)?.has(name)) return false;
    return true;
  };
  const give = (named: Named, name: string): void => {
    for (const scope of named.homes) declaredIn.set(scope, (declaredIn.get(scope) ?? new Set<string>()).add(name));
    for (const scope of named.crossed) seenThrough.set(scope, (seenThrough.get(scope) ?? new Set<string>()).add(name));
    for (const id of named.ids) names.set(id, name);
  };
  const firstFree = (named: Named, letters: string, start = 0): string => {
    const prefix = unseen.isBlind && isSeen(named) ? '$' : '';
    for (let place = start; ; place++) {
      const name = prefix + nthName(letters, place);
      if (isFree(named, name)) return name;
    }
  };

  const all = describe(manager).filter(({ variable }) => !kept.has(variable.name));
  const top = all.filter(({ homes }) => homes[0].type === 'module');
  const locals = all.filter(({ homes }) => homes[0].type !== 'module');
  const { spare = 0, run } = TOP_NAMES[unseen.isBlind && top.some(isSeen) ? 0 : knobs.topNames];
  const pairAt = (place: number): string =>
    nthName(alphabet.slice(26), Math.floor(place / run!)) + alphabet[place % run!];
  let place = 0;
  for (const named of top) {
    while (run && !isFree(named, pairAt(place))) place++;
    give(named, run ? pairAt(place) : firstFree(named, alphabet, spare));
  }
  // Innermost first, so that the small functions, of which there are most, all start from the same letter.
  const depthOf = (scope: Scope | null): number =>
    scope ? depthOf(scope.upper as Scope | null) + +(scope.type === 'function') : 0;
  const isParameter = ({ variable }: Named): number => +(variable.defs[0].type === 'Parameter');
  if (knobs.innerFirst)
    locals.sort((a, b) => depthOf(b.homes[0]) - depthOf(a.homes[0]) || isParameter(b) - isParameter(a));
  for (const named of locals) give(named, firstFree(named, alphabet));
  return names;
};
