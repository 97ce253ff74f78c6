// @module-tag browser
// The engine in the emulated headset, on the zip that ships.

import { add, rotate, rotateY, subtract, vec } from 'pinch3d';
import { buildGame, launchBrowser, openGame } from 'pinch3d/testing';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { featuresProject, MARK, otherFeaturesProject, playProject, RIG, useOwnFramebuffer } from './headset.fixture.ts';

/** Of one eye. The emulator's eyes see 90 degrees from top to bottom. */
const [WIDTH, HEIGHT] = [200, 160];
const SIDES = { left: -1, right: 1 };
const SKEW = 0.2;

let browser;
beforeAll(async () => {
  browser = await launchBrowser('chromium');
});
afterAll(() => browser.close());

const open = async (build, options = {}) => {
  const game = await openGame(build, { browser, width: WIDTH * 2, height: HEIGHT, headset: true, ...options });
  onTestFinished(async () => {
    await game.close();
    expect([...game.errors, ...game.warnings]).toEqual([]);
  });
  return game;
};

/** Each of these gives a function from an eye's pixel to its colour. */
const shownEye = async (game, eye) => {
  const { at } = await game.pixels();
  return (x, y) => at(x + (eye === 'right' ? WIDTH : 0), y);
};
const layerEye = async (game, eye) => {
  const data = Buffer.from(await game.evaluate(eye => readLayer(eye), eye), 'base64');
  return (x, y) => [0, 1, 2].map(channel => data[((HEIGHT - 1 - y) * WIDTH + x) * 4 + channel]);
};

const LAYERS = [
  ["the emulator's layer", 0, shownEye],
  ['a framebuffer of its own', 0.1, layerEye],
];

