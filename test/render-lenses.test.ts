// @module-tag browser

import { afterEach, beforeAll, describe, expect, test } from 'vitest';
import { useStage } from './support/stage.ts';

const { open, runIn } = useStage();
let page;
beforeAll(async () => {
  page = await open();
  await runIn(page, stage => {
    const { add, bake, createCanvas, createRenderer, cube, lenses, orthographic, perspective, vec } = stage;
    // A page gets only about 16 contexts, so each test's are given up. The engine would answer that with a reload.
    addEventListener('webglcontextlost', event => event.stopPropagation(), true);
    const LENSES = {
      orthographic: orthographic(12, 60),
      // The camera's axis is outside the picture, to its right.
      'off-centre': perspective([5, 0, 0, 0, 0, 5, 0, 0, -1.2, 0.4, -1, -1, 0, 0, -0.2, 0]),
    };
    /** A picture 60 pixels square, from a camera that looks down at a slant. */
    stage.view = (lensName, features) => {
      const canvas = createCanvas(60, 60);
      const camera = { position: vec(5, 40, 7), yaw: 0.7, pitch: -0.8, lens: LENSES[lensName] };
      const renderer = createRenderer(canvas, [lenses(), ...features]);
      const origin = (x, y) => stage.screenOrigin(camera, canvas, x + 0.5, y + 0.5);
      const ray = (x, y) => stage.screenRay(camera, canvas, x + 0.5, y + 0.5);
      const along = (x, y, metres) => add(origin(x, y), ray(x, y), metres);
      const onGround = (x, y) => along(x, y, -origin(x, y).y / ray(x, y).y);
      const pixelOf = point =>
        stage
          .toArray(stage.screenPoint(camera, canvas, point))
          .slice(0, 2)
          .map(Math.floor);
      return { camera, renderer, ray, along, onGround, pixelOf, show: nodes => stage.draw(renderer, camera, nodes) };
    };
    stage.box = (size, position, ...tint) => ({ geometry: bake(cube(size, size, size).tint(...tint)), position });
    stage.ground = (layer = -1) => ({
      geometry: bake(cube(400, 2, 400, 8, 1, 8).paint(layer)),
      position: vec(0, -1, 3),
    });
    stage.CORNERS = [
      [4, 4],
      [55, 6],
      [7, 54],
      [55, 55],
    ];
    stage.RAINBOW = 'vec3 skyAt(vec3 direction) { return direction * 0.5 + 0.5; }';
  });
});
afterEach(async () => {
  expect(page.errors).toEqual([]);
  await page.evaluate(() => {
    for (const canvas of document.querySelectorAll('canvas'))
      canvas.getContext('webgl2').getExtension('WEBGL_lose_context')?.loseContext();
  });
});
const run = (scene, ...args) => runIn(page, scene, ...args);
const BLACK = [0, 0, 0];

const expectAlike = (pairs, tolerance) => {
  expect(pairs.length).toBeGreaterThan(0);
  for (const [seen, wanted] of pairs)
    seen.forEach((value, at) => expect(Math.abs(value - wanted[at]), `${seen} / ${wanted}`).toBeLessThan(tolerance));
};

