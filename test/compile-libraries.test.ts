// Large programs that were not written for this compiler must give the same numbers compiled as bundled.

import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bundleProject, findProject } from '../tools/compile/bundle.ts';
import { compileProject } from '../tools/compile/project.ts';
import { packageRoot } from '../tools/shared/package-root.ts';
import { makeProject, PAGE } from './compile/project.fixture.ts';
import { run, runSource } from './compile/run.fixture.ts';

const programs = {
  'rot-js': `import { FOV, Map, Noise, Path, RNG, StringGenerator } from 'rot-js';
    RNG.setSeed(7);
    const walls = {};
    const dungeon = new Map.Digger(40, 20);
    dungeon.create((x, y, wall) => (walls[x + ',' + y] = wall));
    const open = (x, y) => walls[x + ',' + y] === 0;
    const [from, to] = dungeon.getRooms().map(room => room.getCenter());
    new Path.AStar(...to, open).compute(...from, log);
    new FOV.PreciseShadowcasting(open).compute(...from, 4, log);
    const names = new StringGenerator({ order: 2 });
    for (const name of ['anna', 'hanna', 'nathan']) names.observe(name);
    log(names.generate(), new Noise.Simplex().get(0.3, 0.7));`,
  ogl: `import { Curve, Transform, Vec3 } from 'ogl';
    const [root, arm] = [new Transform(), new Transform()];
    arm.setParent(root);
    for (const point of new Curve({ points: [0, 1, 2, 3].map(n => new Vec3(n, n * n, -n)) }).getPoints(5)) {
      root.rotation.y += 0.3;
      arm.position.copy(point);
      arm.lookAt(new Vec3(1, 5, 1));
      root.updateMatrixWorld();
      log(...arm.worldMatrix);
    }`,
  three: `import { Box3, Euler, Matrix4, Quaternion, Ray, Vector3 } from 'three/src/Three.Core.js';
    const box = new Box3();
    for (let turn = 0; turn < 5; turn++) {
      const matrix = new Matrix4().compose(new Vector3(turn, 1, 2), new Quaternion().setFromEuler(new Euler(turn, 1, 2)), new Vector3(1, 2, 3));
      box.expandByPoint(new Vector3(1, 1, 1).applyMatrix4(matrix.invert()));
      log(box.min.x, box.max.y, new Ray(new Vector3(0, 0, 9)).intersectBox(box, new Vector3())?.z);
    }`,
  "the starter's rules": `import { createGame, statusText, stepGame } from ${JSON.stringify(join(packageRoot, 'templates/walk/src/game.ts'))};
    const game = createGame();
    for (let tick = 0; tick < 300; tick++) {
      stepGame(game, { move: { x: Math.sin(tick / 40), y: 0, z: -1 }, lookYaw: tick / 1e5, lookPitch: 0, held: { Space: tick % 50 > 30 }, pressed: {} });
      log(game.hero.position.x, game.hero.position.y, game.camera.position.z, statusText(game));
    }`,
};

test.each(Object.entries(programs))('%s', async (_title, code) => {
  const dir = makeProject({ 'index.html': PAGE.replace('main.ts', 'main.js'), 'src/main.js': code });
  symlinkSync(join(packageRoot, 'node_modules'), join(dir, 'node_modules'), 'junction');
  const expected = await runSource((await bundleProject(findProject(dir), false)).code);
  const { page, warnings } = await compileProject(dir, { typeCheck: false });
  expect(expected.lines.length).toBeGreaterThan(4);
  expect(warnings).toEqual([]);
  expect(await run(page.script)).toEqual(expected);
});
