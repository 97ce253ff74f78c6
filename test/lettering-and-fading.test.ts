// @module-tag browser

import { expect, test } from 'vitest';
import { useStage } from './support/stage.ts';

const { run } = useStage();

test('a lettered label keeps its text, wraps, ignores the system font, and never reads markup', async () => {
  const text = 'Best <img src=x> &amp;\n\nlap  1:23 Incomprehensibilities';
  const seen = await run(({ createLabel, strokeFont }, text) => {
    const labels = ['serif', 'monospace'].map(family => {
      const show = createLabel(`width: 150px; font: 20px/1 ${family}`, strokeFont);
      const label = document.body.lastChild;
      show('Old');
      show(text);
      const first = label.firstChild;
      show(text);
      const boxes = [...label.querySelectorAll('svg')].map(word => word.getBoundingClientRect());
      const corner = label.getBoundingClientRect();
      return {
        // biome-ignore lint/performance/useDomNodeTextContent: this is the text as a reader meets it.
        text: label.innerText,
        isKept: first === label.firstChild,
        images: label.querySelectorAll('img').length,
        places: boxes.map(box => [box.right - corner.left, box.top - corner.top].map(Math.round)),
      };
    });
    return labels;
  }, text);
  expect(seen[0]).toMatchObject({ text, isKept: true, images: 0 });
  expect(seen[1]).toEqual(seen[0]);
  expect(seen[0].places).toHaveLength(7);
  expect(Math.max(...seen[0].places.map(([right]) => right))).toBe(150);
});

test('text that is baked on each tick leaves no buffers behind', async () => {
  const alive = await run(({ bake, createCanvas, createRenderer, draw, recycling, textShape, vec }) => {
    const renderer = createRenderer(createCanvas(16, 16), [recycling()]);
    const { gl } = renderer;
    const buffers = [];
    const create = gl.createBuffer.bind(gl);
    gl.createBuffer = () => buffers[buffers.push(create()) - 1];
    const node = { position: vec(0, 0, -3) };
    return [1, 22, 333, 4444].map(number => {
      draw(renderer, { position: vec(0, 0, 0) }, [Object.assign(node, { geometry: bake(textShape(`${number}`)) })]);
      return buffers.filter(buffer => gl.isBuffer(buffer)).length;
    });
  });
  expect(alive).toEqual([5, 5, 5, 5]);
});

test.each([false, true])('only what hides the hero fades, and by degrees (orthographic: %s)', async isParallel => {
  const seen = await run((stage, isParallel) => {
    const { bake, clearView, createCanvas, createRenderer, cube, draw, lenses, orthographic, vec } = stage;
    const canvas = createCanvas(160, 160);
    const view = Object.assign(clearView(), { subject: vec(23, 5, 0) });
    const renderer = createRenderer(canvas, [lenses(), view]);
    // The hero is off the camera's axis, where parallel rays and rays from an eye part.
    const camera = { position: vec(20, 9, 14), pitch: -0.2, lens: isParallel ? orthographic(16, 14) : undefined };
    const box = (size, position, ...tint) => ({ geometry: bake(cube(...size).tint(...tint)), position });
    const scene = [
      box([1.2, 2, 1.2], vec(23, 6, 0), 1, 0, 0),
      box([99, 2, 99], vec(20, 4, 0), 0, 1, 0),
      box([99, 40, 1], vec(20, 5, -3), 0, 1, 0),
    ];
    const wall = box([99, 40, 0.2], vec(20, 5, 8), 0, 0, 1);
    const bare = draw(renderer, camera, scene);
    view.subject = vec(0, 999, 0);
    const unfaded = draw(renderer, camera, scene);
    view.subject = vec(23, 5, 0);
    const hidden = draw(renderer, camera, [...scene, wall]);
    let changed = 0;
    for (let x = 0; x < 160; x++) for (let y = 0; y < 160; y++) if (`${bare(x, y)}` !== `${unfaded(x, y)}`) changed++;
    const wallShare = aside => {
      const { x, y } = stage.screenPoint(camera, canvas, vec(23 - aside, 6.6, 0));
      let count = 0;
      for (let at = 0; at < 36; at++) if (hidden((x | 0) - 3 + (at % 6), (y | 0) - 3 + ((at / 6) | 0))[2] > 50) count++;
      return count / 36;
    };
    return { changed, shares: [0, 2.5, 4].map(wallShare) };
  }, isParallel);
  expect(seen.changed).toBe(0);
  const [middle, rim, outside] = seen.shares;
  expect(middle).toBeGreaterThan(0.1);
  expect(middle).toBeLessThan(0.3);
  expect(rim).toBeGreaterThan(0.35);
  expect(rim).toBeLessThan(0.8);
  expect(outside).toBe(1);
});
