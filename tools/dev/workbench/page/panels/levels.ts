// The map editor. A drag is one step of undo. Unsaved paint stays with its file while the tab is open.

import { clamp, parseMap, wallRuns } from '../../../../../engine/index.ts';
import { element, factRows } from '../../../../shared/dom.ts';
import { formatCount } from '../../../../shared/figures.ts';
import { box, button, drawWhenNeeded, section, setOn } from '../controls.ts';
import type { Panel } from '../panel.ts';
import { disk } from '../server.ts';
import { drawBoard, type Findings, fitted, type Viewpoint } from './level-board.ts';
import { type Draft, redo, revert, sketchOf, undo, withPaint } from './level-draft.ts';
import {
  boxOf,
  type Cell,
  type Dab,
  dabsOf,
  findProblems,
  lineOf,
  painted,
  type Sketch,
  straightened,
  widthOf,
  withinLimit,
} from './level-edits.ts';
import type { MapFile } from './level-file.ts';
import { questionsFor } from './level-questions.ts';
import { Shelf } from './level-shelf.ts';
import { keepMaps, restoreMaps } from './level-storage.ts';

/** In a larger map, the wall runs catch up when a drag ends. */
const MOST_LIVE_CELLS = 40_000;
const NOT_KEPT = 'There is too much unsaved paint to keep through a reload. Save first.';

interface Drag {
  map: MapFile;
  from: Cell;
  last: Cell;
  character: string;
  dabs: Dab[];
  sketch: Sketch;
  release: () => void;
}

const describeFile = (map: MapFile): string => {
  if (map.isGone) return 'Deleted';
  if (map.hasPaint) return 'Not saved';
  return map.fault ? 'Cannot be read' : 'Saved';
};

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

