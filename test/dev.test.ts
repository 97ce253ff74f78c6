// @module-tag browser

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchBrowser } from '../tools/browser/browsers.ts';
import { openGame, readRecording } from '../tools/testing.ts';
import { colorsOf, countColors, factsOf, STUDIO, serveStudio, soon, textOf } from './workbench.fixture.ts';

const OVERLAY = 'pinch3d-overlay >>>';
let browser;
let page;
let project;

const read = expression => () => page.evaluate(expression);
const fact = name => async () => (await factsOf(page, `${OVERLAY} dl`))[name];
const frames = count =>
  page.evaluate(`(async () => { for (let n = ${count}; n--; ) await new Promise(requestAnimationFrame) })()`);
const hold = async (key, until) => {
  await page.keyboard.down(key);
  await until();
  await page.keyboard.up(key);
};
// Headless Chromium's screenshots can miss what is drawn after a screen effect's copy, so this reads the frame itself.
const colorsOfFrame = async () => {
  const frame = await page.evaluate(
    () => new Promise(done => requestAnimationFrame(() => done(document.querySelector('canvas').toDataURL()))),
  );
  return countColors(Buffer.from(frame.split(',')[1], 'base64'));
};
const reloadedBy = async action => {
  await page.evaluate('window.isOld = true');
  await action();
  await soon(read('!window.isOld && state.ticks > 0')).toBe(true);
};

beforeAll(async () => {
  [browser, project] = await Promise.all([launchBrowser('chromium'), serveStudio()]);
  page = await browser.newPage();
  await page.setViewport({ width: 560, height: 440 });
  await page.goto(project.url);
  await page.waitForFunction('window.state?.ticks');
});
afterAll(() => Promise.all([browser?.close(), project?.close()]));

test('the game runs with nothing added to its page, until F2 shows its figures', async () => {
  expect(await page.$('pinch3d-overlay')).toBeNull();
  expect(await page.evaluate('[document.compatMode, document.characterSet]')).toEqual(['CSS1Compat', 'UTF-8']);
  await page.keyboard.press('F2');
  await soon(() => factsOf(page, `${OVERLAY} dl`)).toMatchObject({
    Frame: expect.stringMatching(/^[\d.]+ ms, \d+ fps$/),
    'Draw calls': '1',
    Triangles: '12',
    Camera: '0.0, 3.0, 8.0',
  });
});

test('pauses, and steps one tick at a time', async () => {
  await page.click(`${OVERLAY} [name=Digit3]`);
  const ticks = await page.evaluate('state.ticks');
  await frames(5);
  expect(await page.evaluate('state.ticks')).toBe(ticks);
  await page.keyboard.press('Digit4');
  await soon(read('state.ticks')).toBe(ticks + 1);
  await frames(5);
  expect(await page.evaluate('state.ticks')).toBe(ticks + 1);
  await page.keyboard.press('Digit3');
  await soon(read('state.ticks')).toBeGreaterThan(ticks + 5);
});

test('draws colliders and contacts, and does not count that', async () => {
  expect((await colorsOf(page, 'canvas')).yellow).toBe(0);
  await page.keyboard.press('Digit2');
  await soon(async () => (await colorsOf(page, 'canvas')).yellow).toBeGreaterThan(5);
  await soon(fact('Colliders')).toBe('1');
  expect(Number(await fact('Contacts')())).toBeGreaterThan(0);
  expect(await fact('Draw calls')()).toBe('1');
});

test('the free camera flies while the player and the game camera stay', async () => {
  await page.keyboard.press('Digit1');
  // Past the walker, whose capsule then leaves the picture.
  await hold('KeyW', () => soon(fact('Camera')).toMatch(/, -\d+\.\d$/));
  await hold('KeyD', () => soon(fact('Camera')).toMatch(/^[3-9]|^\d\d/));
  expect((await colorsOf(page, 'canvas')).yellow).toBe(0);
  expect(await page.evaluate('[state.hero.position.x, state.hero.position.z, state.camera.position.z]')).toEqual([
    0, 0, 8,
  ]);
  await page.keyboard.press('Digit1');
  await soon(fact('Camera')).toBe('0.0, 3.0, 8.0');
  await page.keyboard.press('Digit2');
});

