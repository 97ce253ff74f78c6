import { expect, test } from 'vitest';
import * as engine from '../index.ts';
import { clearance, crosses, openPoint, randomMap } from './grid.fixture.ts';

const { add, castWalls, createGrid, createRandom, distance, findMarkers, findPath, inSight, mixVec } = engine;
const { normalize, parseMap, rotateY, scale, slideOnGrid, subtract, TAU, times, vec } = engine;

const RADIUS = 0.4;
const heading = (angle, speed = 1) => rotateY(vec(0, 0, -speed), angle);
const eachMap = (count, run) =>
  times(count, seed => run(createGrid(randomMap(seed), 2, seed % 2 ? 0.5 : 0.01), createRandom(seed)));
const push = (grid, position, travel, ticks) => times(ticks, () => (position = slideOnGrid(grid, position, travel)));

test('a cast stops exactly where the circle first touches', () => {
  eachMap(20, (grid, random) => {
    for (let cast = 0; cast < 40; cast++) {
      const radius = random(0, 0.9);
      const [origin, direction] = [openPoint(grid, random, radius), heading(random(0, TAU))];
      const hit = castWalls(grid, origin, direction, 100, radius);
      const gapAt = share => clearance(grid, add(origin, direction, hit.distance * share)) - radius;
      expect(gapAt(1)).toBeCloseTo(0, 4);
      expect(Math.min(...times(100, step => gapAt(step / 100)))).toBeGreaterThan(0);
      expect(castWalls(grid, origin, direction, hit.distance - 0.001, radius)).toBeUndefined();
    }
  });
});

test('sight agrees with crossing the walls', () => {
  const grid = createGrid(randomMap(5, 14, 0.1), 2, 1e-4);
  const random = createRandom(1);
  const answers = times(1000, () => {
    const [from, to] = times(2, () => openPoint(grid, random, 0));
    expect(inSight(grid, from, to)).toBe(!crosses(grid, from, to));
    return inSight(grid, from, to);
  });
  expect(new Set(answers).size).toBe(2);
});

test('on random maps a hero never enters, crosses or sticks to a wall, and the camera never has one in between', () => {
  const worst = { gap: 0, cameraGap: 0, crossings: 0, stuck: 0, hidden: 0, touches: 0, pulledIn: 0 };
  eachMap(30, (grid, random) => {
    let position = openPoint(grid, random, RADIUS);
    let travel = vec(0, 0, 0);
    const camera = engine.createThirdPersonCamera(position);
    for (let tick = 0; tick < 1500; tick++) {
      // Half of all headings lie exactly along a wall or straight at one.
      if (tick % 40 === 0)
        travel = heading(tick % 80 ? random(0, TAU) : ((random(0, 8) | 0) * TAU) / 8, random(0.02, 0.3));
      const next = slideOnGrid(grid, position, travel, RADIUS);
      worst.gap = Math.min(worst.gap, clearance(grid, next) - RADIUS);
      worst.crossings += crosses(grid, position, next);
      worst.touches += clearance(grid, next) < RADIUS + 0.001;
      if (distance(position, next) < 0.001) {
        // At rest, there must be no open direction that goes well along with the wish.
        const isOpen = turn => clearance(grid, add(next, normalize(rotateY(travel, turn)), 0.02)) > RADIUS;
        const isInPocket = times(21, step => isOpen((step - 10) / 8)).every(open => !open);
        worst.stuck += !isInPocket;
      }
      position = next;
      engine.stepThirdPersonCamera(camera, position, random(-0.1, 0.15), random(-0.1, 0.1));
      engine.avoidWalls(camera, engine.gridCast(grid, 4));
      const { y } = camera.position;
      worst.cameraGap = Math.min(worst.cameraGap, Math.min(clearance(grid, camera.position), y, 4 - y) - 0.25);
      worst.hidden += crosses(grid, position, camera.position);
      worst.pulledIn += camera.reach < 0.5;
    }
  });
  expect(worst).toMatchObject({ crossings: 0, stuck: 0, hidden: 0 });
  expect(Math.min(worst.gap, worst.cameraGap)).toBeGreaterThan(-0.001);
  expect(Math.min(worst.touches, worst.pulledIn)).toBeGreaterThan(5000);
});