const createView: Panel['createView'] = (_point, relist) => {
  const canvas = element('canvas', { className: 'board' });
  const cursor = element('output', { className: 'cursor' });
  const facts = element('dl', { id: 'map-facts' });
  const warnings = element('div', { id: 'map-warnings', role: 'alert' });
  const renaming = element('p', { className: 'note' });
  const questions = element('div', { id: 'map-questions' });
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
  let view: Viewpoint | undefined;
  /** Until the user moves the view, it is fitted again when the window changes size. */
  let fittedAs = '';
  let findings: Findings;
  let drag: Drag | undefined;
  let shown: { map: MapFile; draft: Draft; problems: string[] } | undefined;
  let asked = '';
  let isKept = true;

  const shelf = new Shelf(disk, restoreMaps(sessionStorage), renamed => {
    isKept = keepMaps(sessionStorage, shelf.all);
    refresh();
    relist(renamed);
  });
  const redraw = drawWhenNeeded(canvas, () => {
    if (!shown) return;
    const sketch = drag?.sketch ?? sketchOf(shown.draft);
    if (drag && widthOf(sketch) * sketch.cells.length <= MOST_LIVE_CELLS) {
      findings = { corner: sketch.corner, runs: wallRuns(sketch), cutOff: [] };
    }
    if (!view) fittedAs = JSON.stringify((view = fitted(canvas, sketch)));
    drawBoard(canvas, view, sketch, findings, [...shown.draft.paint.values()]);
  });
  const survey = (map: MapFile): void => {
    const sketch = sketchOf(map.draft);
    const { messages, cutOff } = findProblems(sketch, fields.Start.value, fields.Exit.value);
    findings = { corner: sketch.corner, runs: wallRuns(sketch), cutOff };
    if (map !== shown?.map) view = undefined;
    shown = { map, draft: map.draft, problems: messages };
    asked = '';
  };
  const refresh = (): void => {
    const map = shelf.current;
    if (!map) return;
    if (map.draft !== shown?.draft) survey(map);
    const sketch = sketchOf(map.draft);
    const all = [map.refusal && `Nothing was written. ${map.refusal}`, !isKept && NOT_KEPT, ...shown!.problems];
    warnings.replaceChildren(...all.flatMap(message => (message ? [element('p', {}, message)] : [])));
    renaming.textContent = map.renamedFrom ? `This was ${map.renamedFrom}.` : '';
    facts.replaceChildren(
      ...factRows({
        Size: `${widthOf(sketch)} × ${sketch.cells.length}`,
        'Wall runs': formatCount(findings.runs.length),
        File: describeFile(map),
      }),
    );
    // A question that has not changed keeps its focus and its choice.
    const question = JSON.stringify(map.isGone && shelf.homes());
    if (question !== asked) questions.replaceChildren(...questionsFor(shelf, map));
    asked = question;
    redraw();
  };
  const endDrag = (): void => {
    if (!drag) return;
    const { map, dabs, release } = drag;
    drag = shelf.stroke = undefined;
    shelf.edit(map, draft => withPaint(draft, dabs));
    release();
  };
  const act = (change: (draft: Draft) => Draft) => (): void => {
    endDrag();
    if (shelf.current) shelf.edit(shelf.current, change);
  };
  const revertAndRead = (): void => {
    act(revert)();
    shelf.follow().catch(() => {});
  };
  const save = (): void => {
    endDrag();
    if (shelf.current) shelf.save(shelf.current);
  };
  const fit = (): void => {
    view = undefined;
    redraw();
  };

  addEventListener('resize', () => !drag && JSON.stringify(view) === fittedAs && fit());

  const pointAt = ({ offsetX, offsetY }: MouseEvent): Cell => ({
    x: view!.x + (offsetX - canvas.clientWidth / 2) / view!.zoom,
    z: view!.z + (offsetY - canvas.clientHeight / 2) / view!.zoom,
  });
  const cellAt = (event: MouseEvent): Cell => ({ x: Math.round(pointAt(event).x), z: Math.round(pointAt(event).z) });
  const dragTo = (cell: Cell): void => {
    if (!drag) return;
    const { map, from, last, character } = drag;
    if (tool.chosen() === 'Paint') {
      const dabs = dabsOf(withinLimit(drag.sketch, lineOf(last, cell)), character);
      drag.dabs.push(...dabs);
      drag.sketch = painted(drag.sketch, dabs);
    } else {
      const places = tool.chosen() === 'Box' ? boxOf(from, cell) : lineOf(from, straightened(from, cell));
      drag.dabs = dabsOf(withinLimit(sketchOf(map.draft), places), character);
      drag.sketch = painted(sketchOf(map.draft), drag.dabs);
    }
    drag.last = cell;
    redraw();
  };
  canvas.onpointerdown = event => {
    const map = shelf.current;
    if (!view || !map || drag) return;
    // Keys go to the map from now on, also after a touch.
    (document.activeElement as HTMLElement | null)?.blur();
    canvas.setPointerCapture(event.pointerId);
    if (event.button || event.shiftKey) return;
    const name = brush.chosen();
    const character = { Wall: '#', Floor: '.', Nothing: ' ' }[name] ?? fields[name as keyof typeof fields].value;
    const from = cellAt(event);
    shelf.stroke = new Promise(release => {
      drag = { map, from, last: from, character, dabs: [], sketch: sketchOf(map.draft), release };
    });
    dragTo(from);
  };
  canvas.onpointermove = event => {
    if (!view) return;
    const cell = cellAt(event);
    const { corner } = sketchOf(shown!.draft);
    cursor.textContent = `column ${cell.x - corner.x}, row ${cell.z - corner.z}`;
    if (drag) dragTo(cell);
    else if (event.buttons && canvas.hasPointerCapture(event.pointerId)) {
      view.x -= event.movementX / view.zoom;
      view.z -= event.movementY / view.zoom;
      redraw();
    }
  };
  canvas.onpointerup = canvas.onpointercancel = canvas.onlostpointercapture = endDrag;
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
  for (const field of [fields.Start, fields.Exit]) {
    field.addEventListener('input', () => {
      if (shelf.current) survey(shelf.current);
      refresh();
    });
  }
  addEventListener('keydown', event => {
    const key = event.key.toLowerCase();
    const action = { s: save, y: act(redo), z: act(event.shiftKey ? redo : undo) }[key];
    // A text field has an undo of its own.
    if (key !== 's' && event.target instanceof HTMLInputElement) return;
    if (!action || !canvas.isConnected || !(event.ctrlKey || event.metaKey) || event.altKey) return;
    event.preventDefault();
    action();
  });
  addEventListener('beforeunload', event => {
    endDrag();
    if (shelf.all.some(map => map.hasPaint)) event.preventDefault();
  });

  return {
    stage: box(
      'fill map',
      box('toolbar', tool.group, box('group', button('Fit', fit, 'f')), brush.group),
      canvas,
      cursor,
    ),
    controls: box(
      '',
      questions,
      section(
        'Map',
        facts,
        box(
          'row even',
          button('Save', save),
          button('Undo', act(undo)),
          button('Redo', act(redo)),
          button('Revert', revertAndRead),
        ),
        renaming,
        warnings,
      ),
      section(
        'Markers',
        box('row even', ...Object.entries(fields).map(([name, field]) => element('label', {}, `${name} `, field))),
      ),
    ),
    open: async path => {
      await shelf.open(path);
      return { Path: path };
    },
    hide: () => {
      endDrag();
      shelf.current = undefined;
      relist(new Map());
    },
    follow: () => shelf.follow(),
    list: () => shelf.list(),
  };
};

export const levels: Panel = { title: 'Maps', files: /\.level$/i, createView };
