// @module-tag browser

import { describe, expect, test } from 'vitest';
import { useStage } from './support/stage.ts';

describe.each(['chromium', 'firefox'])('the renderer in %s', browserName => {
  const { run, open, runIn } = useStage(browserName);

  test('200,000 vertices draw correctly', async () => {
    const seen = await run(({ bake, createCanvas, createRenderer, cube, draw, vec, ZERO }) => {
      const hidden = cube(1, 1, 1, 185, 185, 185).move(0, 0, 50);
      const geometry = bake(hidden.merge(cube(1, 1, 1).tint(1, 0, 0)));
      const at = draw(createRenderer(createCanvas(40, 40)), { position: vec(0, 0, 3) }, [{ geometry, position: ZERO }]);
      return { vertices: geometry.positions.length / 3, middle: at(20, 20), corner: at(1, 1) };
    });
    expect(seen.vertices).toBeGreaterThan(200_000);
    expect(seen.middle).toEqual([expect.toSatisfy(red => red > 150), 0, 0]);
    expect(seen.corner[2]).toBe(255);
  });

  test('a plane is free of shadow stripes, and shadows touch their casters, for suns from 5 to 85 degrees', async () => {
    const suns = await run(({ bake, createCanvas, createRenderer, cube, draw, shadows, times, vec, ZERO }) => {
      const renderers = [[shadows(10)], []].map(features => createRenderer(createCanvas(100, 100), features));
      const floor = { geometry: bake(cube(40, 1, 40).move(0, -0.5, 0)), position: ZERO };
      const wall = { geometry: bake(cube(1, 3, 4).move(0.5, 1.5, 0)), position: ZERO };
      const camera = { position: vec(-0.1, 4, 0), pitch: -Math.PI / 2, fov: 0.4 };
      return [5, 15, 30, 45, 60, 75, 85].map(degrees => {
        const angle = (degrees * Math.PI) / 180;
        const compare = nodes => {
          const [shaded, plain] = renderers.map(renderer => {
            renderer.light.sunDirection = vec(Math.cos(angle), Math.sin(angle), 0);
            return draw(renderer, camera, nodes);
          });
          return (x, y) => plain(x, y)[0] - shaded(x, y)[0];
        };
        const bare = compare([floor]);
        // Pixel 52 shows the floor 6 cm from the foot of the wall.
        return {
          stripes: Math.max(...times(10_000, at => bare(at % 100, (at / 100) | 0))),
          foot: compare([floor, wall])(52, 50),
        };
      });
    });
    for (const { stripes, foot } of suns) {
      expect(stripes).toBeLessThanOrEqual(1);
      expect(foot).toBeGreaterThan(10);
    }
  });

  test('shadow edges hold still while the shadow map follows the camera', async () => {
    const worst = await run(({ bake, createCanvas, createRenderer, cube, draw, shadows, times, vec, ZERO }) => {
      const renderer = createRenderer(createCanvas(100, 100), [shadows(60)]);
      const floor = { geometry: bake(cube(40, 1, 40).move(0, -0.5, 0)), position: ZERO };
      const roof = { geometry: bake(cube(1, 0.1, 1).rotate(0, 0.4, 0).move(3, 4, 2)), position: ZERO };
      // A step of exactly one pixel on the floor is not a whole number of shadow texels.
      const pixel = (2 * 3 * Math.tan(0.5)) / 100;
      const [first, ...rest] = times(5, step =>
        draw(renderer, { position: vec(step * pixel, 3, 0), pitch: -Math.PI / 2 }, [floor, roof]),
      );
      const change = (later, step) =>
        times(9000, at => Math.abs(first((at % 90) + step + 1, (at / 90) | 0)[0] - later(at % 90, (at / 90) | 0)[0]));
      return { change: Math.max(...rest.flatMap(change)), depth: first(2, 2)[0] - first(50, 50)[0] };
    });
    expect(worst.depth).toBeGreaterThan(40);
    expect(worst.change).toBeLessThanOrEqual(3);
  });

  test('children ride on their parents, and frames blend between ticks', async () => {
    const columns = await run(({ bake, createCanvas, createRenderer, cube, draw, setScene, times, vec }) => {
      const renderer = createRenderer(createCanvas(100, 20));
      const camera = { position: vec(0, 0, 10 / Math.tan(0.5)) };
      const child = { geometry: bake(cube(2, 2, 0.01).tint(0)), position: vec(-5, 0, 0) };
      return [0, 0.5, 1].map(blend => {
        const parent = { position: vec(0, 0, 0), yaw: Math.PI, scale: 2, children: [child] };
        setScene(renderer, camera, [parent]);
        parent.position = vec(20, 0, 0);
        const at = draw(renderer, camera, [parent], blend);
        return times(100, x => x).filter(x => at(x, 10)[2] < 100);
      });
    });
    expect(columns).toEqual([60, 70, 80].map(x => [x - 2, x - 1, x, x + 1]));
  });

  test('the picture follows the size of the canvas and the density of the screen, and is anti-aliased', async () => {
    const seen = await run(({ createCanvas, createRenderer, draw, ZERO }) => {
      const canvas = createCanvas(50, 30);
      const renderer = createRenderer(canvas);
      const size = () => draw(renderer, { position: ZERO }, []) && [canvas.width, canvas.height];
      const before = size();
      canvas.style.width = '70px';
      globalThis.devicePixelRatio = 2;
      return { before, after: size(), samples: renderer.gl.getParameter(renderer.gl.SAMPLES) };
    });
    expect(seen).toEqual({ before: [50, 30], after: [140, 60], samples: expect.toSatisfy(count => count > 1) });
  });

  test('a broken shader throws with its numbered source, which asks for high precision', async () => {
    const message = await run(({ createCanvas, createRenderer }) => {
      try {
        createRenderer(createCanvas(8, 8), [{ finish: '\npixel = nonsense;' }]);
      } catch (error) {
        return error.message;
      }
    });
    const [, line] = message.match(/0:(\d+).*nonsense/);
    expect(message).toMatch(new RegExp(`^ *${line} +pixel = nonsense;`, 'm'));
    expect(message).toContain('precision highp float');
    expect(message).not.toMatch(/mediump|lowp/);
  });

  test('a lost context reloads the page', async () => {
    const page = await open({ live: false });
    await runIn(page, ({ createCanvas, createRenderer }) => {
      createRenderer(createCanvas(8, 8)).gl.getExtension('WEBGL_lose_context').loseContext();
    });
    const canvases = async () => {
      await page.step();
      return page.evaluate(() => document.querySelectorAll('canvas').length);
    };
    await expect.poll(canvases).toBe(0);
    await page.close();
  });

  test('each layer shows its own texture, upright, and bad SVG names its texture', async () => {
    const seen = await run(async ({ bake, createCanvas, createRenderer, cube, draw, rasterize, textures, vec }) => {
      const halves = (top, bottom) =>
        `<rect width="64" height="64" fill="${bottom}"/><rect width="64" height="32" fill="${top}"/>`;
      const images = await rasterize([halves('#f00', '#0f0'), halves('#00f', '#000')], 64);
      const renderer = createRenderer(createCanvas(40, 40), [textures(images)]);
      const colors = [0, 1].flatMap(layer => {
        const node = { geometry: bake(cube(1, 1, 1).paint(layer)), position: vec(0, 0, -2) };
        const at = draw(renderer, { position: vec(0, 0, 0) }, [node]);
        return [at(20, 14), at(20, 26)].map(color => color.map(Math.sign).join(''));
      });
      return { colors, failure: await rasterize(['', '<rect']).catch(error => error.message) };
    });
    expect(seen.colors).toEqual(['100', '010', '001', '000']);
    expect(seen.failure).toMatch(/^Texture 1 is not well-formed SVG/);
  });
});
