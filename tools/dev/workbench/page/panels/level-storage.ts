// Keeps drafts through a reload. The storage is the tab's own, so two tabs are two programs to each other.

import { type Mark, paintFrom, type Step } from './level-draft.ts';
import { type Cell, sketchFrom } from './level-edits.ts';
import { type Address, MapFile } from './level-file.ts';

const KEY = 'pinch3d-workbench-maps-1';
/** More would not fit in a browser's 5 MiB. */
const MOST_MARKS = 100_000;

interface Kept {
  address: Address;
  text: string;
  corner: Cell;
  grown: number;
  paint: Mark[];
  past: Step[];
  future: Step[];
}

type Store = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

/** Says whether all unsaved paint was kept. Where room is short, history is left out. */
export const keepMaps = (store: Store, maps: MapFile[]): boolean => {
  const all = maps.map(({ address, anchor: { text, file, grown, paint, past, future } }): Kept => {
    return { address, text, corner: file.corner, grown, paint: [...paint.values()], past, future };
  });
  const put = (kept: Kept[]): boolean => {
    const steps = kept.flatMap(({ paint, past, future }) => [paint, ...past, ...future]);
    if (steps.reduce((sum, step) => sum + step.length, 0) > MOST_MARKS) return false;
    try {
      store.setItem(KEY, JSON.stringify(kept));
      return true;
    } catch {
      return false;
    }
  };
  if (put(all.filter(({ paint, past, future }) => paint.length + past.length + future.length))) return true;
  if (put(all.filter(({ paint }) => paint.length).map(kept => ({ ...kept, past: [], future: [] })))) return true;
  // An older draft would bring back paint that has since been undone.
  store.removeItem(KEY);
  return false;
};

export const restoreMaps = (store: Store): MapFile[] =>
  (JSON.parse(store.getItem(KEY) ?? '[]') as Kept[]).map(
    ({ address, corner, paint, ...draft }) =>
      new MapFile(address, { ...draft, file: sketchFrom(draft.text, corner), paint: paintFrom(paint) }),
  );