describe.each(['orthographic', 'off-centre'])('under an %s lens', lens => {
  test('things are drawn where picking says, the nearest in front, and culled only when out of view', async () => {
    const seen = await run(({ box, CORNERS, culling, view }, name) => {
      const { along, renderer, show } = view(name, [culling(0)]);
      const inside = CORNERS.flatMap(([x, y]) => [box(1, along(x, y, 30), 0), box(1, along(x, y, 30.1), 1, 0, 0)]);
      const grazing = box(2, along(-2, 30, 30), 0);
      const outside = [along(-8, 30, 30), along(68, 30, 30), along(30, -8, 30), along(30, 68, 30), along(30, 30, -3)];
      const at = show([...inside, grazing, ...outside.map(place => box(1, place, 0))]);
      return { pixels: [...CORNERS, [0, 30]].map(pixel => at(...pixel)), drawn: renderer.visible.length };
    }, lens);
    expect(seen).toEqual({ pixels: Array(5).fill(BLACK), drawn: 9 });
  });

  test("the sky, a screen effect and a user's feature get each pixel's own ray", async () => {
    const pairs = await run(({ CORNERS, ground, RAINBOW, screenEffect, shaderSky, toArray, view }, name) => {
      const sight = { finish: 'pixel.xyz = normalize(worldPosition - camera[3].xyz) * 0.5 + 0.5;' };
      return [
        [[shaderSky(RAINBOW)], []],
        [[screenEffect('pixel.xyz = normalize(ray) * 0.5 + 0.5;')], [ground()]],
        [[sight], [ground()]],
      ].flatMap(([features, nodes]) => {
        const { ray, show } = view(name, features);
        const at = show(nodes);
        return CORNERS.map(pixel => [at(...pixel), toArray(ray(...pixel)).map(part => (part + 1) * 127.5)]);
      });
    }, lens);
    expectAlike(pairs, 1.5);
  });

  test.each(['fog', 'depth fog', 'water', 'highlights', 'metal', 'rim light'])(
    "%s looks as it does to a plain camera that looks along the pixel's ray",
    async effect => {
      const { pairs, change } = await run(
        (stage, name, effectName) => {
          const { CORNERS, draw, ground, RAINBOW, scale, vec, view } = stage;
          const features = {
            fog: () => [stage.fog(60)],
            'depth fog': () => [stage.depthFog([vec(1, 0, 0), vec(0, 0, 1)], 200, 70)],
            water: () => [{ declarations: 'const float time = 0.0;' }, stage.shaderSky(RAINBOW), stage.flood(1)],
            highlights: () => [stage.highlights(3, 30)],
            metal: () => [stage.metallic()],
            'rim light': () => [stage.rimLight(200)],
          }[effectName]();
          features.forEach(feature => 'waves' in feature && (feature.waves = 0));
          const { along, ray, renderer, show } = view(name, features);
          const plain = view(name, []);
          for (const { light } of [renderer, plain.renderer]) {
            light.sunDirection = vec(-2, 2, -1);
            light.sunColor = scale(light.sunColor, 0.2);
          }
          const floor = ground(stage.METAL);
          const at = show([floor]);
          const pairs = CORNERS.map(([x, y]) => {
            const camera = { position: along(x, y, 0), orientation: stage.lookAlong(ray(x, y)), fov: 0.01 };
            return [at(x, y), draw(renderer, camera, [floor])(30, 30)];
          });
          const without = plain.show([floor])(4, 4);
          return { pairs, change: Math.max(...at(4, 4).map((value, part) => Math.abs(value - without[part]))) };
        },
        lens,
        effect,
      );
      expectAlike(pairs, 2.5);
      expect(change).toBeGreaterThan(10);
    },
  );

  test('shadows fall in every corner of the view, and open ground is clean', async () => {
    const seen = await run(({ add, box, CORNERS, ground, shadows, vec, view }, name) => {
      // The orthographic view is wider than this reach, and its subject far beyond it.
      const { onGround, renderer, show } = view(name, [shadows(name === 'orthographic' ? 3 : 50)]);
      renderer.light.sunDirection = vec(0, 1, 0.01);
      const floor = ground();
      const open = show([floor]);
      const shaded = show([floor, ...CORNERS.map(pixel => box(2, add(onGround(...pixel), vec(0, 25, 0.25)), 1))]);
      const reds = Array.from({ length: 3600 }, (_, at) => open(at % 60, (at / 60) | 0)[0]);
      return {
        dimming: Math.min(...CORNERS.map(pixel => open(...pixel)[0] - shaded(...pixel)[0])),
        stripes: Math.max(...reds) - Math.min(...reds),
      };
    }, lens);
    expect(seen.dimming).toBeGreaterThan(60);
    expect(seen.stripes).toBeLessThan(2);
  });

  test('a particle is a square of its own size, which nearer things hide, until it dies', async () => {
    const seen = await run(({ add, box, clock, particles, rotate, rotationOf, textures, vec, view, ZERO }, name) => {
      const time = clock();
      const sparks = particles(time);
      const image = new ImageData(new Uint8ClampedArray(4).fill(255), 1);
      const { along, camera, pixelOf, show } = view(name, [time, textures([image]), sparks]);
      const spray = { color: vec(1, 0, 0), size: 3, seconds: 1e6, gravity: 0, layer: 0 };
      const place = along(15, 40, 40);
      sparks.emit(spray, place, ZERO);
      sparks.emit({ ...spray, seconds: 1e-3 }, along(45, 15, 40), ZERO);
      show([]);
      const at = show([box(1, along(15, 40, 45), 0)]);
      const beside = (x, y) => at(...pixelOf(add(place, rotate(vec(x, y, 0), rotationOf(camera)))));
      return {
        inside: [beside(0, 0), beside(1.2, 1.2), beside(-1.2, -1.2)],
        blueOutside: [beside(1.8, 0), beside(-1.8, 0), beside(0, 1.8), beside(0, -1.8), at(45, 15)].map(rgb => rgb[2]),
        hidden: show([box(1, along(15, 40, 35), 0)])(15, 40),
      };
    }, lens);
    expect(seen).toEqual({ inside: Array(3).fill([255, 0, 0]), blueOutside: Array(5).fill(255), hidden: BLACK });
  });

  test('see-through things are drawn from far to near', async () => {
    const [red, , blue] = await run(({ add, bake, cube, rotationOf, scale, transparency, view }, name) => {
      const { along, camera, show } = view(name, [transparency()]);
      const pane = (position, ...tint) => ({
        geometry: bake(cube(30, 30, 0.1).tint(...tint)),
        position,
        orientation: rotationOf(camera),
        opacity: 1,
      });
      // With parallel rays, the nearer pane's origin is the further from the camera's position.
      const aside = scale(add(along(59, 30, 0), along(30, 30, 0), -1), 2);
      return show([pane(add(along(30, 30, 10), aside), 1, 0, 0), pane(along(30, 30, 11), 0, 0, 1)])(30, 30);
    }, lens);
    expect([red > 100, blue]).toEqual([true, 0]);
  });
});