describe('playing', () => {
  let zip;
  const openPlay = async options => open((zip ??= await buildGame(playProject(), 'zip')), options);
  const enter = async options => {
    const game = await openPlay(options);
    await game.headset.enter();
    await game.step(2, 'none');
    return game;
  };
  const report = async game => JSON.parse(await game.evaluate(() => document.title));
  const after = async (game, ticks = 2) => {
    await game.step(ticks, 'none');
    return report(game);
  };
  const isButtonOnTop = game =>
    game.evaluate(() => {
      const button = [...document.querySelectorAll('button')].find(({ textContent }) => textContent === 'Enter VR');
      const { x, y, width, height } = button?.getBoundingClientRect() ?? {};
      return !!width && document.elementFromPoint(x + width / 2, y + height / 2) === button;
    });

  /** Where the middle of all that has this colour is. */
  const spotOf = (at, channel) => {
    let [x, y, total] = [0, 0, 0];
    for (let row = 0; row < HEIGHT; row++)
      for (let column = 0; column < WIDTH; column++) {
        const weight = at(column, row)[channel];
        [x, y, total] = [x + (column + 0.5) * weight, y + (row + 0.5) * weight, total + weight];
      }
    return [x / total, y / total];
  };
  const expectSpot = (spot, point, head, side, drop) => {
    const { x, y, z } = add(rotateY(subtract(point, head), -head.yaw), vec(-0.1 * side, 0, 0));
    const across = ((HEIGHT / WIDTH) * x) / -z - SKEW * side;
    const expected = [((1 + across) * WIDTH) / 2, ((1 - y / -z - drop) * HEIGHT) / 2];
    expect(Math.hypot(spot[0] - expected[0], spot[1] - expected[1]), `${spot} for ${expected}`).toBeLessThan(0.5);
  };

  test.each(LAYERS)('each eye sees a point where its projection puts it, in %s', async (_, drop, readEye) => {
    const game = await openPlay({ headset: { skew: SKEW, eyeDistance: 0.2 } });
    if (drop) await game.evaluate(useOwnFramebuffer, WIDTH, HEIGHT, drop);
    await game.headset.enter();
    for (const head of [
      { x: 0, y: 1.6, z: 0, yaw: 0 },
      { x: 0.3, y: 1.4, z: 0.2, yaw: -0.2 },
    ]) {
      await game.headset.pose('head', head);
      await game.step(2);
      for (const [eye, side] of Object.entries(SIDES)) {
        const at = await readEye(game, eye);
        expectSpot(spotOf(at, 0), rotateY(subtract(MARK, RIG.position), -RIG.yaw), head, side, drop);
        expectSpot(spotOf(at, 1), vec(0.2, 1.35, -0.7), head, side, drop);
      }
    }
  });

  test('the head and what a hand holds move on every frame, and not only on ticks', async () => {
    const game = await enter({ headset: { rate: 120 } });
    await game.evaluate(() => {
      const { prototype } = WebGL2RenderingContext;
      const { uniformMatrix4fv } = prototype;
      window.heights = new Set();
      prototype.uniformMatrix4fv = function (place, transpose, matrix) {
        heights.add(matrix[13].toFixed(4));
        uniformMatrix4fv.call(this, place, transpose, matrix);
      };
    });
    await game.headset.pose('head', { y: 1.8 }, 10);
    await game.headset.pose('right', { y: 1.15 }, 10);
    await game.step(10, 'none');
    const heights = (await game.evaluate(() => [...heights])).map(height => height - RIG.position.y);
    expect(heights.filter(height => height > 1.601 && height < 1.801)).toHaveLength(20);
    expect(heights.filter(height => height > 1.149 && height < 1.349)).toHaveLength(20);
  });

  test.each([
    [72, false],
    [90, true],
    [120, false],
  ])('at %i Hz, a second is 60 ticks (the page has frames too: %s)', async (rate, pageFrames) => {
    const game = await enter({ headset: { rate, pageFrames } });
    await game.keyDown('KeyW');
    const start = await after(game);
    const end = await after(game, 120);
    expect([end.ticks - start.ticks, end.frames - start.frames]).toEqual([120, rate * 2]);
    expect(end.z - start.z).toBeCloseTo(-2, 9);
    // Leaving neither repeats nor drops the time that has passed.
    await game.headset.session('ended');
    const flat = await after(game, 30);
    expect(Math.abs(flat.ticks - end.ticks - 30)).toBeLessThanOrEqual(1);
    expect(flat.frames - end.frames).toBe(30);
  });

  test('the button is over the title, and the player may refuse, enter, leave and enter again', async () => {
    const game = await openPlay();
    expect((await after(game)).state).toBe('title');
    expect(await isButtonOnTop(game)).toBe(true);
    await game.headset.permit(false);
    await expect(game.headset.enter()).rejects.toThrow('refused');
    expect([(await after(game)).isOn, await isButtonOnTop(game)]).toEqual([false, true]);
    await game.headset.permit(true);
    await game.press('Enter');
    for (const leave of [() => game.headset.session('ended'), () => game.headset.button('left', 'b')]) {
      await game.headset.enter();
      expect(await after(game)).toMatchObject({ isOn: true, state: 'play', hands: [{}, {}] });
      expect(await game.text()).not.toContain('Enter VR');
      await leave();
      const flat = await after(game, 4);
      expect(flat).toMatchObject({ isOn: false, state: 'pause', held: [] });
      expect([flat.head, flat.hands, await isButtonOnTop(game)]).toEqual([undefined, undefined, true]);
      await game.press('Enter');
    }
    // The flat picture is the rig's own view again, of the whole canvas.
    await game.step(2);
    const viewport = () => [...document.querySelector('canvas').getContext('webgl2').getParameter(0xba2)];
    expect(await game.evaluate(viewport)).toEqual([0, 0, WIDTH * 2, HEIGHT]);
  });

  test.each([
    ['there is no WebXR', () => delete Navigator.prototype.xr],
    ['there is no headset', () => (navigator.xr.isSessionSupported = async () => false)],
    ['a frame may not ask', () => (navigator.xr.isSessionSupported = () => Promise.reject(new DOMException()))],
  ])('there is no button where %s', async (_, prelude) => {
    const game = await openPlay({ headset: false, prelude });
    expect((await after(game, 3)).ticks).toBe(3);
    expect(await game.text()).not.toContain('Enter VR');
  });

  test('a session whose context cannot be used is ended, and the game goes on', async () => {
    const game = await openPlay();
    await game.step(2, 'none');
    await game.evaluate(() => {
      WebGL2RenderingContext.prototype.makeXRCompatible = () => Promise.reject(new DOMException());
      document.querySelector('body > button').id = 'vr';
    });
    const { x, y } = await game.evaluate(() => vr.getBoundingClientRect().toJSON());
    await game.click(x + 9, y + 9);
    expect(await after(game, 5)).toMatchObject({ isOn: false, ticks: 7 });
    expect([await game.headset.status(), await isButtonOnTop(game)]).toMatchObject([{ inSession: false }, true]);
  });

  test('the rules get poses, sticks and buttons, and the controllers rumble', async () => {
    const game = await enter({ headset: { rate: 120 } });
    const { headset } = game;
    await headset.pose('head', { x: 1, yaw: 0.3 });
    await headset.stick('left', 0, -1);
    await headset.stick('right', 0.1, 0);
    const { head, hands, move } = await after(game);
    const near = values => Object.fromEntries(Object.entries(values).map(([key, at]) => [key, expect.closeTo(at, 4)]));
    expect(head.position).toEqual(near(add(RIG.position, rotateY(vec(1, 1.6, 0), RIG.yaw))));
    expect(rotate(vec(0, 0, -1), head.orientation)).toEqual(near(rotateY(vec(0, 0, -1), RIG.yaw + 0.3)));
    expect(hands).toMatchObject([
      { side: 'left', stick: vec(0, 0, -1), ray: { position: near(vec(-0.2, 1.35, -0.4)) } },
      { side: 'right', stick: vec(0, 0, 0), grip: { position: { z: expect.closeTo(-0.35, 1) } } },
    ]);
    expect((await after(game, 6)).hands[1].grip.time - hands[1].grip.time).toBeCloseTo(100);
    expect([move, hands[1].grip.orientation.x > 0.3]).toEqual([vec(0, 0, -1), true]);

    for (const button of ['trigger', 'squeeze', 'stick', 'a', 'b']) await headset.button('right', button);
    await headset.button('left', 'a');
    const codes = ['leftA', 'rightA', 'rightB', 'rightSelect', 'rightSqueeze', 'rightStick'];
    const down = await after(game, 9);
    expect([down.presses.toSorted(), down.held.toSorted()]).toEqual([codes, codes]);
    expect((await headset.status()).rumbles).toEqual([
      { hand: 'right', strength: 0.5, milliseconds: 100 },
      { hand: 'left', strength: 1, milliseconds: 200 },
      { hand: 'right', strength: 1, milliseconds: 200 },
    ]);

    await headset.connect('right', 'none');
    expect(await after(game)).toMatchObject({ held: ['leftA'], hands: [{ side: 'left' }], presses: down.presses });
    await headset.button('right', 'trigger', 0);
    await headset.connect('right', 'hand');
    await game.step(2, 'none');
    await headset.button('right', 'trigger');
    const pinching = await after(game);
    expect([pinching.hands.length, pinching.presses.slice(codes.length)]).toEqual([2, ['rightSelect']]);
  });

  test("the headset's own menu pauses the game and releases the buttons, and a hidden minute adds no burst", async () => {
    const game = await enter({ headset: { pageFrames: true } });
    await game.press('Enter');
    for (const button of ['trigger', 'squeeze']) await game.headset.button('left', button);
    expect(await after(game)).toMatchObject({ state: 'play', held: ['leftSqueeze', 'leftSelect'] });
    await game.headset.session('visible-blurred');
    const blurred = await after(game, 4);
    expect(blurred).toMatchObject({ state: 'pause', held: [], hands: [], isOn: true });
    await game.headset.session('hidden');
    expect((await after(game, 3600)).ticks).toBe(blurred.ticks);
    await game.headset.session('visible');
    const back = await after(game, 2);
    expect(back.hands).toHaveLength(2);
    expect(back.ticks - blurred.ticks).toBeLessThanOrEqual(8);
  });

  test('a page that was hidden on the way in has its sound in the headset', async () => {
    const hideOnTheWay = () => {
      for (const call of ['suspend', 'resume']) AudioContext.prototype[call] = async () => (window.lastCall = call);
      WebGL2RenderingContext.prototype.makeXRCompatible = async () => {
        Object.defineProperty(document, 'hidden', { value: true });
        document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
        window.callOnTheWay = lastCall;
      };
    };
    const game = await openPlay();
    await game.evaluate(hideOnTheWay);
    await game.headset.enter();
    expect(await game.evaluate(() => [callOnTheWay, lastCall])).toEqual(['suspend', 'resume']);
  });

  test('a frame with no viewer pose draws nothing, and the rules go on with the last head', async () => {
    const game = await enter();
    const start = await report(game);
    await game.evaluate(() => {
      XRFrame.prototype.getViewerPose = () => null;
      WebGL2RenderingContext.prototype.drawElements = () => console.error('Something was drawn.');
    });
    expect(await after(game, 5)).toMatchObject({ head: start.head, ticks: start.ticks + 5 });
  });
});

