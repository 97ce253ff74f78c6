// What collision costs a game: one host, made of the starter's models and the usual devices, packed with and without
// the parts. Without them its hero glides over flat ground under a fixed camera.

import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Built, buildProject } from '../../tools/build/project.ts';

/** Each part is code to run once, and code to run each tick. */
const PARTS = {
  none: [
    `const hero = { position: vec(0, 0, 19), yaw: 0 };
     const camera = { position: vec(0, 3, 25), yaw: 0, pitch: 0 };`,
    `hero.position = add(hero.position, wish, TICK);
     camera.yaw += input.lookYaw;
     camera.pitch += input.lookPitch;`,
  ],
  core: [
    `const world = createWorld();
     addCollider(world, land.geometry);
     const hero = createWalker(vec(0, 0, 19));
     const camera = createThirdPersonCamera(hero.position);`,
    `stepWalker(hero, world, wish);
     stepThirdPersonCamera(camera, hero.position, input.lookYaw, input.lookPitch);
     avoidWalls(camera, worldCast(world));`,
  ],
  full: [
    `const world = createWorld();
     addCollider(world, land.geometry);
     const platform = addCollider(world, lift.geometry, { category: 2 });
     const hero = createWalker(vec(0, 0, 19));
     const camera = createThirdPersonCamera(hero.position);`,
    `movePlatform(platform, lift, hero);
     jumpWalker(hero, !!input.held.Space);
     stepWalker(hero, world, wish);
     stepThirdPersonCamera(camera, hero.position, input.lookYaw, input.lookPitch);
     avoidWalls(camera, worldCast(masked(world, 1)));`,
  ],
};

const hostSource = ([once, eachTick]: string[]): string => `
import { add, addCollider, avoidWalls, bake, createRenderer, createSpeaker, createThirdPersonCamera, createWalker,
  createWorld, cube, distance, fog, gamepad, jumpWalker, keyboard, masked, mouseLook, movePlatform, play, rasterize,
  readInput, render, rotateY, scale, setScene, shadows, sound, startLoop, stepThirdPersonCamera, stepWalker, textures,
  TICK, tone, vec, worldCast, ZERO } from 'pinch3d';
import { recipes } from './materials.ts';
import { island, penguin } from './models.ts';

const canvas = document.querySelector('canvas')!;
const renderer = createRenderer(canvas, [textures(await rasterize(recipes)), shadows(), fog(150)]);
const devices = [keyboard(), mouseLook(canvas), gamepad()];
const speaker = createSpeaker();
const chime = sound(0.5, [0.3, 0.2, 0.1], tone('triangle', [500, 1000]));
const land = { geometry: bake(island()), position: ZERO };
const lift = { geometry: bake(cube(3, 1, 3)), position: ZERO, yaw: 0 };
const body = bake(penguin());
${once}

startLoop(
  () => {
    const input = readInput(devices);
    const wish = scale(rotateY(input.move, camera.yaw), 6);
    lift.position = vec(9, Math.sin((lift.yaw += TICK)), 9);
    ${eachTick}
    if (input.held.Space && distance(hero.position, lift.position) < 2) play(speaker, chime);
    setScene(renderer, camera, [land, lift, { geometry: body, position: hero.position }]);
  },
  blend => render(renderer, blend),
);`;

export const buildHost = async (parts: keyof typeof PARTS): Promise<Built> => {
  const starter = fileURLToPath(new URL('../../templates/walk', import.meta.url));
  const folder = mkdtempSync(join(tmpdir(), 'pinch3d-physics-'));
  try {
    mkdirSync(join(folder, 'src'));
    for (const file of ['index.html', 'src/models.ts', 'src/materials.ts'])
      cpSync(join(starter, file), join(folder, file));
    writeFileSync(join(folder, 'src/main.ts'), hostSource(PARTS[parts]));
    return await buildProject(folder, { write: false });
  } finally {
    rmSync(folder, { recursive: true });
  }
};
