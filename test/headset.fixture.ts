// Two games for the headset's tests, and a layer with a framebuffer of its own.

import * as engine from 'pinch3d';
import { canvasProject } from './support/project.ts';

const project = body =>
  canvasProject(`import { ${[...new Set(body.match(/\w+/g))].filter(word => word in engine)} } from 'pinch3d';${body}`);

export const RIG = { position: { x: 3, y: 1, z: 2 }, yaw: 0.5 };
export const MARK = { x: 2.1, y: 2.9, z: 0.2 };

/** A red mark in the world and a green one ahead of the right hand. The page's title tells what the rules have seen. */
export const playProject = () =>
  project(`
  const vr = headset();
  const renderer = createRenderer(document.querySelector('canvas')!, [vr, emissive()]);
  renderer.light.background = vec(0, 0, 0);
  const rig = ${JSON.stringify(RIG)};
  const mark = { geometry: bake(cube(0.1, 0.1, 0.1).tint(9, 0, 0)), position: ${JSON.stringify(MARK)} };
  const tip = { geometry: bake(cube(0.04, 0.04, 0.04).tint(0, 9, 0)), position: vec(0, 0, -0.3) };
  createSpeaker();
  const presses: string[] = [];
  let [ticks, frames, seen] = [0, 0, {}];
  const watch = (input: Parameters<ReturnType<typeof keyboard>>[0]) => {
    const { head, hands, move, held, pressed } = input;
    for (const code in pressed) if (pressed[code]) presses.push(code);
    seen = { head: head && worldPose(rig, head), hands, move, held: Object.keys(held) };
    if (pressed.rightA) rumble(0.1, 0.5, 'right');
    if (pressed.leftA) rumble(0.2);
    if (pressed.leftB) vr.leave();
    if (held.KeyW) rig.position = add(rig.position, vec(0, 0, -1), TICK);
    ticks++;
  };
  const front = startGame({
    devices: [keyboard(), headsetInput(), watch],
    options: [],
    words: state => [state, '', 'Play'],
    play: () => undefined,
    restart: () => {},
    step: () => setScene(renderer, rig, [mark, { position: vec(0, -9, 0), follows: 'rightRay', children: [tip] }]),
    draw: blend => {
      render(renderer, blend);
      frames++;
      document.title = JSON.stringify({ ...seen, presses, ticks, frames, state: front.state, isOn: vr.isOn(), z: rig.position.z });
    },
  });`);

/**
 * A still scene with every kind of render feature. On a flat screen it is seen through `lenses`, from the `view` that the
 * test sets: that is other arithmetic than the headset's, and each eye must agree with it.
 */
