// A project after all the work that no knob changes, from which its script can be emitted any number of times.

import { type EncodedSourceMap, originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import type { Slot } from '../shared/page.ts';
import { describePlace } from '../shared/text.ts';
import type { Linking } from './glsl/link.ts';
import type { Source } from './study.ts';
import type { Node } from './syntax/tree.ts';

export interface Prepared {
  dir: string;
  code: string;
  /** Given if the names in `code`'s shaders are marked, to be minified again once the pieces are joined. */
  linking?: Linking;
  /** For a fallback: `code` is one classic script, to be minified by itself. */
  isClassic?: boolean;
  /** Given if the program is not `code` but classic scripts, all of which `maps` hold for. */
  joined?: Source;
  /** What a script of the page may do to built-in prototypes before `code` runs. */
  patches?: string[];
  /** Names from `@keep` comments. */
  keep: string[];
  /** From `code` back to the sources, nearest first. */
  maps: EncodedSourceMap[];
  sourceMap: boolean;
  doctype?: string;
  markup: string;
  /** Each script's place, if the page has classic ones, and which of `classic` it is. The one that is none is `code`. */
  scripts?: (Omit<Slot, 'start' | 'end'> & { classic?: number })[];
  /** The page's classic scripts, as a program of their own. */
  classic?: Prepared;
  files: Record<string, Uint8Array>;
  warnings: string[];
}

/** Where a node of the prepared code came from, as `file:line:column`. */
export const placeOf = ({ dir, maps }: Prepared, node: Pick<Node, 'loc'>): string | undefined => {
  let position = node.loc?.start as { line: number | null; column: number | null; source?: string | null } | undefined;
  for (const map of maps) {
    if (!position?.line) return undefined;
    position = originalPositionFor(new TraceMap(map), { line: position.line, column: position.column! });
  }
  return position?.source ? describePlace(dir, position.source, position.line!, position.column! + 1) : undefined;
};
