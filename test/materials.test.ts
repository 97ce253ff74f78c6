// @module-tag browser
// The material library and height fields in three browser engines, and the bump feature.

import { openGame } from 'pinch3d/testing';
import { beforeAll, describe, expect, test } from 'vitest';
import { bundledBuild } from './support/bundled.ts';
import { useStage } from './support/stage.ts';

const MATERIALS = ['brick', 'rock', 'planks', 'bark', 'grass', 'dirt', 'metal', 'cloth', 'water'];
const TILING = [...MATERIALS, 'patches', 'hills'];
const BROWSERS = ['chromium', 'firefox', 'webkit'];
/** From Chromium, in 255ths, as docs/materials.md states. */
const TOLERANCE = { firefox: { mean: 3, squares: 5 }, webkit: { mean: 11, squares: 8 } };

/** Runs in the page. Gives each recipe's pixels, in base 64, and a sample of a height field. */
const drawAll = async names => {
  const { stage } = globalThis;
  const special = {
    patches: stage.brick() + stage.patches(stage.grass()),
    hills: stage.hills(4),
    unstitched: stage.rock().replace(/<feTile \/>|stitchTiles="stitch".*?(?=\/>)/g, ''),
  };
  const images = await stage.rasterize(names.map(name => special[name] ?? stage[name]()));
  const pictures = images.map(image => {
    const context = new OffscreenCanvas(512, 512).getContext('2d');
    context.drawImage(image, 0, 0);
    let text = '';
    for (const byte of context.getImageData(0, 0, 512, 512).data) text += String.fromCharCode(byte);
    return btoa(text);
  });
  const yard = '<rect x="128" y="128" width="256" height="256" fill="#404040" />';
  const heights = await stage.rasterizeHeights(stage.hills(4) + stage.softened(8, yard));
  return { pictures, heights: stage.times(64 * 64, at => stage.heightAt(heights, (at % 64) / 64, (at >> 6) / 64)) };
};

const mean = values => values.reduce((sum, value) => sum + value, 0) / values.length;
const upTo = count => Array.from({ length: count }, (_, index) => index);

/** How much each row differs from the next, the last of them across the tile's edge. Turned, the same for columns. */
const steps = (data, turned) => {
  const green = (line, along) => data[(turned ? along * 512 + line : line * 512 + along) * 4 + 1];
  return upTo(512).map(line =>
    mean(upTo(512).map(along => Math.abs(green(line, along) - green((line + 1) % 512, along)))),
  );
};

/** The step across the edge, less the largest step inside the tile. */
const seamOf = data =>
  Math.max(...[false, true].map(turned => steps(data, turned)).map(all => all[511] - Math.max(...all.slice(0, 511))));

/** The mean colour of each 8-pixel square. */
const squares = data =>
  upTo(64 * 64 * 3).map(at => {
    const [x, y] = [((at / 3) | 0) % 64, (at / 192) | 0];
    return mean(upTo(64).map(pixel => data[((y * 8 + (pixel >> 3)) * 512 + x * 8 + (pixel & 7)) * 4 + (at % 3)]));
  });

describe('in Chromium, Firefox and WebKit', () => {
  const drawn = {};
  beforeAll(async () => {
    const build = await bundledBuild('test/fixtures/stage');
    const names = [...TILING, 'unstitched'];
    for (const browser of BROWSERS) {
      const page = await openGame(build, { browser, width: 480, height: 300 });
      try {
        // Images are decoded only as the page is stepped.
        await page.evaluate(
          (code, list) => void new Function(`return ${code}`)()(list).then(all => (globalThis.drawn = all)),
          String(drawAll),
          names,
        );
        await page.step(3);
        const { pictures, heights } = await page.evaluate(() => globalThis.drawn);
        drawn[browser] = {
          heights,
          ...Object.fromEntries(names.map((name, at) => [name, Buffer.from(pictures[at], 'base64')])),
        };
      } finally {
        await page.close();
      }
    }
  });

  test.each(TILING)('%s is opaque, and has no seam', name => {
    for (const browser of BROWSERS) {
      const data = drawn[browser][name];
      expect(
        data.every((value, at) => at % 4 < 3 || value > 252),
        browser,
      ).toBe(true);
      expect(seamOf(data), browser).toBeLessThan(3);
    }
  });

  test('noise that is not stitched does show as a seam', () => {
    expect(seamOf(drawn.chromium.unstitched)).toBeGreaterThan(3);
  });

  test.each(TILING)('%s agrees between them', name => {
    const reference = squares(drawn.chromium[name]);
    expect(Math.max(...reference) - Math.min(...reference)).toBeGreaterThan(30);
    for (const browser of BROWSERS.slice(1)) {
      const differences = squares(drawn[browser][name]).map((value, at) => value - reference[at]);
      const shift = Math.max(
        ...[0, 1, 2].map(channel => Math.abs(mean(differences.filter((_, at) => at % 3 === channel)))),
      );
      expect(shift, browser).toBeLessThan(TOLERANCE[browser].mean);
      expect(mean(differences.map(Math.abs)), browser).toBeLessThan(TOLERANCE[browser].squares);
    }
  });

  test('a painted yard is level, and heights agree within 6 of 255', () => {
    for (const browser of BROWSERS) {
      const { heights } = drawn[browser];
      for (const at of [32 * 64 + 32, 22 * 64 + 40])
        expect(Math.abs(heights[at] * 255 - 64), browser).toBeLessThan(1.5);
      expect(Math.max(...heights)).toBeGreaterThan(0.6);
      const worst = Math.max(...heights.map((height, at) => Math.abs(height - drawn.chromium.heights[at])));
      expect(worst * 255, browser).toBeLessThan(6.5);
    }
  });
});

