// Lays pictures out in a grid with a caption on each, for `pinch3d shot`.

import { element } from '../../../shared/dom.ts';
import { createStage, type DrawStage, type Orbit, type Scene } from './stage.ts';

export interface Tile {
  caption: string;
  draw: (width: number, height: number) => HTMLCanvasElement;
}

export const BACKDROP = '#14161d';
const GAP = 2;

export const writeText = (
  context: CanvasRenderingContext2D,
  text: string,
  x: number,
  y: number,
  room: number,
): void => {
  context.font = '13px ui-monospace, monospace';
  let shown = text;
  while (shown.length > 1 && context.measureText(shown).width > room - 12) shown = `${shown.slice(0, -2)}…`;
  context.fillStyle = `${BACKDROP}cc`;
  if (text) context.fillRect(x, y, context.measureText(shown).width + 12, 22);
  context.fillStyle = '#e8ebf2';
  context.fillText(shown, x + 6, y + 15);
};

export const drawTile = (context: CanvasRenderingContext2D, tile: Tile, [x, y, width, height]: number[]): void => {
  context.drawImage(tile.draw(width - GAP, height - GAP), x, y, width - GAP, height - GAP);
  writeText(context, tile.caption, x, y, width - GAP);
};

export const drawTiles = (context: CanvasRenderingContext2D, tiles: Tile[]): void => {
  const { width, height } = context.canvas;
  const side = (columns: number): number => Math.min(width / columns, height / Math.ceil(tiles.length / columns));
  const columns = tiles.map((_, index) => index + 1).reduce((best, next) => (side(next) > side(best) ? next : best));
  const tileWidth = Math.floor((width + GAP) / columns);
  const tileHeight = Math.floor((height + GAP) / Math.ceil(tiles.length / columns));
  tiles.forEach((tile, index) =>
    drawTile(context, tile, [
      (index % columns) * tileWidth,
      Math.floor(index / columns) * tileHeight,
      tileWidth,
      tileHeight,
    ]),
  );
};

let shared: { canvas: HTMLCanvasElement; draw: DrawStage } | undefined;

/** `frame` is given the tile's aspect. */
export const stageTile = (caption: string, scene: Scene, frame: (aspect: number) => Orbit): Tile => ({
  caption,
  draw: (width, height) => {
    const canvas = shared?.canvas ?? document.body.appendChild(element('canvas'));
    shared ??= { canvas, draw: createStage(canvas) };
    canvas.style.cssText = `width: ${width}px; height: ${height}px`;
    shared.draw(scene, frame(width / height));
    return canvas;
  },
});
