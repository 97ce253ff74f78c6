// Gives properties short names. Uses of a name that can meet on one object form a family, and a family keeps the name
// if any of its objects is seen from outside. So `canvas.width` stays while the `width` of a game's own box goes.

import type { Family } from '../flow/families.ts';
import type { Thing } from '../flow/values.ts';
import { identifier, type Keyed, type Node } from '../syntax/tree.ts';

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
