// Development only: notices a node's member that no feature reads. Watching the reads, and not looking for the built-in
// feature, lets a game's own feature stand in for one.

import type { Renderer, SceneNode } from './types.ts';

const FEATURE_FOR = { tint: 'nodeTints', opacity: 'transparency', lamp: 'pointLights', animation: 'morphing' };

type Member = keyof typeof FEATURE_FOR;

/** For each renderer, the members that have been neither read nor warned of. */
const doubts = /* @__PURE__ */ new WeakMap<Renderer, Set<Member>>();
/** Those of the members being watched that a feature had its chance to read. */
const offered = /* @__PURE__ */ new Set<Member>();
const undoings: (() => void)[] = [];

const stopWatching = (): void => {
  for (const undo of undoings.splice(0)) undo();
};

const watch = (node: SceneNode, member: Member, onRead: () => void): void => {
  const own = Object.getOwnPropertyDescriptor(node, member);
  // A frozen node, or one that computes the member, cannot be watched, so it gets the benefit of the doubt.
  if (!(own?.configurable && own.writable)) {
    onRead();
    return;
  }
  Object.defineProperty(node, member, {
    get: () => {
      onRead();
      return own.value;
    },
    set: value => (own.value = value),
  });
  undoings.push(() => Object.defineProperty(node, member, own));
};

const isSet = (node: SceneNode, member: Member): boolean =>
  member === 'opacity' ? node.opacity !== undefined : !!node[member];

/** Call before features run. Until `endWatch`, any read of a member counts as its use. */
export const startWatch = (renderer: Renderer): void => {
  stopWatching();
  offered.clear();
  if (!doubts.has(renderer)) doubts.set(renderer, new Set(Object.keys(FEATURE_FOR) as Member[]));
  const members = doubts.get(renderer)!;
  for (const member of members)
    for (const node of renderer.current.keys()) {
      if (!isSet(node, member)) continue;
      watch(node, member, () => members.delete(member));
      // A lamp shines whether or not its node is drawn.
      if (member === 'lamp') offered.add(member);
    }
};

/** A node out of view is not shown to features, so only one that is drawn can be said to be ignored. */
export const noteDrawn = (renderer: Renderer, node: SceneNode): void => {
  for (const member of doubts.get(renderer) ?? [])
    if (Object.getOwnPropertyDescriptor(node, member)?.get) offered.add(member);
};

/** Only a warning, since the rest of the picture is right. */
export const endWatch = (renderer: Renderer, hasDrawn: boolean): void => {
  stopWatching();
  if (!hasDrawn) return;
  for (const member of offered)
    if (doubts.get(renderer)!.delete(member))
      console.warn(
        `A node's ${member} is set, but nothing shows it. Add ${FEATURE_FOR[member]}() to the renderer's features.`,
      );
};