export const featuresProject = inHeadset =>
  project(`
  const time = clock(), sparks = particles(time), shake = cameraShake(), clear = clearView(0.5);
  const box = (size: number) => cube(size, size, size);
  const lamp = { position: vec(-1.5, 2.5, -3), color: vec(0, 2, 9) };
  const torch = { position: vec(2, 3, -1), pitch: -1 };
  const tool = { geometry: bake(box(0.5).move(0, 0, -1.6).tint(1, 0.3, 1)), position: vec(0.2, 1.35, -0.4), follows: 'rightRay' as const };
  let own: WebGLProgram;
  const triangle = {
    setup: (renderer: Parameters<typeof render>[0]) => {
      own = createProgram(renderer, glsl\`void main() {
        vec3 corner = vec3(gl_VertexID % 2 - 2, gl_VertexID / 2 + 2, -2);
        gl_Position = ((corner - camera[3].xyz) * mat3(camera) * lens).xyzz - vec4(0, 0, 0.2, 0);
        ${inHeadset ? '' : 'gl_Position.xy += lensShape.xy * gl_Position.w;'}
      }\`, glsl\`out vec4 pixel; void main() { pixel = vec4(0.5, 0, 0, 1); }\`);
    },
    after: (renderer: Parameters<typeof render>[0]) => {
      useProgram(renderer, own);
      renderer.gl.drawArrays(renderer.gl.TRIANGLES, 0, 3);
    },
  };
  const renderer = createRenderer(document.querySelector('canvas')!, [
    ${inHeadset ? 'headset(), shake, heldItem(tool)' : 'lenses()'}, time, culling(0),
    textures(await rasterize([svg\`<rect width='32' height='32' fill='#fff'/><rect width='32' height='16' fill='#888'/>\`], 32)),
    bump(), instancing(), nodeTints(), shadows(4), pointLights(1), carriedLamp(lamp, 64), spotlight(torch, vec(3, 0, 0)),
    emissive(), highlights(1, 9), rimLight(1), metallic(), outlines(2),
    shaderSky(glsl\`vec3 skyAt(vec3 way) { return 0.35 + 0.2 * sin(way * 19.0); }\`), flood(0.3), fog(14), triangle,
    transparency(), sparks, clear, screenEffect(glow()),
  ]);
  const nodes: Parameters<typeof setScene>[2] = [
    lamp, torch,
    { geometry: bake(cube(14, 0.2, 14).tint(0.6).paint(0)), position: vec(0, -0.1, -3) },
    { geometry: bake(cube(5, 1, 3).tint(0.5, 0.7, 0.4)), position: vec(-2, 0, -3) },
    { geometry: bake(box(1).paint(METAL)), position: vec(-2.5, 1, -3), yaw: 0.6, tint: vec(1, 0.6, 0.2) },
    { geometry: bake(box(0.4).tint(4, 3, 1)), position: vec(0.8, 2.6, -3), lamp: vec(3, 2, 0) },
    { geometry: bake(box(0.6).tint(0.4)), position: vec(0.6, 1.1, -1.5) },
    { geometry: bake(box(0.8).tint(0, 1, 1)), position: vec(-0.9, 1, -1.8), opacity: 0.6 },
    { geometry: bake(box(0.4)), position: vec(0, 3.5, -4), instances: createInstances([-1, 0, 1].map(x => ({ position: vec(x, 0, 0) }))) },
    { geometry: bake(box(0.9).tint(0.8, 0.2, 0.2)), position: vec(1.6, 0.9, -2.4) },
    // Each of these is in sight of one eye only, and so is culled for the other.
    ...[-1, 1].map(side => ({ geometry: bake(box(0.25).tint(0.7, 0, 0)), position: vec(side * 1.5, 1.7, -1) })),
  ];
  sparks.emit({ color: vec(0, 1, 0), size: 1.2, seconds: 999, gravity: 0 }, vec(2, 2.2, -3), vec(0, 0, 0));
  clear.subject = vec(2, 0, -4);
  startLoop(() => {
    const view = Reflect.get(window, 'view');
    shake.strength = view ? 0 : 0.3;
    const lens = ${inHeadset ? 'undefined' : 'perspective(view.matrix)'};
    setScene(renderer, view ? { position: view.position, fov: TAU / 4, lens } : { position: vec(0, 0, 0) }, view?.isEmptyHanded ? nodes : [tool, ...nodes]);
    time.seconds = 1;
  }, blend => render(renderer, blend));`);

