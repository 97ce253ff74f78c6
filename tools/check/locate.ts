import { isAbsolute, relative } from 'node:path';
import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import { engineEntry } from '../package-root.ts';
import type { Build } from './builds.ts';

const engineFolder = engineEntry.slice(0, -'index.ts'.length);

/**
 * Where a stack trace points in the source, as `src/main.ts:12`. If that is inside the engine, the game's own line
 * that led there is named too.
 */
export const locate = (stack: string | undefined, { script }: Build): string | undefined => {
  if (!stack || !script) return;
  const map = new TraceMap(script.map);
  const places = [...stack.matchAll(/\/([^/\s]+):(\d+):(\d+)/g)].flatMap(([, name, line, column]) => {
    if (name !== script.name) return [];
    const place = originalPositionFor(map, { line: Number(line), column: Math.max(0, Number(column) - 1) });
    if (!place.source) return [];
    const withinEngine = relative(engineFolder, place.source);
    const inEngine = !withinEngine.startsWith('..') && !isAbsolute(withinEngine);
    const path = inEngine ? `pinch3d/engine/${withinEngine}` : relative(script.projectDir, place.source);
    return [{ inEngine, text: `${path.replaceAll('\\', '/')}:${place.line}` }];
  });
  const caller = places[0]?.inEngine && places.find(({ inEngine }) => !inEngine);
  return caller ? `${places[0].text}, from ${caller.text}` : places[0]?.text;
};
