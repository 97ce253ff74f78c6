// @module-tag browser

import { expect, test } from 'vitest';
import { useStage } from './support/stage.ts';

const { run } = useStage();

test('morphing moves positions, normals and shadows, and cross-fades without a jump', async () => {
  const seen = await run(
    ({ animate, bake, createCanvas, createRenderer, cube, draw, morphing, shadows, times, vec }) => {
      const renderer = createRenderer(createCanvas(200, 40), [morphing(), shadows()]);
      renderer.light.sunDirection = vec(0, 1, 1);
      const camera = { position: vec(0, 20 / Math.tan(0.5), 0), pitch: -Math.PI / 2 };
      const floor = { geometry: bake(cube(300, 1, 300).move(0, -10.5, 0)), position: vec(0, 0, 0) };
      const frame = (x, tilt = 0) => bake(cube(4, 0.01, 4).rotate(tilt, 0, 0).tint(1, 0, 0).move(x, 0, 0));
      const node = { geometry: frame(0), position: vec(0, 0, 0) };
      const look = (clip, ticks) => {
        times(ticks, () => animate(node, clip));
        const at = draw(renderer, camera, [node, floor]);
        const middle = columns => columns.reduce((sum, x) => sum + x + 0.5, 0) / columns.length - 100;
        const x = middle(times(200, x => x).filter(x => at(x, 20)[1] < 60));
        const shadow = middle(times(200, x => x).filter(x => at(x, 12)[0] < at(100, 36)[0] - 30));
        return { x, shadow, red: at(Math.floor(x + 100), 20)[0] };
      };
      const slide = { frames: [frame(0), frame(20, -1)], speed: 1 };
      const rest = { frames: [frame(-10)], speed: 1 };
      return {
        start: look(slide, 1),
        half: look(slide, 29),
        end: look(slide, 30),
        fade: times(25, () => look(rest, 1).x),
      };
    },
  );
  expect(seen.half.x).toBeCloseTo(10, -0.3);
  expect(seen.end.x).toBeCloseTo(20, -0.3);
  expect(seen.half.shadow - seen.start.shadow).toBeGreaterThan(6);
  expect(seen.start.red - seen.end.red).toBeGreaterThan(20);
  expect(seen.fade[0]).toBeGreaterThan(12);
  expect(seen.fade).toEqual(seen.fade.toSorted((a, b) => b - a));
  expect(seen.fade.at(-1)).toBeCloseTo(-10, -0.3);
});

test('the sky has no line at the wrap, no pinch overhead, and its moon is round and where it was put', async () => {
  const seen = await run(async stage => {
    const { clouds, createCanvas, createRenderer, draw, moon, rasterizeSky, sky, skyGradient, stars, times } = stage;
    const recipe = skyGradient('#000', '#004') + clouds('#080', 0.6) + moon(1, 0.5, 0.05, '#f00') + stars(20);
    const stripes = times(32, at => `<rect x="${at * 64}" width="32" height="300" fill="#00f"/>`).join('');
    const renderer = createRenderer(createCanvas(100, 100), [sky(await rasterizeSky(recipe + stripes))]);
    const view = (yaw, pitch, fov) => draw(renderer, { position: stage.ZERO, yaw, pitch, fov }, []);
    const behind = view(Math.PI, 0, 0.5);
    const step = x => times(100, y => Math.abs(behind(x, y)[1] - behind(x + 1, y)[1])).reduce((a, b) => a + b);
    const above = view(0, Math.PI / 2, 0.2);
    const blues = times(10_000, at => above(at % 100, (at / 100) | 0)[2]);
    const disc = view(1, 0.5, 0.5);
    return {
      steps: times(99, step),
      pinch: Math.max(...blues) - Math.min(...blues),
      across: times(100, x => x).filter(x => disc(x, 50)[0] > 220),
      down: times(100, y => y).filter(y => disc(50, y)[0] > 220),
    };
  });
  const elsewhere = Math.max(...seen.steps.slice(0, 47), ...seen.steps.slice(52));
  expect(elsewhere).toBeGreaterThan(20);
  expect(Math.max(...seen.steps.slice(47, 52))).toBeLessThan(elsewhere * 1.5);
  expect(seen.pinch).toBeLessThan(3);
  for (const span of [seen.across, seen.down]) {
    expect(Math.abs(span[0] - 40)).toBeLessThanOrEqual(1);
    expect(Math.abs(span.at(-1) - 59)).toBeLessThanOrEqual(1);
  }
});

