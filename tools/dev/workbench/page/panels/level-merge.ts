// Moves a draft onto a version of its file that another program wrote. The new version is taken whole, and the paint
// and the history are carried over cell by cell. Paint whose cell was changed or removed is kept as a clash.

import { times } from '../../../../../engine/index.ts';
import { align, type Pairing, REMOVED } from './level-align.ts';
import { type Draft, keyOf, type Mark, paintFrom, type Step, storedAt } from './level-draft.ts';
import { type Cell, characterAt, sketchFrom } from './level-edits.ts';

/**
 * Where each line of the plane goes. A removed line stays beside the one before it. Past the first and last lines that
 * were kept, the plane moves with those, so a line removed from an edge only turns blank.
 */
const mover = (pairing: Pairing, origin: number): ((line: number) => { to: number; isRemoved: boolean }) => {
  const first = pairing.findIndex(to => to !== REMOVED);
  const last = pairing.findLastIndex(to => to !== REMOVED);
  let shift = 0;
  const shifts = pairing.map((to, from) => (to === REMOVED ? shift : (shift = to - from)));
  return line => {
    const nearest = Math.min(Math.max(line - origin, first), last);
    return { to: line + (shifts[nearest] ?? 0), isRemoved: pairing[nearest] === REMOVED };
  };
};

/** Throws if `text` is not a map. */
export const merged = (draft: Draft, text: string): Draft => {
  if (text === draft.text) return draft;
  const { corner } = draft.file;
  const file = sketchFrom(text, corner);
  const history = [...draft.future, ...draft.past].flat();
  if (!draft.paint.size && !history.length) return { ...draft, text, file, grown: 0 };

  const unsaved = [...paintFrom([...history.filter(({ isSettled }) => !isSettled), ...draft.paint.values()]).values()];
  const painted = unsaved.map(({ x, z }) => ({ x: x - corner.x, z: z - corner.z }));
  const { rows, columns } = align(draft.file, file, painted);
  const [moveRow, moveColumn] = [mover(rows, corner.z), mover(columns, corner.x)];
  const moved = ({ x, z }: Cell): Cell => ({ x: moveColumn(x).to, z: moveRow(z).to });
  const isRemoved = ({ x, z }: Cell): boolean => moveColumn(x).isRemoved || moveRow(z).isRemoved;

  // Paint that lost its row or column is offered where it was, or at the next cell that no other paint needs.
  const taken = new Map<number, Mark>();
  for (const mark of unsaved) if (!isRemoved(mark)) taken.set(keyOf(moved(mark)), mark);
  const shelters = new Map<number, Cell>();
  const isShown = (mark: Mark): boolean => draft.paint.has(keyOf(mark));
  for (const mark of unsaved.filter(isRemoved)) {
    const place = moved(mark);
    const other = taken.get(keyOf(place));
    // A line painted across a removed row is only shorter.
    if (other?.character === mark.character && isShown(other) === isShown(mark)) continue;
    while (taken.has(keyOf(place))) place[moveRow(mark.z).isRemoved ? 'z' : 'x']++;
    taken.set(keyOf(place), mark);
    shelters.set(keyOf(mark), place);
  }

  const carry = (mark: Mark): Mark[] => {
    const isHomeless = isRemoved(mark);
    const place = isHomeless ? shelters.get(keyOf(mark)) : moved(mark);
    if (!place) return [];
    const stored = storedAt(file, place);
    if (!isHomeless && stored.character === characterAt(draft.file, mark)) return [{ ...mark, ...place }];
    const agrees = mark.character === stored.character || (isHomeless && mark.character === ' ');
    return [mark.isSettled || agrees ? stored : { ...mark, ...place, clash: isHomeless ? 'removed' : 'changed' }];
  };
  const carryStep = (step: Step): Step => step.flatMap(carry);
  const isEdgeKept =
    times(draft.grown, column => columns[column] === column).every(Boolean) &&
    file.cells.some(row => (row[0] ?? ' ') !== ' ');
  return {
    text,
    file,
    grown: isEdgeKept ? draft.grown : 0,
    paint: paintFrom(carryStep([...draft.paint.values()]).filter(({ isSettled }) => !isSettled)),
    past: draft.past.map(carryStep),
    future: draft.future.map(carryStep),
  };
};
