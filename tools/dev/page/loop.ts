// Pauses and measures the engine's loop. Times are JavaScript's alone: the GPU works on after a frame's code ends.

import { type Loose, real, wrapMethod } from '../../browser/page/patch.ts';
import { around } from './hooks.ts';

export interface Frame {
  /** Since the frame before. */
  gapMs: number;
  stepMs: number;
  drawMs: number;
  /** In every pass, shadows included. */
  calls: number;
  triangles: number;
}

export interface Loop {
  isPaused: boolean;
  /** Ticks to run although paused. */
  owed: number;
  ticks: number;
  /** The latest, oldest first. */
  frames: Frame[];
  beforeTick: (() => void)[];
  afterFrame: (() => void)[];
}

export const KEPT_FRAMES = 108;

/** Where each draw call has its count of vertices, and of instances. */
const DRAW_CALLS: Record<string, [count: number, instances?: number]> = {
  drawArrays: [2],
  drawElements: [1],
  drawRangeElements: [3],
  drawArraysInstanced: [2, 3],
  drawElementsInstanced: [1, 4],
};

const noFrame = (): Frame => ({ gapMs: 0, stepMs: 0, drawMs: 0, calls: 0, triangles: 0 });
let frame = noFrame();

/** Keeps the overlay's own drawing out of the counts. */
export const uncounted = (draw: () => void): void => {
  const { calls, triangles } = frame;
  draw();
  Object.assign(frame, { calls, triangles });
};

export const watchLoop = (): Loop => {
  const loop: Loop = { isPaused: false, owed: 0, ticks: 0, frames: [], beforeTick: [], afterFrame: [] };
  for (const [name, [count, instances]] of Object.entries(DRAW_CALLS)) {
    wrapMethod(globalThis.WebGL2RenderingContext?.prototype, name, (original, gl, args) => {
      const corners = args[count];
      const triangles = args[0] === gl.TRIANGLES ? corners / 3 : args[0] > gl.TRIANGLES ? corners - 2 : 0;
      frame.calls++;
      frame.triangles += triangles * (instances ? args[instances] : 1);
      return original.apply(gl, args);
    });
  }
  around(/^startLoop$/, (startLoop, [step, draw, ...rest]: Loose[]) => {
    let lastEnd = real.now();
    const watchedStep = (): void => {
      // The first tick always runs, since it makes the scene.
      if (loop.isPaused && loop.ticks && !loop.owed) return;
      loop.owed = Math.max(loop.owed - 1, 0);
      const start = real.now();
      for (const each of loop.beforeTick) each();
      step();
      loop.ticks++;
      frame.stepMs += real.now() - start;
    };
    const watchedDraw = (blend: number): void => {
      const start = real.now();
      draw(loop.isPaused ? 1 : blend);
      const end = real.now();
      loop.frames.push({ ...frame, drawMs: end - start, gapMs: end - lastEnd });
      if (loop.frames.length > KEPT_FRAMES) loop.frames.shift();
      frame = noFrame();
      lastEnd = end;
      for (const each of loop.afterFrame) each();
    };
    return startLoop(watchedStep, watchedDraw, ...rest);
  });
  return loop;
};
