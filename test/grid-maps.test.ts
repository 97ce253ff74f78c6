// @module-tag browser

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildGame } from 'pinch3d/testing';
import { describe, expect, test } from 'vitest';
import { canvasProject } from './support/project.ts';
import { useStage } from './support/stage.ts';

describe('importing a .level file', () => {
  const CLEAN = ' ###\n#.S|#\n#"\\é\n';
  const compile = async contents => {
    const project = canvasProject(`
      import { createGrid, slideOnGrid, vec } from 'pinch3d';
      import map from './one.level';
      document.title = map.cells.join(';') + slideOnGrid(createGrid(map), vec(2, 0, 2), vec(0, 0, -9)).z;`);
    writeFileSync(join(project, 'src/one.level'), contents);
    return (await buildGame(project, 'compiled')).files;
  };

  test('however it was saved, the build is the same', async () => {
    const clean = await compile(CLEAN);
    const messy = `\uFEFF\r\n  \r\n${CLEAN.replaceAll('\n', '  \r\n')}\r\n`;
    expect(await compile(messy)).toEqual(clean);
    expect(await compile(Buffer.from(messy, 'utf16le'))).toEqual(clean);
    expect(await compile(CLEAN.replace('S', 'X'))).not.toEqual(clean);
  });

  test('what is unclear is refused with its place', async () => {
    await expect(compile('\n##\n#\t#')).rejects.toThrow('one.level:3:2: A tab');
    await expect(compile(Buffer.from('#é', 'latin1'))).rejects.toThrow('one.level:1:2: This is not UTF-8');
    await expect(compile('\n')).rejects.toThrow('one.level is empty');
  });
});

describe.each(['chromium', 'firefox'])('in %s', browserName => {
  const { run } = useStage(browserName);

  test('a carried lamp casts shadows on all six sides, and what it lights is clean', async () => {
    const seen = await run(
      ({ bake, carriedLamp, createCanvas, createRenderer, cube, draw, scale, times, vec, ZERO }) => {
        const lamp = { position: vec(1, 2, 3), color: vec(20, 20, 20) };
        const dark = {
          sunDirection: vec(0, 1, 0),
          sunColor: ZERO,
          skyColor: ZERO,
          groundColor: ZERO,
          background: ZERO,
        };
        const renderer = createRenderer(createCanvas(64, 64), [carriedLamp(lamp, 256)], dark);
        const room = { geometry: bake(cube(10, 10, 10).scale(-1)), position: lamp.position };
        const block = bake(cube(0.4, 0.4, 0.01));
        const turns = [
          ...times(4, side => ({ yaw: (side * Math.PI) / 2 })),
          { pitch: Math.PI / 2 },
          { pitch: -Math.PI / 2 },
        ];
        return turns.map(turn => {
          // The camera is past the block, so it sees only the shadow, up and to the right.
          const camera = { position: scale(vec(0, 0, -1), 2.5), fov: Math.PI / 2 };
          const at = draw(renderer, camera, [
            lamp,
            room,
            { position: lamp.position, ...turn, children: [camera, { geometry: block, position: vec(0.4, 0.6, -2) }] },
          ]);
          return { shadow: at(45, 13)[0], lit: [at(19, 13)[0], at(45, 51)[0], ...times(64, x => at(x, 40)[0])] };
        });
      },
    );
    for (const { shadow, lit } of seen) {
      expect(shadow).toBeLessThan(5);
      expect(Math.min(...lit)).toBeGreaterThan(160);
    }
  });
});

describe('a 256 by 256 map', () => {
  const { run } = useStage();

  test('draws in one call a pass, under many flickering lamps', async () => {
    const seen = await run(stage => {
      const { carriedLamp, createCanvas, createGrid, createRenderer, draw, flicker, gridGeometry } = stage;
      const { mapFrom, pointLights, times, vec, ZERO } = stage;
      const map = mapFrom(times(256, z => times(256, x => x % 16 === 0 || (x + z) % 32 === 0)));
      const level = { geometry: gridGeometry(createGrid(map)), position: ZERO };
      const lamp = { position: vec(490, 2, 500), color: vec(1, 0, 0) };
      const dark = { sunDirection: vec(0, 1, 0), sunColor: ZERO, skyColor: ZERO, groundColor: ZERO, background: ZERO };
      const renderer = createRenderer(createCanvas(32, 32), [pointLights(16), carriedLamp(lamp, 64)], dark);
      const { gl } = renderer;
      const drawElements = gl.drawElements.bind(gl);
      let calls = 0;
      gl.drawElements = (...args) => drawElements(...args, calls++);
      const pixels = [0.1, 0.3].map(seconds => {
        const torches = times(200, index => ({
          position: vec(490, 2, 500 - index * 10),
          lamp: flicker(vec(0, 2, 0), seconds, index),
        }));
        return draw(renderer, { position: vec(490, 5, 500), pitch: -Math.PI / 2 }, [level, lamp, ...torches])(16, 16);
      });
      return { calls, pixels };
    });
    // Two frames, each of six shadow passes and the picture.
    expect(seen.calls).toBe(2 * 7);
    const [first, second] = seen.pixels;
    expect(first[0]).toBeGreaterThan(80);
    expect(second[0]).toBe(first[0]);
    expect(first[1] - second[1]).toBeGreaterThan(8);
  });
});