/** The features that do not go with those above, with `sky` or else `depthFog`. On a page as narrow as one eye, it is the flat game. */
export const otherFeaturesProject = () =>
  project(`
  const images = await rasterize(['#f00', '#00f'].map(fill => \`<rect width='32' height='32' fill='#fff'/><rect width='16' height='32' fill='\${fill}'/>\`), 32);
  const isFlat = innerWidth < innerHeight * 2;
  const backdrop = Reflect.get(window, 'hasSkyImage') ? sky(images[1]) : depthFog([vec(1, 1, 0), vec(0, 0.3, 1)], 4, 7);
  // A vignette's middle is straight ahead, and its size is that of the widened viewport.
  const shifted = glsl\`vec2 off = (screenUv - 0.5 - lensShape.xy / 2.0) / (1.0 + abs(lensShape.xy)); pixel *= 1.0 - dot(off, off) * 2.0;\`;
  const renderer = createRenderer(document.querySelector('canvas')!, [
    isFlat ? lenses() : headset(), recycling(), morphing(), stretching(),
    textures(images), blendedLayers(), triplanar(2, 1), shaderNoise(),
    { surface: glsl\`albedo.y *= noise(worldPosition, 1, 1, 65536.0) + 0.5;\` },
    bandedLight(), backdrop, screenEffect(isFlat ? shifted : vignette(2)),
  ]);
  const growing = { geometry: bake(ball(0.2)), position: vec(-1, 2, -2.5) };
  const clip = { frames: [0.2, 0.9].map(radius => bake(ball(radius))), speed: 1 };
  for (let tick = 0; tick < 20; tick++) animate(growing, clip);
  const stretched = { geometry: bake(ball(0.3).paint(0.5)), position: vec(1, 2, -2), axisScale: vec(1, 3, 1), roll: 1 };
  startLoop(() => {
    const view = Reflect.get(window, 'view');
    // A new geometry on each tick, so that the last one is recycled.
    const ground = { geometry: bake(cube(6, 1, 3).paint(1)), position: vec(0, 0, -3) };
    setScene(renderer, view ? { position: view.position, lens: perspective(view.matrix) } : { position: vec(0, 0, 0) }, [ground, growing, stretched]);
  }, blend => render(renderer, blend));`);

/**
 * For `game.evaluate`. As in a real headset, layers then have a framebuffer that is not the canvas's size and has several
 * samples to a pixel if asked, the eyes lie apart in it, and their projections lean by `drop` too. `readLayer` gives an eye's pixels.
 */
export const useOwnFramebuffer = (width, height, drop) => {
  const corners = { left: [7, 11], right: [width + 9, 11] };
  const size = [width * 2 + 20, height + 30];
  const createFramebuffer = (gl, samples) => {
    const framebuffer = gl.createFramebuffer();
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    for (const [format, attachment] of [
      [gl.RGBA8, gl.COLOR_ATTACHMENT0],
      [gl.DEPTH_COMPONENT24, gl.DEPTH_ATTACHMENT],
    ]) {
      const buffer = gl.createRenderbuffer();
      gl.bindRenderbuffer(gl.RENDERBUFFER, buffer);
      gl.renderbufferStorageMultisample(gl.RENDERBUFFER, samples, format, ...size);
      gl.framebufferRenderbuffer(gl.FRAMEBUFFER, attachment, gl.RENDERBUFFER, buffer);
    }
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    return framebuffer;
  };
  const { get } = Object.getOwnPropertyDescriptor(XRView.prototype, 'projectionMatrix');
  Object.defineProperty(XRView.prototype, 'projectionMatrix', {
    get() {
      return get.call(this).with(9, -drop);
    },
  });
  window.XRWebGLLayer = class extends XRWebGLLayer {
    constructor(session, gl, options) {
      super(session, gl, options);
      if (!options.ignoreDepthValues)
        console.error("The headset may warp the picture by depths that are not the scene's.");
      const [drawn, resolved] = [options.antialias ? 4 : 0, 0].map(samples => createFramebuffer(gl, samples));
      Object.defineProperty(this, 'framebuffer', { value: drawn });
      this.getViewport = ({ eye }) => ({ x: corners[eye][0], y: corners[eye][1], width, height });
      window.readLayer = eye => {
        const data = new Uint8Array(width * height * 4);
        gl.bindFramebuffer(gl.READ_FRAMEBUFFER, drawn);
        gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, resolved);
        gl.blitFramebuffer(0, 0, ...size, 0, 0, ...size, gl.COLOR_BUFFER_BIT, gl.NEAREST);
        gl.bindFramebuffer(gl.FRAMEBUFFER, resolved);
        gl.readPixels(...corners[eye], width, height, gl.RGBA, gl.UNSIGNED_BYTE, data);
        gl.bindFramebuffer(gl.FRAMEBUFFER, null);
        return data.toBase64();
      };
    }
  };
};
