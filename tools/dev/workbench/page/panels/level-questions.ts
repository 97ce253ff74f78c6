// What the map editor asks: whose cell to keep where two edits clash, and what to do with a map whose file is gone.

import { type Child, element } from '../../../../shared/dom.ts';
import { formatCount } from '../../../../shared/figures.ts';
import { box, button } from '../controls.ts';
import { clashesOf, type Draft, keepMine, keepTheirs, type Mark, sketchOf } from './level-draft.ts';
import { characterAt } from './level-edits.ts';
import type { MapFile } from './level-file.ts';
import type { Shelf } from './level-shelf.ts';

const MOST_LISTED_CLASHES = 5;

const nameOf = (character: string): string => ({ '#': 'Wall', '.': 'Floor', ' ': 'Nothing' })[character] ?? character;

const card = (title: string, ...children: Child[]): HTMLElement =>
  element('section', { className: 'question', role: 'group', ariaLabel: title }, element('h3', {}, title), ...children);

const askAboutClashes = (shelf: Shelf, map: MapFile, clashes: Mark[]): HTMLElement => {
  const { corner } = sketchOf(map.draft);
  const answer = (label: string, keep: (draft: Draft, marks: Mark[]) => Draft, marks: Mark[]): HTMLElement =>
    button(label, () => shelf.edit(map, draft => keep(draft, marks)));
  const row = (mark: Mark): HTMLElement => {
    const theirs = mark.clash === 'removed' ? 'Removed' : nameOf(characterAt(map.draft.file, mark));
    const cells = [
      `${mark.x - corner.x}, ${mark.z - corner.z}`,
      answer(nameOf(mark.character), keepMine, [mark]),
      answer(theirs, keepTheirs, [mark]),
    ];
    return element('tr', {}, ...cells.map(cell => element('td', {}, cell)));
  };
  const heads = ['Column, row', 'Mine', "File's"].map(head => element('th', {}, head));
  const listed = clashes.toSorted((one, other) => one.z - other.z || one.x - other.x).slice(0, MOST_LISTED_CLASHES);
  const more = clashes.length - listed.length;
  return card(
    clashes.length > 1 ? `${formatCount(clashes.length)} cells clash` : '1 cell clashes',
    element('p', {}, 'Another program changed cells that you painted. Choose what to keep. All else is merged.'),
    element('table', {}, element('tr', {}, ...heads), ...listed.map(row)),
    more > 0 && element('p', {}, `And ${formatCount(more)} more, boxed on the map.`),
    box('row', answer('Keep mine', keepMine, clashes), answer("Keep the file's", keepTheirs, clashes)),
  );
};

const askAboutLoss = (shelf: Shelf, map: MapFile): HTMLElement => {
  const homes = map.hasPaint ? shelf.homes() : [];
  const options = [new Option('Choose a map', ''), ...homes.map(path => new Option(path, path))];
  const home = element('select', { ariaLabel: 'Map to move the paint to' }, ...options);
  // Only a file that has just appeared is likely enough to suggest.
  home.value = homes.find(path => !map.address.known.includes(path)) ?? '';
  const move = button('Move paint', () => (home.value ? shelf.move(map, home.value).catch(() => {}) : home.focus()));
  return card(
    'The file is gone',
    element('p', {}, 'It was deleted or renamed.', map.hasPaint && ' Your paint is kept until you revert it.'),
    box(
      'row',
      button('Write it again', () => shelf.save(map, true)),
    ),
    homes.length > 0 && element('p', {}, 'Or, if it is now this map:'),
    homes.length > 0 && box('row', home, move),
  );
};

export const questionsFor = (shelf: Shelf, map: MapFile): HTMLElement[] => {
  const clashes = clashesOf(map.draft);
  return [
    ...(map.isGone ? [askAboutLoss(shelf, map)] : []),
    ...(clashes.length ? [askAboutClashes(shelf, map, clashes)] : []),
  ];
};
