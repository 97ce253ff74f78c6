// What stepRigids tells the game of things that struck each other.

import { expect, test } from 'vitest';
import { rigidBall, rigidBox, stepRigids, vec } from '../../index.ts';
import { floor, worldOf } from '../scenes.fixture.ts';
import { CUBE } from './rigids.fixture.ts';

test('each impact is reported once, with what met, where and how fast', () => {
  const world = worldOf(floor(100));
  const box = rigidBox(vec(0, 5.4, 0), CUBE, { mass: 50 });
  const ball = rigidBall(vec(0, 20.9, 0), 0.3);
  const impacts = [];
  for (let tick = 0; tick < 300; tick++) stepRigids([box, ball], world, undefined, impact => impacts.push(impact));
  const names = new Map([
    [box, 'box'],
    [ball, 'ball'],
    [world[0], 'floor'],
  ]);
  expect(impacts.map(({ rigid, other, collider }) => [rigid, other, collider].map(thing => names.get(thing)))).toEqual([
    ['box', undefined, 'floor'],
    ['ball', 'box', undefined],
  ]);
  impacts.forEach(({ speed, point, normal }, at) => {
    expect(speed).toBeCloseTo(9.8 * (at + 1), 0);
    expect([point.y, normal.y]).toEqual([expect.closeTo(at, 1), expect.closeTo(1, 3)]);
  });
});
