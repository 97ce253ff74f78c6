// Uses of a property's name that can meet on one object form a family.

import type { Node } from '../syntax/tree.ts';
import type { Facts } from './facts.ts';
import type { Reason, Thing } from './values.ts';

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