test('10,000 particles are one draw call, and a particle has its size and texture, falls, fades and dies', async () => {
  const seen = await run(async stage => {
    const { clock, createCanvas, createRenderer, draw, particles, rasterize, setScene, textures, times, vec } = stage;
    const time = clock();
    const sparks = particles(time);
    const green = await rasterize(['<rect width="8" height="8" fill="#0f0"/>'], 8);
    const renderer = createRenderer(createCanvas(100, 100), [time, textures(green), sparks]);
    renderer.light.background = stage.ZERO;
    const camera = { position: vec(0, 0, 50 / Math.tan(0.5)) };
    const after = ticks => {
      times(ticks - 1, () => setScene(renderer, camera, []));
      const at = draw(renderer, camera, [], 0);
      const rows = times(100, y => y).filter(y => at(50, y)[1]);
      return { rows: [rows[0], rows.length], color: at(50, rows[2] ?? 0) };
    };
    sparks.emit({ color: vec(1, 1, 1), size: 10, seconds: 2, gravity: 40, layer: 0 }, vec(0, 10, 0), vec(0, 5, 0));
    const life = [after(60), after(61)];
    times(10_000, at =>
      sparks.emit(
        { color: vec(9, 0, 0), size: 2, seconds: 9, gravity: 0 },
        vec((at % 100) - 49.5, ((at / 100) | 0) - 49.5, 0),
        stage.ZERO,
      ),
    );
    const calls = [];
    const { gl } = renderer;
    const drawArrays = gl.drawArrays.bind(gl);
    gl.drawArrays = (...args) => calls.push(args[2]) && drawArrays(...args);
    const at = draw(renderer, camera, []);
    return {
      life,
      calls,
      lit: times(10_000, index => at(index % 100, (index / 100) | 0)[0]).filter(red => red > 200).length,
    };
  });
  expect(seen.life[0].rows).toEqual([50, 10]);
  expect(seen.life[0].color).toEqual([0, expect.closeTo(127.5, -0.5), 0]);
  expect(seen.life[1].rows[1]).toBe(0);
  expect(seen.calls).toEqual([10_001 * 6]);
  expect(seen.lit).toBe(10_000);
});

test('see-through nodes blend far to near in any order, and cast no shadow', async () => {
  const seen = await run(({ bake, createCanvas, createRenderer, cube, draw, shadows, transparency, vec, ZERO }) => {
    const renderer = createRenderer(createCanvas(20, 20), [shadows(), transparency()]);
    renderer.light.sunDirection = vec(0, 0, 1);
    const pane = (z, color, opacity) => ({
      geometry: bake(cube(9, 9, 0.1).tint(...color)),
      position: vec(0, 0, z),
      opacity,
    });
    const [near, far, wall] = [pane(-2, [9, 0, 0], 0.5), pane(-4, [0, 9, 0], 0.5), pane(-6, [0, 0, 0.5])];
    return [[near, far, wall], [wall, far, near], [wall]].map(nodes =>
      draw(renderer, { position: ZERO }, nodes)(10, 10),
    );
  });
  expect(seen[0]).toEqual(seen[1]);
  expect(seen[0]).toEqual([128, 64, seen[2][2] / 4].map(value => expect.closeTo(value, -0.6)));
});

