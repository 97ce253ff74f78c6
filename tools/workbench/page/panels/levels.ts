// The map editor. A drag is one step of undo. Unsaved edits stay with their file while the page is open.

import { clamp, parseMap, wallRuns } from '../../../../engine/index.ts';
import { box, button, drawWhenNeeded, section, setOn } from '../controls.ts';
import { element, factRows, formatCount } from '../dom.ts';
import type { OpenFile, Panel, View } from '../panel.ts';
import { drawBoard, type Findings, fitted, type Viewpoint } from './level-board.ts';
import { Draft } from './level-draft.ts';
import { boxOf, type Cell, findProblems, lineOf, painted, type Sketch, straightened, widthOf } from './level-edits.ts';

/** In a larger map, the wall runs catch up when a drag ends. */
const MOST_LIVE_CELLS = 40_000;
const STALE =
  'The file has changed on disk, so Save will refuse. Revert loads it, and Undo then brings your edits back.';

/** Buttons of which one is on. */
const choice = (options: [label: string, key: string][]): { group: HTMLElement; chosen: () => string } => {
  let chosen = '';
  const choose = (label: string): void => {
    chosen = label;
    for (const each of buttons) setOn(each, each.textContent === label);
  };
  const buttons = options.map(([label, key]) => button(label, () => choose(label), key));
  choose(options[0][0]);
  return { group: box('group', ...buttons), chosen: () => chosen };
};

const markerField = (name: string, value: string): HTMLInputElement => {
  const field = element('input', { value, name, size: 2, onfocus: () => field.select() });
  let last = value;
  field.addEventListener('input', () => {
    const typed = [...field.value].at(-1) ?? ' ';
    try {
      if (parseMap(typed).cells.length && !'#.'.includes(typed)) last = typed;
    } catch {
      // A character that a map may not hold leaves the marker as it was.
    }
    field.value = last;
  });
  return field;
};