test('no speed crosses a paper-thin wall', () => {
  const grid = createGrid(parseMap('..#..\n.#.#.\n#.S.#\n.#.#.\n..#..'), 2, 1e-3);
  const random = createRandom(2);
  let [position] = findMarkers(grid, 'S');
  for (let tick = 0; tick < 2000; tick++) {
    position = slideOnGrid(grid, position, heading(random(0, TAU), tick % 2 ? 100 / 60 : 1000));
    expect(Math.abs(position.x - 4) + Math.abs(position.z - 4)).toBeLessThan(4 - RADIUS);
  }
});

test('it keeps its speed along a wall, past the ends of walls behind it', () => {
  const grid = createGrid(parseMap('.#.#.#.#\n#########'));
  for (const into of [0, 0.01, 0.1, 1]) {
    expect(push(grid, vec(0, 0, 2.65), vec(0.1, 0, -into), 150).at(-1).x).toBeCloseTo(15, 1);
  }
  expect(push(grid, vec(2, 0, 3), vec(0, 0, -0.1), 150).at(-1).x).toBeCloseTo(2, 6);
});

test.each([
  ['a square corner', '####\n#...\n#...', vec(-0.1, 0, -0.07)],
  ['a wide corner', '.####\n#....', vec(-0.03, 0, -0.1)],
  ['a V', '.#.\n#.#', vec(0.01, 0, -0.1)],
])('it rests in %s', (_, text, travel) => {
  const places = push(createGrid(parseMap(text)), vec(2, 0, 2), travel, 200).slice(150);
  expect(Math.max(...places.map(place => distance(place, places[0])))).toBeLessThan(0.001);
});

test('paths keep to their side of a diagonal wall, and off empty cells', () => {
  const across = createGrid(parseMap('S.#\n.#.\n#.X'));
  expect(findPath(across, vec(0, 0, 0), vec(4, 0, 4))).toBeUndefined();
  // Both of these are in the wall's middle cell.
  expect(findPath(across, vec(1.4, 0, 1.4), vec(2.6, 0, 2.6))).toBeUndefined();
  expect(findPath(across, vec(2.6, 0, 2.6), vec(4, 0, 4))).toBeDefined();
  const path = findPath(createGrid(parseMap('S X\n...'), 1), vec(0, 0, 0), vec(2.1, 0, 0));
  expect(path.map(({ x, z }) => `${x},${z}`)).toEqual(['0,1', '1,1', '2,1', '2,0', '2.1,0']);
});

test('on random maps a path exists just where a flood reaches, and a follower gets there', () => {
  let followed = 0;
  eachMap(30, (grid, random) => {
    const floor = findMarkers(grid, '.');
    const [from, to] = times(2, () => floor[random(0, floor.length) | 0]);
    const flooded = new Set([from]);
    for (const cell of flooded) for (const next of floor) if (distance(cell, next) === 2) flooded.add(next);
    const path = findPath(grid, from, to);
    expect(!!path).toBe(flooded.has(to));
    if (!path) return;
    path.forEach((point, index) => {
      expect(clearance(grid, mixVec(path[index - 1] ?? from, point, 0.5))).toBeGreaterThan(RADIUS);
    });
    let position = from;
    for (let tick = 0; tick < 1000 && distance(position, to) > 0.2; tick++) {
      const toward = normalize(subtract(findPath(grid, position, to)[0], position));
      position = slideOnGrid(grid, position, scale(toward, 0.2));
    }
    expect(distance(position, to)).toBeLessThanOrEqual(0.2);
    followed++;
  });
  expect(followed).toBeGreaterThan(15);
});

test('misuse is named', () => {
  const grid = createGrid(parseMap('#'));
  expect(() => slideOnGrid(grid, vec(Number.NaN, 0, 0), vec(1, 0, 0))).toThrow('NaN');
  expect(() => slideOnGrid(grid, vec(0, 0, 0), vec(1, 0, 0), 2)).toThrow('larger cells');
  expect(() => castWalls(grid, vec(0, 0, 0), vec(1, 0, 0), Infinity)).toThrow('at most');
});
