// Draws a sketch: its cells, the wall runs over them, its markers, and which cells are unsaved or clash.

import type { WallRun } from '../../../../../engine/index.ts';
import { fitCanvas } from '../controls.ts';
import type { Mark } from './level-draft.ts';
import { type Cell, type Sketch, widthOf } from './level-edits.ts';

/** The point of the plane that is in the middle of the canvas, and the CSS pixels to a cell. */
export interface Viewpoint extends Cell {
  zoom: number;
}

/** Runs and cells count from `corner`, which is that of the sketch that they were found in. */
export interface Findings {
  corner: Cell;
  runs: WallRun[];
  cutOff: Cell[];
}

const WALL = [92, 100, 124, 255];
const FLOOR = [44, 50, 66, 255];
/** As `--clash` in the page's style. */
const CLASH = '#f58cff';
/** Below this many pixels to a cell, grid lines and letters are left out. */
const DETAIL_ZOOM = 7;

const pictures = new WeakMap<Sketch, HTMLCanvasElement>();

/** One pixel a cell. */
const pictureOf = (sketch: Sketch): HTMLCanvasElement => {
  if (pictures.has(sketch)) return pictures.get(sketch)!;
  const image = new ImageData(widthOf(sketch) || 1, sketch.cells.length || 1);
  sketch.cells.forEach((row, z) =>
    row.forEach((cell, x) => cell !== ' ' && image.data.set(cell === '#' ? WALL : FLOOR, (z * image.width + x) * 4)),
  );
  const canvas = Object.assign(document.createElement('canvas'), { width: image.width, height: image.height });
  canvas.getContext('2d')!.putImageData(image, 0, 0);
  pictures.set(sketch, canvas);
  return canvas;
};

export const fitted = (canvas: HTMLCanvasElement, sketch: Sketch): Viewpoint => {
  const [width, height] = [widthOf(sketch), sketch.cells.length];
  const zoom = Math.min(canvas.clientWidth / (width + 4), canvas.clientHeight / (height + 4), 32);
  return { x: sketch.corner.x + (width - 1) / 2, z: sketch.corner.z + (height - 1) / 2, zoom: Math.max(zoom, 0.2) };
};

export const drawBoard = (
  canvas: HTMLCanvasElement,
  view: Viewpoint,
  sketch: Sketch,
  findings: Findings,
  paint: Mark[],
): void => {
  const pen = fitCanvas(canvas);
  const reach = { x: canvas.clientWidth / view.zoom / 2 + 1, z: canvas.clientHeight / view.zoom / 2 + 1 };
  const line = (x: number, z: number, toX: number, toZ: number): void => {
    pen.moveTo(x, z);
    pen.lineTo(toX, toZ);
  };
  const stroke = (color: string, width: number): void => {
    Object.assign(pen, { strokeStyle: color, lineWidth: width, lineCap: 'round' }).stroke();
    pen.beginPath();
  };
  pen.translate(canvas.width / 2, canvas.height / 2);
  pen.scale(view.zoom * devicePixelRatio, view.zoom * devicePixelRatio);
  pen.translate(-view.x, -view.z);
  pen.imageSmoothingEnabled = false;
  pen.drawImage(pictureOf(sketch), sketch.corner.x - 0.5, sketch.corner.z - 0.5);
  if (view.zoom >= DETAIL_ZOOM) {
    const [left, top] = [Math.floor(view.x - reach.x), Math.floor(view.z - reach.z)];
    const [right, bottom] = [view.x + reach.x, view.z + reach.z];
    for (let x = left; x < right; x++) line(x + 0.5, top, x + 0.5, bottom);
    for (let z = top; z < bottom; z++) line(left, z + 0.5, right, z + 0.5);
    stroke('#ffffff12', 1 / view.zoom);
    // Browsers draw text badly when it is under a pixel high before scaling.
    pen.save();
    pen.scale(1 / 20, 1 / 20);
    Object.assign(pen, { font: 'bold 16px monospace', textAlign: 'center', textBaseline: 'middle', fillStyle: '#7de' });
    for (let z = top; z < bottom; z++) {
      for (let x = left; x < right; x++) {
        const cell = sketch.cells[z - sketch.corner.z]?.[x - sketch.corner.x] ?? ' ';
        if (!'#. '.includes(cell)) pen.fillText(cell, x * 20, z * 20 + 1);
      }
    }
    pen.restore();
  }
  pen.save();
  pen.translate(findings.corner.x, findings.corner.z);
  // The nudge gives a pillar some length to draw.
  for (const { from, to } of findings.runs) line(from.x, from.z, to.x + 0.01, to.z);
  stroke('#ffb454', 0.25);
  for (const { x, z } of findings.cutOff) pen.rect(x - 0.6, z - 0.6, 1.2, 1.2);
  stroke('#ff3b3b', Math.max(0.15, 2 / view.zoom));
  pen.restore();
  const inView = paint.filter(({ x, z }) => Math.abs(x - view.x) < reach.x && Math.abs(z - view.z) < reach.z);
  pen.fillStyle = '#e8ebf2';
  for (const { x, z, clash } of inView) {
    if (clash) pen.rect(x - 0.5, z - 0.5, 1, 1);
    else if (view.zoom >= DETAIL_ZOOM) pen.fillRect(x + 0.24, z - 0.42, 0.18, 0.18);
  }
  pen.fillStyle = `${CLASH}40`;
  pen.fill();
  stroke(CLASH, Math.max(0.08, 2 / view.zoom));
};