const createView = (): View => {
  const drafts = new Map<string, Draft>();
  const canvas = element('canvas', { className: 'board' });
  const cursor = element('output', { className: 'cursor' });
  const facts = element('dl', { id: 'map-facts' });
  const warnings = element('div', { id: 'map-warnings', role: 'alert' });
  const tool = choice([
    ['Paint', 'p'],
    ['Line', 'l'],
    ['Box', 'b'],
  ]);
  const brush = choice([
    ['Wall', '1'],
    ['Floor', '2'],
    ['Nothing', '3'],
    ['Start', '4'],
    ['Exit', '5'],
    ['Marker', '6'],
  ]);
  const fields = {
    Start: markerField('start', 'S'),
    Exit: markerField('exit', 'X'),
    Marker: markerField('marker', 'e'),
  };
  let draft: Draft;
  let view: Viewpoint | undefined;
  let findings: Findings;
  let drag: { from: Cell; last: Cell; character: string; sketch: Sketch } | undefined;

  const redraw = drawWhenNeeded(canvas, () => {
    const sketch = drag?.sketch ?? draft.sketch;
    if (drag && widthOf(sketch) * sketch.cells.length <= MOST_LIVE_CELLS) {
      findings = { corner: sketch.corner, runs: wallRuns(sketch), cutOff: [] };
    }
    drawBoard(canvas, (view ??= fitted(canvas, sketch)), sketch, findings);
  });
  const refresh = (): void => {
    const { sketch } = draft;
    const { messages, cutOff } = findProblems(sketch, fields.Start.value, fields.Exit.value);
    findings = { corner: sketch.corner, runs: wallRuns(sketch), cutOff };
    const all = [draft.refusal, draft.isStale && STALE, ...messages];
    warnings.replaceChildren(...all.flatMap(message => (message ? [element('p', {}, message)] : [])));
    facts.replaceChildren(
      ...factRows({
        Size: `${widthOf(sketch)} × ${sketch.cells.length}`,
        'Wall runs': formatCount(findings.runs.length),
        File: draft.isChanged ? 'Not saved' : 'Saved',
      }),
    );
    redraw();
  };
  const act = (action: 'undo' | 'redo' | 'revert') => (): void => {
    drag = undefined;
    draft[action]();
    refresh();
  };
  // One at a time, since each names the version that the last one wrote.
  let saving = Promise.resolve();
  const save = (): void => {
    const saved = draft;
    saving = saving.then(() => saved.save()).then(refresh);
  };
  const fit = (): void => {
    view = undefined;
    redraw();
  };

  const pointAt = ({ offsetX, offsetY }: MouseEvent): Cell => ({
    x: view!.x + (offsetX - canvas.clientWidth / 2) / view!.zoom,
    z: view!.z + (offsetY - canvas.clientHeight / 2) / view!.zoom,
  });
  const cellAt = (event: MouseEvent): Cell => ({ x: Math.round(pointAt(event).x), z: Math.round(pointAt(event).z) });
  const dragTo = (cell: Cell): void => {
    if (!drag) return;
    const { from, last, character } = drag;
    if (tool.chosen() === 'Paint') drag.sketch = painted(drag.sketch, lineOf(last, cell), character);
    else {
      const places = tool.chosen() === 'Box' ? boxOf(from, cell) : lineOf(from, straightened(from, cell));
      drag.sketch = painted(draft.sketch, places, character);
    }
    drag.last = cell;
    redraw();
  };
  canvas.onpointerdown = event => {
    if (!view) return;
    canvas.setPointerCapture(event.pointerId);
    if (event.button || event.shiftKey) return;
    const name = brush.chosen();
    const character = { Wall: '#', Floor: '.', Nothing: ' ' }[name] ?? fields[name as keyof typeof fields].value;
    drag = { from: cellAt(event), last: cellAt(event), character, sketch: draft.sketch };
    dragTo(drag.from);
  };
  canvas.onpointermove = event => {
    if (!view) return;
    const cell = cellAt(event);
    cursor.textContent = `column ${cell.x - draft.sketch.corner.x}, row ${cell.z - draft.sketch.corner.z}`;
    if (drag) dragTo(cell);
    else if (event.buttons && canvas.hasPointerCapture(event.pointerId)) {
      view.x -= event.movementX / view.zoom;
      view.z -= event.movementY / view.zoom;
      redraw();
    }
  };
  canvas.onpointerup = canvas.onpointercancel = () => {
    if (!drag) return;
    draft.commit(drag.sketch);
    drag = undefined;
    refresh();
  };
  canvas.oncontextmenu = event => event.preventDefault();
  canvas.onwheel = event => {
    event.preventDefault();
    if (!view) return;
    const before = pointAt(event);
    view.zoom = clamp(view.zoom * Math.exp(-event.deltaY / 500), 0.2, 80);
    const after = pointAt(event);
    view.x += before.x - after.x;
    view.z += before.z - after.z;
    redraw();
  };
  for (const field of [fields.Start, fields.Exit]) field.addEventListener('input', () => refresh());
  addEventListener('keydown', event => {
    const action = { s: save, y: act('redo'), z: act(event.shiftKey ? 'redo' : 'undo') }[event.key.toLowerCase()];
    if (!action || !canvas.isConnected || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    action();
  });
  addEventListener('beforeunload', event => {
    if ([...drafts.values()].some(each => each.isChanged)) event.preventDefault();
  });

  return {
    stage: box('fill', canvas, box('toolbar', tool.group, brush.group, box('group', button('Fit', fit, 'f'))), cursor),
    controls: box(
      '',
      section(
        'Map',
        facts,
        box(
          'row',
          button('Save', save),
          button('Undo', act('undo')),
          button('Redo', act('redo')),
          button('Revert', act('revert')),
        ),
        warnings,
      ),
      section(
        'Markers',
        box('row', ...Object.entries(fields).map(([name, field]) => element('label', {}, `${name} `, field))),
      ),
    ),
    show: async ({ item, value }) => {
      const file = value as OpenFile;
      await saving;
      const shown = draft?.sketch;
      if (drafts.has(item.path)) drafts.get(item.path)!.notice(file);
      else drafts.set(item.path, new Draft(file));
      if (draft !== drafts.get(item.path)) view = undefined;
      draft = drafts.get(item.path)!;
      if (draft.sketch !== shown) drag = undefined;
      refresh();
      return {};
    },
  };
};

export const levels: Panel = { title: 'Maps', files: /\.level$/, createView };