describe('in a scene', () => {
  const { run } = useStage();

  test('bad SVG is reported with its layer', async () => {
    const message = await run(({ rasterize, rock, cloth }) =>
      rasterize([rock(), cloth('#b33', '<path d="M0 0">')]).catch(error => error.message),
    );
    expect(message).toMatch(/^Texture 1 is not well-formed SVG/);
  });

  test('lettering stays text, and inside its tile', async () => {
    const inked = await run(async ({ lettering, rasterizeHeights }) => {
      const texts = ['<b>&amp; "é"\r\n]]>', 'W'.repeat(60), 'I', 'a\nb\nc\nd\ne\nf', ''];
      const pictures = await Promise.all(texts.map(text => rasterizeHeights(lettering(text))));
      const isMargin = at => [at % 512, at >> 9].some(place => place < 16 || place > 496);
      return pictures.map(ink => [ink.some(Boolean), ink.some((value, at) => value && isMargin(at))]);
    });
    expect(inked).toEqual([...Array(4).fill([true, false]), [false, false]]);
  });

  test('terrain stays walkable when a privacy mode adds a step of noise to every pixel', async () => {
    const { distance, airborne } = await run(async stage => {
      const { bake, cube, vec } = stage;
      const random = stage.createRandom(1);
      const { prototype } = OffscreenCanvasRenderingContext2D;
      const read = prototype.getImageData;
      prototype.getImageData = function (...area) {
        const picture = read.apply(this, area);
        picture.data.forEach((value, at) => (picture.data[at] = value + (random() < 0.5 ? -1 : 1)));
        return picture;
      };
      const heights = await stage.rasterizeHeights(stage.hills(3));
      const ground = cube(64, 1, 64, 64, 1, 64).each(
        at => (at.y += stage.heightAt(heights, at.x / 64 + 0.5, at.z / 64 + 0.5) * 10),
      );
      const world = stage.createWorld();
      stage.addCollider(world, bake(ground));
      const walker = stage.createWalker(stage.floorBelow(world, vec(-25, 20, 0.3)).point);
      let airborne = 0;
      for (let tick = 0; tick < 600; tick++) {
        stage.stepWalker(walker, world, vec(5, 0, 0));
        airborne += !walker.grounded;
      }
      return { distance: walker.position.x + 25, airborne };
    });
    expect(distance).toBeGreaterThan(49);
    expect(airborne).toBeLessThan(2);
  });

  test('bump lights the side of a ridge that faces the sun, with a canvas as the layer', async () => {
    const [flat, fromLeft, fromRight] = await run(
      ({ bake, bump, createCanvas, createRenderer, cube, draw, textures, vec }) => {
        const ridge = Object.assign(document.createElement('canvas'), { width: 256, height: 256 });
        const context = ridge.getContext('2d');
        context.fillStyle = context.createLinearGradient(0, 0, 256, 0);
        ['#444', '#fff', '#444'].forEach((color, stop) => context.fillStyle.addColorStop(stop / 2, color));
        context.fillRect(0, 0, 256, 256);
        const wall = { geometry: bake(cube(2, 2, 0.1).paint(0)), position: vec(0, 0, -2) };
        return [
          [[], -1],
          [[bump(0.5)], -1],
          [[bump(0.5)], 1],
        ].map(([features, sunX]) => {
          const renderer = createRenderer(createCanvas(64, 64), [textures([ridge]), ...features]);
          renderer.light.sunDirection = vec(sunX, 0, 1);
          const at = draw(renderer, { position: vec(0, 0, 0) }, [wall]);
          return at(16, 32)[0] - at(47, 32)[0];
        });
      },
    );
    expect(Math.abs(flat)).toBeLessThan(3);
    expect(fromLeft).toBeGreaterThan(20);
    expect(fromRight).toBeLessThan(-20);
  });
});