test("a save reloads the game, and can keep the player's place", async () => {
  await hold('KeyD', () => soon(read('state.hero.position.x')).toBeGreaterThan(0.5));
  await page.keyboard.press('Digit5');
  await soon(read('state.hero.velocity.x')).toBeLessThan(1e-6);
  const x = await page.evaluate('state.hero.position.x');
  await reloadedBy(() => project.edit('src/models.ts', '0.2, 0.3, 0.9', '0, 1, 0'));
  expect(await page.evaluate('state.hero.position.x')).toBeCloseTo(x, 3);
  expect((await colorsOf(page, 'canvas')).green).toBeGreaterThan(10_000);
  await page.keyboard.press('Digit5');
  await reloadedBy(() => page.reload());
  expect(await page.evaluate('state.hero.position.x')).toBe(0);
  await page.keyboard.press('F2');
});

test('F8 records a run that replays exactly', async () => {
  await reloadedBy(() => page.keyboard.press('F8'));
  await hold('KeyD', () => soon(read('state.hero.position.x')).toBeGreaterThan(0.3));
  await page.mouse.move(100, 100);
  await page.mouse.down();
  await page.mouse.move(140, 100, { steps: 3 });
  await page.mouse.up();
  await soon(read('state.yaw')).toBeLessThan(-0.11);
  const outcome = () => [state.hero.position.x, state.yaw, state.luck];
  const played = await page.evaluate(outcome);
  await page.keyboard.press('F8');
  await soon(() => textOf(page, `${OVERLAY} [role=status]`)).toContain('Saved recordings/play-1.json');

  const recording = readRecording(join(project.dir, 'recordings/play-1.json'));
  const game = await openGame(project.dir, { ...recording, browser });
  await game.replay(recording);
  expect(await game.evaluate(outcome)).toEqual(played);
  await game.close();
});

test('a reload ends a recording and does not lose it', async () => {
  await page.bringToFront();
  await reloadedBy(() => page.keyboard.press('F8'));
  await reloadedBy(() => page.reload());
  await soon(() => project.log.at(-1)).toContain('Saved recordings/play-2.json');
});

test('errors show in the page and the terminal with their lines', async () => {
  project.edit('src/models.ts', 'cube(400, 1, 400)', 'cube(400, 1, 400, 0)');
  const message = 'src/models.ts:3:27: cube got segments 0,1,1';
  await soon(() => textOf(page, `${OVERLAY} [role=alert]`)).toContain(message);
  expect(project.log.at(-1)).toContain(message);
  project.edit('src/models.ts', '400, 0)', '400, ;)');
  await soon(() => project.log.at(-1)).toBe('error: src/models.ts:3:45: Unexpected token');
  await page.waitForSelector('vite-error-overlay');
  await reloadedBy(() => project.edit('src/models.ts', '400, ;)', '400)'));
});

const SOLIDS = {
  // The ghost has the first turn only at the start, so the hero cannot be known by its turn.
  grid: `
    const grid = engine.createGrid(engine.parseMap('####\\n#..#\\n#..#\\n####'), 2);
    const move = wish => {
      if (state.ticks < 5) engine.slideOnGrid(grid, vec(2, 0, 4), vec(0, 0, 0));
      hero.position = engine.slideOnGrid(grid, hero.position, engine.scale(wish, 0.3));
      engine.faceAlong(hero, wish);
    };`,
  density: `
    const probe = engine.densityProbe((x, y) => Math.max(-y - 0.3, x - 5.75));
    const move = wish => {
      hero.position = engine.add(engine.add(hero.position, wish, 0.3), engine.DOWN, 0.01);
      for (let overlap, push = 0; push < 2; push++)
        if ((overlap = probe(hero.position, hero.position, 0.4))) engine.respond(hero, overlap);
      engine.faceAlong(hero, wish);
    };`,
};
const gameOn = solid => `
  import * as engine from 'pinch3d';
  const { vec } = engine;
  const renderer = engine.createRenderer(document.querySelector('canvas'), [engine.screenEffect('')]);
  renderer.light.background = vec(0, 0, 0);
  const floor = { geometry: engine.bake(engine.cube(99, 1, 99).tint(0)), position: vec(0, -9, 0) };
  const devices = [engine.keyboard()];
  const hero = { position: vec(2, 0, 2), velocity: vec(0, 0, 0), yaw: 0 };
  const camera = engine.createThirdPersonCamera(hero.position);
  window.state = { ticks: 0, hero, camera };
  ${solid}
  engine.startLoop(
    () => {
      move(engine.readInput(devices).move);
      engine.stepThirdPersonCamera(camera, hero.position);
      engine.setScene(renderer, camera, [floor]);
      state.ticks++;
    },
    blend => engine.render(renderer, blend),
  );`;

