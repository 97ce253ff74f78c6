// What the emulated headset shows. iwer shows the game's own canvas, and gives `null` as the layer's framebuffer, so a
// game that never binds it would look right here and be black in a real headset. Here the layer has a framebuffer, and
// during a session the two trade places: what is drawn to the layer's reaches the canvas, and the rest is not seen.

import { P_DEVICE, type XRDevice, XRWebGLLayer } from 'iwer';
import { GL_TYPES } from '../page/drawing.ts';
import { defineGetter, globals, wrapMethod } from '../page/patch.ts';

type Gl = WebGL2RenderingContext;

/** iwer clears whichever framebuffer is bound, so the canvas is bound for that moment. */
export interface Display {
  beforeClearing: () => void;
  afterClearing: () => void;
}

const FILL = `[data-webxr_runtime] > canvas { all: initial !important; position: absolute !important;
  width: 100% !important; height: 100% !important }`;

const createFramebuffer = (gl: Gl): WebGLFramebuffer => {
  const [bound, boundBuffer] = [gl.FRAMEBUFFER_BINDING, gl.RENDERBUFFER_BINDING].map(name => gl.getParameter(name));
  const framebuffer = gl.createFramebuffer();
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
  for (const [format, attachment] of [
    [gl.RGBA8 ?? gl.RGBA4, gl.COLOR_ATTACHMENT0],
    [gl.DEPTH_STENCIL, gl.DEPTH_STENCIL_ATTACHMENT],
  ]) {
    const buffer = gl.createRenderbuffer();
    gl.bindRenderbuffer(gl.RENDERBUFFER, buffer);
    gl.renderbufferStorage(gl.RENDERBUFFER, format, innerWidth, innerHeight);
    gl.framebufferRenderbuffer(gl.FRAMEBUFFER, attachment, gl.RENDERBUFFER, buffer);
  }
  gl.bindRenderbuffer(gl.RENDERBUFFER, boundBuffer);
  gl.bindFramebuffer(gl.FRAMEBUFFER, bound);
  return framebuffer;
};

export const installDisplay = (device: XRDevice): Display => {
  const framebuffers = new WeakMap<Gl, WebGLFramebuffer>();
  const framebufferOf = (gl: Gl): WebGLFramebuffer =>
    framebuffers.get(gl) ?? framebuffers.set(gl, createFramebuffer(gl)).get(gl)!;
  /** The context whose layer is shown. */
  let shown: Gl | undefined;
  let putBack: (() => void) | undefined;
  let rebind: (() => void) | undefined;

  const traded = (gl: Gl, framebuffer: unknown): unknown =>
    gl !== shown
      ? framebuffer
      : !framebuffer
        ? framebufferOf(gl)
        : framebuffer === framebufferOf(gl)
          ? null
          : framebuffer;
  /** Returns a function that binds again what the game has bound now. */
  const keepBinding = (gl: Gl): (() => void) => {
    const bound = gl.getParameter(gl.FRAMEBUFFER_BINDING);
    return () => gl.bindFramebuffer(gl.FRAMEBUFFER, bound);
  };
  const show = (gl: Gl | undefined): void => {
    const bindings = [shown, gl].map(each => each && keepBinding(each));
    if (gl) framebufferOf(gl);
    shown = gl;
    for (const restore of bindings) restore?.();
  };
  const beforeClearing = (): void => {
    if (!shown) return;
    rebind = keepBinding(shown);
    shown.bindFramebuffer(shown.FRAMEBUFFER, framebufferOf(shown));
  };
  const afterClearing = (): void => {
    rebind?.();
    rebind = undefined;
  };

  defineGetter(XRWebGLLayer.prototype, 'framebuffer', layer =>
    device.activeSession ? framebufferOf(layer.context) : null,
  );
  for (const { prototype } of GL_TYPES.map(type => globals[type])) {
    wrapMethod(prototype, 'bindFramebuffer', (original, gl, [target, framebuffer]) =>
      original.call(gl, target, traded(gl, framebuffer)),
    );
    wrapMethod(prototype, 'getParameter', (original, gl: Gl, [name]) => {
      const value = original.call(gl, name);
      return name === gl.FRAMEBUFFER_BINDING || name === gl.READ_FRAMEBUFFER_BINDING ? traded(gl, value) : value;
    });
    // The canvas and a framebuffer have different names for their colour buffers.
    wrapMethod(prototype, 'drawBuffers', (original, gl: Gl, [buffers]) => {
      const bound = gl === shown && gl.getParameter(gl.FRAMEBUFFER_BINDING);
      if (bound === false || traded(gl, bound) === bound) original.call(gl, buffers);
    });
  }

  const { canvasContainer } = device;
  Object.assign(canvasContainer.style, { background: '#000', zIndex: 2 ** 31 - 2 });
  canvasContainer.append(Object.assign(document.createElement('style'), { textContent: FILL }));
  wrapMethod(device[P_DEVICE], 'onBaseLayerSet', (original, self, [layer]) => {
    // An inline session stays in its canvas, and a change of the depth range keeps the layer.
    if (!layer || layer !== device.activeSession?.renderState.baseLayer || layer.context === shown) return;
    const { canvas } = layer.context;
    const { parentNode, nextSibling } = canvas;
    // iwer puts the canvas back last, where it would cover the game's own buttons.
    putBack = () => parentNode?.insertBefore(canvas, nextSibling?.parentNode === parentNode ? nextSibling : null);
    original.call(self, layer);
    show(layer.context);
    beforeClearing();
  });
  wrapMethod(device[P_DEVICE], 'onSessionEnd', (original, self) => {
    show(undefined);
    // iwer sends a `resize`, which must follow the session's `end`, since engines refuse to resize before that.
    queueMicrotask(() => {
      original.call(self);
      putBack?.();
      putBack = undefined;
    });
  });
  return { beforeClearing, afterClearing };
};
