// Chooses the variables' final names. The packer pays for surprise, not for length, so the aim is that like code
// reads alike: locals take their letters in a fixed order, and top-level names stay out of their way.

import type { Scope, ScopeManager, Variable } from 'eslint-scope';
import { ALPHABETS, type Knobs } from '../settings.ts';
import { sourceName } from '../syntax/bindings.ts';
import type { Node } from '../syntax/tree.ts';
import { nthName } from './properties.ts';

const RESERVED = /^(do|if|in|as|of|for|let|new|try|var|NaN)$/;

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
      named.ids.push(...(variable.identifiers as Node[]), ...variable.references.map(({ identifier }) => identifier as Node));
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

/** The new name of each identifier that stands for a variable. */
export const chooseNames = (manager: ScopeManager, knobs: Knobs): Map<Node, string> => {
  const alphabet = ALPHABETS[knobs.alphabet];
  const globals = new Set(manager.globalScope!.through.map(({ identifier }) => identifier.name));
  const declaredIn = new Map<Scope, Set<string>>();
  const seenThrough = new Map<Scope, Set<string>>();
  const names = new Map<Node, string>();
  const isFree = ({ homes, crossed }: Named, name: string): boolean => {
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
    for (let place = start; ; place++) if (isFree(named, nthName(letters, place))) return nthName(letters, place);
  };

  const all = describe(manager);
  const top = all.filter(({ homes }) => homes[0].type === 'module');
  const locals = all.filter(({ homes }) => homes[0].type !== 'module');
  const backwards = [...alphabet.slice(0, -2)].reverse().join('');
  const single = [20,28,34,40,46,54][knobs.globalLetters];
  const frequent = new Set([...top].sort((a, b) => b.ids.length - a.ids.length).slice(0, single));
  const nameTop = (): void => { let n=0; for (const named of top) {
    if (frequent.has(named)) give(named, firstFree(named, '$_'+backwards));
    else { let name; do name = (process.env.P? backwards[Math.floor(n/54)]+alphabet[n%54] : nthName(alphabet, 54+n)), n++; while(!isFree(named,name)); give(named, name);}
  }};
  if (knobs.naming === 0) { for (const named of top) give(named, firstFree(named, alphabet)); }
  else if (knobs.naming !== 3) nameTop();
  const last = new Map<string,string>();
  for (const named of locals) {
    const source = sourceName(named.variable.name).replace(/\$\d+$/,'');
    const wish = knobs.naming === 2 ? [last.get(source), source[0].toLowerCase(), ...source.slice(1).toLowerCase()].find(n => n && /[a-z]/i.test(n) && isFree(named, n)) : undefined;
    give(named, wish ?? firstFree(named, alphabet));
    if (!last.has(source)) last.set(source, names.get(named.ids[0])!);
  }
  if (knobs.naming === 3) { const rest = new Set<Named>(); for (const named of [...top].sort((a, b) => b.ids.length - a.ids.length)) give(named, firstFree(named, alphabet)); }
  return names;
};
