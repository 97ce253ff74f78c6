import { expect, test } from 'vitest';
import { layOutText } from '../math/font.ts';
import { bake } from './bake.ts';
import { textShape } from './text.ts';

const CHARACTERS = [..."ABCDEFGHIJKLMNPQRSTUVWXYZ0123456789.,:!?'-+/%"];

const extent = (text, axis, ...rest) => {
  const values = textShape(text, ...rest).vertices.map(vertex => vertex[axis]);
  return [Math.min(...values), Math.max(...values)];
};

test('each character has a glyph of its own, made of whole points within its width', () => {
  expect(new Set(CHARACTERS.map(character => JSON.stringify(layOutText(character)))).size).toBe(CHARACTERS.length);
  for (const character of CHARACTERS) {
    const { strokes, width } = layOutText(character);
    for (const stroke of strokes) {
      expect(stroke.length >= 4 && stroke.length % 2 === 0, character).toBe(true);
      expect(stroke.every((value, at) => value >= 0 && value <= (at % 2 ? 7 : width - 2))).toBe(true);
    }
  }
});

test('lower case is capitals, and each unknown character is one question mark', () => {
  expect(layOutText('go on')).toEqual(layOutText('GO ON'));
  expect(layOutText('é<猫🙂')).toEqual(layOutText('????'));
});

test('a solid is centred, and has the height, depth and weight asked for', () => {
  for (const [axis, half] of Object.entries({ x: 5 / 6 + 0.05, y: 0.55, z: 0.25 })) {
    const [least, most] = extent('HE', axis, 0.5, 0.1);
    expect(least).toBeCloseTo(-half, 1);
    expect(most).toBeCloseTo(-least, 2);
  }
  expect(extent('H\nHH', 'y')[1]).toBeCloseTo(extent('H', 'y')[1] + 5 / 6);
});

test('a solid reads from +Z, upright, with the first line on top', () => {
  const { vertices } = textShape('L');
  expect(vertices.some(({ x, y }) => x > 0.2 && y < -0.4)).toBe(true);
  expect(vertices.some(({ x, y }) => x > 0 && y > 0)).toBe(false);
  expect(textShape('WWW\nI').vertices.every(({ x, y }) => y > 0 || Math.abs(x) < 0.2)).toBe(true);
});

test('any text bakes, and misuse names its fix', () => {
  for (const text of ['', ' ', '\n', CHARACTERS.join('')])
    expect(bake(textShape(text)).normals.every(Number.isFinite)).toBe(true);
  expect(() => textShape(12)).toThrow(/template string/);
  expect(() => textShape('A', 0)).toThrow(/above 0/);
});
