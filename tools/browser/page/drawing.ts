// Skipped drawing, which is what makes a long replay fast. Only a surface that the game repaints on every tick is
// skipped, so a texture that is painted once is still there later. A canvas that is off the page, or is read
// back, is never skipped.

import { globals, type Loose, wrapMethod } from './patch.ts';

/** Ticks in a row that a surface must be painted on before it counts as repainted. */
const STREAK = 2;
const GL_PAINTS = /^(draw(Arrays|Elements|RangeElements)|clear$|clearBuffer|blitFramebuffer)/;
const CANVAS_PAINTS = /^(fill|stroke|clearRect|drawImage|putImageData)(Rect|Text)?$/;

export const GL_TYPES = ['WebGLRenderingContext', 'WebGL2RenderingContext'];
export const CANVAS_TYPES = ['CanvasRenderingContext2D', 'OffscreenCanvasRenderingContext2D'];

export interface Painter {
  beginTick: (draws: boolean) => void;
  hasPainted: () => boolean;
}

/** A phone's screen has so many pixels that one frame in software takes seconds, so `sparing` skips WebGL's first too. */
export const installDrawing = (sparing?: boolean): Painter => {
  const streaks = new WeakMap<object, { tick: number; length: number }>();
  const framebuffers = new WeakMap<object, object | null>();
  const readBack = new WeakSet<object>();
  let tick = 0;
  let draws = true;
  let painted = false;
  /** The tick on which each surface last had painting skipped, and the contexts whose last copy of the picture was skipped too. */
  const skippedAt = new WeakMap<object, number>();
  const uncopied = new WeakSet<object>();

  const paint = (original: Loose, context: object, args: unknown[]): void => {
    const surface = framebuffers.get(context) ?? context;
    let streak = streaks.get(surface);
    if (!streak || streak.tick < tick - 1) streaks.set(surface, (streak = { tick, length: 1 }));
    if (streak.tick < tick) streak.length++;
    streak.tick = tick;
    const { isConnected } = (context as Loose).canvas;
    painted ||= surface === context && !!isConnected;
    const isSpared = sparing && surface === context && 'drawArrays' in context;
    const isNew = streak.length <= STREAK && !isSpared;
    if (draws || !isConnected || isNew || readBack.has(context)) original.apply(context, args);
    else skippedAt.set(surface, tick);
  };

  for (const type of [...GL_TYPES, ...CANVAS_TYPES]) {
    const prototype = globals[type]?.prototype ?? {};
    const paints = GL_TYPES.includes(type) ? GL_PAINTS : CANVAS_PAINTS;
    for (const name of Object.keys(prototype)) if (paints.test(name)) wrapMethod(prototype, name, paint);
    for (const name of ['readPixels', 'getImageData', 'beginTransformFeedback', 'beginQuery']) {
      wrapMethod(prototype, name, (original, context, args) => {
        if (tick) readBack.add(context);
        return original.apply(context, args);
      });
    }
    // A screen effect copies the picture and makes its mipmaps, which is wasted on one that was not painted.
    wrapMethod(prototype, 'copyTexImage2D', (original, context, args) => {
      if (!framebuffers.get(context) && skippedAt.get(context) === tick) uncopied.add(context);
      else original.apply(context, args);
    });
    wrapMethod(prototype, 'generateMipmap', (original, context, args) => {
      if (!uncopied.delete(context) || skippedAt.get(context) !== tick) original.apply(context, args);
    });
    wrapMethod(prototype, 'bindFramebuffer', (original, context, [target, framebuffer]) => {
      original.call(context, target, framebuffer);
      if (target !== context.READ_FRAMEBUFFER) framebuffers.set(context, framebuffer || null);
    });
  }

  return {
    beginTick: drawsNow => {
      tick++;
      draws = drawsNow;
    },
    hasPainted: () => painted,
  };
};
