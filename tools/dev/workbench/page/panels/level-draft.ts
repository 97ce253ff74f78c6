// A draft is one version of a file with the user's paint on top. It never changes: each function gives a new one.
// A step of history names only the cells that the user changed, so undo has no way to reach anyone else's edit.

import {
  type Cell,
  characterAt,
  type Dab,
  painted,
  rewritten,
  type Sketch,
  sketchFrom,
  trimmed,
} from './level-edits.ts';

const MOST_UNDO_STEPS = 200;

export interface Mark extends Dab {
  /** What another program did to this cell, or to its row or column. The mark waits for an answer, and the file's cell shows. */
  clash?: 'changed' | 'removed';
  /** In history: this is no unsaved work, so it gives way to another program's edit with no question. */
  isSettled?: boolean;
}

/** What to put in some cells. Taking a step gives the step that goes back. */
export type Step = Mark[];

export interface Draft {
  text: string;
  /** What `text` holds. */
  file: Sketch;
  /** How many of the file's first columns were added by painting past its left edge. They go again once blank. */
  grown: number;
  /** Only cells that differ from the file, by `keyOf`. */
  paint: Map<number, Mark>;
  past: Step[];
  future: Step[];
}

export const keyOf = ({ x, z }: Cell): number => z * 2 ** 16 + x;

export const paintFrom = (marks: Mark[]): Map<number, Mark> => new Map(marks.map(mark => [keyOf(mark), mark]));

export const draftFrom = (text: string): Draft => ({
  text,
  file: sketchFrom(text),
  grown: 0,
  paint: new Map(),
  past: [],
  future: [],
});

export const clashesOf = ({ paint }: Draft): Mark[] => [...paint.values()].filter(({ clash }) => clash);

const sketches = new WeakMap<Draft, Sketch>();

/** The map as the editor shows it. */
export const sketchOf = (draft: Draft): Sketch => {
  if (!sketches.has(draft)) {
    const { file, grown, paint } = draft;
    const dabs = [...paint.values()].filter(({ clash }) => !clash);
    const sketch = painted(file, dabs);
    sketches.set(draft, trimmed(sketch, file.corner.x + grown - sketch.corner.x));
  }
  return sketches.get(draft)!;
};

/** What Save writes. */
export const textOf = (draft: Draft): string =>
  draft.paint.size ? rewritten(draft.text, draft.file, sketchOf(draft)) : draft.text;

/** The file's own cell, as a mark. */
export const storedAt = (file: Sketch, place: Cell): Mark => ({
  x: place.x,
  z: place.z,
  character: characterAt(file, place),
  isSettled: true,
});

const take = (draft: Draft, step: Step): { paint: Draft['paint']; back: Step } => {
  const paint = new Map(draft.paint);
  const back: Step = [];
  for (const { isSettled: _, ...mark } of step) {
    const stored = storedAt(draft.file, mark);
    const old = paint.get(keyOf(mark)) ?? stored;
    const isStored = mark.character === stored.character;
    if (old.character === mark.character && (isStored || old.clash === mark.clash)) continue;
    back.push(old);
    if (isStored) paint.delete(keyOf(mark));
    else paint.set(keyOf(mark), mark);
  }
  return { paint, back: back.reverse() };
};

/** One step that can be undone. Painting a cell that clashes answers its question. */
export const withPaint = (draft: Draft, dabs: Dab[]): Draft => {
  const { paint, back } = take(draft, dabs);
  return back.length ? { ...draft, paint, past: [...draft.past.slice(1 - MOST_UNDO_STEPS), back], future: [] } : draft;
};

export const keepMine = (draft: Draft, marks: Mark[]): Draft =>
  withPaint(
    draft,
    marks.map(({ x, z, character }) => ({ x, z, character })),
  );

export const keepTheirs = (draft: Draft, marks: Mark[]): Draft =>
  withPaint(
    draft,
    marks.map(mark => storedAt(draft.file, mark)),
  );

export const revert = (draft: Draft): Draft => keepTheirs(draft, [...draft.paint.values()]);

/** Passes over steps that another program's edits have left with nothing to do. */
const travel = (draft: Draft, from: 'past' | 'future', to: 'past' | 'future'): Draft => {
  for (let at = draft[from].length - 1; at >= 0; at--) {
    const { paint, back } = take(draft, draft[from][at]);
    if (back.length) return { ...draft, paint, [from]: draft[from].slice(0, at), [to]: [...draft[to], back] };
  }
  return draft;
};

export const undo = (draft: Draft): Draft => travel(draft, 'past', 'future');

export const redo = (draft: Draft): Draft => travel(draft, 'future', 'past');

/** `draft`, now that `written` is in the file. They differ by what the user did while the write was on its way. */
export const afterSave = (draft: Draft, written: Draft): Draft => {
  const file = sketchOf(written);
  const undone = [...written.paint].flatMap(([key, mark]) => (draft.paint.has(key) ? [] : storedAt(draft.file, mark)));
  const marks = [...draft.paint.values(), ...undone.map(({ x, z, character }) => ({ x, z, character }))];
  const settle = (step: Step): Step =>
    written.past.includes(step) && step.some(({ isSettled }) => !isSettled)
      ? step.map(mark => ({ ...mark, isSettled: true }))
      : step;
  return {
    text: textOf(written),
    file,
    grown: written.file.corner.x + written.grown - file.corner.x,
    paint: paintFrom(marks.filter(mark => mark.character !== characterAt(file, mark))),
    past: draft.past.map(settle),
    future: draft.future,
  };
};
