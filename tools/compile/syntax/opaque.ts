import type { Node } from './tree.ts';

/** The program does something that hides its meaning from the analysis, so no whole-program pass may touch it. */
export class Opaque extends Error {
  node: Node;
  constructor(reason: string, node: Node) {
    super(reason);
    this.node = node;
  }
}
