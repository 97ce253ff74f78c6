import { expect, test } from 'vitest';
import { createRandom } from '../math/random.ts';
import { add, distance, vec, ZERO } from '../math/vec.ts';
import { orthographic, perspective } from '../math/view.ts';
import { screenOrigin, screenPoint, screenRay } from './screen.ts';

const viewport = { clientWidth: 400, clientHeight: 200 };
/** As `glFrustum` makes it: at 1 m the picture runs from -1.5 to 0.5 across, and from -0.25 to 0.75 up. */
const OFF_CENTRE = [1, 0, 0, 0, 0, 2, 0, 0, -0.5, 0.5, -1, -1, 0, 0, -2, 0];

const near = (x, y, z) => ({ x: expect.closeTo(x), y: expect.closeTo(y), z: expect.closeTo(z) });

test('an orthographic lens spans its size across the shorter side, at any depth', () => {
  const camera = { position: ZERO, lens: orthographic(10) };
  for (const depth of [1, 500]) expect(screenPoint(camera, viewport, vec(5, 5, -depth))).toEqual(near(300, 0, depth));
  expect(screenPoint(camera, { clientWidth: 200, clientHeight: 400 }, vec(5, 5, -1))).toEqual(near(200, 100, 1));
  expect(screenPoint(camera, viewport, vec(0, 0, 1))).toBeUndefined();
  expect(screenOrigin(camera, viewport, 0, 200)).toEqual(near(-10, -5, 0));
  expect(screenRay(camera, viewport, 0, 200)).toEqual(near(0, 0, -1));
});

test("an off-centre lens puts its frustum's corners on the picture's", () => {
  const camera = { position: ZERO, lens: perspective(new Float32Array(OFF_CENTRE)) };
  expect(screenPoint(camera, viewport, vec(-3, 1.5, -2))).toEqual(near(0, 0, 2));
  expect(screenPoint(camera, viewport, vec(0.5, -0.25, -1))).toEqual(near(400, 200, 1));
});

test.each([
  ['no lens', undefined],
  ['an orthographic lens', orthographic(7)],
  ['an off-centre lens', perspective(OFF_CENTRE)],
])("with %s, a pixel's ray stays on that pixel", (_, lens) => {
  const random = createRandom(1);
  for (let trial = 0; trial < 50; trial++) {
    const position = vec(random() * 9, random() * 9, random() * 9);
    const camera = { position, yaw: random() * 6, pitch: random() * 3 - 1.5, roll: random(), lens };
    const [x, y] = [random() * 400, random() * 200];
    const origin = screenOrigin(camera, viewport, x, y);
    const point = add(origin, screenRay(camera, viewport, x, y), 1 + random() * 50);
    expect(screenPoint(camera, viewport, point)).toMatchObject({ x: expect.closeTo(x), y: expect.closeTo(y) });
    expect(distance(origin, position) > 0).toBe(!!lens?.focus);
  }
});

test('a lens that cannot be is refused', () => {
  expect(() => orthographic(0)).toThrow('metres above 0');
  expect(() => orthographic(5, 0)).toThrow('metres above 0');
  expect(() => perspective([1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1])).toThrow('projection matrix');
});
