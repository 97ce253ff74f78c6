// Where a zip's bytes went, as plain data. Bytes are fractions, since a character costs less than one.

/** `overhead` is what no source file accounts for: the decoder and the zip's headers. */
export type Group = 'game' | 'engine' | 'packages' | 'overhead';

export const GROUP_TITLES: Record<Group, string> = {
  game: 'Game',
  engine: 'Engine',
  packages: 'Packages',
  overhead: 'Overhead',
};

/** A named function, or a declaration at the top of a file. Named functions inside it are counted apart. */
export interface FunctionCost {
  name: string;
  /** Counted from 1. */
  line: number;
  lastLine: number;
  bytes: number;
}

export interface Part {
  name: string;
  group: Group;
  bytes: number;
  /** These three are for source files. Functions are listed costliest first, and `lines[0]` is line 1. */
  functions?: FunctionCost[];
  lines?: number[];
  source?: string;
  /** Bytes gained since the last build, if that is known. */
  change?: number;
}

export interface Sizes {
  project: string;
  zipBytes: number;
  budget: number;
  method: string;
  change?: number;
  /** Costliest first. A part that has left since the last build is listed with 0 bytes. */
  parts: Part[];
}

export const sum = (values: Iterable<number>): number => {
  let total = 0;
  for (const value of values) total += value;
  return total;
};

/** The groups that have parts, in the order of `GROUP_TITLES`. */
export const groupParts = (parts: Part[]): { group: Group; bytes: number; parts: Part[] }[] =>
  (Object.keys(GROUP_TITLES) as Group[]).flatMap(group => {
    const own = parts.filter(part => part.group === group);
    return own.length ? { group, bytes: sum(own.map(part => part.bytes)), parts: own } : [];
  });

/** Every function of every file, costliest first. */
export const rankFunctions = (parts: Part[]): { part: Part; cost: FunctionCost }[] =>
  parts
    .flatMap(part => part.functions?.map(cost => ({ part, cost })) ?? [])
    .sort((a, b) => b.cost.bytes - a.cost.bytes);

export const formatChange = (change: number): string =>
  Math.round(change) ? `${change > 0 ? '+' : '-'}${Math.abs(Math.round(change)).toLocaleString('en-US')}` : '';
