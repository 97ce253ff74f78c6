// From a place in a running script back to the author's source.

import { dirname, isAbsolute, relative, resolve } from 'node:path';
import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import { engineFolder } from '../shared/package-root.ts';
import type { Build } from './builds.ts';
import { nameOfAddress } from './site.ts';

interface Place {
  inEngine: boolean;
  text: string;
}

/** Where a line and column of one of a build's scripts came from. Both count from 1. */
export const placeIn = ({ origin }: Build, name: string, line: number, column: number): Place | undefined => {
  const { file, map } = origin?.scripts.get(name) ?? origin?.scripts.get(name.replace(/\?.*/, '')) ?? {};
  const place = map
    ? originalPositionFor(new TraceMap(map), { line, column: Math.max(0, column - 1) })
    : { source: file, line };
  if (!place.source) return undefined;
  const source = resolve(dirname(file ?? '.'), place.source.replace(/\?.*/, ''));
  const withinEngine = relative(engineFolder, source);
  const inEngine = !withinEngine.startsWith('..') && !isAbsolute(withinEngine);
  const path = inEngine ? `pinch3d/engine/${withinEngine}` : relative(origin!.projectDir, source);
  return { inEngine, text: `${path.replaceAll('\\', '/')}:${place.line}` };
};

/**
 * Where a stack trace points in the source, as `src/main.ts:12`. If that is inside the engine, the game's own line
 * that led there is named too.
 */
export const locate = (stack: string | undefined, build: Build): string | undefined => {
  const frames = [...(stack ?? '').matchAll(/\b(?:http|file):\/\/\S*?\/pinch3d-game[^/]*\/(\S+?):(\d+):(\d+)/g)];
  const places = frames.flatMap(
    ([, address, line, column]) => placeIn(build, nameOfAddress(`./${address}`)!, Number(line), Number(column)) ?? [],
  );
  const caller = places[0]?.inEngine && places.find(({ inEngine }) => !inEngine);
  return caller ? `${places[0].text}, from ${caller.text}` : places[0]?.text;
};