test('under an orthographic lens, the lamps that shine are those near the subject', async () => {
  const gain = await run(({ add, ground, pointLights, UP, vec, view }) => {
    const { along, onGround, renderer, show } = view('orthographic', [pointLights(1)]);
    renderer.light.sunColor = vec(0, 0, 0);
    const lamps = [along(30, 30, 2), add(onGround(30, 30), UP)].map(position => ({ position, lamp: vec(9, 0, 0) }));
    return show([ground(), ...lamps])(30, 30)[0] - show([ground()])(30, 30)[0];
  });
  expect(gain).toBeGreaterThan(60);
});

test('a lens without its feature, or the feature out of place, is refused', async () => {
  const messages = await run(({ createCanvas, createRenderer, draw, fog, lenses, orthographic, ZERO }) =>
    [[], [fog(9), lenses()]].map(features => {
      try {
        draw(createRenderer(createCanvas(4, 4), features), { position: ZERO, lens: orthographic(1) }, []);
      } catch (error) {
        return error.message;
      }
    }),
  );
  expect(messages).toEqual([expect.stringContaining('Add lenses()'), expect.stringContaining('must be the first')]);
});

describe.each(['plain', 'orthographic', 'off-centre'])('outlines under the %s lens', lens => {
  test('are as wide near as far, close at corners, leave faces clean, and follow copies and animation', async () => {
    const seen = await run((stage, name) => {
      const { animate, bake, createInstances, cube, instancing, morphing, outlines, rotationOf, vec, ZERO } = stage;
      const { along, camera, show } = stage.view(name, [instancing(), morphing(), outlines(3)]);
      const orientation = rotationOf(camera);
      // A thin tile that covers pixels 15 to 44 each way.
      const pictureOf = (metres, dress) => {
        const ahead = stage.rotate(vec(0, 0, -1), orientation);
        const onPlane = (x, y) =>
          along(x, y, metres / stage.dot(stage.subtract(along(x, y, 1), along(x, y, 0)), ahead));
        const side = stage.distance(onPlane(14.5, 29.5), onPlane(44.5, 29.5));
        const tile = size => bake(cube(side * size, side * size, side / 1e4));
        const at = show([dress({ geometry: tile(1), position: onPlane(29.5, 29.5), orientation }, tile)]);
        let wrong = 0;
        for (let y = 0; y < 60; y++)
          for (let x = 0; x < 60; x++) {
            const inset = Math.min(x - 15, 44 - x, y - 15, 44 - y);
            if (at(x, y)[2] < 20 !== (inset >= 0 && inset < 3)) wrong++;
          }
        return wrong;
      };
      return [
        pictureOf(2, node => node),
        pictureOf(200, node => node),
        pictureOf(9, (node, tile) => ({
          ...node,
          geometry: tile(0.5),
          instances: createInstances([{ position: ZERO, scale: 2 }]),
        })),
        pictureOf(9, (node, tile) => {
          const morphed = { ...node, geometry: tile(0.5) };
          for (let tick = 0; tick < 60; tick++) animate(morphed, { frames: [node.geometry], speed: 0 });
          morphed.animation.fade = 0;
          return morphed;
        }),
      ];
    }, lens);
    expect(seen).toEqual([0, 0, 0, 0]);
  });

  test("ink a box's ridges but not the ground, fade in fog, and spare what is see-through", async () => {
    const seen = await run(({ add, box, fog, ground, outlines, transparency, vec, view }, name) => {
      const { onGround, pixelOf, renderer, show } = view(name, [outlines(2), fog(1e4), transparency()]);
      const size = name === 'plain' ? 20 : 5;
      const crate = box(size, onGround(30, 30), 1);
      const ridge = pixelOf(add(crate.position, vec(0, size / 2, size / 2)));
      const inked = at =>
        Array.from({ length: 3600 }, (_, n) => at(n % 60, (n / 60) | 0)[2] < 60).filter(Boolean).length;
      const fogged = view(name, [outlines(2), fog(60)]);
      renderer.light.background = fogged.renderer.light.background = vec(0, 0, 1);
      const [red, , blue] = fogged.show([crate])(...ridge);
      return {
        ridge: show([ground(), crate])(...ridge),
        top: show([ground(), crate])(...pixelOf(add(crate.position, vec(0, size / 2, 0))))[0] > 200,
        ground: inked(show([ground()])),
        seeThrough: inked(show([ground(), { ...crate, opacity: 1 }])),
        fogged: red === 0 && blue > 60,
      };
    }, lens);
    expect(seen).toEqual({ ridge: BLACK, top: true, ground: 0, seeThrough: 0, fogged: true });
  });
});