test('culling skips draws and changes no pixel', async () => {
  const seen = await run(
    ({ bake, createCanvas, createRandom, createRenderer, cube, culling, draw, times, vec, ZERO }) => {
      const random = createRandom(1);
      const geometry = bake(cube(1, 2, 3).move(2, 0, 0));
      const nodes = times(300, () => ({
        geometry,
        position: vec(random(-60, 60), random(-30, 30), random(-60, 60)),
        yaw: random(0, 6),
        scale: random(0.5, 3),
      }));
      const renderers = [[culling(0)], []].map(features => createRenderer(createCanvas(90, 40), features));
      return times(6, yaw => {
        const [culled, whole] = renderers.map(renderer => draw(renderer, { position: ZERO, yaw, pitch: 0.3 }, nodes));
        const changed = times(3600, at => [at % 90, (at / 90) | 0]).filter(
          at => `${culled(...at)}` !== `${whole(...at)}`,
        );
        return { changed: changed.length, drawn: renderers[0].visible.length };
      });
    },
  );
  for (const view of seen)
    expect(view).toEqual({ changed: 0, drawn: expect.toSatisfy(count => count > 10 && count < 110) });
});

test('in the dark, only lamps and what is tinted above 1 give light, and glow spreads it', async () => {
  const seen = await run(stage => {
    const { bake, createCanvas, createRenderer, cube, draw, emissive, glow, pointLights, screenEffect, vec, ZERO } =
      stage;
    const night = { sunDirection: stage.UP, sunColor: ZERO, skyColor: ZERO, groundColor: ZERO, background: ZERO };
    const look = (features, brightness, ...others) => {
      const box = { geometry: bake(cube(1, 1, 1).tint(brightness)), position: vec(0, 0, -5) };
      const at = draw(createRenderer(createCanvas(200, 200), features, night), { position: ZERO }, [box, ...others]);
      return [at(100, 100)[0], at(121, 100)[0]];
    };
    const lamp = z => ({ position: vec(0, 0, z), lamp: vec(3, 0, 0) });
    return {
      plain: look([emissive(), screenEffect(glow())], 1),
      flame: look([emissive()], 2),
      glowing: look([emissive(), screenEffect(glow())], 2),
      near: look([pointLights(1)], 1, lamp(90), lamp(-3)),
      far: look([pointLights(1)], 1, lamp(90), lamp(3)),
    };
  });
  expect(seen.plain).toEqual([0, 0]);
  expect(seen.flame).toEqual([expect.toSatisfy(red => red > 240), 0]);
  expect(seen.glowing[1]).toBeGreaterThan(10);
  expect(seen.far[0]).toBeGreaterThan(20);
  expect(seen.near[0]).toBeGreaterThan(seen.far[0] * 2);
});

test('a rim light shows only at outlines, and a vignette only toward the corners', async () => {
  const [plain, rimmed, dimmed] = await run(stage => {
    const { bake, ball, createCanvas, createRenderer, draw, rimLight, screenEffect, vec, vignette, ZERO } = stage;
    const globe = { geometry: bake(ball(2, 2, 2, 12).tint(0.2)), position: vec(0, 0, -5) };
    return [[], [rimLight(2)], [screenEffect(vignette(1))]].map(features => {
      const at = draw(createRenderer(createCanvas(100, 100), features), { position: ZERO }, [globe]);
      return { middle: at(50, 50)[2], outline: at(12, 50)[2], corner: at(0, 0)[2] };
    });
  });
  expect(rimmed).toEqual({ ...plain, outline: expect.toSatisfy(blue => blue > plain.outline + 30) });
  expect(dimmed.middle).toBe(plain.middle);
  expect(dimmed.corner / plain.corner).toBeCloseTo(0.5, 1);
});

test('paint with no textures gets a warning', async () => {
  const warnings = await run(({ bake, createCanvas, createRenderer, cube, draw, textures, ZERO }) => {
    const { warn } = console;
    const readers = [textures([new ImageData(1, 1)]), { shine: 'color += uv.z;' }];
    const counts = [[-1], [0], ...readers.map(reader => [0, reader])].map(([layer, ...features]) => {
      const heard = [];
      console.warn = message => heard.push(message);
      const box = { geometry: bake(cube(1, 1, 1).paint(layer)), position: ZERO };
      draw(createRenderer(createCanvas(9, 9), features), { position: ZERO }, [box]);
      return heard;
    });
    console.warn = warn;
    return counts;
  });
  expect(warnings).toEqual([[], [expect.stringContaining('Add textures(images)')], [], []]);
});
