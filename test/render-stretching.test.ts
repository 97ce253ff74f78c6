// @module-tag browser
// A thing with an axisScale looks like one that was modelled at that size.

import { beforeAll, expect, test } from 'vitest';
import { useStage } from './support/stage.ts';

const { open, runIn } = useStage();
let page;
beforeAll(async () => {
  page = await open();
});

/** Draws a gem that is stretched in the named way and one that is modelled so. Gives how many pixels differ, and any complaints. */
const compare = (way, features) =>
  runIn(
    page,
    (stage, way, features) => {
      const { bake, createCanvas, createInstances, createRenderer, cube, draw, rotationOf, setInstance, vec, ZERO } =
        stage;
      // Flat faces that slant, since smooth normals are blended a little differently once they are baked.
      const gem = () => cube(1.4, 1.4, 1.4).rotate(0.6, 0.5, 0.7);
      const geometry = bake(gem());
      const axisScale = vec(0.5, 6, 1.5);
      const angles = { yaw: 0.8, pitch: 0.3, roll: 0.2 };
      // Its centre is out of view, so culling must allow for the stretch.
      const placed = { position: vec(0, -5, -6), orientation: rotationOf(angles) };
      const instances = createInstances([
        { ...placed, axisScale: vec(2, 2, 2) },
        { ...placed, axisScale: vec(9, 9, 9) },
      ]);
      const turned = () => gem().rotate(0, 0.7, 0);
      const animation = { clip: { frames: [bake(turned())], speed: 1 }, phase: 0, fade: 0 };
      const [node, shape] = {
        node: [{ ...placed, geometry, axisScale }, gem()],
        box: [{ ...placed, geometry: bake(cube(2, 2, 2)), axisScale }, cube(2, 2, 2)],
        parent: [{ ...placed, axisScale, children: [{ position: ZERO, geometry, yaw: 0.7 }] }, turned()],
        morph: [{ ...placed, geometry, axisScale, animation }, turned()],
        instance: [{ position: ZERO, geometry, instances }, gem()],
      }[way];
      const said = [];
      console.warn = message => said.push(message);
      try {
        const renderer = createRenderer(
          createCanvas(64, 64),
          features.map(name => stage[name]()),
        );
        const camera = { position: ZERO };
        draw(renderer, camera, [node]);
        setInstance(instances, 0, { ...placed, axisScale });
        setInstance(instances, 1, { position: vec(0, 0, 3) });
        const shown = draw(renderer, camera, [node]);
        const model = { position: placed.position, ...angles, geometry: bake(shape.scale(0.5, 6, 1.5)) };
        const [wanted, empty] = [[model], []].map(nodes => draw(renderer, camera, nodes));
        const count = other =>
          stage
            .times(64 * 64, at => [at % 64, at >> 6])
            .filter(([x, y]) => wanted(x, y).some((value, channel) => Math.abs(value - other(x, y)[channel]) > 3))
            .length;
        return { wrong: count(shown), covered: count(empty), said };
      } catch (error) {
        return { said: [error.message] };
      }
    },
    way,
    features,
  );

test.each(['node', 'parent', 'morph', 'instance'])('a stretched %s is drawn and lit as if modelled so', async way => {
  const { wrong, covered, said } = await compare(way, ['culling', 'morphing', 'instancing', 'stretching']);
  expect(said).toEqual([]);
  expect(covered).toBeGreaterThan(200);
  expect(wrong).toBeLessThan(5);
});

test('without the feature a box is right, and anything else asks for it', async () => {
  expect(await compare('box', [])).toMatchObject({ wrong: 0, said: [] });
  const asking = [expect.stringContaining('Add stretching()')];
  const gem = await compare('node', []);
  expect(gem.said).toEqual(asking);
  expect(gem.wrong).toBeGreaterThan(100);
  expect((await compare('instance', ['instancing'])).said).toEqual(asking);
  expect((await compare('instance', ['stretching', 'instancing'])).said[0]).toContain(
    'List instancing before stretching',
  );
});
