// The overlay's figures, and its graph of recent frames.

import { element } from '../../shared/dom.ts';
import { formatCount, formatMs } from '../../shared/figures.ts';
import { type Frame, KEPT_FRAMES, type Loop } from './loop.ts';

const AVERAGED_FRAMES = 30;
const TICK_MS = 1000 / 60;

export const graph: HTMLCanvasElement = element('canvas', { width: KEPT_FRAMES * 4, height: 72 });

/** One bar a frame: step and draw at the foot of the whole. The line is 1/60 s. */
export const drawGraph = (frames: Frame[]): void => {
  const context = graph.getContext('2d')!;
  const bar = (color: string, index: number, ms: number): void => {
    context.fillStyle = color;
    context.fillRect(index * 4, graph.height, 3, (-ms / TICK_MS / 2) * graph.height);
  };
  context.clearRect(0, 0, graph.width, graph.height);
  frames.forEach(({ gapMs, stepMs, drawMs }, index) => {
    bar(gapMs > TICK_MS * 1.5 ? '#ff6b6b55' : '#ffffff22', index, gapMs);
    bar('#7cc4ff', index, stepMs + drawMs);
    bar('#ffb454', index, stepMs);
  });
  context.fillStyle = '#ffffff55';
  context.fillRect(0, graph.height / 2, graph.width, 1);
};

export const loopFacts = ({ frames, ticks }: Loop): Record<string, string> => {
  const recent = frames.slice(-AVERAGED_FRAMES);
  const last = recent.at(-1);
  if (!last) return { Loop: 'startLoop has not run' };
  const mean = (name: keyof Frame): number => recent.reduce((sum, frame) => sum + frame[name], 0) / recent.length;
  return {
    Frame: `${formatMs(mean('gapMs'))}, ${Math.round(1000 / mean('gapMs'))} fps`,
    Step: formatMs(mean('stepMs')),
    Draw: formatMs(mean('drawMs')),
    'Draw calls': formatCount(last.calls),
    Triangles: formatCount(last.triangles),
    Tick: formatCount(ticks),
  };
};
