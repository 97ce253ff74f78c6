// The change since the last build. Each measurement is remembered in the project's `.pinch3d` folder, one for
// quick builds and one for full ones. It is only a cache: a record that cannot be read counts as none.

import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { writeFiles } from '../shared/write.ts';
import type { Part, Sizes } from './types.ts';

const VERSION = 1;

interface Remembered {
  version: number;
  zipBytes: number;
  parts: Pick<Part, 'name' | 'group' | 'bytes'>[];
}

const readRecord = (path: string): Remembered | undefined => {
  try {
    const record: Remembered = JSON.parse(readFileSync(path, 'utf8'));
    const whole = record.parts.every(({ name, bytes }) => typeof name === 'string' && Number.isFinite(bytes));
    return record.version === VERSION && Number.isFinite(record.zipBytes) && whole ? record : undefined;
  } catch {
    return undefined;
  }
};

/** Fills in each `change`, and remembers these sizes for next time. */
export const compareWithLast = (dir: string, sizes: Sizes, quick: boolean): Sizes => {
  const [folder, name] = [join(dir, '.pinch3d'), quick ? 'sizes-quick.json' : 'sizes.json'];
  const last = readRecord(join(folder, name));
  const lastTime = last ? statSync(join(folder, name)).mtimeMs : 0;
  const parts = sizes.parts.map(({ name, group, bytes }) => ({ name, group, bytes }));
  writeFiles(folder, { [name]: JSON.stringify({ version: VERSION, zipBytes: sizes.zipBytes, parts }) });

  // `build` leaves no breakdown, so a zip built since then gives the total alone. If it is this very build, it says nothing.
  const zip = quick ? undefined : statSync(join(dir, 'dist', 'game.zip'), { throwIfNoEntry: false });
  if (zip && zip.mtimeMs > lastTime && (!last || (zip.size !== last.zipBytes && zip.size !== sizes.zipBytes))) {
    return { ...sizes, change: sizes.zipBytes - zip.size };
  }
  if (!last) return sizes;
  const keyOf = (part: Part): string => `${part.group} ${part.name}`;
  const before = new Map(last.parts.map(part => [keyOf(part), part.bytes]));
  const present = new Set(parts.map(keyOf));
  const gone = last.parts.filter(part => !present.has(keyOf(part))).map(part => ({ ...part, bytes: 0 }));
  return {
    ...sizes,
    change: sizes.zipBytes - last.zipBytes,
    parts: [...sizes.parts, ...gone].map(part => ({ ...part, change: part.bytes - (before.get(keyOf(part)) ?? 0) })),
  };
};
