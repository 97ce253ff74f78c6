// @module-tag browser

import { afterEach, beforeAll, describe, expect, test } from 'vitest';
import { useStage } from './support/stage.ts';

describe.each(['chromium', 'firefox'])('screens of every kind in %s', browserName => {
  const { open, runIn } = useStage(browserName);
  let page;
  beforeAll(async () => {
    page = await open();
  });
  afterEach(() => expect(page.errors).toEqual([]));
  const run = scene => runIn(page, scene);

  test('the density stops at 2, unless the game sets another limit', async () => {
    const widths = await run(({ createCanvas, createRenderer, draw, ZERO }) => {
      const renderer = createRenderer(createCanvas(40, 20));
      const widthAt = (screen, limit) => {
        globalThis.devicePixelRatio = screen;
        renderer.maxDensity = limit;
        draw(renderer, { position: ZERO }, []);
        globalThis.devicePixelRatio = 1;
        return renderer.canvas.width;
      };
      return [widthAt(1.5), widthAt(3), widthAt(3, Infinity), widthAt(3, 0.5), widthAt(1, 3)];
    });
    expect(widths).toEqual([60, 80, 120, 20, 40]);
  });

  test('a canvas larger than the browser allows still shows the whole picture', async () => {
    const seen = await run(({ bake, createCanvas, createRenderer, cube, render, screenEffect, setScene, vec }) =>
      [[], [screenEffect('')]].map(features => {
        const renderer = createRenderer(createCanvas(40_000, 4), features);
        const { gl } = renderer;
        const leftHalf = { geometry: bake(cube(1e5, 10, 0.1).tint(0)), position: vec(-5e4, 0, 0) };
        setScene(renderer, { position: vec(0, 0, 1) }, [leftHalf]);
        render(renderer);
        const blueAt = share => {
          const pixel = new Uint8Array(4);
          gl.readPixels(gl.drawingBufferWidth * share, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
          return pixel[2];
        };
        return { shrunk: gl.drawingBufferWidth < 40_000, blues: [0.49, 0.51].map(blueAt), error: gl.getError() };
      }),
    );
    for (const each of seen) expect(each).toEqual({ shrunk: true, blues: [0, 255], error: 0 });
  });

  test('the field of view spans the shorter side, in drawing, culling, picking and the sky', async () => {
    const seen = await run(stage => {
      const { add, bake, createCanvas, createRenderer, cube, culling, draw, screenRay, shaderSky, ZERO } = stage;
      const camera = { position: ZERO };
      const geometry = bake(cube(0.6, 0.6, 0.6).tint(0));
      const sky = 'vec3 skyAt(vec3 direction) { return direction * 0.5 + 0.5; }';
      return [
        [90, 40],
        [40, 90],
      ].map(([width, height]) => {
        const canvas = createCanvas(width, height);
        const renderer = createRenderer(canvas, [shaderSky(sky), culling(0)]);
        const ray = screenRay(camera, canvas, 3.5, 3.5);
        const outside = screenRay(camera, canvas, -12, height / 2);
        const nodes = [ray, outside].map(direction => ({ geometry, position: add(ZERO, direction, 5) }));
        return {
          halfAngle: Math.acos(-screenRay(camera, canvas, width / 2 + 20, height / 2).z),
          skyError: Math.abs(draw(renderer, camera, [])(3, 3)[0] - (ray.x + 1) * 127.5),
          picked: draw(renderer, camera, nodes)(3, 3),
          drawn: renderer.visible.length,
        };
      });
    });
    for (const { skyError, ...rest } of seen) {
      expect(rest).toEqual({ halfAngle: expect.closeTo(0.5), picked: [0, 0, 0], drawn: 1 });
      expect(skyError).toBeLessThan(1.5);
    }
  });

  test('a particle is an upright square of its own size, however large, and with its centre out of view', async () => {
    const seen = await run(({ clock, createCanvas, createRenderer, draw, particles, textures, vec, ZERO }) => {
      const image = new ImageData(64, 64);
      for (let at = 0; at < 4096; at++) image.data.set([at % 64 < 32 ? 255 : 0, at < 2048 ? 255 : 0, 0, 255], at * 4);
      const pictureOf = (size, x) => {
        const time = clock();
        const sparks = particles(time);
        const renderer = createRenderer(createCanvas(40, 80), [time, textures([image]), sparks]);
        sparks.emit({ color: vec(1, 1, 1), size, seconds: 1e6, gravity: 0, layer: 0 }, vec(x, 0, 0), ZERO);
        // A metre is a pixel.
        return draw(renderer, { position: vec(0, 0, 20 / Math.tan(0.5)) }, []);
      };
      const [small, huge] = [pictureOf(20, 0), pictureOf(8000, 3000)];
      return {
        corners: [small(12, 32), small(27, 32), small(12, 47), small(27, 47)],
        outside: [small(9, 40), small(30, 40), small(20, 29), small(20, 50)].map(([, , blue]) => blue),
        huge: huge(20, 40)[2],
      };
    });
    expect(seen).toEqual({
      corners: [
        [255, 255, 0],
        [0, 255, 0],
        [255, 0, 0],
        [0, 0, 0],
      ],
      outside: [255, 255, 255, 255],
      huge: 0,
    });
  });
});
