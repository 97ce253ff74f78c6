// The panel for textures: flat, tiled three by three to show seams, and lit on shapes, side by side.

import { bake, cube } from '../../../../../engine/index.ts';
import { element } from '../../../../shared/dom.ts';
import { formatMs } from '../../../../shared/figures.ts';
import { box, drawWhenNeeded, fitCanvas } from '../controls.ts';
import { isTexture, pictureOf, type Texture } from '../images.ts';
import { boundsOf } from '../model.ts';
import { steerOrbit } from '../orbit.ts';
import type { Facts, Panel, Subject } from '../panel.ts';
import { drawTile, stageTile, type Tile } from '../sheet.ts';
import { createStage, frameBounds, type Orbit, type Scene, USUAL_ANGLE } from '../stage.ts';

const geometry = bake(
  cube(1, 1, 1)
    .move(0.75, 0, 0)
    .merge(cube(1, 1, 1, 12, 12, 12).spherify(0.65).smooth().move(-0.75, 0, 0))
    .paint(0),
);

const litScene = (image: HTMLCanvasElement): Scene => ({ geometry, layers: [image], hasGrid: false });

const frameLit = (aspect: number): Orbit => frameBounds(boundsOf([geometry]), USUAL_ANGLE, aspect);

/** The image `count` times each way, as large as fits, over a chequer that shows where it is see-through. */
const drawRepeated = (context: CanvasRenderingContext2D, image: HTMLCanvasElement, count: number): void => {
  const { width, height } = context.canvas;
  const zoom = Math.min(width / image.width, height / image.height) / count;
  // Whole pixels, or the drawing itself would make seams.
  const [across, down] = [image.width, image.height].map(side => Math.floor(side * zoom));
  context.translate((width - across * count) >> 1, (height - down * count) >> 1);
  context.beginPath();
  context.rect(0, 0, across * count, down * count);
  context.clip();
  for (let row = 0; row * 16 < down * count; row++) {
    for (let column = 0; column * 16 < across * count; column++) {
      context.fillStyle = (row + column) % 2 ? '#555' : '#777';
      context.fillRect(column * 16, row * 16, 16, 16);
    }
  }
  context.imageSmoothingEnabled = zoom < 2;
  context.imageSmoothingQuality = 'high';
  for (let tile = 0; tile < count * count; tile++) {
    context.drawImage(image, (tile % count) * across, Math.floor(tile / count) * down, across, down);
  }
};

const load = async ({ value, project, ms = 0 }: Subject): Promise<[HTMLCanvasElement, Facts]> => {
  const picture = await pictureOf(value as Texture, project);
  const { width, height } = picture.canvas;
  return [picture.canvas, { Size: `${width} × ${height}`, Time: formatMs(ms + picture.ms) }];
};

const createView: Panel['createView'] = () => {
  const [flat, tiled] = [element('canvas'), element('canvas')];
  const lit = element('canvas', { className: 'orbit' });
  const drawStage = createStage(lit);
  let image: HTMLCanvasElement;
  let orbit: Orbit;
  const redrawFlat = drawWhenNeeded(flat, () => {
    drawRepeated(fitCanvas(flat), image, 1);
    drawRepeated(fitCanvas(tiled), image, 3);
  });
  const redrawLit = drawWhenNeeded(lit, () =>
    drawStage(litScene(image), (orbit ??= frameLit(lit.clientWidth / lit.clientHeight))),
  );
  steerOrbit(lit, () => orbit, redrawLit);
  const figures = Object.entries({ Flat: flat, 'Tiled 3 × 3': tiled, Lit: lit }).map(([name, canvas]) =>
    element('figure', {}, element('figcaption', {}, name), canvas),
  );
  return {
    stage: box('fill figures textures', ...figures),
    controls: box('column'),
    show: async subject => {
      const [loaded, facts] = await load(subject);
      image = loaded;
      redrawFlat();
      redrawLit();
      return facts;
    },
  };
};

const drawSheet: Panel['drawSheet'] = async (subject, _request, context) => {
  const [image, facts] = await load(subject);
  const repeated = (caption: string, count: number): Tile => ({
    caption,
    draw: (width, height) => {
      const canvas = element('canvas', { width, height });
      drawRepeated(canvas.getContext('2d')!, image, count);
      return canvas;
    },
  });
  const { width, height } = context.canvas;
  const [third, half] = [Math.floor(width / 3), height >> 1];
  drawTile(context, repeated('flat', 1), [0, 0, third, half]);
  drawTile(context, stageTile('lit', litScene(image), frameLit), [0, half, third, half]);
  drawTile(context, repeated('tiled 3 × 3', 3), [third, 0, width - third, height]);
  return facts;
};

export const textures: Panel = { title: 'Textures', recognises: isTexture, createView, drawSheet };
