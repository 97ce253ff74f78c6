/**
 * Runs in the page, once a game has started. Each frame's WebGL calls then go nowhere, which more than halves a long run in
 * software rendering. Objects are still made and deleted, and `drawCalls` counts the draws.
 */
export const unplugScreen = (): void => {
  const methods = WebGL2RenderingContext.prototype as unknown as Record<string, () => unknown>;
  const perFrame =
    /^(buffer(Sub)?Data|uniform|getUniformLocation|vertexAttrib|enable|disable|bind|useProgram|clear|copyTex|generateMipmap|blend|depth|viewport|activeTexture|framebuffer)/;
  const counts = Object.assign(globalThis, { drawCalls: 0 });
  for (const name of Object.keys(methods)) {
    if (/^draw(Arrays|Elements)/.test(name)) methods[name] = () => void counts.drawCalls++;
    else if (perFrame.test(name)) methods[name] = () => 0;
  }
};
