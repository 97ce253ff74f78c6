// Carries the cost of each character of the script back through its source map, to a file, a function and a line.
// Text between two mappings belongs to the first.

import { existsSync, readFileSync } from 'node:fs';
import { dirname, relative } from 'node:path';
import { decodedMappings, type EncodedSourceMap, TraceMap } from '@jridgewell/trace-mapping';
import { engineEntry } from '../shared/package-root.ts';
import { decodeBytes, forwardSlashes, normalizeText } from '../shared/text.ts';
import { alignText } from './align.ts';
import { type Outline, outlineSource } from './outline.ts';
import { type FunctionCost, type Part, sum } from './types.ts';

interface Source {
  path: string;
  text: string;
  lineStarts: number[];
  outline: Outline;
  /** Bytes charged to each character. */
  costs: Float64Array;
}

const lineStartsOf = (text: string): number[] => [0, ...[...text.matchAll(/\n/g)].map(match => match.index + 1)];

const openSource = (id: string, content: string | null | undefined): Source => {
  const path = id.replace(/\?.*/, '');
  // A source may be a binary model, so this reads whatever is there.
  const text = normalizeText(existsSync(path) ? decodeBytes(readFileSync(path)) : (content ?? ''));
  const costs = new Float64Array(text.length + 1);
  return { path, text, costs, lineStarts: lineStartsOf(text), outline: outlineSource(path, text) };
};

const placeOf = (dir: string, path: string): Pick<Part, 'name' | 'group'> => {
  const inEngine = forwardSlashes(relative(dirname(engineEntry), path));
  if (!/^(\.\.\/|\w:)/.test(inEngine)) return { name: inEngine, group: 'engine' };
  const [name, ...inPackages] = forwardSlashes(relative(dir, path)).split(/(?:^|\/)node_modules\//);
  return inPackages.length ? { name: inPackages.at(-1)!, group: 'packages' } : { name, group: 'game' };
};

const describeSource = (dir: string, { path, text, lineStarts, outline, costs }: Source): Part => {
  const lineAt = (offset: number): number => lineStarts.findLastIndex(start => start <= offset) + 1;
  const unclaimed = costs.slice();
  const functions = outline.functions.toReversed().map(({ name, start, end }): FunctionCost => {
    const bytes = sum(unclaimed.subarray(start, end));
    unclaimed.fill(0, start, end);
    return { name, line: lineAt(start), lastLine: lineAt(end), bytes };
  });
  const byLine = (amounts: Float64Array): number[] =>
    lineStarts.map((start, index) => sum(amounts.subarray(start, lineStarts[index + 1])));
  // The top level is scattered over the file, so its entry points at its dearest line.
  const line = byLine(unclaimed).reduce((best, bytes, index, all) => (bytes > all[best] ? index : best), 0) + 1;
  functions.push({ name: '(top level)', line, lastLine: line, bytes: sum(unclaimed) });
  return {
    ...placeOf(dir, path),
    bytes: sum(costs),
    functions: functions.filter(({ bytes }) => bytes > 0).sort((a, b) => b.bytes - a.bytes),
    lines: byLine(costs),
    source: text,
  };
};

/** One part for each source file that left something in the script. `costs` has bytes for each unit of `script`. */
export const attributeCosts = (dir: string, script: string, costs: Float64Array, map?: EncodedSourceMap): Part[] => {
  const scriptLines = lineStartsOf(script);
  const stretches = (map ? decodedMappings(new TraceMap(map)) : []).flatMap((segments, line) =>
    segments.flatMap(([column, ...origin]) => (origin.length ? { start: scriptLines[line] + column, origin } : [])),
  );
  const sources = new Map<number, Source>();
  stretches.forEach(({ start, origin: [file = 0, line = 0, column = 0] }, index) => {
    if (!sources.has(file)) sources.set(file, openSource(map!.sources[file] ?? '', map!.sourcesContent?.[file]));
    const source = sources.get(file)!;
    const end = stretches[index + 1]?.start ?? script.length;
    const lineEnd = (source.lineStarts[line + 1] ?? source.text.length + 1) - 1;
    const offset = Math.min((source.lineStarts[line] ?? lineEnd) + column, lineEnd);
    const template = source.outline.templates.findLast(span => span.start <= offset && offset < span.end);
    const within = template && alignText(script.slice(start, end), source.text.slice(offset, template.end));
    costs.subarray(start, end).forEach((cost, at) => (source.costs[offset + (within?.[at] ?? 0)] += cost));
  });
  const unmapped = sum(costs.subarray(0, stretches[0]?.start));
  return [
    ...[...sources.values()].map(source => describeSource(dir, source)),
    stretches.length
      ? { name: 'script wrapper', group: 'overhead', bytes: unmapped }
      : { name: 'script', group: 'game', bytes: unmapped },
  ];
};
