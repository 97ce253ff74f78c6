// Gives properties short names. Uses of a name that can meet on one object form a family, and a family keeps the name
// if any of its objects is seen from outside. So `canvas.width` stays while the `width` of a game's own box goes.

import type { Facts } from '../flow/facts.ts';
import type { Reason, Thing } from '../flow/values.ts';
import { identifier, type Keyed, type Node } from '../syntax/tree.ts';

export interface Family {
  name: string;
  nodes: Node[];
  things: Set<Thing>;
  kept?: Reason;
}

const FIXED = /^(#|constructor$|prototype$)/;

export const findFamilies = (facts: Facts): Family[] => {
  const leaders = new Map<object, object>();
  const leaderOf = (member: object): object => {
    let leader = member;
    while (leaders.has(leader)) leader = leaders.get(leader)!;
    if (leader !== member) leaders.set(member, leader);
    return leader;
  };
  const join = (a: object | undefined, b: object | undefined): void => {
    if (a && b && leaderOf(a) !== leaderOf(b)) leaders.set(leaderOf(a), leaderOf(b));
  };
  for (const site of facts.sites.values()) for (const thing of site.things) join(site, thing.fields.get(site.name));
  for (const { copies, fields } of facts.things) {
    for (const copy of copies) for (const [name, cell] of fields) join(cell, copy.fields.get(name));
  }

  const families = new Map<object, Family>();
  const familyOf = (member: object, name: string): Family => {
    const leader = leaderOf(member);
    if (!families.has(leader)) families.set(leader, { name, nodes: [], things: new Set() });
    return families.get(leader)!;
  };
  for (const [node, site] of facts.sites) {
    const family = familyOf(site, site.name);
    if (site.kept || facts.index.parents.has(node)) family.nodes.push(node);
    if (FIXED.test(site.name)) family.kept ??= { cause: 'the language gives it a meaning', node };
    family.kept ??= site.kept;
  }
  for (const thing of facts.things) {
    for (const [name, cell] of thing.fields) {
      const family = familyOf(cell, name);
      family.things.add(thing);
      family.kept ??= thing.exposed;
    }
  }
  return [...families.values()];
};

/** The name at this place in the endless list of names that an alphabet spells. */
export const nthName = (alphabet: string, place: number): string =>
  (place < alphabet.length ? '' : nthName(alphabet, Math.floor(place / alphabet.length) - 1)) +
  alphabet[place % alphabet.length];

/**
 * With `share`, names that never meet on one object get the same letter from the start, not only once letters run out.
 * No property gets one of the `patched` names, which are on built-in prototypes.
 */
export const renameProperties = (
  families: Family[],
  alphabet: string,
  share: boolean,
  patched: string[] = [],
): Map<string, string> => {
  const taken = new Map<Thing, Set<string>>();
  const take = (things: Iterable<Thing>, name: string): void => {
    for (const thing of things) taken.set(thing, (taken.get(thing) ?? new Set<string>()).add(name));
  };
  // One name in the source gets one new name, since the packer learns what goes with it.
  const byName = new Map<string, { nodes: Node[]; things: Thing[] }>();
  const used = new Set(patched);
  const builtIn = new Set(['at', ...patched]);
  for (const { name, nodes, things, kept } of families) {
    if (kept || name.length === 1) {
      take(things, name);
      used.add(name);
    } else {
      const all = byName.get(name) ?? { nodes: [], things: [] };
      byName.set(name, { nodes: [...all.nodes, ...nodes], things: [...all.things, ...things] });
    }
  }
  const renamed = new Map<string, string>();
  for (const [name, { nodes, things }] of [...byName].sort((a, b) => b[1].nodes.length - a[1].nodes.length)) {
    const isFree = (short: string): boolean =>
      !builtIn.has(short) && !things.some(thing => taken.get(thing)?.has(short));
    let short = share ? undefined : [...alphabet].find(letter => !used.has(letter));
    for (let place = 0; !short; place++) if (isFree(nthName(alphabet, place))) short = nthName(alphabet, place);
    take(things, short);
    used.add(short);
    renamed.set(name, short);
    for (const node of nodes as Keyed[]) {
      if (node.type === 'MemberExpression') Object.assign(node, { property: identifier(short, node.property) });
      else node.key = identifier(short, node.key);
    }
  }
  return renamed;
};