describe('render features', () => {
  const EYE_DISTANCE = 0.6;
  const SQUARE = 4;
  const FLAT = { width: WIDTH, headset: false };
  let zip;
  let flatBuild;
  const openFeatures = async options =>
    open((zip ??= await buildGame(featuresProject(true), 'zip')), {
      headset: { skew: SKEW, eyeDistance: EYE_DISTANCE, rate: 60 },
      ...options,
    });

  /** Colours are averaged over squares, since antialiasing and the pattern of `clearView` differ from pixel to pixel. */
  const squaresChanged = (a, b) => {
    const changed = [];
    for (let top = 0; top < HEIGHT; top += SQUARE)
      for (let left = 0; left < WIDTH; left += SQUARE) {
        const sums = [0, 0, 0];
        for (let y = top; y < top + SQUARE; y++)
          for (let x = left; x < left + SQUARE; x++)
            for (const channel of [0, 1, 2]) sums[channel] += a(x, y)[channel] - b(x, y)[channel];
        if (sums.some(sum => Math.abs(sum) > 32 * SQUARE ** 2)) changed.push(`${left},${top}`);
      }
    return changed;
  };

  const openFlat = async () => open((flatBuild ??= await buildGame(featuresProject(false), 'source')), FLAT);
  const pictureFrom = async (game, view, shiftX = 0, shiftY = 0) => {
    const matrix = Object.assign(Array(16).fill(0), { 0: HEIGHT / WIDTH, 5: 1, 8: shiftX, 9: shiftY, 11: -1 });
    await game.evaluate(view => void Object.assign(window, { view }), { ...view, matrix });
    await game.step(2);
    return (await game.pixels()).at;
  };

  test.each(LAYERS)('each eye shows what a flat camera in its place does, in %s', async (_, drop, readEye) => {
    const game = await openFeatures();
    if (drop) await game.evaluate(useOwnFramebuffer, WIDTH, HEIGHT, drop);
    await game.headset.enter();
    await game.step(2);
    const flat = await openFlat();
    for (const [eye, side] of Object.entries(SIDES)) {
      const position = vec((EYE_DISTANCE / 2) * side, 1.6, 0);
      const expected = await pictureFrom(flat, { position }, SKEW * side, -drop);
      expect(squaresChanged(await readEye(game, eye), expected), eye).toEqual([]);
    }
  });

  let otherBuild;
  test.each([
    ['sky', () => (window.hasSkyImage = true)],
    ['depthFog', () => (window.hasSkyImage = false)],
  ])('so it does with %s, a vignette and the remaining features', async (_, prelude) => {
    otherBuild ??= await buildGame(otherFeaturesProject(), 'source');
    const game = await open(otherBuild, { headset: { skew: SKEW, eyeDistance: EYE_DISTANCE, rate: 60 }, prelude });
    await game.headset.enter();
    await game.step(2);
    const flat = await open(otherBuild, { ...FLAT, prelude });
    const eyes = { left: await shownEye(game, 'left'), right: await shownEye(game, 'right') };
    expect(squaresChanged(eyes.left, eyes.right).length).toBeGreaterThan(100);
    for (const [eye, side] of Object.entries(SIDES)) {
      const expected = await pictureFrom(flat, { position: vec((EYE_DISTANCE / 2) * side, 1.6, 0) }, SKEW * side);
      expect(squaresChanged(eyes[eye], expected), eye).toEqual([]);
    }
  });

  test('the same zip is right on a flat screen', async () => {
    // There the held item is drawn in front, which the other game's is not.
    const view = { position: vec(1, 1.6, 2), isEmptyHanded: true };
    const picture = await pictureFrom(await openFeatures(FLAT), view);
    expect(squaresChanged(picture, await pictureFrom(await openFlat(), view))).toEqual([]);
  });

  test('shadow maps are made once a frame, and outlines once an eye', async () => {
    const game = await openFeatures();
    await game.headset.enter();
    await game.evaluate(() => {
      const { prototype } = WebGL2RenderingContext;
      const { clear } = prototype;
      window.depthPasses = [];
      prototype.clear = function (mask) {
        if (mask === this.DEPTH_BUFFER_BIT) depthPasses.push(this.getParameter(this.VIEWPORT)[2]);
        clear.call(this, mask);
      };
    });
    await game.step(1, 'none');
    const eyeWidth = WIDTH * (1 + SKEW);
    expect(await game.evaluate(() => depthPasses)).toEqual([2048, ...Array(6).fill(64), eyeWidth, eyeWidth]);
  });
});
