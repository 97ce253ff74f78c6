// The panels for models and for morph clips. Each item keeps its own camera, through saves and between visits.

import { addCollider, createWorld, distance, type Geometry, raycast, type World } from '../../../../../engine/index.ts';
import { element } from '../../../../shared/dom.ts';
import { formatNumber } from '../../../../shared/figures.ts';
import { box, button, drawWhenNeeded, isOn, section, setOn, toggle } from '../controls.ts';
import {
  blendFrames,
  boundsOf,
  formatPoint,
  isClip,
  isModel,
  loadModel,
  type Model,
  modelAtStep,
  pointAt,
} from '../model.ts';
import { rayAt, steerOrbit } from '../orbit.ts';
import type { Panel } from '../panel.ts';
import { createStage, frameBounds, gridSpacing, type Orbit, USUAL_ANGLE } from '../stage.ts';
import { stepsOf } from '../trace.ts';
import { drawModelSheet } from './model-sheet.ts';
import { createStepList } from './steps.ts';

const worlds = new WeakMap<Geometry, World>();

/** The point of the surface along a ray, and the vertex nearest to it. */
const describeHit = (geometry: Geometry, { origin, direction }: ReturnType<typeof rayAt>): string => {
  if (!worlds.has(geometry)) {
    worlds.set(geometry, createWorld());
    if (geometry.indices.length) addCollider(worlds.get(geometry)!, geometry);
  }
  const hit = raycast(worlds.get(geometry)!, origin, direction, 1e7);
  if (!hit) return '';
  let nearest = pointAt(geometry.positions, 0);
  for (let index = 1; index * 3 < geometry.positions.length; index++) {
    const vertex = pointAt(geometry.positions, index);
    if (distance(vertex, hit.point) < distance(nearest, hit.point)) nearest = vertex;
  }
  return `point ${formatPoint(hit.point)}\nnearest vertex ${formatPoint(nearest)}`;
};

const createView: Panel['createView'] = point => {
  const canvas = element('canvas', { className: 'orbit' });
  const drawStage = createStage(canvas);
  const orbits = new Map<string, Orbit>();
  const [cursor, legend, caption] = ['cursor', 'legend', 'caption'].map(className => element('output', { className }));
  let id = '';
  let model: Model;
  let atStep: ReturnType<typeof modelAtStep>;
  let phase = 0;
  let lastTime: number | undefined;

  const orbit = (): Orbit => orbits.get(id)!;
  const fit = (angle: Pick<Orbit, 'yaw' | 'pitch'>): void => {
    const bounds = atStep ? boundsOf([atStep.geometry]) : model.bounds;
    orbits.set(id, frameBounds(bounds, angle, canvas.clientWidth / canvas.clientHeight));
  };
  const redraw = drawWhenNeeded(canvas, time => {
    const { clip } = model;
    if (!orbits.has(id)) fit(USUAL_ANGLE);
    if (clip && isOn(playing)) {
      phase = (phase + ((time - (lastTime ?? time)) / 1000) * Math.abs(clip.speed)) % clip.frames.length;
      scrubber.valueAsNumber = phase;
      redraw();
    }
    lastTime = clip && isOn(playing) ? time : undefined;
    if (clip) caption.value = `frame ${phase.toFixed(2)} of ${clip.frames.length}`;
    const marks = { wireframe: isOn(wireframe) || !!atStep, normals: isOn(normals), hasGrid: isOn(grid) };
    drawStage({ ...model, ...atStep, ...marks, phase }, orbit());
    legend.value = `grid ${formatNumber(gridSpacing(orbit()))} m`;
  });
  const showStep = (): void => {
    const step = steps.chosen();
    atStep = step && modelAtStep(step);
    caption.value = step ? `${step.text}\n${atStep?.note ?? 'Too large to keep, so this is the result.'}` : '';
    point(step?.origin);
    redraw();
  };

  const steps = createStepList(showStep);
  const wireframe = toggle('Wireframe', false, redraw, 'w');
  const normals = toggle('Normals', false, redraw, 'n');
  const grid = toggle('Grid', true, redraw, 'g');
  const playing = toggle('Play', true, redraw, ' ');
  const scrub = (): void => {
    setOn(playing, false);
    phase = scrubber.valueAsNumber % model.clip!.frames.length;
    redraw();
  };
  const scrubber = element('input', { type: 'range', step: '0.01', ariaLabel: 'Frame', oninput: scrub });
  const playback = section('Playback', box('row', playing, scrubber));
  const lookFrom = (label: string, key: string, yaw?: number, pitch = 0): HTMLElement => {
    const look = (): void => {
      fit(yaw === undefined ? orbit() : { yaw, pitch });
      redraw();
    };
    return button(label, look, key);
  };
  const views = [
    lookFrom('Fit', 'f'),
    lookFrom('Front', '1', 0),
    lookFrom('Side', '2', -Math.PI / 2),
    lookFrom('Top', '3', Math.PI, Math.PI / 2),
  ];

  steerOrbit(canvas, orbit, redraw);
  canvas.onmousemove = event => {
    if (event.buttons || !orbits.has(id)) return;
    const geometry = atStep?.geometry ?? (model.clip ? blendFrames(model.clip, phase) : model.geometry);
    cursor.value = describeHit(geometry, rayAt(canvas, orbit(), event));
  };
  canvas.onmouseleave = () => (cursor.value = '');

  const toolbar = box('toolbar', box('group', wireframe, normals, grid), box('group', ...views));
  return {
    stage: box('fill', canvas, toolbar, caption, cursor, legend),
    controls: box('column', playback, steps.root),
    show: async subject => {
      model = await loadModel(subject);
      steps.setSteps(stepsOf(subject.value as object), id === subject.item.id);
      id = subject.item.id;
      playback.hidden = !model.clip;
      scrubber.max = String(model.clip?.frames.length);
      phase %= model.clip?.frames.length ?? 1;
      cursor.value = '';
      showStep();
      return model.facts;
    },
  };
};

const shared = { createView, drawSheet: drawModelSheet };

export const models: Panel = { title: 'Models', recognises: isModel, types: ['Shape', 'Geometry'], ...shared };

export const clips: Panel = { title: 'Clips', recognises: isClip, types: ['Clip'], ...shared };
