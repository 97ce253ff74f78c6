// A model's picture: six views, or the frames of a clip, or the steps of its chain.

import { boundsOf, loadModel, modelAtStep, pointAt } from '../model.ts';
import type { Panel } from '../panel.ts';
import { drawTiles, stageTile, type Tile } from '../sheet.ts';
import { frameBounds, type Scene, USUAL_ANGLE } from '../stage.ts';
import { stepsOf } from '../trace.ts';

const MOST_TILES = 24;
const SIDE = { yaw: -Math.PI / 2, pitch: 0 };
const VIEWS = {
  'front right': USUAL_ANGLE,
  'front, from -Z': { yaw: 0, pitch: 0 },
  'right, from +X': SIDE,
  'back left': { yaw: Math.PI - 0.6, pitch: 0.35 },
  'top, -Z is up': { yaw: Math.PI, pitch: Math.PI / 2 },
  below: { yaw: 0.6, pitch: -0.6 },
};

export const drawModelSheet: Panel['drawSheet'] = async (subject, request, context) => {
  const { geometry, clip, bounds, layers, facts } = await loadModel(subject);
  const [yaw, pitch] = request.angle?.map(degrees => (degrees * Math.PI) / 180) ?? [];
  const { focus } = request;
  const chosen = request.angle ? { yaw, pitch } : USUAL_ANGLE;
  const scene: Scene = { geometry, clip, layers, wireframe: request.wireframe, normals: request.normals };
  const tile = (caption: string, changes: Partial<Scene>, angle = chosen, box = bounds): Tile =>
    stageTile(caption, { ...scene, ...changes }, aspect =>
      focus ? { ...angle, target: pointAt(focus, 0), distance: focus[3] } : frameBounds(box, angle, aspect),
    );

  const stepTiles = (): Tile[] => {
    const steps = stepsOf(subject.value as object, MOST_TILES);
    if (!steps.length) throw new Error(`${subject.item.label} is not one shape or its geometry, so it has no steps.`);
    return steps.map(step => {
      const then = modelAtStep(step);
      const caption = '· '.repeat(step.depth) + step.text + (then ? '' : ': too large to keep');
      return tile(caption, { ...then, wireframe: true }, chosen, then && boundsOf([then.geometry]));
    });
  };
  const frameTiles = (count: number): Tile[] => {
    // With few frames there is room for the poses between them, and for a second view.
    const stride = count < 3 ? 0.5 : Math.ceil(count / MOST_TILES);
    const phases = Array.from({ length: Math.ceil(count / stride) }, (_, index) => index * stride);
    const angles = request.angle || count > 12 ? [chosen] : [chosen, SIDE];
    return angles.flatMap(angle => phases.map(phase => tile(`frame ${phase}`, { phase }, angle)));
  };
  const viewTiles = (): Tile[] =>
    request.angle ? [tile('', {})] : Object.entries(VIEWS).map(([name, angle]) => tile(name, {}, angle));

  drawTiles(context, request.steps ? stepTiles() : clip ? frameTiles(clip.frames.length) : viewTiles());
  return facts;
};
