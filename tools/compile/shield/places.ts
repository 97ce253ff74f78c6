// The bundler reports a fault at its place in the marked code. This finds that place in the author's file.

import { originalPositionFor, type SourceMapInput, TraceMap } from '@jridgewell/trace-mapping';

export interface Place {
  line: number;
  column: number;
}

/** For each module as it was last marked, the source maps back to its file, nearest first. */
export const mapsOfModules = new Map<string, SourceMapInput[]>();

export const unmarkedPlace = (id: string, marked: Place): Place =>
  (mapsOfModules.get(id) ?? []).reduce((place: Place, map) => {
    const found = originalPositionFor(new TraceMap(map), place);
    return found.line === null ? place : found;
  }, marked);
