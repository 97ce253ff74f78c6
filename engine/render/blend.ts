/** Runs `draw` with premultiplied colours laid over the picture, behind what is nearer, and hiding nothing. */
export const drawBlended = (gl: WebGL2RenderingContext, draw: () => void): void => {
  gl.enable(gl.BLEND);
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  gl.depthMask(false);
  draw();
  gl.depthMask(true);
  gl.disable(gl.BLEND);
};