test('banded light has as many steps as asked for, and none', async () => {
  const counts = await run(({ bake, bandedLight, createCanvas, createRenderer, cube, draw, vec, ZERO }) =>
    [[], [bandedLight(1)], [bandedLight(3)]].map(features => {
      const renderer = createRenderer(createCanvas(80, 80), features);
      Object.assign(renderer.light, { skyColor: ZERO, groundColor: ZERO, sunDirection: vec(1, 0, 0.3) });
      const ball = { geometry: bake(cube(1, 1, 1, 16, 16, 16).spherify(1).smooth()), position: ZERO };
      const at = draw(renderer, { position: vec(0, 0, 9), fov: 0.2 }, [ball]);
      const row = Array.from({ length: 80 }, (_, x) => at(x, 40)[0]);
      // Antialiasing may mix two bands in one pixel.
      return new Set(row.filter((red, x) => !features.length || red === row[x + 1])).size;
    }),
  );
  expect(counts[0]).toBeGreaterThan(20);
  expect(counts.slice(1)).toEqual([2, 4]);
});

describe('a held item', () => {
  beforeAll(() =>
    run(stage => {
      const { box, createCanvas, createRenderer, draw, heldItem, vec } = stage;
      /** A red block 1 m ahead, with a small green one before it and a blue one behind, which are drawn after it. */
      stage.hold = (features, isHeld = true) => {
        const children = [box(0.1, vec(0, 0, 0.3), 0, 1, 0), box(0.2, vec(0.1, 0, -0.4), 0, 0, 1)];
        const item = { ...box(0.4, vec(0, 0, -1), 1, 0, 0), children };
        const renderer = createRenderer(createCanvas(60, 60), isHeld ? [heldItem(item), ...features] : features);
        const camera = { position: vec(0, 1, 0), children: [item] };
        return { item, renderer, show: nodes => draw(renderer, camera, nodes) };
      };
    }),
  );

  test('shows through a wall as it does in the open, lit and hiding its own parts, among other features', async () => {
    const seen = await run(stage => {
      const { bake, cube, culling, glow, hold, RAINBOW, screenEffect, shaderSky, transparency, vec } = stage;
      const features = () => [shaderSky(RAINBOW), culling(), transparency(), screenEffect(glow(0))];
      const wall = { geometry: bake(cube(9, 9, 0.01).tint(0)), position: vec(0, 1, -0.12) };
      const parts = at => [at(30, 30), at(37, 30)];
      const [held, plain] = [hold(features()), hold(features(), false)];
      const shown = {
        plain: parts(plain.show([])),
        sunk: parts(plain.show([wall])),
        held: [[], [wall], [{ ...wall, opacity: 0.9 }]].map(nodes => parts(held.show(nodes))),
        wall: held.show([wall])(3, 3),
      };
      held.item.children[0].opacity = plain.item.children[0].opacity = 0.5;
      return { ...shown, glass: [held.show([wall])(30, 30), plain.show([])(30, 30)] };
    });
    expect(seen.plain.map(rgb => rgb.map(Math.sign))).toEqual([
      [0, 1, 0],
      [1, 0, 0],
    ]);
    expect(seen).toMatchObject({ sunk: [BLACK, BLACK], wall: BLACK, held: Array(3).fill(seen.plain) });
    expect(seen.glass[0]).toEqual(seen.glass[1]);
    expect(seen.glass[0].map(Math.sign)).toEqual([1, 1, 0]);
  });

  test("takes the player's shadow, not that of a wall it pokes into, and casts none", async () => {
    const seen = await run(({ bake, box, cube, ground, hold, shadows, vec }) => {
      const [held, plain] = [true, false].map(isHeld => hold([shadows(5)], isHeld));
      for (const { renderer } of [held, plain]) renderer.light.sunDirection = vec(0, 1, 1.5);
      const wall = { geometry: bake(cube(9, 9, 0.1)), position: vec(0, 1, -0.4) };
      const red = nodes => held.show(nodes)(37, 30)[0];
      // Where the item's shadow would fall on the ground.
      const floor = [held, plain].map(({ show }) => show([ground()])(30, 52)[0]);
      return { open: red([]), atWall: red([wall]), shaded: red([box(2, vec(0, 3, 3), 1)]), floor };
    });
    expect(seen.atWall).toBe(seen.open);
    expect(seen.shaded).toBeLessThan(seen.open - 50);
    expect(seen.floor[0]).toBeGreaterThan(seen.floor[1] + 50);
  });

  test('has its ridges outlined', async () => {
    const [ridge, face] = await run(({ hold, outlines }) => {
      const { item, show } = hold([outlines(2)]);
      Object.assign(item, { yaw: Math.PI / 4, children: [] });
      return [30, 37].map(x => show([])(x, 30)[0]);
    });
    expect([ridge, face > 100]).toEqual([0, true]);
  });
});