test.each(['density', 'grid'])('draws a %s with its contacts, and keeps a place on it', async kind => {
  await reloadedBy(() => project.write('src/main.ts', gameOn(SOLIDS[kind])));
  await page.keyboard.press('F2');
  await page.keyboard.press('Digit2');
  await hold('KeyD', async () => {
    await soon(read('state.hero.position.x')).toBeCloseTo(5.35, 2);
    await soon(read('state.hero.yaw')).toBeLessThan(-1.5);
    await soon(async () => Number(await fact('Contacts')())).toBeGreaterThan(0);
  });
  await page.keyboard.press('Digit5');
  await soon(fact('Colliders')).toBe('1');
  await page.keyboard.press('F2');
  const { azure, yellow } = await colorsOfFrame();
  expect(azure).toBeGreaterThan(200);
  expect(yellow).toBeGreaterThan(5);

  const x = await page.evaluate('state.hero.position.x');
  expect(x).toBeGreaterThan(5.2);
  await reloadedBy(() => page.reload());
  await soon(read('state.hero.position.x')).toBeCloseTo(x, 1);
  expect(await page.evaluate('state.hero.yaw')).toBeLessThan(-1.5);
  if (kind === 'grid') {
    await reloadedBy(() => project.edit('src/main.ts', "'####\\n#..#\\n#..#\\n####'", "'###\\n#.#\\n#.#\\n###'"));
    await soon(() => textOf(page, `${OVERLAY} [role=status]`)).toContain('off the map');
    expect(await page.evaluate('state.hero.position.x')).toBe(2);
  }
  for (const key of ['F2', 'Digit2', 'Digit5', 'F2']) await page.keyboard.press(key);
});

test('draws rigid bodies in yellow with their contacts, and in blue once they sleep', async () => {
  const solid = `
    const world = engine.createWorld();
    engine.addCollider(world, engine.bake(engine.cube(40, 1, 40).move(0, -0.5, 0)));
    const crate = (state.crate = engine.rigidBox(engine.add(hero.position, engine.UP, 0.5), engine.vec(1, 1, 1)));
    const move = () => {
      if (!state.mayRest) crate.spin = engine.vec(0, 1, 0);
      engine.stepRigids([crate], world);
    };`;
  await reloadedBy(() => project.write('src/main.ts', gameOn(solid)));
  for (const key of ['F2', 'Digit2']) await page.keyboard.press(key);
  await soon(async () => Number(await fact('Contacts')())).toBeGreaterThan(2);
  await page.keyboard.press('F2');
  const yellow = async () => (await colorsOfFrame()).yellow;
  await soon(yellow).toBeGreaterThan(20);
  await page.evaluate('state.mayRest = true');
  await soon(yellow).toBe(0);
  expect(await page.evaluate('state.crate.asleep')).toBe(true);
  for (const key of ['F2', 'Digit2', 'F2']) await page.keyboard.press(key);
});

test('under a lens, lines lie where things are drawn, and the free camera zooms an orthographic view', async () => {
  const main = readFileSync(join(STUDIO, 'src/main.ts'), 'utf8')
    .replace('[textures(', '[engine.lenses(), textures(')
    .replace('pitch: -0.3', 'pitch: -0.3, lens: engine.orthographic(8, 8)');
  await reloadedBy(() => project.write('src/main.ts', main));
  // Far along the view, where perspective would shrink the capsule to a third of its height.
  await page.evaluate('state.camera.position = { x: 3, y: 10, z: 29.1 }');
  for (const key of ['F2', 'Digit2']) await page.keyboard.press(key);
  const { width, height } = await page.$eval('canvas', canvas => canvas.getBoundingClientRect().toJSON());
  const metre = Math.min(width, height) / 8;
  const yellowAt = async right => {
    const clip = { x: width / 2 + (right - 0.5) * metre, y: height / 2 - metre, width: metre, height: 2 * metre };
    return (await countColors(await page.screenshot({ clip, captureBeyondViewport: false }))).yellow;
  };
  await soon(() => yellowAt(-3)).toBeGreaterThan(5);
  await page.keyboard.press('Digit1');
  await frames(3);
  expect(await yellowAt(-3)).toBeGreaterThan(5);
  const place = await fact('Camera')();
  await hold('KeyS', () => soon(() => yellowAt(-3)).toBe(0));
  expect(await fact('Camera')()).toBe(place);

  await page.keyboard.press('Digit1');
  await page.evaluate(`state.camera.position.x = 0;
    state.camera.lens = { zoom: () => [6, 7, -1], shiftX: ${(-4 * metre) / width}, shiftY: 0, focus: 0 }`);
  await frames(3);
  await soon(() => yellowAt(-2)).toBeGreaterThan(5);
  expect(await yellowAt(0)).toBe(0);
});
