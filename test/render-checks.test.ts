// @module-tag browser
// The renderer's development checks name the fix, and keep quiet about what works.

import { beforeAll, expect, test } from 'vitest';
import { useStage } from './support/stage.ts';

const { open, runIn } = useStage();
let page;
beforeAll(async () => {
  page = await open();
});

/** Draws two frames, and gives all that was warned of or thrown. Features and nodes are source text. */
const complaints = (features, nodes = '') =>
  runIn(
    page,
    (stage, featureSource, nodeSource) => {
      const { bake, clock, createCanvas, createRenderer, cube, draw, particles, textures, vec, ZERO } = stage;
      const time = clock();
      const box = { geometry: bake(cube(1, 1, 1)), position: vec(0, 0, -3) };
      const scope = {
        ...stage,
        time,
        box,
        sparks: particles(time),
        layers: textures([new ImageData(2, 2)]),
        heavens: stage.shaderSky('vec3 skyAt(vec3 direction) { return direction; }'),
        animation: { clip: { frames: [box.geometry], speed: 1 }, phase: 0, fade: 0 },
      };
      const list = source => new Function(...Object.keys(scope), `return [${source}]`)(...Object.values(scope));
      const said = [];
      console.warn = message => said.push(message);
      try {
        const renderer = createRenderer(createCanvas(4, 4), list(featureSource));
        const scene = list(nodeSource);
        for (let frame = 0; frame < 2; frame++) draw(renderer, { position: ZERO }, scene);
        if (scene.some(node => Object.getOwnPropertyDescriptor(node, 'tint')?.set))
          said.push('A node is still watched.');
      } catch (error) {
        said.push(error.message.split('\n\n')[0]);
      }
      return said;
    },
    features,
    nodes,
  );

const saying = text => [expect.stringContaining(text)];

test.each([
  ['{ ...box, tint: UP }', 'nodeTints()'],
  ['{ ...box, opacity: 0 }', 'transparency()'],
  ['{ position: ZERO, children: [{ position: UP, lamp: UP }] }', 'pointLights()'],
  ['{ ...box, animation }', 'morphing()'],
  ['{ ...box, instances: createInstances([box]) }', 'instancing()'],
])('%s asks once for %s', async (node, feature) => {
  expect(await complaints('fog(9)', node)).toEqual(saying(`Add ${feature}`));
  expect(await complaints(feature, node)).toEqual([]);
});

test('a see-through node is checked too', async () => {
  expect(await complaints('transparency()', '{ ...box, opacity: 0.5, tint: UP }')).toEqual(saying('nodeTints()'));
});

test.each([
  ['{ bindNode: (renderer, uniform, node) => node.tint }', '{ ...box, tint: UP }'],
  ['{ tick: renderer => renderer.nodes.filter(node => node.opacity) }', '{ ...box, opacity: 1 }'],
  ['{ bind: renderer => renderer.nodes.map(node => node.lamp) }', '{ ...box, lamp: UP }'],
  ['nodeTints(), culling()', '{ ...box, position: vec(0, 0, 99), tint: UP }, box'],
  ['nodeTints()', 'Object.freeze({ ...box, tint: UP })'],
  ['', '{ ...box, tint: undefined, opacity: undefined }'],
  ['time, layers, triplanar(1), heavens, flood(0), fog(9), transparency(), sparks, screenEffect("")', ''],
  ['culling(), emissive(), shadows(), transparency(), { finish: "pixel.x = 0.0;" }, layers, time', ''],
  [
    'time, layers, pointLights(96), spotlight(box, UP), carriedLamp(Object.assign(box, { color: UP }), 4), fog(9)',
    'box',
  ],
  ['{ declarations: "uniform vec4 bones[230];", vertex: "position += bones[gl_VertexID].xyz;" }', ''],
])('[%s] with [%s] raises no alarm', async (features, nodes) => {
  expect(await complaints(features, nodes)).toEqual([]);
});

test.each([
  ['triplanar(1), layers', 'List textures before triplanar'],
  ['blendedLayers(), layers', 'List textures before blendedLayers'],
  ['time, heavens, fog(9), flood(0)', 'List flood before fog'],
  ['transparency(), fog(9)', 'List fog before transparency'],
  ['transparency(), heavens', 'List the sky before transparency'],
  ['time, layers, sparks, depthFog([UP, UP], 9, 9)', 'List depthFog before particles'],
  ['screenEffect(glow()), sky(new ImageData(2, 2))', 'List the sky before screenEffect'],
  ['time, layers, screenEffect(""), sparks', 'List particles before screenEffect'],
  ['time, sparks', 'layers comes from textures(images)'],
  ['time, flood(0)', 'skyAt comes from a sky'],
  ['shaderSky("vec3 skyAt(vec3 way) { return way * time; }"), time', 'time comes from clock()'],
  ['pointLights(120)', 'from 1 to 96'],
  ['pointLights(0)', 'from 1 to 96'],
  ['pointLights(96), depthFog(times(40, () => UP), 9, 9)', 'only 224'],
  ['highlights(1, 0)', 'sharpness'],
  ['layers, blendedLayers(0)', 'softness'],
])('[%s] is told: %s', async (features, fix) => {
  expect(await complaints(features)).toEqual(saying(fix));
});

test('a spotlight needs an angle', async () => {
  expect(await complaints('spotlight(box, UP, 0)', 'box')).toEqual(saying('angle'));
});
