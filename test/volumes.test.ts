// @module-tag browser
// The render features for caves and water, and what marching cubes and an imported model cost.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readBudgets } from '../bench/prices/budgets.ts';
import { buildProject } from '../tools/build/project.ts';
import { canvasProject } from './support/project.ts';
import { useStage } from './support/stage.ts';

describe('in a browser', () => {
  const { run } = useStage();

  test('triplanar tiles are as large on both cliffs as on the floor', async () => {
    const stripes = await run(
      async ({ createCanvas, createRenderer, draw, marchingCubes, rasterize, textures, times, triplanar, vec }) => {
        const checks = '<path d="M0 0h64v64H0z" fill="#fff"/><path d="M0 0h32v64h32V32H0z"/>';
        const renderer = createRenderer(createCanvas(100, 100), [
          textures(await rasterize([checks], 64)),
          triplanar(2),
        ]);
        const away = 5 / Math.tan(0.5);
        return [
          [(_x, y) => 0.1 - y, { position: vec(0.5, away, 0.5), pitch: -Math.PI / 2 }],
          [(_x, _y, z) => 0.1 - z, { position: vec(0.5, 0.5, away) }],
          [x => 0.1 - x, { position: vec(away, 0.5, 0.5), yaw: Math.PI / 2 }],
        ].flatMap(([density, camera]) => {
          const geometry = marchingCubes(density, vec(-8, -8, -8), vec(4, 4, 4), 4);
          const at = draw(renderer, camera, [{ geometry, position: vec(0, 0, 0) }]);
          const changes = read =>
            times(99, step => read(step)[0] > 70 !== read(step + 1)[0] > 70).filter(Boolean).length;
          return [changes(x => at(x, 50)), changes(y => at(50, y))];
        });
      },
    );
    expect(stripes).toEqual([10, 10, 10, 10, 10, 10]);
  });

  test('a spotlight lights a cone that follows its node, and fades with distance', async () => {
    const seen = await run(({ bake, createCanvas, createRenderer, cube, draw, spotlight, vec, ZERO }) => {
      const torch = { position: vec(0, 0, 5), yaw: 0 };
      const dark = { sunDirection: vec(0, 1, 0), sunColor: ZERO, skyColor: ZERO, groundColor: ZERO, background: ZERO };
      const renderer = createRenderer(createCanvas(100, 20), [spotlight(torch, vec(1, 0, 0), 0.3, 5)], dark);
      const wall = { geometry: bake(cube(99, 99, 0.01)), position: ZERO };
      const look = () => {
        const at = draw(renderer, { position: vec(0, 0, 1 / Math.tan(0.5)) }, [wall, torch]);
        return [at(50, 10), at(30, 10), at(70, 10)].map(([red, green]) => red - green);
      };
      const ahead = look();
      torch.yaw = 0.38;
      const left = look();
      Object.assign(torch, { position: vec(0, 0, 15), yaw: 0 });
      return { ahead, left, far: look() };
    });
    expect(seen.ahead).toEqual([expect.closeTo(170, -1), 0, 0]);
    expect(seen.left).toEqual([0, expect.closeTo(158, -1.3), 0]);
    expect(seen.far[0]).toBeCloseTo(80, -1);
  });

  test('metal mirrors what lies toward the reflection, by its share of metalness', async () => {
    const [plain, half, metal] = await run(
      ({ bake, createCanvas, createRenderer, cube, draw, metallic, vec, ZERO }) => {
        const light = {
          sunDirection: vec(0, 1, 0),
          sunColor: ZERO,
          skyColor: vec(0.2, 0, 0),
          groundColor: vec(0, 0, 0.2),
          background: ZERO,
        };
        const renderer = createRenderer(createCanvas(20, 40), [metallic()], light);
        return [-1, -1.5, -2].map(layer => {
          const at = draw(renderer, { position: vec(0, 0, 3) }, [
            { geometry: bake(cube(9, 9, 1).paint(layer)), position: ZERO },
          ]);
          return at(10, 2)[0] - at(10, 37)[0];
        });
      },
    );
    expect(plain).toBe(0);
    expect(half).toBeGreaterThan(30);
    expect(metal).toBeGreaterThan(half + 30);
  });

  test('depth fog changes colour and thickens with depth, and far things meet the backdrop', async () => {
    const [top, bottom] = await run(({ bake, createCanvas, createRenderer, cube, depthFog, draw, vec }) => {
      const renderer = createRenderer(createCanvas(21, 21), [depthFog([vec(0, 1, 0), vec(0, 0, 1)], 100, 20, 10)]);
      const geometry = bake(cube(999, 999, 0.01).tint(0));
      return [0, -100].map(y =>
        [10, 70, -5].map(away =>
          draw(renderer, { position: vec(0, y, 0) }, [{ geometry, position: vec(0, y, -away) }])(10, 10),
        ),
      );
    });
    const near = value => expect.closeTo(value, -0.7);
    expect(top).toEqual([
      [0, near(56), 0],
      [0, 255, 0],
      [0, 255, 0],
    ]);
    expect(bottom).toEqual([
      [0, 0, near(161)],
      [0, 0, 255],
      [0, 0, 255],
    ]);
  });

  test('recycling frees what leaves the scene, keeps what is shared, and draws what returns', async () => {
    const seen = await run(
      ({
        bake,
        createCanvas,
        createInstances,
        createRenderer,
        cube,
        draw,
        instancing,
        recycling,
        times,
        vec,
        ZERO,
      }) => {
        const renderer = createRenderer(createCanvas(9, 9), [instancing(), recycling()]);
        const { gl } = renderer;
        const made = [];
        for (const kind of ['Buffer', 'VertexArray']) {
          const create = gl[`create${kind}`].bind(gl);
          gl[`create${kind}`] = () => made[made.push([kind, create()]) - 1][1];
        }
        const alive = () => made.filter(([kind, object]) => gl[`is${kind}`](object)).length;
        const look = (...nodes) => draw(renderer, { position: vec(0, 0, 3) }, nodes)(4, 4);
        const fresh = () => ({
          geometry: bake(cube(1, 1, 1).tint(1, 0, 0)),
          position: ZERO,
          instances: createInstances([{ position: ZERO }]),
        });
        const first = fresh();
        const before = look(first);
        const counts = times(20, () => look(fresh()) && alive());
        const twin = { geometry: { ...first.geometry }, position: ZERO };
        const after = [look(first), look(first, twin), look(twin)];
        look();
        return { before, counts, after, left: alive() };
      },
    );
    expect(new Set(seen.counts)).toEqual(new Set([7]));
    expect(seen.after).toEqual([seen.before, seen.before, seen.before]);
    expect([seen.before[1], seen.left]).toEqual([0, 0]);
  });
});

test('the budget that the price of marchingCubes is held to is within 650 packed bytes', () => {
  expect(readBudgets()['prices/marching cubes']).toBeLessThanOrEqual(650);
});

test('an imported model ships no loader, is typed, and a bad one stops the build', async () => {
  // test/projects.test.ts packs the example, and holds it to this budget.
  expect(readBudgets()['examples/model-import']).toBeLessThan(5200);

  const build = (main, model) => {
    const project = canvasProject(main);
    writeFileSync(join(project, 'src/a.obj'), model);
    return buildProject(project, { write: false, quick: true });
  };
  const triangle = 'v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\nl 1 2';
  const { warnings } = await build("import a from './a.obj?grid=16&model'; console.log(a.scale(2).indices);", triangle);
  expect(warnings.join()).toMatch(/a\.obj is imported without points and lines/);
  await expect(build("import a from './a.obj'; a.scale('big');", triangle)).rejects.toThrow(/main\.ts.*'string'/);
  await expect(build("import a from './a.obj'; console.log(a);", 'v 1')).rejects.toThrow(/a\.obj: line 1/);
});
