// @module-tag browser
// Instancing, trails, water and shader noise, as drawn by real browsers.

import * as pinch3d from 'pinch3d';
import { describe, expect, test } from 'vitest';
import { useStage } from './support/stage.ts';

const largestGap = (a, b) => Math.max(...a.map((value, at) => Math.abs(value - b[at])));

describe.each(['chromium', 'firefox'])('landscapes in %s', browser => {
  const { run } = useStage(browser);

  test('one seed gives the same land as in Node, to the last bit', async () => {
    const grow = ({ createTerrain, layTrails, noise2, scatter, winding }) => {
      const terrain = createTerrain(30, 3, (x, z) => noise2(x / 40, z / 40, 4, 1) * 20, -1);
      layTrails(terrain, winding(50, 6, 2));
      return JSON.stringify([terrain, scatter(terrain, (x, z) => noise2(x / 9, z / 9), [[0, 1]], 3)]);
    };
    expect(await run(grow)).toBe(grow(pinch3d));
  });

  test('instances draw what child nodes draw, with tints and shadows, in one call a pass', async () => {
    const seen = await run(stage => {
      const { bake, createCanvas, createInstances, createRenderer, cube, draw, times, vec, ZERO } = stage;
      const features = [stage.instancing(), stage.nodeTints(), stage.shadows(15), stage.culling()];
      const renderer = createRenderer(createCanvas(80, 50), features);
      const camera = { position: vec(0, 9, 9), pitch: -0.8 };
      const geometry = bake(cube(1, 2, 0.5));
      const floor = { geometry, position: vec(0, -30, 0), scale: 30 };
      const random = stage.createRandom(1);
      const copy = () => ({
        position: vec(random(-4, 4), random(1, 3), random(-44, -36)),
        yaw: random(0, 6),
        pitch: random(0, 6),
        roll: random(0, 6),
        scale: random(0.5, 1.5),
        tint: vec(random(), random(), random()),
      });
      const copies = times(12, copy);
      // The node's own origin is behind the camera.
      const parent = { position: vec(4, 0, 40), yaw: 0.1 };
      const instances = createInstances(copies);
      let calls = 0;
      const drawInstanced = renderer.gl.drawElementsInstanced.bind(renderer.gl);
      renderer.gl.drawElementsInstanced = (...args) => drawInstanced(...args, calls++);
      const picture = node => {
        const at = draw(renderer, camera, [{ ...parent, ...node }, floor]);
        return times(4000, pixel => at(pixel % 80, (pixel / 80) | 0));
      };
      const differing = (a, b) =>
        a.filter((rgb, at) => rgb.some((value, part) => Math.abs(value - b[at][part]) > 8)).length;
      const compare = () =>
        differing(picture({ geometry, instances }), picture({ children: copies.map(copy => ({ ...copy, geometry })) }));
      const first = compare();
      stage.setInstance(instances, 0, (copies[0] = copy()));
      copies[1].position = vec(0, 4, -38);
      stage.moveInstance(instances, 1, 0, 4, -38);
      instances.count = copies.length = 8;
      const changed = compare();
      const failure = action => {
        try {
          action();
        } catch (error) {
          return error.message;
        }
      };
      return {
        first,
        changed,
        calls,
        covered: differing(picture({ geometry, instances }), picture({})),
        past: failure(() => stage.moveInstance(instances, 12, 0, 0, 0)),
        missing: failure(() =>
          draw(createRenderer(createCanvas(8, 8)), camera, [{ geometry, instances, position: ZERO }]),
        ),
      };
    });
    expect(seen.covered).toBeGreaterThan(200);
    expect(seen.first).toBeLessThan(4);
    expect(seen.changed).toBeLessThan(4);
    expect(seen.calls).toBe(4);
    expect(seen.past).toContain('no instance 12');
    expect(seen.missing).toContain('Add instancing()');
  });

  test("a trail's edge is a curve across triangles, crisp or blended, and water hides what is deep", async () => {
    const seen = await run(async stage => {
      const { bake, createCanvas, createRenderer, draw, terrainShape, textures, times, vec, ZERO } = stage;
      const images = await stage.shadeImages(['color = vec3(0, 1, 0);', 'color = vec3(1, 0, 0);'], 4);
      const terrain = stage.createTerrain(10, 10, () => 0);
      stage.layTrails(terrain, (x, z) => Math.hypot(x, z) - 30);
      const land = { geometry: bake(stage.paintTrails(terrainShape(terrain), terrain, 0, 1)), position: ZERO };
      // One pixel to a metre.
      const camera = { position: vec(0, 50 / Math.tan(0.5), 0), pitch: -Math.PI / 2 };
      const look = (...features) =>
        draw(createRenderer(createCanvas(100, 100), [textures(images), ...features]), camera, [land]);
      const survey = at => {
        const pixels = times(10000, pixel => [
          at(pixel % 100, (pixel / 100) | 0),
          Math.hypot((pixel % 100) - 49.5, ((pixel / 100) | 0) - 49.5),
        ]);
        return {
          misplaced: pixels.filter(([[red, green], radius]) => Math.abs(radius - 30) > 1 && red > green !== radius < 30)
            .length,
          mixed: pixels.filter(([[red, green]]) => red > 30 && green > 30).length,
        };
      };
      const black = stage.shaderSky('vec3 skyAt(vec3 direction) { return vec3(0); }');
      const flooded = level => look(stage.clock(), black, stage.flood(level, vec(0, 0, 1)))(50, 50);
      return { crisp: survey(look()), blended: survey(look(stage.blendedLayers())), water: [-1, 0.5, 20].map(flooded) };
    });
    expect(seen.crisp).toEqual({ misplaced: 0, mixed: 0 });
    expect(seen.blended.misplaced).toBe(0);
    expect(seen.blended.mixed).toBeGreaterThan(1000);
    const [dry, shallow, deep] = seen.water;
    expect(dry[2]).toBe(0);
    expect(Math.min(shallow[0], shallow[2])).toBeGreaterThan(80);
    expect(largestGap(deep, [0, 0, 255])).toBeLessThan(3);
  });

  test('shader noise is noise3, tiles, and wraps round a sky with no seam', async () => {
    const seen = await run(async ({ createCanvas, createRenderer, draw, shadeImages, shadeSky, sky, times, ZERO }) => {
      const reds = image => {
        const context = new OffscreenCanvas(32, 32).getContext('2d');
        context.drawImage(image, 0, 0);
        return [...context.getImageData(0, 0, 32, 32).data].filter((_, at) => at % 4 === 0);
      };
      const recipes = [0, 3].map(shift => `color = vec3(noise(vec3(uv * 3.0 - ${shift}.0, -0.3), 4, 5, 3.0) + 0.5);`);
      const image = await shadeSky('color = vec3(noise(direction * 2.0, 2, 1, 65536.0) + 0.5);', 512);
      const renderer = createRenderer(createCanvas(21, 21), [sky(image)]);
      return {
        tiles: (await shadeImages(recipes, 32)).map(reds),
        sky: times(
          16,
          step => draw(renderer, { position: ZERO, yaw: (step * Math.PI) / 8, pitch: 0.4 }, [])(10, 10)[0],
        ),
      };
    });
    const { noise3, rotateY, times, vec } = pinch3d;
    const place = index => ((index + 0.5) / 32) * 3;
    const tile = times(1024, at => (noise3(place(at % 32), place(at >> 5), -0.3, 4, 5, 3) + 0.5) * 255);
    for (const drawn of seen.tiles) expect(largestGap(drawn, tile)).toBeLessThan(1.5);
    // The eighth direction looks straight at the wrap.
    const around = times(16, step => {
      const { x, y, z } = rotateY(vec(0, Math.sin(0.4) * 2, -Math.cos(0.4) * 2), (step * Math.PI) / 8);
      return (noise3(x, y, z, 2, 1) + 0.5) * 255;
    });
    expect(largestGap(seen.sky, around)).toBeLessThan(3);
  });
});
